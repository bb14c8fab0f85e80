import type { Pose } from "../../server/wire";
import { between, centre, gap, HEX, type Point } from "../map/hexes";

/** Where a piece is drawn, which in flight is between hexes and between facings. */
export interface Placement extends Point {
  degrees: number;
}

/** The placements that a piece passes through, evenly spaced in time. */
export type Flight = [Placement, ...Placement[]];

export function placed([at, facing]: Pose): Placement {
  return { ...centre(at), degrees: 60 * facing };
}

export function along(flight: Flight, progress: number): Placement {
  const legs = progress * (flight.length - 1);
  const from = flight[Math.floor(legs)] ?? flight[0];
  const to = flight[Math.ceil(legs)] ?? from;
  const shortestTurn = ((to.degrees - from.degrees + 540) % 360) - 180;
  return { ...between(from, to, legs % 1), degrees: from.degrees + shortestTurn * (legs % 1) };
}

/** Whether a piece slid there, rather than wrapping round the map. */
export function isDrift(from: Point, to: Point): boolean {
  return gap(from, to) > 0 && gap(from, to) < 4 * HEX;
}
