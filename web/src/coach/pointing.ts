import { signal } from "@preact/signals";

/** The ids of the options that the coach's card is about. */
export const pointedOut = signal<string[]>([]);
