import { api } from "../server/api";
import { IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { HomeLink } from "../ui/PageHeading";
import { useTable } from "./table";

export function TopBar() {
  const table = useTable();
  const { turn, phase } = table.playback.scene.value;
  return (
    <header class="top-bar">
      <HomeLink />
      <div class="top-bar-title">
        <h1>{table.chart.name}</h1>
        <p>
          <b>
            {table.chart.turn_name} {Math.max(1, turn)}
          </b>{" "}
          of {table.chart.turns} <span>{phase}</span>
        </p>
      </div>
      <IconButton
        icon="undo"
        label="Undo"
        disabled={!table.latest.can_undo}
        onClick={() => table.undo()}
      />
      <IconButton
        icon="export"
        label="Export"
        onClick={() => api.exportSave(table.id).catch(complain)}
      />
    </header>
  );
}
