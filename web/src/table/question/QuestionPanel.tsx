import { links } from "../../routes";
import { RuleLink } from "../../rules/RuleLink";
import type { Outcome } from "../../server/wire";
import { painted } from "../../ui/livery";
import { Dice } from "../panels/Dice";
import { useTable } from "../table";
import { Helm } from "./Helm";
import { Offers } from "./Offers";
import type { Question } from "./question";

export function QuestionPanel() {
  const table = useTable();
  const question = table.question.value;
  const outcome = table.outcome.value;
  const busy = table.awaitingReply.value || !(question || outcome);
  return (
    <section
      class="question"
      aria-label="Question"
      aria-busy={busy}
      data-question={question?.ask.id}
      style={painted(table.livery(question?.ask.side ?? null))}
    >
      {question ? (
        <Asking question={question} />
      ) : outcome ? (
        <Over outcome={outcome} />
      ) : (
        <Watching />
      )}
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
  const { playback } = useTable();
  const { live, replaying, scene, log } = playback;
  const rolled = log.value.findLast(({ rolls }) => rolls.length > 0);
  return (
    <>
      <header>
        <p class="eyebrow">{replaying.value ? "Replay" : "Under way"}</p>
        <h2>{live.value ? "The other side is thinking…" : scene.value.phase}</h2>
      </header>
      {rolled && (
        <div class="question-body last-roll">
          <p>
            <Dice rolls={rolled.rolls} />
          </p>
          <p>{rolled.text}</p>
        </div>
      )}
      <footer>
        <button type="button" class="button" disabled={live.value} onClick={() => playback.skip()}>
          {replaying.value ? "Back to live" : "Skip"} <kbd>Esc</kbd>
        </button>
      </footer>
    </>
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
