import { useLayoutEffect } from "preact/hooks";

const TEXT_BOX = "textarea, select, input:not([type]), [type=search]";

/** A key that presses a button, unless she is typing, or a dialog other than `within` is open. */
export function useShortcut(key: string, press: (() => void) | null, within = ":not(*)") {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { target, ctrlKey, metaKey, repeat } = event;
      const isTyping = target instanceof Element && target.matches(TEXT_BOX);
      const isCovered = document.querySelector(`dialog[open]:not(${within})`);
      if (event.key !== key || ctrlKey || metaKey || repeat || isTyping || isCovered) return;
      if (event.defaultPrevented) return;
      event.preventDefault();
      press?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
