import "./referee.css";
import { useSignalEffect } from "@preact/signals";
import { PERSON } from "../../server/api";
import type { Possibility } from "../../server/wire";
import { painted } from "../../ui/livery";
import { hexName } from "../map/hexes";
import { STAND_INS } from "../panels/flights";
import { LogLine } from "../panels/Log";
import { type Table, useTable } from "../table";
import { Options } from "./Blanks";
import { Form } from "./Form";

const RUNNERS = { referee: "You", ...STAND_INS };
const RECENT = 3;

export function RefereePanel() {
  const { desk } = useTable();
  const form = desk.form.value;
  useSignalEffect(() => desk.keepUp());
  return (
    <div class="panel referee">
      <Subject />
      {form ? (
        <Form key={form.id} form={form} />
      ) : (
        <>
          <div class="powers">
            {desk.forms.value.map(({ id, title }) => (
              <button
                key={id}
                type="button"
                class="button"
                data-form={id}
                onClick={() => desk.open(id)}
              >
                {title}
              </button>
            ))}
          </div>
          <Recent />
          <Opposition />
        </>
      )}
    </div>
  );
}

function Subject() {
  const table = useTable();
  const choose = (id: string) => {
    const piece = table.piece(id);
    table.selected.value = id || null;
    if (piece) table.lookAt(piece.at);
  };
  return (
    <div class="subject">
      <select
        aria-label="Act on"
        value={table.desk.subject.value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">The whole battle</option>
        <Options options={subjects(table)} />
      </select>
      {table.desk.subject.value ? (
        <button type="button" class="chip" onClick={() => choose("")}>
          Whole battle
        </button>
      ) : (
        !table.desk.pointer.value && <span class="hint">or pick a piece on the map</span>
      )}
    </div>
  );
}

function subjects(table: Table): Possibility[] {
  const { sheets, pieces } = table.playback.scene.value;
  const others = pieces.filter(({ kind }) => kind === "ordnance" || kind === "terrain");
  return [
    ...sheets.map(({ piece, name, side, fate }) => ({
      id: piece,
      label: fate ? `${name} (${fate.toLowerCase()})` : name,
      group: table.sideName(side),
    })),
    ...others.map(({ id, name, at }) => ({
      id,
      label: `${name} in ${hexName(at)}`,
      group: "On the map",
    })),
  ];
}

/** The log is on another tab, and she wants to see how her dice fell. */
function Recent() {
  const log = useTable().playback.log.value;
  const lines = log.filter(({ kind }) => kind.startsWith("referee.")).slice(-RECENT);
  return (
    <div class="log recent" role="log" aria-label="Latest interventions">
      <ol>
        {lines.map((line) => (
          <LogLine key={line} line={line} />
        ))}
      </ol>
    </div>
  );
}

function Opposition() {
  const table = useTable();
  const { players, outcome } = table.latest;
  const sides = Object.keys(players).filter((side) => players[side] !== PERSON);
  if (outcome || !sides.length) return null;
  return (
    <section>
      <h3 class="eyebrow">Who runs the opposition</h3>
      {sides.map((side) => (
        <div key={side} class="run-side" style={painted(table.livery(side))}>
          <b>
            <i aria-hidden="true">{table.livery(side).emblem}</i> {table.sideName(side)}
          </b>
          <fieldset class="flown-by" aria-label={`${table.sideName(side)} run by`}>
            {Object.entries(RUNNERS).map(([player, name]) => (
              <button
                key={player}
                type="button"
                class="chip"
                aria-pressed={players[side] === player}
                onClick={() => table.connection.send({ type: "run-side", side, player })}
              >
                {name}
              </button>
            ))}
          </fieldset>
        </div>
      ))}
    </section>
  );
}
