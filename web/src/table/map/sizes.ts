import type { Art } from "../../server/wire";

/** Below this zoom pieces shrink more slowly than the map, so that they can be made out. */
const TRUE_TO_SCALE = 0.4;

export function swell(zoom: number): number {
  return Math.max(1, Math.sqrt(TRUE_TO_SCALE / zoom));
}

/** The room that a ship's halo and label leave it, in hexes. */
export function bulk(art?: Art): number {
  return Math.max(1, (art?.size ?? 100) / 100);
}
