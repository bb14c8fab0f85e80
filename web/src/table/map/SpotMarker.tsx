import type { Offer } from "../../server/wire";
import { likelihood, percent } from "../../ui/words";
import { OfferList } from "../question/Offers";
import type { Question, Spot } from "../question/question";
import { useTable } from "../table";
import { type Facing, FacingRing } from "./FacingRing";
import { Pin } from "./Pin";

/** The options that belong to one hex: a badge with the chance, a ring of facings or a menu. */
export function SpotMarker({ question, spot }: { question: Question; spot: Spot }) {
  const opened = question.opened.value === spot;
  const facings = spot.offers.flatMap((offer) => asFacing(question, offer));
  if (facings.length) return <Pin at={spot.at}>{opened && <FacingRing facings={facings} />}</Pin>;
  return (
    <Pin at={spot.at}>
      <Badge question={question} spot={spot} />
      {opened && (
        <div class="menu">
          <OfferList question={question} offers={spot.offers} />
        </div>
      )}
    </Pin>
  );
}

function asFacing(question: Question, offer: Offer): Facing[] {
  if (offer.facing === null) return [];
  return [
    {
      facing: offer.facing,
      risk: "sure",
      caption: String(question.listed.indexOf(offer) + 1),
      description: offer.label,
      current: question.considered.value === offer,
      preview: () => {
        question.considered.value = offer;
      },
      commit: () => question.answer(offer.id),
    },
  ];
}

/** The best chance on offer in the hex, or else the number key that picks it. */
function Badge({ question, spot }: { question: Question; spot: Spot }) {
  const table = useTable();
  const [first, ...others] = spot.offers;
  const chances = spot.offers.flatMap(({ preview }) => preview?.chance ?? []);
  const [best] = chances.sort((a, b) => likelihood(b) - likelihood(a));
  const onShip = spot.offers.some(({ piece }) => table.piece(piece)?.kind === "ship");
  const labels = spot.offers.map(({ label }) => label).join("\n");
  return (
    <button
      type="button"
      class={`badge ${best ? (onShip ? "above" : "below") : "beside"}`}
      title={labels}
      aria-label={labels}
      onClick={() => question.click(spot.at)}
    >
      {best && <b>{percent(best)}</b>}
      {!best && !others.length && <b>{question.listed.indexOf(first) + 1}</b>}
      {others.length ? <b>▾</b> : onShip && first.preview?.chance_of}
    </button>
  );
}
