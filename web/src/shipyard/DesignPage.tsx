import "./shipyard.css";
import "./fields/fields.css";
import { useEffect, useState } from "preact/hooks";
import { PrintButton } from "../printing/PrintButton";
import { links } from "../routes";
import { api, Refused } from "../server/api";
import type { Assessment } from "../server/wire";
import { launchWith } from "../setup/launch";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { Icon, IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import { Draft, DraftContext, useDraft } from "./draft";
import { Fields } from "./fields/Field";
import { kept } from "./keeping";
import { Total, Verdict } from "./Verdict";

const CHANGED_ELSEWHERE = 409;
const FEWEST_LISTED = 5;
/** Marks the last step in the address of a new design, which tells it from any others. */
const DRAFT = "~";

/** `path` is a game and a kind; then the id of one to change, and then perhaps "copy". */
async function open(path: string[]): Promise<Draft> {
  const [game = "", shelf = "", id, copy] = path.filter((step) => !step.startsWith(DRAFT));
  let address = links.design(...path);
  if ((!id || copy) && !path.at(-1)?.startsWith(DRAFT)) {
    address += `/${DRAFT}${Math.random().toString(36).slice(2, 8)}`;
    history.replaceState(null, "", address);
  }
  try {
    return new Draft(await api.shipyard.open([game, shelf, ...(id ? [id] : [])], !!copy), address);
  } catch (error) {
    // Its file is gone or broken, but the changes to it are still here.
    const work = kept(address);
    if (!work || !(error instanceof Refused)) throw error;
    const lost = { work: { ...work, table: {} }, one: "design", file: "", is_shipped: false };
    return new Draft(lost, address, error.message);
  }
}

/** The form moves after a click, so the second half of a double click would hit something else. */
function ignoreSecondClick(event: MouseEvent) {
  const isButton = (event.target as Element).closest(".alternative, .button.square");
  if (event.detail > 1 && isButton) event.stopPropagation();
}

export function DesignPage({ path }: { path: string[] }) {
  const { value: draft, error } = useFetched(() => open(path), [path]);
  const verdict = draft?.verdict.value;
  if (!draft || !verdict) return <Pending error={error || draft?.error.value || undefined} />;
  const { file, is_shipped, one } = draft.opened.value;
  return (
    <DraftContext value={draft}>
      <Toolbar />
      <main class="page design" onClickCapture={ignoreSecondClick}>
        <div class="form">
          {draft.error.value && (
            <p class="warning" role="alert">
              {draft.error.value}
            </p>
          )}
          {draft.trouble && !file && <p class="warning">{draft.trouble}</p>}
          {is_shipped && (
            <p class="warning">
              This {one} comes with Starhex. Saving makes your changes a house rule for every new
              battle, until you restore it in the shipyard.
            </p>
          )}
          <Contents form={verdict.form} />
          <Fields fields={verdict.form} />
          {file && <p class="hint">Kept in {file}</p>}
        </div>
        <Verdict {...verdict} />
      </main>
    </DraftContext>
  );
}

function Contents({ form }: Pick<Assessment, "form">) {
  const sections = form.filter((field) => field.kind === "group" && field.style === "section");
  if (sections.length < FEWEST_LISTED) return null;
  const show = (index: number) =>
    document.querySelectorAll(".form-section")[index]?.scrollIntoView();
  return (
    <nav class="contents" aria-label="Contents">
      {sections.map(({ label }, index) => (
        <button key={index} type="button" class="chip" onClick={() => show(index)}>
          {label}
        </button>
      ))}
    </nav>
  );
}

function showFindings() {
  document.querySelector(".findings")?.scrollIntoView({ block: "center" });
}

function Toolbar() {
  const draft = useDraft();
  const [conflict, setConflict] = useState("");
  const [busy, setBusy] = useState(false);
  const { findings = [], budgets = [], can_fly, can_print } = draft.verdict.value ?? {};
  const work = draft.work.value;
  const isUnsaved = draft.isChanged.value || !work.id;
  const isSound = !findings.some(({ is_fault }) => is_fault);
  const isLegal = findings.every(({ allowed }) => allowed);

  const act = async (deed: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    setConflict("");
    await deed().catch((error: Refused) =>
      error.status === CHANGED_ELSEWHERE ? setConflict(error.message) : complain(error),
    );
    setBusy(false);
  };
  const save = () => act(() => draft.save());
  const fly = () => launchWith(() => api.shipyard.fly(work));
  const asFile = async () =>
    download(new Blob([(await api.shipyard.text(work)).text]), `${work.id || draft.name}.toml`);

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
      <a class="button square" href={links.shipyard(work.game, work.shelf)} aria-label="Shipyard">
        <Icon name="back" />
      </a>
      <div>
        <h1>{draft.name}</h1>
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
        {can_print && <PrintButton work={work} />}
        <button type="button" class="button" disabled={!can_fly} onClick={fly}>
          <Icon name="play" /> Fly it
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!isUnsaved || !isSound}
          onClick={save}
        >
          Save
        </button>
      </nav>
      {conflict && (
        <Dialog label="Changed elsewhere" onClose={() => setConflict("")}>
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
