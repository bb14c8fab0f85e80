import type { Offer, Piece } from "../../server/wire";
import { painted } from "../../ui/livery";
import { Silhouette } from "../../ui/Silhouette";
import { useTable } from "../table";
import { MessageForm } from "./MessageForm";
import { Chance, Odds } from "./Odds";
import { batches, type Question } from "./question";

/** Options as buttons, under the name of their target, or of whichever ship would act. */
export function OfferList({ question, offers }: { question: Question; offers: Offer[] }) {
  const table = useTable();
  const crowded =
    offers.length > 4 && !offers.some(({ group, preview }) => group || preview?.chance);
  const several = new Set(question.ask.options.flatMap(({ unit }) => unit ?? [])).size > 1;
  return (
    <>
      {batches(offers).map((batch) => {
        const [{ id, unit, piece, group }] = batch;
        const target = group ? table.piece(piece) : undefined;
        return (
          <div class={crowded ? "offers paired" : "offers"} key={id}>
            {several && piece !== unit && <h3>{table.piece(unit)?.name}</h3>}
            {target && (
              <h3>
                <Likeness piece={target} /> {target.name}
              </h3>
            )}
            {batch.map((offer) =>
              offer.kind === "text" ? (
                <MessageForm key={offer.id} offer={offer} question={question} />
              ) : (
                <OfferButton key={offer.id} offer={offer} question={question} />
              ),
            )}
          </div>
        );
      })}
    </>
  );
}

function OfferButton({ offer, question }: { offer: Offer; question: Question }) {
  const piece = useTable().piece(offer.piece);
  const number = question.numbered.value.indexOf(offer) + 1;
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
        {number > 0 && <kbd>{number}</kbd>}
        {piece && !offer.group && <Likeness piece={piece} />}
        <span class="offer-label">{offer.label}</span>
        {offer.preview && <Chance preview={offer.preview} />}
      </span>
      {offer.preview && <Odds preview={offer.preview} />}
    </button>
  );
}

function Likeness({ piece }: { piece: Piece }) {
  const table = useTable();
  return (
    <span style={painted(table.livery(piece.side))}>
      <Silhouette art={table.chart.art[piece.art]} />
    </span>
  );
}
