import type { Pick } from "../server/wire";

interface Props<Id> {
  label: string;
  picks: (Pick & { id: Id })[];
  value: Id;
  onChange: (id: Id) => void;
}

export function Choice<Id extends string>({ label, picks, value, onChange }: Props<Id>) {
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Id)}>
          {picks.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p class="hint">{picks.find(({ id }) => id === value)?.description}</p>
    </div>
  );
}
