/** Finds each label a place near its ship that covers nothing else. All lengths are pixels. */

import type { Point } from "./hexes";

export interface Size {
  width: number;
  height: number;
}

/** Measured from its middle. */
export interface Box extends Point, Size {}

/** The width of one is a fair guess, which saves measuring text. */
export const LETTER = 6.8;
/** Below is best, then above, then beside, then a corner. */
const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;
/** Any further, and the eye could not follow the line back to the ship. */
const STAND_OFFS = [0, 20, 42];

export function overlap(a: Box, b: Box): boolean {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return across < (a.width + b.width) / 2 && down < (a.height + b.height) / 2;
}

/** The best free place for a label, some way clear of the middle of its ship. */
export function placeFor(label: Size, ship: Point, clearance: number, taken: Box[]) {
  for (const standOff of STAND_OFFS) {
    for (const [across, down] of WAYS) {
      const away = (clearance + standOff) / Math.hypot(across, down);
      const x = ship.x + across * (away + label.width / 2);
      const y = ship.y + down * (away + label.height / 2);
      const box = { ...label, x, y };
      if (!taken.some((other) => overlap(other, box))) return box;
    }
  }
  return undefined;
}
