import { grouped } from "../../ui/grouped";
import { painted } from "../../ui/livery";
import { useTable } from "../table";
import type { Point } from "./hexes";
import { type Box, LETTER, overlap } from "./lettering";

const CROSS = "m-30-30 60 60m0-60-60 60";
const MOST_WORDS = 2;
const LINE_HEIGHT = 13;

/** Stands in for the animation: wakes, lines of fire and wrecks. */
export function Traces() {
  const table = useTable();
  return (
    <g class="traces">
      {table.playback.traces.value.map(({ kind, side, points }, index) => (
        <path
          key={index}
          class={`trace-${kind}`}
          style={painted(table.livery(side))}
          d={`M${joined(points)}${kind === "wreck" ? CROSS : ""}`}
        />
      ))}
    </g>
  );
}

/** The latest words about each hex. Of two that would overlap, the older gives way. */
export function TraceWords() {
  const { playback, camera } = useTable();
  const zoom = camera.drawnZoom.value;
  const worded = playback.traces.value.filter(({ text }) => text).toReversed();
  const written: (Box & { words: string })[] = [];
  for (const here of grouped(worded, ({ points }) => joined(points.slice(-1))).values()) {
    const { x, y } = here[0].points.at(-1) ?? here[0].points[0];
    const latest = here.slice(0, MOST_WORDS).toReversed();
    const words = latest.map(({ text }) => text).join(" · ");
    const box = { x: x * zoom, y: y * zoom, width: LETTER * words.length, height: LINE_HEIGHT };
    if (!written.some((other) => overlap(other, box))) written.push({ ...box, words });
  }
  return (
    <g class="trace-words">
      {written.map(({ x, y, words }, index) => (
        <g key={index} transform={`translate(${x / zoom} ${y / zoom})`}>
          <text class="unzoomed">{words}</text>
        </g>
      ))}
    </g>
  );
}

function joined(points: Point[]): string {
  return points.map(({ x, y }) => `${x} ${y}`).join();
}
