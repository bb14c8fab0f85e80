import type { ComponentChildren } from "preact";

/** Holds what may be wider than the screen. */
export function Scroller({
  class: look,
  children,
}: {
  class: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll what has the focus
    <div class={look} tabIndex={0}>
      {children}
    </div>
  );
}
