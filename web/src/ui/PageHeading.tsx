import type { ComponentChildren } from "preact";
import { links } from "../routes";
import { Icon } from "./Icon";

export function HomeLink({ href = links.home, label = "Home" }) {
  return (
    <a class="button square" href={href} aria-label={label} title={label}>
      <Icon name="back" />
    </a>
  );
}

interface Props {
  title: string;
  /** Where its arrow leads, if not home. */
  back?: { href: string; label: string };
  children?: ComponentChildren;
}

export function PageHeading({ title, back, children }: Props) {
  return (
    <header class="page-heading">
      <HomeLink {...back} />
      <h1>{title}</h1>
      {children}
    </header>
  );
}
