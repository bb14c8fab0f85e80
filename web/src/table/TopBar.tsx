import { useState } from "preact/hooks";
import { SearchButton } from "../rules/RuleSearch";
import { Icon, IconButton } from "../ui/Icon";
import { ExportDialog } from "./ExportDialog";
import { type Table, useTable } from "./table";
import { RewindDialog } from "./together/Rewind";

export function TopBar() {
  const table = useTable();
  const { turn, phase } = table.playback.scene.value;
  const { href, label } = table.wayOut.value;
  return (
    <header class="top-bar">
      <a class="button square" href={href} aria-label={label} title={label}>
        <Icon name="back" />
      </a>
      <div class="top-bar-title">
        <h1>{table.chart.name}</h1>
        <p title={phase}>
          <b>
            {table.chart.turn_name} {Math.max(1, turn)}
          </b>
          /{table.chart.turns} <span>{phase}</span>
        </p>
      </div>
      <SearchButton cited={() => citedRules(table)} />
      {!table.isRecording && <Tools />}
    </header>
  );
}

/** The page knows no packs, but the rules that it has been shown tell which books are in use. */
function citedRules({ playback, latest }: Table): string[] {
  const shown = JSON.stringify([playback.scene.value.sheets, playback.log.value, latest.decisions]);
  return [...shown.matchAll(/"rule":"([\w-]+)"/g)].map(([, id = ""]) => id);
}

function Tools() {
  const table = useTable();
  const { role, can_undo, landmarks, rewind } = table.latest;
  const [open, setOpen] = useState<"rewind" | "export" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      {role !== "spectator" && (
        <>
          <IconButton icon="undo" label="Undo" disabled={!can_undo} onClick={() => table.undo()} />
          <IconButton
            icon="rewind"
            label="Rewind"
            disabled={!landmarks.length || rewind !== null}
            onClick={() => setOpen("rewind")}
          />
        </>
      )}
      <IconButton icon="export" label="Export" onClick={() => setOpen("export")} />
      {open === "rewind" && <RewindDialog onClose={close} />}
      {open === "export" && <ExportDialog onClose={close} />}
    </>
  );
}
