/** The map in words: all that is on it, by range and bearing from one ship. */

import type { Chart, Hex, Overlay, Piece, Scene } from "../../server/wire";
import { height } from "../../ui/words";
import { bearing, centre, clumps, covered, distance, hexName, onTheMap } from "../map/hexes";

export interface Contact {
  id: string;
  name: string;
  side: string | null;
  /** For a patch or an edge, its nearest hex. */
  at: Hex;
  range: number;
  /** By the clock, on which 12 is dead ahead. None in the ship's own hex. */
  hour: number | null;
  facing: number | null;
  state: string[];
}

const EDGES = [
  { name: "East edge", across: 1, down: 0 },
  { name: "South edge", across: 0, down: 1 },
  { name: "West edge", across: -1, down: 0 },
  { name: "North edge", across: 0, down: -1 },
];

/** Nearest first. */
export function contactsOf(ship: Piece, scene: Scene, chart: Chart): Contact[] {
  const others = scene.pieces.filter(({ id }) => id !== ship.id);
  const ground = [...chart.terrain, ...scene.overlays].filter(({ kind }) => kind !== "sky");
  return [
    ...others.map((piece) => sighting(ship, piece, chart)),
    ...ground.flatMap((overlay, index) => patches(ship, overlay, index, chart)),
    ...edges(ship, chart).toSorted(byRange).slice(0, 1),
  ].toSorted(byRange);
}

/** How a piece flies, where the map has levels or velocity. */
export function flight({ at, altitude, drift }: Piece): string[] {
  return [
    ...(altitude === null ? [] : [height(altitude)]),
    ...(drift ? [`velocity ${distance(at, drift)}, to ${hexName(drift)}`] : []),
  ];
}

function sighting(ship: Piece, piece: Piece, { range_per_level }: Chart): Contact {
  const { id, name, side, at, kind, altitude, health, badges } = piece;
  const levels = altitude === null ? 0 : Math.abs(altitude - (ship.altitude ?? 0));
  const state = [
    piece.double_of && "decoy",
    ...flight(piece),
    health !== null && `${health}% intact`,
    piece.spent && "has moved",
    // A marker's note says all that its badge does.
    ...(kind === "marker" ? [] : badges),
    piece.note,
  ];
  return {
    ...{ id, name, side, at },
    range: distance(ship.at, at) + levels * range_per_level,
    hour: hourTo(ship, at),
    facing: kind === "terrain" ? null : piece.facing,
    state: state.filter((words) => typeof words === "string").filter(Boolean),
  };
}

function patches(ship: Piece, overlay: Overlay, index: number, chart: Chart): Contact[] {
  const [name = "", ...effects] = overlay.label.split(", ");
  return clumps(covered(overlay, chart.columns, chart.rows)).map((hexes, clump) => {
    const at = hexes.reduce((a, b) => (distance(ship.at, b) < distance(ship.at, a) ? b : a));
    return {
      ...{ id: `patch ${index} ${clump}`, name, side: overlay.side, at },
      range: distance(ship.at, at),
      hour: hourTo(ship, at),
      facing: null,
      state: [hexes.length > 1 ? `nearest of ${hexes.length} hexes` : "one hex", ...effects],
    };
  });
}

function edges(ship: Piece, chart: Chart): Contact[] {
  return EDGES.map(({ name, across, down }) => {
    const at = onTheMap(ship.at, chart, [across * chart.columns, down * chart.rows]);
    return {
      ...{ id: name, name, side: null, at },
      range: distance(ship.at, at),
      hour: hourOf(ship, bearing({ x: 0, y: 0 }, { x: across, y: down })),
      facing: null,
      state: ["the last hex on the map"],
    };
  });
}

function hourTo(ship: Piece, at: Hex): number | null {
  return distance(ship.at, at) ? hourOf(ship, bearing(centre(ship.at), centre(at))) : null;
}

function hourOf({ facing }: Piece, degrees: number): number {
  return (Math.round(degrees / 30) - 2 * facing + 24) % 12 || 12;
}

function byRange(a: Contact, b: Contact): number {
  return a.range - b.range;
}
