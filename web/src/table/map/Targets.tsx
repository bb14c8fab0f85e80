import { useMemo } from "preact/hooks";
import type { Question } from "../question/question";
import { useTable } from "../table";
import { centre, tiles } from "./hexes";

/** Marks the hexes that answer the question, and the line of the option being considered. */
export function Targets({ question }: { question: Question }) {
  const table = useTable();
  const places = useMemo(
    () =>
      tiles(
        question.places.flatMap(({ hex }) => (hex ? [hex] : [])),
        0.9,
      ),
    [question],
  );

  const offer = question.considered.value;
  const unit = table.piece(offer?.unit ?? question.ask.unit);
  const at = offer?.hex ?? table.piece(offer?.piece ?? null)?.at;
  const [from, to] = [unit && centre(unit.at), at && centre(at)];
  return (
    <>
      <g class="reachable">
        <path class="sure" d={places} />
      </g>
      <g class="targets">
        <path
          d={tiles(
            question.marked.value.map(({ at }) => at),
            1.15,
          )}
        />
        {at && <path class="considered" d={tiles([at], 1.15)} />}
        {from && to && <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />}
      </g>
      <Caught question={question} />
    </>
  );
}

/** Rings whoever else the shot in view, or the best from the end of the move, would hit. */
function Caught({ question }: { question: Question }) {
  const table = useTable();
  const shot = question.foreseen.value?.preview ?? question.plot?.prospect.value;
  const pieces = shot?.caught.flatMap((id) => table.piece(id) ?? []) ?? [];
  return (
    <>
      {pieces.map(({ id, at, side }) => {
        const [{ x, y }, friend] = [centre(at), side === question.ask.side];
        return (
          <g
            key={id}
            class={friend ? "caught friend" : "caught"}
            transform={`translate(${x} ${y})`}
          >
            <circle class="swell" r={66} />
            <text class="unzoomed" y={-10}>
              {friend ? "⚠ Friend hit" : "Also hit"}
            </text>
          </g>
        );
      })}
    </>
  );
}
