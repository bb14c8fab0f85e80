import { links } from "../../routes";
import { RuleLink } from "../../rules/RuleLink";
import { PERSON } from "../../server/api";
import type { Outcome } from "../../server/wire";
import { painted } from "../../ui/livery";
import { Dice } from "../panels/Dice";
import { FactList } from "../panels/FactList";
import { type Table, useTable } from "../table";
import { Choices } from "./Choices";
import { HintButton, HintCard } from "./Hint";
import type { Question } from "./question";

/** A roll further back in the log than this is old news. */
const RECENT_LINES = 3;

export function QuestionPanel() {
  const table = useTable();
  const question = table.question.value;
  const outcome = table.outcome.value;
  const next = table.nextToSit.value;
  const busy = table.awaitingReply.value || !(question || outcome || next);
  return (
    <section
      class="question"
      aria-label="Question"
      aria-busy={busy}
      data-question={question?.ask.id}
      style={painted(table.livery(question?.ask.side ?? null))}
    >
      {question && <Asking question={question} />}
      {outcome && <Over outcome={outcome} />}
      {next && <HandOver next={next} />}
      {!(question || outcome || next) && <Watching />}
    </section>
  );
}

function Asking({ question }: { question: Question }) {
  const table = useTable();
  const { id, side, prompt, rule, facts } = question.ask;
  return (
    <>
      <header>
        <p class="eyebrow">
          {table.livery(side).emblem} {table.sideName(side)} to play <RuleLink id={rule} />
        </p>
        <div class="question-heading">
          <h2 aria-live="polite">{prompt}</h2>
          <HintButton />
        </div>
        <FactList facts={facts} />
      </header>
      <HintCard question={question} />
      <Choices key={id} question={question} />
    </>
  );
}

function Watching() {
  const table = useTable();
  const { playback, latest } = table;
  const { live, replaying, scene } = playback;
  const handed = table.sheetsOf(latest.side).filter(({ piece }) => table.standIn(piece));
  return (
    <>
      <header>
        <p class="eyebrow">{replaying.value ? "Replay" : "Under way"}</p>
        <h2>
          {live.value ? thinker(table) : scene.value.phase}
          {live.value && <span class="thinking-dots">…</span>}
        </h2>
      </header>
      <LastRoll />
      <footer>
        {handed.length > 0 && !latest.outcome && (
          <button type="button" class="button" onClick={() => table.give(handed, PERSON)}>
            Take back {handed[1] ? "my ships" : handed[0]?.name}
          </button>
        )}
        <button type="button" class="button" disabled={live.value} onClick={() => playback.skip()}>
          {replaying.value ? "Back to live" : "Skip"} <kbd>Esc</kbd>
        </button>
      </footer>
    </>
  );
}

function thinker(table: Table): string {
  const { thinking, players } = table.latest;
  const ship = table.piece(thinking?.unit ?? null);
  if (thinking) return `The ${thinking.bot} is thinking for ${ship?.name ?? "your side"}`;
  const [bot, another] = Object.keys(players).filter((side) => players[side] !== PERSON);
  if (!bot || another) return "The bots are thinking";
  return `The ${players[bot]} is thinking for ${table.sideName(bot)}`;
}

/** The cover waits for a word, so that a side can first see what came of its answer. */
function HandOver({ next }: { next: string }) {
  const table = useTable();
  return (
    <>
      <header>
        <p class="eyebrow">Nothing more for {table.sideName(table.latest.side)}</p>
        <h2 aria-live="polite">Over to {table.sideName(next)}.</h2>
      </header>
      <LastRoll />
      <footer>
        <button type="button" class="button primary" onClick={() => table.handOver(next)}>
          Cover the screen <kbd>Enter</kbd>
        </button>
      </footer>
    </>
  );
}

function LastRoll() {
  const recent = useTable().playback.log.value.slice(-RECENT_LINES);
  const rolled = recent.findLast(({ rolls }) => rolls.length > 0);
  if (!rolled) return null;
  return (
    <div class="question-body last-roll">
      <p>
        <Dice rolls={rolled.rolls} />
      </p>
      <p>{rolled.text}</p>
    </div>
  );
}

function Over({ outcome }: { outcome: Outcome }) {
  return (
    <>
      <header>
        <p class="eyebrow">The battle is over</p>
        <h2>{outcome.reason}</h2>
      </header>
      <footer>
        <a class="button" href={links.home}>
          Choose another battle
        </a>
      </footer>
    </>
  );
}
