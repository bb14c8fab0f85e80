import { useState } from "preact/hooks";
import { links } from "../routes";
import type { TableKind } from "../server/wire";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { IconButton } from "../ui/Icon";
import { counted } from "../ui/words";
import { Findings } from "./Findings";
import { tables } from "./tables";
import { usePreview, type Wishes } from "./usePreview";

const FILES = ".csv,.tsv,.xlsx,.md,.txt,.htm,.html";

interface Props {
  kind: TableKind;
  text: string;
  setText: (text: string) => void;
  onChanged: () => void;
  onClose: () => void;
}

export function ImportDialog({ kind, text, setText, onChanged, onClose }: Props) {
  const [wishes, setWishes] = useState<Wishes>({
    table: text,
    kind: kind.id,
    title: "",
    answers: {},
  });
  const [saved, setSaved] = useState<string[]>([]);
  const [outcome, setOutcome] = useState<{ saving?: true; done?: string; refusal?: string }>({});
  const { pasted, preview, error, isCurrent } = usePreview(wishes);
  const wish = (more: Partial<Wishes>) => {
    setWishes((before) => ({ ...before, ...more }));
    setOutcome({});
  };
  const type = (table: string) => {
    setText(table);
    wish({ table });
  };
  const save = async () => {
    if (!pasted) return;
    setOutcome({ saving: true });
    try {
      const { kind: read, kinds, tally } = await tables.save(pasted);
      const next = kinds.find(({ id }) => id !== read.id && !saved.includes(id));
      onChanged();
      if (next) {
        setSaved([...saved, read.id]);
        wish({ kind: next.id });
        setOutcome({ done: `Saved ${tally}. It also has ${next.many}.` });
      } else {
        setText("");
        onClose();
        location.hash = links.shipyard(read.game, read.shelf);
      }
    } catch (failure) {
      setOutcome({ refusal: (failure as Error).message });
    }
  };
  const open = preview?.uncertainties.filter(({ reading }) => reading === null).length ?? 0;
  const obstacle =
    (preview?.problems.length && `Mend ${counted(preview.problems.length, "problem")} first`) ||
    (open && `Answer ${counted(open, "question")} first`) ||
    (preview && !preview.is_news && "Nothing has changed");
  const complaint = outcome.refusal ?? error;
  return (
    <Dialog label="Import a table" class="spreadsheets wide" onClose={onClose}>
      <header>
        <h2>Import a table</h2>
        <FileButton
          label="Choose a file"
          accept={FILES}
          onFile={async (table) => wish({ table })}
        />
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      {wishes.table instanceof File ? (
        <p class="chosen">
          {wishes.table.name}
          <IconButton icon="trash" label="Paste instead" onClick={() => wish({ table: text })} />
        </p>
      ) : (
        <textarea
          aria-label="The table"
          placeholder="Paste a table from a spreadsheet or a web page, with its headings and footnotes."
          autofocus
          spellcheck={false}
          wrap="off"
          value={text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      )}
      {outcome.done && <p role="status">{outcome.done}</p>}
      {preview && <Findings {...{ preview, wishes, wish }} />}
      {complaint && <p role="alert">{complaint}</p>}
      <footer>
        <button
          type="button"
          class="button primary"
          disabled={!preview || !isCurrent || !!obstacle || outcome.saving}
          onClick={save}
        >
          {obstacle || `Save ${preview?.tally ?? ""}`}
        </button>
      </footer>
    </Dialog>
  );
}
