import type { ComponentChildren } from "preact";
import { links } from "../routes";
import { Icon } from "./Icon";
import { Title } from "./Title";

export function HomeLink({ href = links.home, label = "Home" }) {
  return (
    <a class="button square" href={href} aria-label={label} title={label}>
      <Icon name="back" />
    </a>
  );
}

interface Props {
  title: string;
  /** For its tab. */
  news?: string;
  /** Where its arrow leads, if not home. */
  back?: { href: string; label: string };
  children?: ComponentChildren;
}

export function PageHeading({ title, news, back, children }: Props) {
  return (
    <header class="page-heading">
      <HomeLink {...back} />
      <Title text={title} news={news} />
      {children}
    </header>
  );
}
