import { useState } from "preact/hooks";
import type { Shelf, TableKind } from "../server/wire";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { tables } from "./tables";

interface Props {
  kind: TableKind;
  shelf: Shelf;
  onClose: () => void;
}

export function ExportDialog({ kind, shelf, onClose }: Props) {
  const [pack, setPack] = useState("");
  const packs = new Set(shelf.entries.map((entry) => entry.pack));
  const title = `Export ${shelf.many.toLowerCase()}`;
  const fetchAs = (form: string) => {
    onClose();
    const name = `${pack} ${kind.id}.${form}`.trim();
    tables.export(kind.id, form, pack).then((file) => download(file, name), complain);
  };
  return (
    <Dialog label={title} class="spreadsheets" onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <label>
        From
        <select value={pack} onChange={({ currentTarget }) => setPack(currentTarget.value)}>
          <option value="">Every pack</option>
          {[...packs].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <p class="hint">
        Edit the table and import it again: a row changes the entry whose Id it has, and a row with
        no Id is a new one. Art is left out.
      </p>
      <footer>
        <button type="button" class="button" onClick={() => fetchAs("csv")}>
          CSV
        </button>
        <button type="button" class="button primary" onClick={() => fetchAs("xlsx")}>
          Workbook (xlsx)
        </button>
      </footer>
    </Dialog>
  );
}
