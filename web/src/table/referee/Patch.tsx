import { border, distance, everyHex, tiles } from "../map/hexes";
import { useTable } from "../table";

/** Outlines the hexes that the referee's open form is about. */
export function Patch() {
  const { desk, chart } = useTable();
  const { patch } = desk;
  if (!patch) return null;
  const all = everyHex(chart.columns, chart.rows);
  const hexes = all.filter((at) => distance(at, patch.at) <= patch.radius);
  return (
    <g class="referees-patch">
      <path d={tiles(hexes)} />
      <path d={border(hexes)} />
    </g>
  );
}
