import { RuleLink } from "../../rules/RuleLink";
import { painted } from "../../ui/livery";
import { useTable } from "../table";
import { Helm } from "./Helm";
import { Offers } from "./Offers";
import type { Question } from "./question";

export function QuestionPanel() {
  const table = useTable();
  const question = table.question.value;
  const busy = table.awaitingReply.value || !(question || table.outcome.value);
  return (
    <section
      class="question"
      aria-label="Question"
      aria-busy={busy}
      style={painted(table.livery(question?.ask.side ?? null))}
    >
      {question ? <Asking question={question} /> : <Watching />}
    </section>
  );
}

function Asking({ question }: { question: Question }) {
  const table = useTable();
  const { side, prompt, rule } = question.ask;
  return (
    <>
      <header>
        <p class="eyebrow">
          {table.livery(side).emblem} {table.sideName(side)} to play <RuleLink id={rule} />
        </p>
        <h2 aria-live="polite">{prompt}</h2>
      </header>
      {question.plot ? (
        <Helm question={question} plot={question.plot} />
      ) : (
        <Offers question={question} />
      )}
    </>
  );
}

function Watching() {
  const { playback, outcome } = useTable();
  const { live, replaying, scene } = playback;
  if (live.value) {
    return (
      <header>
        <p class="eyebrow">{outcome.value ? "The battle is over" : "Waiting"}</p>
        <h2>{outcome.value?.reason ?? "The other side is thinking…"}</h2>
      </header>
    );
  }
  return (
    <>
      <header>
        <p class="eyebrow">{replaying.value ? "Replay" : "Under way"}</p>
        <h2>{scene.value.phase}</h2>
      </header>
      <div class="question-body" />
      <footer>
        <button type="button" class="button" onClick={() => playback.skip()}>
          {replaying.value ? "Back to live" : "Skip"} <kbd>Esc</kbd>
        </button>
      </footer>
    </>
  );
}
