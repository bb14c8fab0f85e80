import "./table.css";
import "./map/map.css";
import "./map/effects.css";
import "./map/markers.css";
import "./map/fittings.css";
import "./question/question.css";
import "./panels/panels.css";
import "./panels/sheet.css";
import { useEffect, useMemo } from "preact/hooks";
import { claimPremiere } from "../routes";
import { Pending } from "../ui/Pending";
import { EndScreen } from "./EndScreen";
import { StarMap } from "./map/StarMap";
import { Roster } from "./panels/Roster";
import { Tabs } from "./panels/Tabs";
import { ReplayBar } from "./playback/ReplayBar";
import { onKey, releaseFocus } from "./question/keys";
import { QuestionPanel } from "./question/QuestionPanel";
import { TopBar } from "./TopBar";
import { Table, TableContext } from "./table";

export function TablePage({ id }: { id: string }) {
  const table = useMemo(() => new Table(id, claimPremiere(id)), [id]);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(table, event), listening);
    addEventListener("click", releaseFocus, listening);
    table.connection.open();
    return () => {
      listening.abort();
      table.leave();
    };
  }, [table]);

  const lost = table.connection.lost.value;
  if (!table.update.value) {
    return (
      <Pending
        error={table.failure.value ?? (lost ? "This battle cannot be reached." : undefined)}
      />
    );
  }
  return (
    <TableContext.Provider value={table}>
      <main class="table">
        <TopBar />
        <Roster />
        <StarMap />
        <ReplayBar />
        <aside class="console">
          <QuestionPanel />
          <Tabs />
        </aside>
        {lost && (
          <p class="notice" role="status">
            The connection is lost. Trying again…
          </p>
        )}
        {table.outcome.value && <EndScreen outcome={table.outcome.value} />}
      </main>
    </TableContext.Provider>
  );
}
