import { memo } from "preact/compat";
import { useState } from "preact/hooks";
import { RuleLink } from "../../rules/RuleLink";
import type { Line } from "../../server/wire";
import { classes } from "../../ui/classes";
import { signed } from "../../ui/words";
import { useTable } from "../table";
import { Dice } from "./Dice";

/** Thousands of lines would slow every frame of the map, so all but a page or two are put away. */
const PAGE = 100;
/** Lines before these are drawn only when they are scrolled to, and their links are no tab stops. */
const FRESH = 20;

export function Log() {
  const { chart, playback, missedFrom } = useTable();
  const [isWhole, setWhole] = useState(false);
  const [log, missed] = [playback.log.value, missedFrom.value];
  const recent = PAGE * Math.max(0, Math.floor(log.length / PAGE) - 1);
  const first = isWhole ? 0 : Math.min(recent, missed ?? recent);
  const lines = log
    .slice(first)
    .map((line, index) => (
      <LogLine key={first + index} line={line} isOld={first + index < log.length - FRESH} />
    ));
  if (missed !== null && missed < log.length) {
    lines.splice(
      missed - first,
      0,
      <li key="missed" class="missed">
        While you were away
      </li>,
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it
    <div class="log" role="log" aria-label="Events" aria-live="off" tabIndex={0}>
      <ol>
        {recent > 0 && (
          <li>
            <button
              type="button"
              class="chip"
              aria-pressed={isWhole}
              onClick={() => setWhole(!isWhole)}
            >
              Show the whole log
            </button>
          </li>
        )}
        {first === 0 && <li class="line quiet">{chart.briefing}</li>}
        {lines}
      </ol>
    </div>
  );
}

// A long battle has thousands of lines, and a line never changes.
export const LogLine = memo(({ line, isOld }: { line: Line; isOld?: boolean }) => (
  <li class={classes("line", line.tone, { old: isOld })}>
    <p>
      <RuleLink id={line.rule} tabIndex={isOld ? -1 : 0} />
      {line.text} {!line.modifiers.length && <Dice rolls={line.rolls} />}
    </p>
    {line.modifiers.length > 0 && (
      <p class="modifiers">
        <Dice rolls={line.rolls} />
        {line.modifiers.map(({ label, value, rule }) => (
          <RuleLink key={label} id={rule} class="modifier" tabIndex={isOld ? -1 : 0}>
            {value !== 0 && <b>{signed(value)}</b>} {label}
          </RuleLink>
        ))}
      </p>
    )}
  </li>
));
