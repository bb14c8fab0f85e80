import type { Hint } from "../../server/wire";
import type { Question } from "../question/question";
import { useTable } from "../table";
import { Trail } from "./Course";
import { centre, tiles } from "./hexes";

/** The ace's advice on the map: its whole path, or the hex that it would pick. */
export function HintMark({ question, hint }: { question: Question; hint: Hint }) {
  const table = useTable();
  const offer = question.ask.options.find(({ id }) => id === hint.answer);
  const ship = table.piece(offer?.unit ?? question.ask.unit);
  const at = offer?.hex ?? table.piece(offer?.piece ?? null)?.at;
  if (hint.plan) {
    const { trail, altitude } = hint.plan;
    return ship ? <Trail ship={ship} trail={trail} altitude={altitude} tone="advised" /> : null;
  }
  if (!at) return null;
  if (ship && offer && offer.facing !== null) {
    return <Trail ship={ship} trail={[[at, offer.facing]]} altitude={null} tone="advised" />;
  }
  const line = `M${[ship?.at ?? at, at].map(centre).map(({ x, y }) => `${x} ${y}`)}`;
  return (
    <g class="course-line advised">
      <path class="course-glow" d={line + tiles([at], 1.5)} />
      <path class="course-path" d={line + tiles([at], 1.5)} />
    </g>
  );
}
