import type { Hex } from "../../server/wire";

import { useTable } from "../table";

import { hexName, sameHex } from "./hexes";
import { MoveMarker } from "./MoveMarker";
import { Pin } from "./Pin";
import { SpotMarker } from "./SpotMarker";

/** Buttons and words that sit over hexes but keep their size at any zoom. */
export function Markers({ pointedAt }: { pointedAt: Hex | null }) {
  const question = useTable().question.value;
  const occupied = question?.opened.value || question?.plot?.previewed.value;
  return (
    <div class="markers">
      {question?.marked.value.map((spot) => (
        <SpotMarker key={hexName(spot.at)} question={question} spot={spot} />
      ))}
      {question?.plot && <MoveMarker plot={question.plot} />}
      {pointedAt && !occupied && <PieceTip at={pointedAt} />}
    </div>
  );
}

/** Names whatever is in a hex, and says why it cannot be chosen. */
function PieceTip({ at }: { at: Hex }) {
  const table = useTable();
  const pieces = table.playback.scene.value.pieces.filter((piece) => sameHex(piece.at, at));
  const barred = table.question.value?.ask.barred ?? [];
  if (!pieces.length) return null;
  return (
    <Pin at={at}>
      <div class="tip beside" role="tooltip">
        {pieces.map(({ id, name, note }) => (
          <p key={id}>
            <b>{name}</b> {note}
            <em>{barred.find(({ piece }) => piece === id)?.why}</em>
          </p>
        ))}
        <small>Hex {hexName(at)}</small>
      </div>
    </Pin>
  );
}
