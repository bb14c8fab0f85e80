import { HealthBar } from "../../ui/HealthBar";
import { painted } from "../../ui/livery";
import { Silhouette } from "../../ui/Silhouette";
import { centre } from "../map/hexes";
import { useTable } from "../table";

export function Roster() {
  const table = useTable();
  const acting = table.question.value?.ask.unit;
  const select = (id: string) => {
    const piece = table.piece(id);
    table.select(id);
    if (piece) table.camera.makeRoom(centre(piece.at), 80);
  };
  return (
    <nav class="roster" aria-label="Ships">
      {table.playback.scene.value.sheets.map(({ piece, side, art, name, health, fate }) => (
        <button
          key={piece}
          type="button"
          class={fate && "gone"}
          style={painted(table.livery(side))}
          aria-pressed={piece === table.selected.value}
          aria-current={piece === acting}
          onClick={() => select(piece)}
        >
          <Silhouette art={table.chart.art[art]} />
          <span class="roster-name">
            <i aria-hidden="true">{table.livery(side).emblem}</i> {name}
          </span>
          {fate ? <small>{fate}</small> : <HealthBar health={health} />}
        </button>
      ))}
    </nav>
  );
}
