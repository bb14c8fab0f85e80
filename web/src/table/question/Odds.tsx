import type { Modifier, Preview } from "../../server/wire";
import { likelihood, percent, signed } from "../../ui/words";
import { Results } from "./Results";

/** Where every result has its own exact chance, the headline can do without a fraction. */
export function Chance({ preview: { chance, chance_of, results } }: { preview: Preview }) {
  if (chance === null) return null;
  return (
    <span class={results.length ? "chance brief" : "chance"} title={chance}>
      <b>{percent(chance)}</b>
      <small>
        {!results.length && chance} {chance_of}
      </small>
    </span>
  );
}

/** What lies behind an option's chance, and what it may do. */
export function Odds({ preview }: { preview: Preview }) {
  const { summary, modifiers, against, results, spread, average } = preview;
  return (
    <>
      {results.length > 0 && <Results results={results} />}
      <span class="odds">
        <span class="odds-reasons">
          {summary && <span>{summary}</span>}
          <Modifiers whose={against.length ? "Yours" : ""} modifiers={modifiers} />
          <Modifiers whose="Theirs" modifiers={against} />
        </span>
        {Object.keys(spread).length > 0 && <Spread spread={spread} average={average} />}
      </span>
    </>
  );
}

function Modifiers({ whose, modifiers }: { whose: string; modifiers: Modifier[] }) {
  if (!modifiers.length) return null;
  return (
    <span class="modifiers">
      {whose && <small>{whose}</small>}
      {modifiers.map(({ label, value }) => (
        <span class="modifier" key={label}>
          {value !== 0 && <b>{signed(value)}</b>} {label}
        </span>
      ))}
    </span>
  );
}

function Spread({ spread, average }: Pick<Preview, "spread" | "average">) {
  const most = Math.max(...Object.keys(spread).map(Number));
  const bars = Object.entries(spread).map(([damage, chance]) => ({
    damage: Number(damage),
    chance,
  }));
  const tallest = Math.max(...bars.map(({ chance }) => likelihood(chance)));
  return (
    <span class="spread">
      <svg viewBox={`0 0 ${most + 1} 1`} preserveAspectRatio="none" role="img">
        <title>Spread of damage, from 0 to {most}</title>
        {bars.map(({ damage, chance }) => {
          const height = Math.max(0.04, likelihood(chance) / tallest);
          return (
            <rect
              key={damage}
              class={damage ? "" : "harmless"}
              x={damage}
              y={1 - height}
              width={0.8}
              height={height}
            >
              <title>{`${damage} damage: ${percent(chance)} (${chance})`}</title>
            </rect>
          );
        })}
      </svg>
      <small>{average === null ? `Damage to ${most}` : `Mean damage ${average.toFixed(1)}`}</small>
    </span>
  );
}
