import type { Offer } from "../../server/wire";
import { likelihood, percent } from "../../ui/words";
import { OfferButton } from "../question/Offers";
import type { Question, Spot } from "../question/question";
import { type Facing, FacingRing } from "./FacingRing";
import { Pin } from "./Pin";

/** The options that belong to one hex: a badge with the chance, a ring of facings or a menu. */
export function SpotMarker({ question, spot }: { question: Question; spot: Spot }) {
  const opened = question.opened.value === spot;
  const facings = spot.offers.flatMap((offer) => asFacing(question, offer));
  if (facings.length) {
    const shown = opened || question.spots.value.length === 1;
    return <Pin at={spot.at}>{shown && <FacingRing facings={facings} />}</Pin>;
  }
  return (
    <Pin at={spot.at}>
      {spot.offers[0].piece && <Badge question={question} spot={spot} />}
      {opened && (
        <div class="menu offers">
          {spot.offers.map((offer) => (
            <OfferButton key={offer.id} offer={offer} question={question} />
          ))}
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

function Badge({ question, spot }: { question: Question; spot: Spot }) {
  const [first, ...others] = spot.offers;
  const chances = spot.offers.flatMap(({ preview }) => preview?.chance ?? []);
  const [best] = chances.sort((a, b) => likelihood(b) - likelihood(a));
  return (
    <button
      type="button"
      class="badge"
      title={spot.offers.map(({ label }) => label).join("\n")}
      onClick={() => question.choose(spot)}
    >
      {best && <b>{percent(best)}</b>}
      {others.length > 0 && `${spot.offers.length} choices`}
      {!others.length &&
        (best ? first.preview?.chance_of : <b>{question.listed.indexOf(first) + 1}</b>)}
    </button>
  );
}
