/** The focus rests on the question, where every key works, and goes back there when it is lost. */

import { isTextBox } from "../../ui/shortcuts";

export function restFocus() {
  document.querySelector<HTMLElement>(".question")?.focus({ preventScroll: true });
}

/** An effect: catches the focus when its control is removed, hidden or disabled. */
export function keepFocus() {
  let [holder, panel]: (HTMLElement | null)[] = [];
  const note = ({ target }: FocusEvent) => {
    holder = target as HTMLElement;
    panel = holder.closest<HTMLElement>(".tab-panel");
  };
  // No event tells of any of these.
  const lookout = new MutationObserver(() => {
    if (!holder || (holder.isConnected && !holder.matches(":disabled, [hidden] *"))) return;
    const isAdrift = () => [holder, document.body].some((at) => at === document.activeElement);
    if (isAdrift()) panel?.focus({ preventScroll: true });
    if (isAdrift()) restFocus();
  });
  const attributeFilter = ["disabled", "hidden"];
  lookout.observe(document.body, { subtree: true, childList: true, attributeFilter });
  addEventListener("focusin", note);
  restFocus();
  return () => {
    lookout.disconnect();
    removeEventListener("focusin", note);
  };
}

/** A clicked control gives up the focus, or the next Enter would press it again. */
export function releaseFocus({ detail }: MouseEvent) {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLElement && !isTextBox(focused)) focused.blur();
}

/** Goes round the options of the open menu, or else of the panel. Each shows its odds in turn. */
export function focusOption(step: number) {
  const list = document.querySelector(".menu") ?? document.querySelector(".question");
  const options = [...(list?.querySelectorAll<HTMLElement>(".offer, .pass") ?? [])];
  const here = options.indexOf(document.activeElement as HTMLElement);
  options.at((here < 0 ? Math.min(step, 0) : here + step) % options.length)?.focus();
}
