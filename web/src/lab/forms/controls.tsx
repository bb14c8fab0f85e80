import { Choice } from "../../setup/Choice";
import type { Menu, Named, Staging } from "../wire";

export function pickOf({ id, name }: { id: string; name: string }, group?: string) {
  return { id, name, description: "", group };
}

/** The scenario with this id, or else the first, and the pack that has it. */
export function staged({ packs }: Menu, id: string) {
  const all = packs.flatMap((pack) => pack.scenarios.map((scenario) => ({ pack, scenario })));
  return all.find(({ scenario }) => scenario.id === id) ?? all[0];
}

interface Picker<T> {
  menu: Menu;
  value: T;
  onChange: (id: string) => void;
}

export function ScenarioChoice({ menu, value, onChange }: Picker<Staging>) {
  const picks = menu.packs.flatMap((pack) => pack.scenarios.map((one) => pickOf(one, pack.name)));
  return <Choice label="Scenario" picks={picks} value={value.id} onChange={onChange} />;
}

export function PackChoice({ menu, value, onChange }: Picker<string>) {
  const picks = menu.packs.map((pack) => pickOf(pack));
  return <Choice label="Pack" picks={picks} value={value} onChange={onChange} />;
}

interface ChipsProps {
  label: string;
  offers: Named[];
  chosen: string[];
  onChange: (ids: string[]) => void;
}

/** Picks any number of things. Those in `chosen` that it does not offer are left there. */
export function Chips({ label, offers, chosen, onChange }: ChipsProps) {
  if (!offers.length) return null;
  const toggle = (id: string) =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <fieldset class="lab-chips">
      <legend>{label}</legend>
      {offers.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          class="chip"
          aria-pressed={chosen.includes(id)}
          onClick={() => toggle(id)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

interface AmountProps {
  label: string;
  hint?: string;
  min: number;
  max: number;
  step?: "any";
  value: number | null;
  onChange: (value: number | null) => void;
}

/** Left empty, it is the lab's to choose. */
export function Amount({ label, hint, value, onChange, ...limits }: AmountProps) {
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <input
          type="number"
          {...limits}
          defaultValue={value ?? ""}
          onInput={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
        />
      </label>
      <p class="hint">{hint}</p>
    </div>
  );
}

const SHARPNESS = [
  { id: "", name: "A quick look", description: "Enough to show a plain imbalance." },
  { id: "3", name: "Within 3 percentage points", description: "Either way, 19 times in 20." },
  { id: "2", name: "Within 2 percentage points", description: "About twice as long as for 3." },
  { id: "1", name: "Within 1 percentage point", description: "About nine times as long as for 3." },
];

export function Sharpness({ value, onChange }: Pick<AmountProps, "value" | "onChange">) {
  return (
    <Choice
      label="How sharp an answer?"
      picks={SHARPNESS}
      value={`${value ?? ""}`}
      onChange={(id) => onChange(id ? Number(id) : null)}
    />
  );
}
