/** Where hexes lie on the drawn map. A hex is 100 units from side to side, like a piece's art. */

import type { Chart, Hex, Overlay } from "../../server/wire";

export interface Point {
  x: number;
  y: number;
}

export const HEX = 100;
export const ROW = (HEX * Math.sqrt(3)) / 2;
export const COMPASS = ["east", "south-east", "south-west", "west", "north-west", "north-east"];

const DIRECTIONS: Hex[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** The way that each arrow key points, across and down. */
export const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function centre([q, r]: Hex): Point {
  return { x: HEX * (q + r / 2), y: ROW * r };
}

export function hexUnder({ x, y }: Point): Hex {
  const nearestInRow = (r: number): Hex => [Math.round(x / HEX - r / 2), r];
  const above = nearestInRow(Math.floor(y / ROW));
  const below = nearestInRow(Math.floor(y / ROW) + 1);
  return gap(centre(above), { x, y }) < gap(centre(below), { x, y }) ? above : below;
}

/** What players call the hex: "column,row", from 1. It also serves as the hex's key. */
export function hexName([q, r]: Hex): string {
  return `${q + Math.floor(r / 2) + 1},${r + 1}`;
}

export function hexNamed(name: string): Hex | undefined {
  const [, column, row] = /^\s*(\d+)\s*[, ]\s*(\d+)\s*$/.exec(name) ?? [];
  return row ? hexAt(Number(column) - 1, Number(row) - 1) : undefined;
}

/** Where an arrow key leads from a hex, without leaving the map. */
export function nudged(at: Hex, key: string, map: Chart): Hex | undefined {
  return NUDGES[key] && onTheMap(at, map, NUDGES[key]);
}

export function onTheMap([q, r]: Hex, map: Chart, [across, down]: [number, number] = [0, 0]): Hex {
  const within = (value: number, size: number) => Math.max(0, Math.min(value, size - 1));
  return hexAt(within(q + Math.floor(r / 2) + across, map.columns), within(r + down, map.rows));
}

/** Both count from 0. */
function hexAt(column: number, row: number): Hex {
  return [column - Math.floor(row / 2), row];
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function distance([aq, ar]: Hex, [bq, br]: Hex): number {
  return Math.max(Math.abs(aq - bq), Math.abs(ar - br), Math.abs(aq + ar - bq - br));
}

export function everyHex(columns: number, rows: number): Hex[] {
  return Array.from({ length: columns * rows }, (_, index) => {
    const r = Math.floor(index / columns);
    return [(index % columns) - Math.floor(r / 2), r];
  });
}

/** Every hex of an overlay, with those that its radius takes in. */
export function covered({ hexes, radius }: Overlay, columns: number, rows: number): Hex[] {
  if (!radius) return hexes;
  return everyHex(columns, rows).filter((at) => hexes.some((hex) => distance(at, hex) <= radius));
}

/** The groups of hexes that touch. */
export function clumps(hexes: Hex[]): Hex[][] {
  const left = new Set(hexes.map(hexName));
  const claim = (at: Hex) => left.delete(hexName(at));
  return hexes.flatMap((first) => {
    if (!claim(first)) return [];
    const clump = [first];
    for (const [q, r] of clump) {
      clump.push(...DIRECTIONS.map(([dq, dr]): Hex => [q + dq, r + dr]).filter(claim));
    }
    return [clump];
  });
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function towards({ x, y }: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
}

export function between(from: Point, to: Point, progress: number): Point {
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

/** The corner on the left of a facing, as path data. */
function corner(at: Hex, facing: number, size = 1): string {
  const { x, y } = towards(centre(at), 60 * facing - 30, (size * HEX) / Math.sqrt(3));
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** One path for any number of hexes, since thousands of elements would be slow. */
export function tiles(hexes: Hex[], size = 1): string {
  const tile = (at: Hex) => `M${DIRECTIONS.map((_, facing) => corner(at, facing, size))}z`;
  return hexes.map(tile).join("");
}

/** The hexsides between a region and everything outside it. */
export function border(hexes: Hex[]): string {
  const inside = new Set(hexes.map(hexName));
  const sides = ([q, r]: Hex) =>
    DIRECTIONS.map(([dq, dr], facing) =>
      inside.has(hexName([q + dq, r + dr]))
        ? ""
        : `M${corner([q, r], facing)} ${corner([q, r], facing + 1)}`,
    );
  return hexes.flatMap(sides).join("");
}
