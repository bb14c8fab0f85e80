import "./table.css";
import "./map/map.css";
import "./map/overlays.css";
import "./map/effects.css";
import "./map/markers.css";
import "./map/fittings.css";
import "./question/question.css";
import "./question/odds.css";
import "./panels/panels.css";
import "./panels/sheet.css";
import "./panels/diagram.css";
import "./bots.css";
import { effect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { claimPremiere } from "../routes";
import { Pending } from "../ui/Pending";
import { CoverScreen } from "./CoverScreen";
import { EndScreen } from "./EndScreen";
import { StarMap } from "./map/StarMap";
import { Console } from "./panels/Console";
import { Roster } from "./panels/Roster";
import { ReplayBar } from "./playback/ReplayBar";
import { onKey, releaseFocus } from "./question/keys";
import { TopBar } from "./TopBar";
import { Table, TableContext } from "./table";

const LOST = "The connection is lost. Trying again…";

export function TablePage({ id }: { id: string }) {
  const table = useMemo(() => new Table(id, claimPremiere(id)), [id]);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(table, event), listening);
    addEventListener("click", releaseFocus, listening);
    table.connection.open();
    const stopKeepingUp = effect(() => table.keepUp());
    return () => {
      stopKeepingUp();
      listening.abort();
      table.leave();
    };
  }, [table]);

  const state = table.connection.state.value;
  const lost = state === "lost";
  if (state === "gone") return <Pending error={table.failure.value ?? "This battle is gone."} />;
  const cover = table.seat.cover.value;
  if (cover) return lost ? <Pending error={LOST} /> : <CoverScreen table={table} cover={cover} />;
  if (!table.update.value) return <Pending error={lost ? LOST : undefined} />;
  return (
    <TableContext.Provider value={table}>
      <main class="table">
        <TopBar />
        <Roster />
        <StarMap />
        <ReplayBar />
        <Console />
        {lost && (
          <p class="notice" role="status">
            {LOST}
          </p>
        )}
        {table.outcome.value && <EndScreen outcome={table.outcome.value} />}
      </main>
    </TableContext.Provider>
  );
}
