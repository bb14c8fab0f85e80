import { useEffect, useRef } from "preact/hooks";
import type { RecordSheet } from "../../server/wire";
import { classes } from "../../ui/classes";
import { HealthBar } from "../../ui/HealthBar";
import { painted } from "../../ui/livery";
import { Silhouette } from "../../ui/Silhouette";
import { ordinal } from "../../ui/words";
import { useTable } from "../table";
import { inFlights } from "./flights";
import { rove } from "./roving";
import { StandInTag } from "./StandIns";

/** With more, the ships are listed by name alone, and those that are gone come last. */
const MOST_PICTURED = 10;

export function Roster() {
  const { playback, selected, question } = useTable();
  const { sheets } = playback.scene.value;
  const isCrowded = sheets.filter(({ carrier }) => !carrier).length > MOST_PICTURED;
  const goneLast = sheets.toSorted((a, b) => Number(!!a.fate) - Number(!!b.fate));
  const entries = inFlights(isCrowded ? goneLast : sheets);
  const wanted = selected.value ?? question.value?.ask.unit;
  const tabStop = entries.find(({ sheet }) => sheet.piece === wanted) ?? entries[0];
  return (
    <nav class={isCrowded ? "roster crowded" : "roster"} aria-label="Ships">
      <div role="toolbar" aria-label="Select a ship" onKeyDown={(event) => rove(event, "across")}>
        {entries.map((entry) => (
          <Entry
            key={entry.sheet.piece}
            {...entry}
            isCrowded={isCrowded}
            isTabStop={entry === tabStop}
          />
        ))}
      </div>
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

interface EntryProps {
  sheet: RecordSheet;
  carried: boolean;
  isCrowded: boolean;
  isTabStop: boolean;
}

/** A ship that another carries is listed after it, by its silhouette alone. */
function Entry({ sheet, carried, isCrowded, isTabStop }: EntryProps) {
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
      class={classes({ gone: fate, carried })}
      style={painted(table.livery(side))}
      title={fate ? `${name}: ${fate.toLowerCase()}` : name}
      tabIndex={isTabStop ? 0 : -1}
      aria-pressed={id === table.selected.value}
      aria-current={acting}
      onClick={select}
    >
      <Silhouette art={table.chart.art[art]} />
      <span class={carried ? "spoken" : "roster-name"}>
        <i aria-hidden="true">{table.livery(side).emblem}</i> {name}
        <Owners sheet={sheet} />
      </span>
      <span class="spoken">{table.sideName(side)}</span>
      {!fate && <HealthBar health={health} />}
      {fate && <small class={carried || isCrowded ? "spoken" : ""}>{fate}</small>}
      {place > 0 && <span class="roster-place">{place === 1 ? "next" : ordinal(place)}</span>}
      {!fate && <StandInTag piece={id} />}
    </button>
  );
}
