import type { ComponentChildren } from "preact";
import { links } from "../routes";
import { Icon } from "./Icon";

export function HomeLink() {
  return (
    <a class="button square" href={links.home} aria-label="Home" title="Home">
      <Icon name="back" />
    </a>
  );
}

export function PageHeading({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header class="page-heading">
      <HomeLink />
      <h1>{title}</h1>
      {children}
    </header>
  );
}
