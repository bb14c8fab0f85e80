import { useEffect, useRef } from "preact/hooks";
import type { RecordSheet } from "../../server/wire";
import { HealthBar } from "../../ui/HealthBar";
import { painted } from "../../ui/livery";
import { Silhouette } from "../../ui/Silhouette";
import { ordinal } from "../../ui/words";
import { useTable } from "../table";
import { inFlights } from "./flights";
import { StandInTag } from "./StandIns";

export function Roster() {
  return (
    <nav class="roster" aria-label="Ships">
      {inFlights(useTable().playback.scene.value.sheets).map((entry) => (
        <Entry key={entry.sheet.piece} {...entry} />
      ))}
    </nav>
  );
}

function Owners({ sheet: { piece, side } }: { sheet: RecordSheet }) {
  const { people } = useTable();
  const [owner, another] = people.owners(piece, side);
  if (!owner) return null;
  const isOwn = !another && owner === people.me.value;
  return (
    <span class={isOwn ? "roster-owner own" : "roster-owner"}>
      {another ? "shared" : people.name(owner.id)}
    </span>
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
    if (piece) table.lookAt(piece.at);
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
          <Owners sheet={sheet} />
        </span>
      )}
      {!fate && <HealthBar health={health} />}
      {fate && !carried && <small>{fate}</small>}
      {place > 0 && <span class="roster-place">{place === 1 ? "next" : ordinal(place)}</span>}
      {!fate && <StandInTag piece={id} />}
    </button>
  );
}
