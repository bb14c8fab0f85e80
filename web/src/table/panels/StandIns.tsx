import { PERSON } from "../../server/api";
import type { RecordSheet } from "../../server/wire";
import { classes } from "../../ui/classes";
import { painted } from "../../ui/livery";
import { Silhouette } from "../../ui/Silhouette";
import { useTable } from "../table";
import { mayStandInFor, StandInSwitch } from "../together/StandIn";
import { inFlights, STAND_INS } from "./flights";

const PLAYERS = { [PERSON]: "You", ...STAND_INS };

/** Hands ships to bots, and takes them back. */
export function StandIns() {
  const table = useTable();
  const { stand_ins, plays } = table.latest;
  const sides = Object.keys(stand_ins);
  const waiting = plays.filter((side) => !stand_ins[side]);
  const me = table.people.me.value;
  if (table.latest.outcome) return <p class="panel hint">The battle is over.</p>;
  if (!sides.length) return <p class="panel hint">Bots play every side of this battle.</p>;
  return (
    <div class="panel">
      <p class="hint">A bot flies any ship that you hand it, until you take it back.</p>
      {sides.map((side) => (
        <Side key={side} side={side} />
      ))}
      {me && mayStandInFor(table, me) && (
        <div class="sheet-player">
          <span>Stepping away? Your whole seat is played by</span>
          <StandInSwitch person={me} />
        </div>
      )}
      {waiting.map((side) => (
        <button key={side} type="button" class="button" onClick={() => table.handOver(side)}>
          Pass the screen to {table.sideName(side)}
        </button>
      ))}
    </div>
  );
}

function Side({ side }: { side: string }) {
  const table = useTable();
  const sheets = inFlights(table.sheetsOf(side).filter((sheet) => table.isOwn(sheet)));
  const name = table.sideName(side);
  const all = `All of ${sheets.length < table.sheetsOf(side).length ? "your ships" : name}`;
  return (
    <ul class="stand-ins" aria-label={name} style={painted(table.livery(side))}>
      {sheets.length > 1 && (
        <li>
          <b>
            <i aria-hidden="true">{table.livery(side).emblem}</i> {all}
          </b>
          <FlownBy label={all} sheets={sheets.map(({ sheet }) => sheet)} />
        </li>
      )}
      {sheets.map(({ sheet, carried }) => (
        <li key={sheet.piece} class={classes({ gone: sheet.fate, carried })}>
          <Silhouette art={table.chart.art[sheet.art]} />
          <span>{sheet.name}</span>
          <FlownBy label={sheet.name} sheets={[sheet]} />
        </li>
      ))}
    </ul>
  );
}

/** The switch for some ships of one side. None is pressed if they have different players. */
export function FlownBy({ label, sheets }: { label: string; sheets: RecordSheet[] }) {
  const table = useTable();
  return (
    <fieldset class="flown-by" aria-label={`${label} flown by`}>
      {Object.entries(PLAYERS).map(([player, name]) => (
        <button
          key={player}
          type="button"
          class="chip"
          aria-pressed={sheets.every(({ piece }) => (table.standIn(piece) ?? PERSON) === player)}
          onClick={() => table.give(sheets, player)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** Marks a ship that has been handed to a bot. */
export function StandInTag({ piece }: { piece: string | null }) {
  const bot = useTable().standIn(piece);
  return bot ? <span class="stand-in-tag">{bot}</span> : null;
}
