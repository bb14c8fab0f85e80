import type { Pick } from "../server/wire";
import { grouped } from "../ui/grouped";

interface Props<Id> {
  label: string;
  picks: (Pick & { id: Id; group?: string })[];
  value: Id;
  onChange: (id: Id) => void;
}

export function Choice<Id extends string>({ label, picks, value, onChange }: Props<Id>) {
  const options = (among: Pick[]) =>
    among.map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));
  const groups = [...grouped(picks, ({ group }) => group)];
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Id)}>
          {groups.length > 1
            ? groups.map(([group, own]) =>
                group ? (
                  <optgroup key={group} label={group}>
                    {options(own)}
                  </optgroup>
                ) : (
                  options(own)
                ),
              )
            : options(picks)}
        </select>
      </label>
      <p class="hint">{picks.find(({ id }) => id === value)?.description}</p>
    </div>
  );
}
