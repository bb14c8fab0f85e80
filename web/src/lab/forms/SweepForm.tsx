import { Choice } from "../../setup/Choice";
import { useFetched } from "../../ui/useFetched";
import { lab } from "../api";
import type { Knob, Menu } from "../wire";
import { kindred } from "./Arena";
import { Asker } from "./Asker";
import { Amount, pickOf, ScenarioChoice, Sharpness, staged } from "./controls";
import { useEntries } from "./remembered";

const NO_DIAL = { path: "", values: "" };
const BLANK = { side: "", first: NO_DIAL, second: NO_DIAL, forces: "" };
type Dial = typeof NO_DIAL;

export function SweepForm({ menu }: { menu: Menu }) {
  const [entries, change] = useEntries("sweep", {
    ...BLANK,
    id: "",
    precision: null as number | null,
    points: null as number | null,
  });
  const stage = staged(menu, entries.id);
  const id = stage?.scenario.id ?? "";
  const { value: knobs = [], error } = useFetched(() => lab.knobs(id), [id]);
  if (!stage) return null;

  const { first, second, precision, points } = entries;
  const side = entries.side || (stage.scenario.sides[0]?.id ?? "");
  const dials = first.path ? [first, second].filter(({ path }) => path) : [];
  const vary = dials.map(({ path, values }) => `${path}=${values}`);
  const forces = entries.forces.split("\n").filter((line) => line.trim());
  const [one, other] = kindred(menu, stage.pack).flatMap(({ ships }) => ships);
  const rare = (
    <div class="fields">
      <div class="field">
        <label>
          <span>Forces to try for that side</span>
          <textarea
            rows={3}
            value={entries.forces}
            onInput={({ currentTarget }) => change({ forces: currentTarget.value })}
          />
        </label>
        <p class="hint">
          One on each line, such as “2 {one?.id} + {other?.id}”.
        </p>
      </div>
      <Amount
        label="Points for each force"
        hint="A ship with no number before it fills what is left."
        min={1}
        max={100_000}
        value={points}
        onChange={(points) => change({ points })}
      />
    </div>
  );
  return (
    <Asker
      inquiry={{ study: "sweep", scenario: id, side, vary, forces, precision, points }}
      lacking={vary.length || forces.length ? "" : (error ?? "Pick a number to change.")}
      games="For each value."
      rare={rare}
    >
      <div class="fields">
        <ScenarioChoice
          menu={menu}
          value={stage.scenario}
          onChange={(id) => change({ ...BLANK, id })}
        />
        <Choice
          label="Count the wins of"
          picks={stage.scenario.sides.map((each) => pickOf(each))}
          value={side}
          onChange={(side) => change({ side })}
        />
        <Sharpness value={precision} onChange={(precision) => change({ precision })} />
      </div>
      <DialFields
        label="The number to change"
        knobs={knobs}
        dial={first}
        onChange={(first) => change({ first })}
      />
      {first.path && (
        <DialFields
          label="A second number, if you like"
          knobs={knobs}
          dial={second}
          onChange={(second) => change({ second })}
        />
      )}
      <p class="hint">
        The change holds for both sides, so pick something that only one of them has. Your packs are
        left as they are.
      </p>
    </Asker>
  );
}

/** Five values round the present one, and none of the other sign. */
function nearby(value: number): string {
  const step = Number.isInteger(value) ? Math.max(1, Math.round(Math.abs(value) / 10)) : value / 5;
  const values = [-2, -1, 0, 1, 2].map((steps) => Number((value + steps * step).toFixed(4)));
  return values.filter((each) => (value > 0 ? each > 0 : value < 0 || each >= 0)).join(", ");
}

interface DialProps {
  label: string;
  knobs: Knob[];
  dial: Dial;
  onChange: (dial: Dial) => void;
}

function DialFields({ label, knobs, dial, onChange }: DialProps) {
  const picks = knobs.map(({ path, group, label, value }) =>
    pickOf({ id: path, name: `${group}: ${label} (now ${value})` }, group),
  );
  const pick = (path: string) => {
    const knob = knobs.find((each) => each.path === path);
    onChange(knob ? { path, values: nearby(knob.value) } : NO_DIAL);
  };
  return (
    <div class="fields">
      <Choice
        label={label}
        picks={[pickOf({ id: "", name: "None" }), ...picks]}
        value={dial.path}
        onChange={pick}
      />
      {dial.path && (
        <div class="field">
          <label>
            <span>Values to try</span>
            <input
              required
              value={dial.values}
              onInput={({ currentTarget }) => onChange({ ...dial, values: currentTarget.value })}
            />
          </label>
          <p class="hint">A list, or a run such as “10 to 14”.</p>
        </div>
      )}
    </div>
  );
}
