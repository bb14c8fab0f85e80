import { useEffect, useRef } from "preact/hooks";
import type { RecordSheet } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { HealthBar } from "../../ui/HealthBar";
import { painted } from "../../ui/livery";
import { Silhouette } from "../../ui/Silhouette";
import { ordinal } from "../../ui/words";
import { centre } from "../map/hexes";
import { useTable } from "../table";

export function Roster() {
  const { sheets } = useTable().playback.scene.value;
  const carriersFirst = sheets.toSorted((a, b) => Number(!!a.carrier) - Number(!!b.carrier));
  const flights = grouped(carriersFirst, ({ piece, carrier }) => carrier ?? piece);
  return (
    <nav class="roster" aria-label="Ships">
      {[...flights.values()].flatMap((flight) =>
        flight.map((sheet, index) => <Entry key={sheet.piece} sheet={sheet} carried={index > 0} />),
      )}
    </nav>
  );
}

/** A ship that another carries is listed after it, by its silhouette alone. */
function Entry({ sheet, carried }: { sheet: RecordSheet; carried: boolean }) {
  const { piece: id, side, art, name, health, fate } = sheet;
  const table = useTable();
  const button = useRef<HTMLButtonElement>(null);
  const acting = id === table.question.value?.ask.unit;
  const place = table.playback.scene.value.queue.indexOf(id) + 1;
  const select = () => {
    const piece = table.piece(id);
    table.select(id);
    if (piece) table.camera.makeRoom(centre(piece.at), 80);
  };

  useEffect(() => {
    if (acting) button.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [acting]);

  return (
    <button
      ref={button}
      type="button"
      class={`${fate && "gone"} ${carried ? "carried" : ""}`}
      style={painted(table.livery(side))}
      title={fate ? `${name}: ${fate.toLowerCase()}` : name}
      aria-pressed={id === table.selected.value}
      aria-current={acting}
      onClick={select}
    >
      <Silhouette art={table.chart.art[art]} />
      {!carried && (
        <span class="roster-name">
          <i aria-hidden="true">{table.livery(side).emblem}</i> {name}
        </span>
      )}
      {!fate && <HealthBar health={health} />}
      {fate && !carried && <small>{fate}</small>}
      {place > 0 && <span class="roster-place">{place === 1 ? "next" : ordinal(place)}</span>}
    </button>
  );
}
