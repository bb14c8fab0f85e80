import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { links } from "../routes";

/** The id of the rule that is open in the drawer. */
export const consulted = signal<string | null>(null);

interface Props {
  id: string;
  class?: string;
  tabIndex?: number;
  children?: ComponentChildren;
}

/** Opens the rule in the drawer. Opened in a new tab, it leads to the rulebook. */
export function RuleLink({ id, class: look = "rule-link", tabIndex, children }: Props) {
  if (!id) return children ? <span class={look}>{children}</span> : null;
  const consult = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    consulted.value = id;
  };
  return (
    <a
      class={look}
      href={links.rules(id)}
      title={`Rule ${id}`}
      tabIndex={tabIndex}
      onClick={consult}
    >
      {children ?? id}
    </a>
  );
}
