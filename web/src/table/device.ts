import { signal } from "@preact/signals";
import { matching } from "../ui/media";

/** The screen has room for the question or for a tab, but not for both. */
export const cramped = matching("(width < 760px), (height < 500px)");

/** What the player last used. One screen may have all three. */
export const device = signal<"mouse" | "finger" | "keys">("mouse");

function notePointer({ pointerType }: PointerEvent) {
  device.value = pointerType === "touch" ? "finger" : "mouse";
}

function noteKeys() {
  device.value = "keys";
}

addEventListener("pointerdown", notePointer, { capture: true });
addEventListener("keydown", noteKeys, { capture: true });
