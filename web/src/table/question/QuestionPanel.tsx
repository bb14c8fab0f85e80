import { useLayoutEffect } from "preact/hooks";
import { RuleLink } from "../../rules/RuleLink";
import { PERSON } from "../../server/api";
import type { Outcome } from "../../server/wire";
import { classes } from "../../ui/classes";
import { painted } from "../../ui/livery";
import { capitalised } from "../../ui/words";
import { device } from "../device";
import { keepFocus } from "../keyboard/focus";
import { KeysButton, KeysDialog } from "../keyboard/KeysDialog";
import { FactList } from "../panels/FactList";
import { type Table, useTable } from "../table";
import { RewindVote } from "../together/Rewind";
import { awaitedPeople, waitingFor } from "../together/turns";
import { Absentees, AlsoAsked, ImBack } from "../together/Waiting";
import { Choices } from "./Choices";
import { HintButton, HintCard } from "./Hint";
import { Announcer, Meanwhile } from "./News";
import type { Question } from "./question";

export function QuestionPanel() {
  const table = useTable();
  const question = table.question.value;
  const outcome = table.outcome.value;
  const { rewind, role, plays } = table.latest;
  const next = !rewind && table.nextToSit.value;
  const isWatching = !(question || outcome || next || rewind);
  // A person may take days, and a screen reader keeps quiet about whatever is busy.
  const isWaiting = isWatching && table.playback.live.value && awaitedPeople(table).length > 0;
  const isOnlooking = role !== "player" && !plays.length && !rewind;
  const isReviewing = table.playback.replaying.value || table.latest.outcome || table.isRecording;
  const busy = table.awaitingReply.value || (isWatching && !isWaiting);
  useLayoutEffect(keepFocus, []);
  return (
    <>
      <section
        class={classes("question", {
          waiting: isWaiting,
          onlooking: isOnlooking,
          reviewing: isReviewing,
        })}
        tabIndex={-1}
        aria-label="Question"
        aria-busy={busy}
        data-question={question?.ask.id}
        data-device={device.value}
        style={painted(table.livery(question?.ask.side ?? null))}
      >
        <ImBack />
        {rewind && <RewindVote rewind={rewind} />}
        {question && <Asking question={question} />}
        {outcome && <Over outcome={outcome} />}
        {next && <HandOver next={next} />}
        {isWatching && <Watching />}
      </section>
      <Announcer wanted={busy ? "" : wanted(table)} />
      <KeysDialog />
    </>
  );
}

/** The gist of the panel, to be read out. The end screen speaks for itself. */
function wanted(table: Table): string {
  const [ask, next] = [table.question.value?.ask, table.nextToSit.value];
  if (table.latest.rewind) return "A rewind has been asked for.";
  if (ask)
    return table.sharedScreen.value ? `${table.sideName(ask.side)}: ${ask.prompt}` : ask.prompt;
  if (next) return `Over to ${table.sideName(next)}.`;
  return table.outcome.value ? "" : `${waitingFor(table)}.`;
}

function Asking({ question }: { question: Question }) {
  const table = useTable();
  const { id, side, prompt, rule, facts } = question.ask;
  return (
    <>
      <header>
        <p class="eyebrow">
          {table.livery(side).emblem} {table.people.me.value && "Your turn · "}
          {table.sideName(side)} to play <KeysButton /> <RuleLink id={rule} />
        </p>
        <div class="question-heading">
          <h2>{prompt}</h2>
          <HintButton />
        </div>
        <AlsoAsked question={question} />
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
  const handed = table
    .sheetsOf(latest.side)
    .filter((sheet) => table.standIn(sheet.piece) && table.isOwn(sheet));
  const standing = table.isRecording ? "The replay ends here" : waitingFor(table);
  return (
    <>
      <header>
        <p class="eyebrow">{occasion(table)}</p>
        <h2>
          {live.value ? standing : scene.value.phase}
          {live.value && !table.isRecording && <span class="thinking-dots">…</span>}
        </h2>
      </header>
      {live.value && <Absentees />}
      <Meanwhile />
      <footer>
        {handed.length > 0 && !latest.outcome && (
          <button type="button" class="button" onClick={() => table.give(handed, PERSON)}>
            Take back {handed[1] ? "my ships" : handed[0]?.name}
          </button>
        )}
        {!live.value && (
          <button type="button" class="button" onClick={() => playback.skip()}>
            {replaying.value && !table.isRecording ? "Back to live" : "Skip"} <kbd>Esc</kbd>
          </button>
        )}
      </footer>
    </>
  );
}

function occasion(table: Table): string {
  const { playback, latest, missedFrom } = table;
  if (table.isRecording) return `Replay · as ${table.viewName(latest.side)} saw it`;
  if (playback.replaying.value) return "Replay";
  if (!playback.live.value && missedFrom.value !== null) return "While you were away";
  return { player: "Under way", spectator: "Watching", referee: "Refereeing" }[latest.role];
}

/** The cover waits for a word, so that a side can first see what came of its answer. */
function HandOver({ next }: { next: string }) {
  const table = useTable();
  return (
    <>
      <header>
        <p class="eyebrow">Nothing more for {table.sideName(table.latest.side)}</p>
        <h2>Over to {table.sideName(next)}.</h2>
      </header>
      <Meanwhile />
      <footer>
        <button type="button" class="button primary" onClick={() => table.handOver(next)}>
          Cover the screen <kbd>Enter</kbd>
        </button>
      </footer>
    </>
  );
}

function Over({ outcome }: { outcome: Outcome }) {
  const table = useTable();
  const { views, side } = table.latest;
  return (
    <>
      <header>
        <p class="eyebrow">The battle is over</p>
        <h2>{outcome.reason}</h2>
      </header>
      {views.length > 1 && (
        <div class="question-body">
          <fieldset class="layers">
            <legend>Watch it as seen by</legend>
            {views.map((view) => (
              <button
                key={view}
                type="button"
                class="chip"
                aria-pressed={view === side}
                onClick={() => table.takeSeat(view)}
              >
                {capitalised(table.viewName(view))}
              </button>
            ))}
          </fieldset>
        </div>
      )}
      <footer>
        <a class="button" href={table.wayOut.value.href}>
          {table.people.me.value ? "Leave the table" : "Choose another battle"}
        </a>
      </footer>
    </>
  );
}
