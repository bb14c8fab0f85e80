import { memo } from "preact/compat";
import { border, everyHex, HEX, ROW, tiles } from "./hexes";

const NUMBERED_EVERY = 5;

export const Grid = memo(({ columns, rows }: { columns: number; rows: number }) => {
  const hexes = everyHex(columns, rows);
  return (
    <g class="grid">
      <path class="grid-hexes" d={tiles(hexes)} />
      <path class="grid-edge" d={border(hexes)} />
      {numbered(columns).map((column) => (
        <text key={column} x={HEX * (column - 1)} y={-HEX}>
          {column}
        </text>
      ))}
      {numbered(rows).map((row) => (
        <text key={-row} x={-1.2 * HEX} y={ROW * (row - 1)}>
          {row}
        </text>
      ))}
    </g>
  );
});

function numbered(count: number): number[] {
  const all = Array.from({ length: count }, (_, index) => index + 1);
  return all.filter((number) => number === 1 || number % NUMBERED_EVERY === 0);
}
