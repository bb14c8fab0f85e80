import { memo } from "preact/compat";
import { RuleLink } from "../../rules/RuleLink";
import type { Line } from "../../server/wire";
import { signed } from "../../ui/words";
import { useTable } from "../table";
import { Dice } from "./Dice";

export function Log() {
  const { chart, playback, missedFrom } = useTable();
  const lines = playback.log.value.map((line, index) => <LogLine key={index} line={line} />);
  if (missedFrom.value !== null && missedFrom.value < lines.length) {
    lines.splice(
      missedFrom.value,
      0,
      <li key="missed" class="missed">
        While you were away
      </li>,
    );
  }
  return (
    <div class="log">
      <ol>
        <li class="line quiet">{chart.briefing}</li>
        {lines}
      </ol>
    </div>
  );
}

// A long battle has thousands of lines, and a line never changes.
export const LogLine = memo(({ line }: { line: Line }) => (
  <li class={`line ${line.tone}`}>
    <p>
      <RuleLink id={line.rule} />
      {line.text} {!line.modifiers.length && <Dice rolls={line.rolls} />}
    </p>
    {line.modifiers.length > 0 && (
      <p class="modifiers">
        <Dice rolls={line.rolls} />
        {line.modifiers.map(({ label, value, rule }) => (
          <RuleLink key={label} id={rule} class="modifier">
            {value !== 0 && <b>{signed(value)}</b>} {label}
          </RuleLink>
        ))}
      </p>
    )}
  </li>
));
