/** The steps of a move that have a control of their own. Any others take the number keys. */

import type { Offer } from "../../server/wire";

export const ARROWS = [
  { step: "left", key: "ArrowLeft", glyph: "←", label: "Turn left" },
  { step: "ahead", key: "ArrowUp", glyph: "↑", label: "Ahead" },
  { step: "right", key: "ArrowRight", glyph: "→", label: "Turn right" },
];
export const LEVELS = [
  { step: "climb", key: "u", glyph: "U", label: "Climb" },
  { step: "dive", key: "d", glyph: "D", label: "Dive" },
];
export const REVERSE = "back";
export const STOP = "stop";
/** Halts to act, keeping the rest of the move. */
export const PAUSE = "pause";

const NAMED = [...ARROWS, ...LEVELS].map(({ step }) => step).concat(REVERSE, STOP, PAUSE);

export function numberedSteps(steps: Offer[]): Offer[] {
  return steps.filter(({ id }) => !NAMED.includes(id));
}

export function withId(wanted: string) {
  return (steps: Offer[]) => steps.find(({ id }) => id === wanted);
}
