import { useLayoutEffect } from "preact/hooks";
import { isShortcut } from "./shortcuts";

/** A key that presses a button, unless a dialog is open that does not match `within`. */
export function useShortcut(key: string, press: (() => void) | null, within = ":not(*)") {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== key || event.repeat || !press || !isShortcut(event)) return;
      if (document.querySelector(`dialog[open]:not(${within})`)) return;
      event.preventDefault();
      press();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
