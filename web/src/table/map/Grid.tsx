import { memo } from "preact/compat";
import type { Hex } from "../../server/wire";
import { border, centre, everyHex, HEX, ROW, tiles } from "./hexes";

const NUMBERED_EVERY = 5;
const PATTERN: Hex[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [-1, 2],
  [0, 2],
];

/** The hexes are a repeating fill, which is far cheaper to paint than a stroke round each. */
export const Grid = memo(({ columns, rows }: { columns: number; rows: number }) => {
  const hexes = everyHex(columns, rows);
  const [right, bottom] = [HEX * (columns - 1), ROW * (rows - 1)];
  const rim = hexes.filter((at) => {
    const { x, y } = centre(at);
    return x < HEX || x >= right || y === 0 || y >= bottom;
  });
  return (
    <g class="grid">
      <pattern id="hexes" width={HEX} height={2 * ROW} patternUnits="userSpaceOnUse">
        <path class="grid-hexes" d={tiles(PATTERN)} />
      </pattern>
      <path fill="url(#hexes)" d={`M0 0H${right}V${bottom}H0z${tiles(rim)}`} />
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
