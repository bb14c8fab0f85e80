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
  // A path's heading says only where it ends, so what is done on the way is spelt out.
  const onTheWay = hint.answer.includes(" ") ? (hint.plan?.reminders ?? []) : [];
  return (
    <section class="advice" aria-label="Hint">
      <b role="status">{advised(table, question.ask, hint)}</b>
      <button type="button" class="button primary" onClick={() => hints.take()}>
        Do it <kbd>H</kbd>
      </button>
      <IconButton icon="close" label="Put the hint away" onClick={() => hints.dismiss()} />
      <p>{[hint.reason, ...onTheWay].join(" ")}</p>
      {hint.plan?.warning && <p class="warning">{hint.plan.warning}</p>}
    </section>
  );
}

function advised(table: Table, ask: Ask, { answer, plan }: Hint): string {
  const offer = ask.options.find(({ id }) => id === answer);
  const end = plan?.trail.at(-1);
  if (plan && end) return `${destination(end, plan)}: ${counted(plan.cost, "point")}`;
  const actor = ask.unit ? undefined : table.piece(offer?.unit ?? null);
  return [actor?.name, offer?.label ?? "Stay here"].filter(Boolean).join(": ");
}
