import { RuleLink } from "../../rules/RuleLink";
import type { Fact } from "../../server/wire";

export function FactList({ facts }: { facts: Fact[] }) {
  if (!facts.length) return null;
  return (
    <div class="facts">
      {facts.map(({ label, value, rule }, index) => (
        <RuleLink key={index} id={rule} class="fact">
          <span>{label}</span> <b>{value}</b>
        </RuleLink>
      ))}
    </div>
  );
}
