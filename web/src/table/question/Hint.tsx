import type { Hint } from "../../server/wire";
import { Icon, IconButton } from "../../ui/Icon";
import { counted } from "../../ui/words";
import { useTable } from "../table";
import { destination } from "./Helm";
import type { Question } from "./question";

export function HintButton() {
  const { hints } = useTable();
  if (hints.shown.value) return null;
  return (
    <button
      type="button"
      class={hints.awaited.value ? "button hint-button thinking" : "button hint-button"}
      title="Ask the ace what it would do"
      onClick={() => hints.ask()}
    >
      <Icon name="hint" />
      {hints.awaited.value ? "Thinking" : "Hint"} {!hints.awaited.value && <kbd>H</kbd>}
    </button>
  );
}

export function HintCard({ question }: { question: Question }) {
  const { hints } = useTable();
  const hint = hints.shown.value;
  if (!hint) return null;
  return (
    <section class="advice" aria-label="Hint">
      <div role="status">
        <Advised question={question} hint={hint} />
        <p>{hint.reason}</p>
        {hint.plan?.warning && <p class="warning">{hint.plan.warning}</p>}
      </div>
      <button type="button" class="button primary" onClick={() => hints.take()}>
        Do it <kbd>H</kbd>
      </button>
      <IconButton icon="close" label="Put the hint away" onClick={() => hints.dismiss()} />
    </section>
  );
}

function Advised({
  question: { ask },
  hint: { answer, plan },
}: {
  question: Question;
  hint: Hint;
}) {
  const table = useTable();
  if (!plan) {
    const offer = ask.options.find(({ id }) => id === answer);
    const actor = !ask.unit && table.piece(offer?.unit ?? null);
    return (
      <b>
        {actor && `${actor.name}: `}
        {offer?.label ?? answer}
      </b>
    );
  }
  const end = plan.trail.at(-1);
  return (
    <>
      <b>{end ? `${destination(end, plan)}: ${counted(plan.cost, "point")}` : "Stay here"}</b>
      {plan.reminders.length > 0 && <p>{plan.reminders.join(" ")}</p>}
    </>
  );
}
