import { useState } from "preact/hooks";
import type { Offer } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { likelihood, percent } from "../../ui/words";
import { OfferList } from "../question/Offers";
import type { Question, Spot } from "../question/question";
import { useTable } from "../table";
import { type Facing, FacingRing } from "./FacingRing";
import { Pin } from "./Pin";

/** The options that belong to one hex: a badge with the chance, a ring of facings or a menu. */
export function SpotMarker({ question, spot }: { question: Question; spot: Spot }) {
  const opened = question.opened.value === spot;
  const advised = useTable().hints.shown.value?.answer;
  const facings = spot.offers.flatMap((offer) => asFacing(question, offer, advised));
  if (facings.length) return <Pin at={spot.at}>{opened && <FacingRing facings={facings} />}</Pin>;
  return (
    <Pin at={spot.at}>
      <Badge question={question} spot={spot} />
      {opened && <Menu question={question} spot={spot} />}
    </Pin>
  );
}

/** Everything that a click on the hex might have meant. */
function Menu({ question, spot: { at, offers } }: { question: Question; spot: Spot }) {
  const table = useTable();
  const groups = grouped(offers, ({ group }) => group);
  const [heading, setHeading] = useState(offers[0].group);
  return (
    <div class="menu">
      <div class="menu-asides">
        {groups.size > 1 &&
          [...groups.keys()].map((each) => (
            <button
              key={each}
              type="button"
              class="chip"
              aria-pressed={each === heading}
              onClick={() => setHeading(each)}
            >
              {each}
            </button>
          ))}
        {question.plot?.endingsAt(at).length ? (
          <button type="button" class="chip" onClick={() => question.moveTo(at)}>
            Move here
          </button>
        ) : null}
        {table.shipsAt(at).map(({ id, name }) => (
          <button key={id} type="button" class="chip" onClick={() => table.select(id)}>
            Look at {name}
          </button>
        ))}
      </div>
      <OfferList question={question} offers={groups.get(heading) ?? offers} />
    </div>
  );
}

function asFacing(question: Question, offer: Offer, advised?: string): Facing[] {
  if (offer.facing === null) return [];
  const number = question.numbered.value.indexOf(offer) + 1;
  return [
    {
      facing: offer.facing,
      risk: "sure",
      caption: String(number),
      description: `Option ${number}.`,
      current: offer.id === (question.considered.value?.id ?? advised),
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
  const [first] = spot.offers;
  const number = question.numbered.value.indexOf(first) + 1;
  const foremost = spot.offers.filter(({ group }) => !group || group === question.attack);
  const chances = foremost.flatMap(({ preview }) => preview?.chance ?? []);
  const [best] = chances.sort((a, b) => likelihood(b) - likelihood(a));
  const onShip = spot.offers.some(({ piece }) => table.piece(piece)?.kind === "ship");
  const isEmpty = !table.piecesAt(spot.at).length;
  const hasMenu = question.needsMenu(spot);
  const labels = spot.offers.map(({ label }) => label).join("\n");
  return (
    <button
      type="button"
      class={`badge ${best ? (onShip ? "above" : "below") : isEmpty ? "upon" : "beside"}`}
      title={labels}
      aria-expanded={hasMenu ? question.opened.value === spot : undefined}
      onClick={() => question.click(spot.at)}
    >
      {best && <b>{percent(best)}</b>}
      {!best && !hasMenu && <b>{number || "•"}</b>}
      {hasMenu ? <b>▾</b> : onShip && first.preview?.chance_of}
      <span class="spoken">{labels}</span>
    </button>
  );
}
