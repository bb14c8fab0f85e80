import { signal } from "@preact/signals";
import { IconButton } from "./Icon";

const SHOWN_MS = 9000;
const notice = signal("");
let timer: number | undefined;

/** Tells the player why something did not happen. */
export function complain({ message }: { message: string }) {
  notice.value = message;
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
}

export function dismiss() {
  notice.value = "";
}

addEventListener("hashchange", dismiss);

export function Notice() {
  if (!notice.value) return null;
  return (
    <div class="notice" role="alert">
      <p>{notice.value}</p>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
