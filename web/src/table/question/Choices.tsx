import type { Barred } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { useTable } from "../table";
import { Helm, HelmButtons } from "./Helm";
import { OfferList } from "./Offers";
import { PlaceForm } from "./PlaceForm";
import { MOVE, type Question } from "./question";

/** All the ways to answer a question from the panel. */
export function Choices({ question }: { question: Question }) {
  const { places, ask, headings, unfolded, pass, attack } = question;
  const helm = question.helm.value;
  const underWay = helm?.underWay.value;
  const aboutShots = [undefined, MOVE, attack].includes(unfolded.value);
  return (
    <>
      {headings.some((heading) => heading !== MOVE) && !underWay && (
        <Headings question={question} />
      )}
      <div class="question-body" key={unfolded.value}>
        {helm && <Helm plot={helm} />}
        {helm && pass && !underWay && <HelmButtons plot={helm} />}
        <OfferList question={question} offers={question.listed.value} />
        {places.length > 0 && <PlaceForm question={question} />}
        {aboutShots && !underWay && <BarredList barred={ask.barred} />}
      </div>
      <footer>
        {helm && (underWay || !pass) && <HelmButtons plot={helm} />}
        {!underWay && <WayOut question={question} />}
      </footer>
    </>
  );
}

function Headings({ question: { headings, attack, unfolded } }: { question: Question }) {
  return (
    <fieldset class="headings" aria-label="Kinds of action">
      {headings.map((heading) => (
        <button
          key={heading}
          type="button"
          class={heading === MOVE || heading === attack ? "chief" : ""}
          aria-pressed={heading === unfolded.value}
          onClick={() => {
            unfolded.value = heading;
          }}
        >
          {heading}
        </button>
      ))}
    </fieldset>
  );
}

/** A question that cannot be declined is left by undoing the answer that led to it. */
function WayOut({ question }: { question: Question }) {
  const table = useTable();
  const { pass, plot, listed, places } = question;
  if (pass) {
    const nothingElse = !plot && !listed.value.length && !places.length;
    const advised = table.hints.shown.value?.answer === pass.id;
    return (
      <button
        type="button"
        class={`button pass ${nothingElse ? "primary" : ""} ${advised ? "advised" : ""}`}
        onClick={() => question.answer(pass.id)}
      >
        {pass.label} <kbd>{plot ? "Space" : "Enter"}</kbd>
      </button>
    );
  }
  if (plot || !table.latest.can_undo) return null;
  return (
    <button type="button" class="button" onClick={() => table.undo()}>
      Back
    </button>
  );
}

function BarredList({ barred }: { barred: Barred[] }) {
  const table = useTable();
  if (!barred.length) return null;
  return (
    <ul class="barred" aria-label="Ruled out">
      {[...grouped(barred, ({ why }) => why)].map(([why, alike]) => (
        <li key={why}>
          <b>{alike.map(({ piece }) => table.piece(piece)?.name).join(", ")}</b> · {why}
        </li>
      ))}
    </ul>
  );
}
