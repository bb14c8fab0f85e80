import { RuleLink } from "../../rules/RuleLink";
import type { Diagram, Part } from "../../server/wire";
import { grouped } from "../../ui/grouped";

/** Each kind of section's outline, in a box of 100 that is stretched round its figures. */
const OUTLINES: Record<Part["place"], string> = {
  mount: "M0 100V46Q0 14 26 14H74Q100 14 100 46V100zM38 14V0M50 14V0M62 14V0",
  aft: "M100 6H34L16 16 0 6V44L12 50 0 56V94L16 84 34 94H100z",
  core: "M0 0H70L88 18 100 44V56L88 82 70 100H0z",
  bay: "M0 0H100V72L88 100H12L0 72z",
};

/** A ship side-on, nose to the right: mounts on top, the drive behind and bays beneath. */
export function ShipDiagram({ parts, thresholds, rule, note }: Diagram) {
  return (
    <figure class="diagram" aria-label="Sections">
      {[...grouped(parts, ({ place }) => place)].map(([place, alike]) => (
        <ul key={place} style={{ gridArea: place }}>
          {alike.map((part, index) => (
            <Section key={index} part={part} names={thresholds} />
          ))}
        </ul>
      ))}
      <figcaption>
        <p class="hint">
          Armour, then the damage for {thresholds.join(" / ").toLowerCase()}. {note}{" "}
          <RuleLink id={rule} />
        </p>
        {parts.map(
          ({ name, faults }, index) =>
            faults.length > 0 && (
              <p key={index} class="warning">
                <b>{name}</b> {faults.join(" · ")}
              </p>
            ),
        )}
      </figcaption>
    </figure>
  );
}

function Section({ part, names }: { part: Part; names: string[] }) {
  const { name, place, armour, full, thresholds, faults, destroyed } = part;
  const state = destroyed ? "destroyed" : faults.length ? "faulty" : "";
  return (
    <li class={`section ${place} ${state}`}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={OUTLINES[place]} />
      </svg>
      <span>
        {state === "faulty" && "⚠ "}
        {name}
      </span>
      {destroyed ? (
        <em>Destroyed</em>
      ) : (
        <>
          <b class={armour < full ? "lowered" : ""}>
            {armour}
            {armour !== full && <small>/{full}</small>}
          </b>
          <small title={thresholds.map((from, index) => `${names[index]} ${from}`).join(", ")}>
            {thresholds.join(" / ")}
          </small>
        </>
      )}
    </li>
  );
}
