import type { Art } from "../../server/wire";

/** Map units by which a shadow falls further off for each level, up to the highest that counts. */
const SLANT = 4;
const HIGHEST = 12;

export function levelMark(level: number): string {
  return level ? `↑${level}` : "↓0";
}

/** The higher a piece is, the further its shadow lies from it. */
export function Shadow({ art, degrees, level }: { art?: Art; degrees: number; level: number }) {
  const off = SLANT * (Math.min(level, HIGHEST) + 1);
  const shape = `rotate(${degrees}) scale(${(art?.size ?? 100) / 100})`;
  return <path class="shadow" d={art?.hull} transform={`translate(${off} ${off}) ${shape}`} />;
}
