import { RuleLink } from "../rules/RuleLink";
import type { Line } from "../server/wire";
import { Dice } from "../table/panels/Dice";

export function Lines({ lines, linked = false }: { lines: Line[]; linked?: boolean }) {
  return (
    <ol class="mat-lines">
      {lines.map(({ text, tone, rolls, rule }, index) => (
        <li key={index} class={`line ${tone}`}>
          <p>{text}</p>
          <Dice rolls={rolls} />
          {linked && <RuleLink id={rule} />}
        </li>
      ))}
    </ol>
  );
}
