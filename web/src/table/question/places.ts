/** Finding the way among a question's hexes with the arrow keys. */

import type { Hex, Offer } from "../../server/wire";
import { distance, hexName, NUDGES } from "../map/hexes";

export function nearestPlace(places: Offer[], to: Hex): Offer | undefined {
  return least(places, (at) => distance(at, to));
}

/** The next place in an arrow's direction. It leaps gaps, and strays from its line if it must. */
export function nextPlace(places: Offer[], from: Hex, key: string): Offer | undefined {
  const [[right, down], [column, row]] = [NUDGES[key] ?? [0, 0], numbers(from)];
  return least(places, (at) => {
    const [x, y] = numbers(at);
    const along = (x - column) * right + (y - row) * down;
    const aside = Math.abs((x - column) * down + (y - row) * right);
    return along > 0 ? along + 2 * aside : Infinity;
  });
}

function numbers(at: Hex) {
  return hexName(at).split(",").map(Number) as [column: number, row: number];
}

function least(places: Offer[], costOf: (at: Hex) => number): Offer | undefined {
  const costs = places.map(({ hex }) => (hex ? costOf(hex) : Infinity));
  const lowest = Math.min(...costs);
  return lowest < Infinity ? places[costs.indexOf(lowest)] : undefined;
}
