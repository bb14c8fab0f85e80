import { useEffect, useRef } from "preact/hooks";
import { pointedOut } from "../../coach/pointing";
import type { Offer, Piece } from "../../server/wire";
import { classes } from "../../ui/classes";
import { painted } from "../../ui/livery";
import { Silhouette } from "../../ui/Silhouette";
import { device } from "../device";
import { StandInTag } from "../panels/StandIns";
import { useTable } from "../table";
import { MessageForm } from "./MessageForm";
import { Chance, Odds } from "./Odds";
import { batches, type Question } from "./question";
import { ResultsBar } from "./Results";

const TOUCH_ONLY = matchMedia("(hover: none)");

/** Options as buttons, under the name of their target, or of whichever ship would act. */
export function OfferList({ question, offers }: { question: Question; offers: Offer[] }) {
  const table = useTable();
  const crowded =
    offers.length > 5 && !offers.some(({ group, preview }) => group || preview?.chance);
  const several = new Set(question.ask.options.flatMap(({ unit }) => unit ?? [])).size > 1;
  const targets = new Set(offers.map(({ piece }) => piece));
  const detailed = offers.filter(({ preview }) => preview?.results.length);
  const examined = detailed.find((offer) => offer === question.examined.value);
  const opened = examined ?? (TOUCH_ONLY.matches ? undefined : detailed[0]);
  return (
    <>
      {batches(offers).map((batch) => {
        const [{ id, unit, piece, group }] = batch;
        const target = group && targets.size > 1 ? table.piece(piece) : undefined;
        return (
          <div class={crowded ? "offers paired" : "offers"} key={id}>
            {several && piece !== unit && unit !== question.ask.unit && (
              <h3>{table.piece(unit)?.name}</h3>
            )}
            {target && (
              <h3>
                <Likeness piece={target} /> {target.name}
              </h3>
            )}
            {batch.map((offer) =>
              offer.kind === "text" ? (
                <MessageForm key={offer.id} offer={offer} question={question} />
              ) : (
                <OfferButton
                  key={offer.id}
                  offer={offer}
                  question={question}
                  folded={detailed.includes(offer) && offer !== opened}
                />
              ),
            )}
          </div>
        );
      })}
    </>
  );
}

interface OfferProps {
  offer: Offer;
  question: Question;
  /** Its odds are cut down to a bar, since a list has room to spell out only one option's. */
  folded: boolean;
}

function OfferButton({ offer, question, folded }: OfferProps) {
  const table = useTable();
  const piece = table.piece(offer.piece);
  const button = useRef<HTMLButtonElement>(null);
  const advised = table.hints.shown.value?.answer === offer.id;
  const number = question.numbered.value.indexOf(offer) + 1;
  const coached = pointedOut.value.includes(offer.id);
  const examined = question.examined.value === offer;
  // A finger cannot hover, so its first tap shows what a pointer would, and its second answers.
  const { results = [], overlays = [] } = offer.preview ?? {};
  const takesTwoTaps = device.value === "finger" && results.length + overlays.length > 0;

  useEffect(() => {
    const hasUnfolded = examined && device.value !== "mouse";
    if (advised || hasUnfolded) button.current?.scrollIntoView({ block: "nearest" });
  }, [advised, examined]);

  return (
    <button
      ref={button}
      type="button"
      class={classes("offer", { advised, coached, armed: takesTwoTaps && examined })}
      onClick={() =>
        takesTwoTaps && !examined ? question.consider(offer) : question.answer(offer.id)
      }
      onPointerMove={({ pointerType }) => pointerType === "touch" || question.consider(offer)}
      onPointerLeave={() => question.consider(null)}
      onFocus={() => device.value === "keys" && question.consider(offer)}
      onBlur={() => question.consider(null)}
    >
      <span class="offer-title">
        {number > 0 && <kbd>{number}</kbd>}
        {piece && !offer.group && <Likeness piece={piece} />}
        <span class="offer-label">{offer.label}</span>
        {!offer.unit && <StandInTag piece={offer.piece} />}
        {offer.preview && <Chance preview={offer.preview} />}
      </span>
      {takesTwoTaps && examined && <small class="tap-again">Tap again to choose this</small>}
      {offer.preview?.warning && <span class="warning">{offer.preview.warning}</span>}
      {offer.preview &&
        (folded ? (
          <ResultsBar results={offer.preview.results} />
        ) : (
          <Odds preview={offer.preview} />
        ))}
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
