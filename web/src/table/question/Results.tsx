import type { Likelihood } from "../../server/wire";
import { likelihood, percent } from "../../ui/words";

/** From the mildest result to the gravest. */
const HEAT = ["#46557c", "#8d9bbd", "#ffd37a", "#ff9548", "#ff5468"];

function heat(index: number, { length }: Likelihood[]) {
  return { "--heat": HEAT[Math.round((index * (HEAT.length - 1)) / (length - 1 || 1))] };
}

/** Every result's chance, as one bar and in words. */
export function Results({ results }: { results: Likelihood[] }) {
  return (
    <span class="results">
      <ResultsBar results={results} />
      <span class="results-key">
        {results.map(({ label, chance }, index) => (
          <span
            key={label}
            class={chance === "0" ? "never" : ""}
            style={heat(index, results)}
            title={`Exactly ${chance}`}
          >
            <b>{percent(chance)}</b> {label}
          </span>
        ))}
      </span>
    </span>
  );
}

export function ResultsBar({ results }: { results: Likelihood[] }) {
  return (
    <span class="results-bar">
      {results.map(({ label, chance }, index) => (
        <i
          key={label}
          hidden={chance === "0"}
          style={{ ...heat(index, results), width: `${100 * likelihood(chance)}%` }}
        />
      ))}
    </span>
  );
}
