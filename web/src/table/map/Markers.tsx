import type { Hex } from "../../server/wire";
import { useTable } from "../table";
import { HexTip } from "./HexTip";
import { hexName } from "./hexes";
import { MoveMarker } from "./MoveMarker";
import { SpotMarker } from "./SpotMarker";

/** More badges than this are drawn smaller, or they would hide the ships. */
const FEW = 3;

/** Buttons and words that sit over hexes but keep their size at any zoom. */
export function Markers({ pointedAt }: { pointedAt: Hex | null }) {
  const question = useTable().question.value;
  const occupied = question?.opened.value || question?.plot?.previewed.value;
  return (
    <div class={(question?.marked.value.length ?? 0) > FEW ? "markers many" : "markers"}>
      {question?.marked.value.map((spot) => (
        <SpotMarker key={hexName(spot.at)} question={question} spot={spot} />
      ))}
      {question?.plot && <MoveMarker plot={question.plot} />}
      {pointedAt && !occupied && <HexTip at={pointedAt} />}
    </div>
  );
}
