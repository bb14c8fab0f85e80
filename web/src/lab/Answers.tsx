import "./report.css";
import { Steady } from "./Steady";
import type { Report } from "./wire";

export function Answers({
  answers,
  warnings,
  source,
}: Pick<Report, "answers" | "warnings"> & { source: string }) {
  return (
    <Steady>
      <ul class="answers" aria-label="Answers">
        {answers.map((answer, index) => (
          <li key={index}>{answer}</li>
        ))}
      </ul>
      {warnings.length > 0 && (
        <ul class="cautions" aria-label="Warnings">
          {warnings.map((warning, index) => (
            <li key={index}>{warning}</li>
          ))}
        </ul>
      )}
      <p class="source">{source}</p>
    </Steady>
  );
}
