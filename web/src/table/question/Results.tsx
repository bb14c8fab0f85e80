import type { Likelihood } from "../../server/wire";
import { likelihood, percent } from "../../ui/words";

/** From the mildest result to the gravest. */
const HEAT = ["#46557c", "#8d9bbd", "#ffd37a", "#ff9548", "#ff5468"];

/** Every result's chance, as one bar and in words. */
export function Results({ results }: { results: Likelihood[] }) {
  const heat = (index: number) => ({
    "--heat": HEAT[Math.round((index * (HEAT.length - 1)) / (results.length - 1 || 1))],
  });
  return (
    <span class="results">
      <span class="results-bar">
        {results.map(({ label, chance }, index) => (
          <i key={label} style={{ ...heat(index), width: `${100 * likelihood(chance)}%` }} />
        ))}
      </span>
      <span class="results-key">
        {results.map(({ label, chance }, index) => (
          <span
            key={label}
            class={chance === "0" ? "never" : ""}
            style={heat(index)}
            title={chance}
          >
            <b>{percent(chance)}</b> {label}
          </span>
        ))}
      </span>
    </span>
  );
}
