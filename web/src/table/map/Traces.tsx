import { grouped } from "../../ui/grouped";
import { painted } from "../../ui/livery";
import { tracesUpTo } from "../playback/traces";
import { useTable } from "../table";
import type { Point } from "./hexes";

const CROSS = "m-30-30 60 60m0-60-60 60";
const MOST_WORDS = 2;

/** Stands in for the animation: wakes, lines of fire, wrecks, and the latest words on each hex. */
export function Traces() {
  const table = useTable();
  const traces = tracesUpTo(table.playback.frames.value, table.playback.cursor.value);
  const worded = traces.filter(({ text }) => text);
  const captions = grouped(worded, ({ points }) => joined(points.slice(-1)));
  return (
    <g class="traces">
      {traces.map(({ kind, side, points }, index) => (
        <path
          key={index}
          class={`trace-${kind}`}
          style={painted(table.livery(side))}
          d={`M${joined(points)}${kind === "wreck" ? CROSS : ""}`}
        />
      ))}
      {[...captions].map(([place, here]) => (
        <g key={place} transform={`translate(${place})`}>
          <text class="unzoomed" y={4}>
            {here
              .slice(-MOST_WORDS)
              .map(({ text }) => text)
              .join(", ")}
          </text>
        </g>
      ))}
    </g>
  );
}

function joined(points: Point[]): string {
  return points.map(({ x, y }) => `${x} ${y}`).join();
}
