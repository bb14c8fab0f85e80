import "./spreadsheets.css";
import { useState } from "preact/hooks";
import type { Shelf } from "../server/wire";
import { Icon } from "../ui/Icon";
import { useFetched } from "../ui/useFetched";
import { ExportDialog } from "./ExportDialog";
import { ImportDialog } from "./ImportDialog";
import { tables } from "./tables";

/** The buttons of a shelf whose entries can be kept in a table. */
export function Spreadsheets({ shelf, onChanged }: { shelf: Shelf; onChanged: () => void }) {
  const { value: kinds } = useFetched(tables.kinds, []);
  const [open, setOpen] = useState<"import" | "export">();
  // Kept here, so that a stray click outside the dialog loses nothing that was typed.
  const [text, setText] = useState("");
  const kind = kinds?.find((each) => each.game === shelf.game && each.shelf === shelf.id);
  if (!kind) return null;
  const onClose = () => setOpen(undefined);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen("import")}>
        <Icon name="import" /> Import a table
      </button>
      <button type="button" class="button" onClick={() => setOpen("export")}>
        <Icon name="export" /> Export
      </button>
      {open === "import" && <ImportDialog {...{ kind, text, setText, onChanged, onClose }} />}
      {open === "export" && <ExportDialog {...{ kind, shelf, onClose }} />}
    </>
  );
}
