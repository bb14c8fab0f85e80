import { signal } from "@preact/signals";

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
