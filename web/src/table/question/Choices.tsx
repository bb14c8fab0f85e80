import { pointedOut } from "../../coach/pointing";
import type { Barred } from "../../server/wire";
import { classes } from "../../ui/classes";
import { grouped } from "../../ui/grouped";
import { useTable } from "../table";
import { ExactOdds } from "./ExactOdds";
import { Helm, HelmButtons } from "./Helm";
import { News } from "./News";
import { OfferList } from "./Offers";
import { PlaceForm } from "./PlaceForm";
import { MOVE, type Question } from "./question";

/** All the ways to answer a question from the panel. */
export function Choices({ question }: { question: Question }) {
  const { places, ask, headings, unfolded, pass, attack, picked } = question;
  const helm = question.helm.value;
  const underWay = helm?.underWay.value;
  const aboutShots = [undefined, MOVE, attack].includes(unfolded.value);
  return (
    <>
      {headings.some((heading) => heading !== MOVE) && <Headings question={question} />}
      <div class="question-body" key={unfolded.value}>
        {helm && <Helm plot={helm} />}
        {helm && pass && !underWay && <HelmButtons plot={helm} />}
        <OfferList question={question} offers={question.listed.value} />
        {places.length > 0 && <PlaceForm question={question} />}
        {aboutShots && !underWay && <BarredList barred={ask.barred} />}
        <ExactOdds offers={picked.value ? [picked.value] : question.listed.value} />
        {!underWay && <News />}
      </div>
      <footer>
        {helm && (underWay || !pass) && <HelmButtons plot={helm} />}
        {!underWay && <WayOut question={question} />}
      </footer>
    </>
  );
}

/** They stay while a move is steered, or its buttons would shift under the finger. */
function Headings({ question }: { question: Question }) {
  const { headings, attack, unfolded, groups, plot } = question;
  const isCoached = (heading: string) =>
    groups.get(heading)?.some(({ id }) => pointedOut.value.includes(id));
  return (
    <fieldset class="headings" aria-label="Kinds of action" disabled={plot?.underWay.value}>
      {headings.map((heading) => (
        <button
          key={heading}
          type="button"
          class={classes({ chief: [MOVE, attack].includes(heading), coached: isCoached(heading) })}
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
        class={classes("button pass", { primary: nothingElse, advised })}
        onClick={() => question.answer(pass.id)}
      >
        {pass.label} <kbd>{plot || places.length ? "Space" : "Enter"}</kbd>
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
