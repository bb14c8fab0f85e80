import type { Barred, Offer } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { painted } from "../../ui/livery";
import { Silhouette } from "../../ui/Silhouette";
import { useTable } from "../table";
import { Chance, Odds } from "./Odds";
import { PlaceForm } from "./PlaceForm";
import type { Question } from "./question";

export function Offers({ question }: { question: Question }) {
  const { pass, listed, places, ask } = question;
  return (
    <>
      <div class="question-body">
        <OfferList question={question} offers={listed} />
        {places.length > 0 && <PlaceForm question={question} />}
        <BarredList barred={ask.barred} />
      </div>
      {pass && (
        <footer>
          <button type="button" class="button pass" onClick={() => question.answer(pass.id)}>
            {pass.label} <kbd>Enter</kbd>
          </button>
        </footer>
      )}
    </>
  );
}

/** Options as buttons, under the names of the ships that would act when there are several. */
export function OfferList({ question, offers }: { question: Question; offers: Offer[] }) {
  const table = useTable();
  const crowded = offers.length > 4 && !offers.some(({ preview }) => preview?.chance);
  const several = new Set(question.listed.map(({ unit }) => unit)).size > 1;
  return (
    <>
      {[...grouped(offers, ({ unit }) => unit)].map(([unit, own]) => (
        <div class={crowded ? "offers paired" : "offers"} key={unit}>
          {several && own[0].piece !== unit && <h3>{table.piece(unit)?.name}</h3>}
          {own.map((offer) => (
            <OfferButton key={offer.id} offer={offer} question={question} />
          ))}
        </div>
      ))}
    </>
  );
}

function OfferButton({ offer, question }: { offer: Offer; question: Question }) {
  const table = useTable();
  const piece = table.piece(offer.piece);
  const number = question.listed.indexOf(offer) + 1;
  const consider = (considered: Offer | null) => () => {
    question.considered.value = considered;
  };
  return (
    <button
      type="button"
      class="offer"
      onClick={() => question.answer(offer.id)}
      onPointerEnter={consider(offer)}
      onPointerLeave={consider(null)}
      onFocus={consider(offer)}
      onBlur={consider(null)}
    >
      <span class="offer-title">
        {number <= 9 && <kbd>{number}</kbd>}
        {piece && (
          <span style={painted(table.livery(piece.side))}>
            <Silhouette art={table.chart.art[piece.art]} />
          </span>
        )}
        <span class="offer-label">{offer.label}</span>
        {offer.preview && <Chance preview={offer.preview} />}
      </span>
      {offer.preview && <Odds preview={offer.preview} />}
    </button>
  );
}

function BarredList({ barred }: { barred: Barred[] }) {
  const table = useTable();
  if (!barred.length) return null;
  return (
    <ul class="barred" aria-label="Ruled out">
      {barred.map(({ piece, why }) => (
        <li key={piece + why}>
          <b>{table.piece(piece)?.name}</b> · {why}
        </li>
      ))}
    </ul>
  );
}
