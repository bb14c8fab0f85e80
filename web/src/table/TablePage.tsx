import "./table.css";
import "./map/map.css";
import "./map/overlays.css";
import "./map/effects.css";
import "./map/markers.css";
import "./map/fittings.css";
import "./question/question.css";
import "./question/odds.css";
import "./panels/panels.css";
import "./panels/contacts.css";
import "./panels/sheet.css";
import "./panels/diagram.css";
import "./bots.css";
import "./together/together.css";
import { effect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Coached } from "../coach/CoachPanel";
import { Coach } from "../coach/coach";
import { Recap } from "../coach/Recap";
import { claimPremiere } from "../routes";
import { Pending } from "../ui/Pending";
import { CoverScreen } from "./CoverScreen";
import { EndScreen } from "./EndScreen";
import { releaseFocus } from "./keyboard/focus";
import { onKey } from "./keyboard/keys";
import { StarMap } from "./map/StarMap";
import { Console } from "./panels/Console";
import { Roster } from "./panels/Roster";
import { ReplayBar } from "./playback/ReplayBar";
import { asUpdate, recording } from "./recording";
import { TopBar } from "./TopBar";
import { Table, TableContext, useTable } from "./table";
import { callAttention } from "./together/attention";
import { SeatsDialog } from "./together/Seats";
import { keepPlace, keepUp, watchForReply } from "./upkeep";

const LOST = "The connection is lost. Trying again…";

export function TablePage({ id }: { id: string }) {
  const table = useMemo(() => new Table(id, claimPremiere(id)), [id]);
  useEffect(() => connect(table), [table]);
  return <Laid table={table} />;
}

/** A replay file, watched on the usual table. */
export function ReplayPage() {
  const table = useMemo(() => new Table("", { id: "", inviting: [] }), []);
  useEffect(() => {
    if (recording) table.receive(asUpdate(recording));
  }, [table]);
  if (!recording) return <Pending error="Import the replay's file again to watch it." />;
  return <Laid table={table} />;
}

/** Gives the way to stop. */
function connect(table: Table): () => void {
  const { connection } = table;
  const listening = new AbortController();
  const wake = () => !document.hidden && connection.state.value === "lost" && connection.revive();
  addEventListener("online", () => connection.revive(), listening);
  document.addEventListener("visibilitychange", wake, listening);
  connection.open();
  const stops = [
    effect(() => keepUp(table)),
    effect(() => keepPlace(table)),
    effect(() => watchForReply(table)),
    callAttention(table),
  ];
  return () => {
    for (const stop of stops) stop();
    listening.abort();
    connection.close();
  };
}

function Laid({ table }: { table: Table }) {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => table.update.value && onKey(table, event), listening);
    // First, or a dialog that the click opens would hand the focus back as it closed.
    addEventListener("click", releaseFocus, { signal: listening.signal, capture: true });
    return () => {
      listening.abort();
      table.playback.stop();
    };
  }, [table]);

  if (table.connection.state.value === "gone") {
    return <Pending error={table.failure.value ?? "This battle is gone."} />;
  }
  const hasArrived = table.update.value || table.seat.cover.value;
  return (
    <TableContext.Provider value={table}>
      <Battle />
      {hasArrived && table.inviting.value && <SeatsDialog />}
    </TableContext.Provider>
  );
}

function Battle() {
  const table = useTable();
  const coach = useMemo(() => new Coach(table), [table]);
  const lost = table.connection.state.value === "lost";
  const cover = table.seat.cover.value;
  if (cover) return lost ? <Pending error={LOST} /> : <CoverScreen table={table} cover={cover} />;
  if (!table.update.value) return <Pending error={lost ? LOST : undefined} />;
  return (
    <main class="table">
      <TopBar />
      <Roster />
      {table.latest.coaching ? (
        <Coached coach={coach}>
          <StarMap />
        </Coached>
      ) : (
        <StarMap />
      )}
      <ReplayBar />
      <Console />
      {lost && (
        <p class="notice" role="status">
          {LOST}
        </p>
      )}
      {table.outcome.value && (
        <EndScreen outcome={table.outcome.value}>
          {table.latest.coaching && <Recap coach={coach} />}
        </EndScreen>
      )}
    </main>
  );
}
