import { signal } from "@preact/signals";
import { recall, remember } from "./stored";

const STORED_AS = "starhex.shortcuts";
const TEXT_BOX = "select, textarea, input:not([type=checkbox], [type=radio], [type=range])";

/** Whether a lone letter, digit or sign gives a command. Speech input sets them off by accident. */
export const shortcutsOn = signal(recall<boolean>(STORED_AS, 1) ?? true);

export function switchShortcuts(on: boolean) {
  shortcutsOn.value = on;
  remember(STORED_AS, 1, on);
}

export function isTextBox(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TEXT_BOX);
}

/** Whether a key that would type a character may be taken for a command. */
export function isShortcut({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  return shortcutsOn.value && !(ctrlKey || metaKey || altKey || isTextBox(target));
}
