import type { Ask, Hint } from "../../server/wire";
import { Icon, IconButton } from "../../ui/Icon";
import { counted } from "../../ui/words";
import { type Table, useTable } from "../table";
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
  const table = useTable();
  const { hints } = table;
  const hint = hints.shown.value;
  if (!hint) return null;
  return (
    <section class="advice" aria-label="Hint">
      <b role="status">{advised(table, question.ask, hint)}</b>
      <button type="button" class="button primary" onClick={() => hints.take()}>
        Do it <kbd>H</kbd>
      </button>
      <IconButton icon="close" label="Put the hint away" onClick={() => hints.dismiss()} />
      <p>{[hint.reason, ...(hint.plan?.reminders ?? [])].join(" ")}</p>
      {hint.plan?.warning && <p class="warning">{hint.plan.warning}</p>}
    </section>
  );
}

function advised(table: Table, ask: Ask, { answer, plan }: Hint): string {
  if (plan) {
    const end = plan.trail.at(-1);
    return end ? `${destination(end, plan)}: ${counted(plan.cost, "point")}` : "Stay here";
  }
  const offer = ask.options.find(({ id }) => id === answer);
  const actor = ask.unit ? undefined : table.piece(offer?.unit ?? null);
  return [actor?.name, offer?.label ?? answer].filter(Boolean).join(": ");
}
