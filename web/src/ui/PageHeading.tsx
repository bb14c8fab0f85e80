import { links } from "../routes";
import { Icon } from "./Icon";

export function HomeLink() {
  return (
    <a class="button square" href={links.home} aria-label="Home" title="Home">
      <Icon name="back" />
    </a>
  );
}

export function PageHeading({ title }: { title: string }) {
  return (
    <header class="page-heading">
      <HomeLink />
      <h1>{title}</h1>
    </header>
  );
}
