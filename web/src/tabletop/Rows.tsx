import { RuleLink } from "../rules/RuleLink";
import type { MatKey, MatRow } from "../server/wire";
import { useMat } from "./mat";

export function Key({ of, look = "" }: { of: MatKey; look?: string }) {
  const mat = useMat();
  return (
    <button type="button" class={`button ${look}`} disabled={!of.id} onClick={() => mat.press(of)}>
      {of.label}
    </button>
  );
}

export function Rows({ rows }: { rows: MatRow[] }) {
  if (!rows.length) return null;
  return (
    <ul class="mat-rows">
      {rows.map(({ label, note, value, full, keys, rule }, index) => (
        <li key={index}>
          <Titled rule={rule} label={label} note={note} />
          {value !== null && (
            <span class="mat-count">
              {value}
              {full !== null && <small>/{full}</small>}
            </span>
          )}
          {keys.map((key) => (
            <Key key={key.label} of={key} />
          ))}
        </li>
      ))}
    </ul>
  );
}

function Titled({ rule, label, note }: Pick<MatRow, "rule" | "label" | "note">) {
  return (
    <RuleLink id={rule} class="mat-row-name">
      <b>{label}</b>
      {note && <small>{note}</small>}
    </RuleLink>
  );
}
