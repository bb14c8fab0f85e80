import type { Hex } from "../../server/wire";
import { height } from "../../ui/words";
import { Chance, Odds } from "../question/Odds";
import { useTable } from "../table";
import { distance, hexName } from "./hexes";
import { Pin } from "./Pin";

/** Names whatever is in a hex, and says what choosing it would do, or why it cannot be chosen. */
export function HexTip({ at }: { at: Hex }) {
  const table = useTable();
  const question = table.question.value;
  const pieces = table.piecesAt(at);
  const barred = question?.ask.barred ?? [];
  const preview = question?.places.find((place) => place === question.considered.value)?.preview;
  const ground = [...table.chart.terrain, ...table.playback.scene.value.overlays].filter(
    ({ kind, hexes, radius }) =>
      kind !== "field" && kind !== "sky" && hexes.some((hex) => distance(hex, at) <= radius),
  );
  if (!pieces.length && !preview && !ground.length) return null;
  return (
    <Pin at={at}>
      <div class="tip beside" role="tooltip">
        {pieces.map(({ id, name, note, altitude }) => (
          <p key={id}>
            <b>{name}</b> {note}
            {altitude !== null && `, ${height(altitude)}`}
            <em>{barred.find(({ piece }) => piece === id)?.why}</em>
          </p>
        ))}
        {preview && <Chance preview={preview} />}
        {preview && <Odds preview={preview} />}
        <small>{[`Hex ${hexName(at)}`, ...ground.map(({ label }) => label)].join(" · ")}</small>
      </div>
    </Pin>
  );
}
