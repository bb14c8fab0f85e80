import { HealthBar } from "../../ui/HealthBar";
import { painted } from "../../ui/livery";
import { Silhouette } from "../../ui/Silhouette";
import { COMPASS, hexName } from "../map/hexes";
import { useTable } from "../table";
import { Layers } from "./Layers";
import { SheetBlock } from "./SheetBlock";
import { FlownBy } from "./StandIns";

/** The record sheet of the selected ship, or else of the one that is to act. */
export function ShipPanel() {
  const table = useTable();
  const { sheets } = table.playback.scene.value;
  const wanted = table.selected.value ?? table.latest.decisions[0]?.unit;
  const sheet = sheets.find(({ piece }) => piece === wanted) ?? sheets[0];
  if (!sheet) return null;
  const piece = table.piece(sheet.piece);
  return (
    <article class="panel sheet" style={painted(table.livery(sheet.side))}>
      <header>
        <Silhouette art={table.chart.art[sheet.art]} />
        <div>
          <h2>{sheet.name}</h2>
          <p>
            <span aria-hidden="true">{table.livery(sheet.side).emblem} </span>
            {table.sideName(sheet.side)} · {sheet.subtitle}
          </p>
          <p>{piece ? `Hex ${hexName(piece.at)}, facing ${COMPASS[piece.facing]}` : sheet.fate}</p>
        </div>
        <HealthBar health={sheet.health} />
      </header>
      {piece && table.isOwn(sheet) && !table.latest.outcome && (
        <div class="sheet-player">
          <span class="hint">Flown by</span>
          <FlownBy label={sheet.name} sheets={[sheet]} />
        </div>
      )}
      {sheet.alerts.map((alert) => (
        <p key={alert} class="warning">
          {alert}
        </p>
      ))}
      {piece && table.playback.live.value && !table.isRecording && (
        <Layers key={piece.id} piece={piece.id} />
      )}
      {sheet.blocks.map((block, index) => (
        <SheetBlock key={index} block={block} />
      ))}
    </article>
  );
}
