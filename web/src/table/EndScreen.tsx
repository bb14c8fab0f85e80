import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RuleLink } from "../rules/RuleLink";
import type { Outcome } from "../server/wire";
import { Dialog } from "../ui/Dialog";
import { HealthBar } from "../ui/HealthBar";
import { painted } from "../ui/livery";
import { Silhouette } from "../ui/Silhouette";
import { counted } from "../ui/words";
import { type Table, useTable } from "./table";

interface Props {
  outcome: Outcome;
  /** A better way on than going home. */
  children?: ComponentChildren;
}

export function EndScreen({ outcome: { winner, reason, turns, rule }, children }: Props) {
  const table = useTable();
  const [dismissed, setDismissed] = useState(false);
  const { chart, latest } = table;
  const otherViews = chart.secrets ? latest.views.filter((view) => view !== latest.side) : [];
  const awardXp = () => {
    setDismissed(true);
    table.desk.turnTo("xp");
  };
  if (dismissed) return null;
  return (
    <Dialog label="The battle is over" class="end-screen" onClose={() => setDismissed(true)}>
      <header style={painted(table.livery(winner))}>
        <p class="eyebrow">
          {winner ? `Won by ${table.sideName(winner)}` : "Nobody wins"} ·{" "}
          {counted(turns, chart.turn_name.toLowerCase())}
        </p>
        {/* It takes the focus, so that one Enter too many presses nothing. */}
        <h2 tabIndex={-1} autofocus>
          {verdict(table, winner)}
        </h2>
        <p>
          {reason} <RuleLink id={rule} />
        </p>
      </header>
      <ul class="fates">
        {table.playback.scene.value.sheets.map(({ piece, side, art, name, health, fate }) => (
          <li key={piece} class={fate && "gone"} style={painted(table.livery(side))}>
            <Silhouette art={chart.art[art]} />
            <b>{name}</b>
            <HealthBar health={health} />
            <span>{fate || "Survived"}</span>
          </li>
        ))}
      </ul>
      {children}
      <footer>
        <a class={children ? "button" : "button primary"} href={table.wayOut.value.href}>
          {table.people.company.value?.campaign ? "Back to the campaign" : "Back home"}
        </a>
        {latest.role === "referee" && !table.isRecording && (
          <button type="button" class="button" onClick={awardXp}>
            Award XP
          </button>
        )}
        <button type="button" class="button" onClick={() => table.playback.restart()}>
          Watch the replay
        </button>
        {otherViews.map((view) => (
          <button key={view} type="button" class="button" onClick={() => table.takeSeat(view)}>
            Watch as {table.viewName(view)} saw it
          </button>
        ))}
        <button type="button" class="button" onClick={() => setDismissed(true)}>
          See the map
        </button>
      </footer>
    </Dialog>
  );
}

/** A defeat only if somebody at this screen lost and nobody at it won. */
function verdict({ latest: { role, plays } }: Table, winner: string | null): string {
  if (!winner) return "Draw";
  if (role !== "player") return "The end";
  const lost = plays.length > 0 && !plays.includes(winner);
  return lost ? "Defeat" : "Victory";
}
