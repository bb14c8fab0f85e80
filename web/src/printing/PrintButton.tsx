import "./printing.css";
import { useState } from "preact/hooks";
import { call } from "../server/api";
import type { Work } from "../server/wire";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { PAPERS, type Paper, rememberPaper, usualPaper } from "./paper";

interface Props {
  work: Work;
  /** The route that prints it. */
  press?: string;
}

export function PrintButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Print
      </button>
      {isOpen && <PrintDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function PrintDialog({ work, press = "print", onClose }: Props & { onClose: () => void }) {
  const [paper, setPaper] = useState(usualPaper);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const name = String(work.table.name || work.id || "design");

  const choose = (chosen: Paper) => {
    setPaper(chosen);
    rememberPaper(chosen);
  };
  const fetchPdf = async () => {
    setBusy(true);
    setError("");
    try {
      const response = await call("POST", `${press}?paper=${paper}`, JSON.stringify(work));
      download(await response.blob(), `${name}.pdf`);
      onClose();
    } catch (refusal) {
      setError((refusal as Error).message);
      setBusy(false);
    }
  };

  return (
    <Dialog label="Paper and PDF" class="printing" onClose={onClose}>
      <h2>{name}, on paper</h2>
      <fieldset>
        <legend>Paper</legend>
        {(Object.keys(PAPERS) as Paper[]).map((each) => (
          <label key={each}>
            <input
              type="radio"
              name="paper"
              checked={each === paper}
              onChange={() => choose(each)}
            />
            {PAPERS[each]}
          </label>
        ))}
      </fieldset>
      <p class="hint">
        {"cards" in work.table
          ? "Print at actual size on both sides, flipping on the long edge, and the backs line up."
          : "The sheet shows the design as it stands now, saved or not."}
      </p>
      {error && (
        <p class="warning" role="alert">
          {error}
        </p>
      )}
      <footer>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="button primary" disabled={busy} onClick={fetchPdf}>
          Download PDF
        </button>
      </footer>
    </Dialog>
  );
}
