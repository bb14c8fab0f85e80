import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refused } from "../server/api";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { HomeLink } from "../ui/PageHeading";
import { Title } from "../ui/Title";
import { useDraft } from "./draft";
import { Total } from "./Verdict";

const CHANGED_ELSEWHERE = 409;

/** Does one thing at a time, and deals with its refusal. */
type Act = (deed: () => Promise<unknown>) => void;

export interface ToolbarProps {
  back: { href: string; label: string };
  /** More buttons for the toolbar. */
  deeds: (act: Act) => ComponentChildren;
  /** Whether saving is the last thing to do with it, or else those deeds are. */
  isSavingLast?: boolean;
}

function showFindings() {
  const findings = document.querySelector<HTMLElement>(".findings");
  findings?.scrollIntoView({ block: "center" });
  findings?.focus();
}

export function Toolbar({ back, deeds, isSavingLast }: ToolbarProps) {
  const draft = useDraft();
  const [conflict, setConflict] = useState("");
  const [busy, setBusy] = useState(false);
  const { findings = [], budgets = [] } = draft.verdict.value ?? {};
  const work = draft.work.value;
  const isUnsaved = draft.isChanged.value || !work.id;
  const isSound = draft.isSound;
  const isLegal = findings.every(({ allowed }) => allowed);

  const act: Act = async (deed) => {
    if (busy) return;
    setBusy(true);
    setConflict("");
    await deed().catch((error: Refused) =>
      error.status === CHANGED_ELSEWHERE ? setConflict(error.message) : complain(error),
    );
    setBusy(false);
  };
  const save = () => act(() => draft.save());
  const asFile = async () =>
    download(
      new Blob([(await draft.yard.text(work)).text]),
      `${draft.yard.fileStem?.(work) || draft.name}.toml`,
    );

  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (isUnsaved) save();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return (
    <header class="toolbar">
      <HomeLink {...back} />
      <div>
        <Title text={draft.name} />
        <p class="hint" role="status">
          {isUnsaved ? "Not saved" : "Saved"}
          {!isLegal && (
            <button type="button" class="illegal" onClick={showFindings}>
              {isSound ? "Illegal" : "Needs mending"}
            </button>
          )}
        </p>
      </div>
      <p class="totals">
        {budgets.map((budget) => (
          <Total key={budget.id} {...budget} />
        ))}
      </p>
      <nav aria-label="This design">
        <IconButton
          icon="undo"
          label="Undo"
          disabled={!draft.past.value.length}
          onClick={() => draft.undo()}
        />
        <IconButton
          icon="trash"
          label="Discard the changes"
          disabled={!draft.isChanged.value}
          onClick={() => act(() => draft.discard())}
        />
        <IconButton icon="export" label="Download its file" onClick={() => act(asFile)} />
        {isSavingLast && deeds(act)}
        <button
          type="button"
          class={isSavingLast ? "button primary" : "button"}
          disabled={!isUnsaved || !isSound}
          onClick={save}
        >
          Save
        </button>
        {!isSavingLast && deeds(act)}
      </nav>
      {draft.opened.value.warnings.map((warning) => (
        <p key={warning} class="warning" role="alert">
          {warning}
        </p>
      ))}
      {conflict && (
        <Dialog label="Changed elsewhere" onClose={() => setConflict("")}>
          <h2>Whose changes are kept?</h2>
          <p>{conflict}</p>
          <footer>
            <button type="button" class="button" onClick={() => act(() => draft.discard())}>
              Take those changes
            </button>
            <button type="button" class="button" onClick={() => act(() => draft.save(true))}>
              Keep mine
            </button>
          </footer>
        </Dialog>
      )}
    </header>
  );
}
