import type { Art } from "../../server/wire";

/** Map units by which a shadow falls further off for each level, up to the highest that counts. */
const SLANT = 4;
const HIGHEST = 12;

/** The higher a piece is, the further its shadow lies from it. */
export function Shadow({ art, degrees, level }: { art?: Art; degrees: number; level: number }) {
  const off = SLANT * (Math.min(level, HIGHEST) + 1);
  const shape = `rotate(${degrees}) scale(${(art?.size ?? 100) / 100})`;
  return <path class="shadow" d={art?.hull} transform={`translate(${off} ${off}) ${shape}`} />;
}

/** A level in figures, at a piece's shoulder. `room` is the piece's size in hexes. */
export function LevelTag({ level, room = 1 }: { level: number; room?: number }) {
  const text = level ? `↑${level}` : "ground";
  const width = 8 + 6.4 * text.length;
  return (
    <g transform={`translate(${34 * room} ${-34 * room})`}>
      <g class="level unzoomed">
        <rect y={-14} width={width} height={14} rx={7} />
        <text x={width / 2} y={-3.3}>
          {text}
        </text>
      </g>
    </g>
  );
}
