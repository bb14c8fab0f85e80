import "./shipyard.css";
import { Toolbar, type ToolbarProps } from "./Toolbar";
import "./fields/fields.css";
import type { ComponentChildren } from "preact";
import type { Assessment } from "../server/wire";
import { Pending } from "../ui/Pending";
import { type Draft, DraftContext } from "./draft";
import { Fields } from "./fields/Field";
import { Verdict } from "./Verdict";

const FEWEST_LISTED = 5;

interface Props extends ToolbarProps {
  draft: Draft;
  /** What goes above the form, below it and beside it. */
  children?: ComponentChildren;
  below?: ComponentChildren;
  beside?: ComponentChildren;
}

/** The form moves after a click, so the second half of a double click would hit something else. */
function ignoreSecondClick(event: MouseEvent) {
  const isButton = (event.target as Element).closest(".alternative, .button.square");
  if (event.detail > 1 && isButton) event.stopPropagation();
}

export function Editor({ draft, children, below, beside, ...toolbar }: Props) {
  const verdict = draft.verdict.value;
  if (!verdict) return <Pending error={draft.error.value || undefined} />;
  return (
    <DraftContext value={draft}>
      <Toolbar {...toolbar} />
      <main class="page design" onClickCapture={ignoreSecondClick}>
        <div class="form">
          {draft.error.value && (
            <p class="warning" role="alert">
              {draft.error.value}
            </p>
          )}
          {children}
          <Contents form={verdict.form} />
          <Fields fields={verdict.form} />
          {below}
        </div>
        <Verdict {...verdict}>{beside}</Verdict>
      </main>
    </DraftContext>
  );
}

function Contents({ form }: Pick<Assessment, "form">) {
  const sections = form.filter((field) => field.kind === "group" && field.style === "section");
  if (sections.length < FEWEST_LISTED) return null;
  const show = (index: number) => {
    const section = document.querySelectorAll<HTMLElement>(".form-section")[index];
    section?.scrollIntoView();
    section?.focus();
  };
  return (
    <nav class="form-contents" aria-label="Contents">
      {sections.map(({ label }, index) => (
        <button key={index} type="button" class="chip" onClick={() => show(index)}>
          {label}
        </button>
      ))}
    </nav>
  );
}
