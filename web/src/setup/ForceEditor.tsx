import type { ComponentChildren } from "preact";
import type { Entrant, Force, Muster, Pick, Side } from "../server/wire";
import { type Livery, painted } from "../ui/livery";
import { Choice } from "./Choice";
import { Hangar, shelvesFor } from "./Hangar";
import { ShipEditor } from "./ShipEditor";

const CREWS: (Pick & { id: Side["crews"] })[] = [
  { id: "chosen", name: "Chosen", description: "" },
  { id: "rolled", name: "Rolled", description: "The dice set every skill as the battle starts." },
];

interface Props {
  side: Side;
  force: Force;
  muster: Muster;
  livery: Livery;
  onChange: (side: Side) => void;
  children: ComponentChildren;
}

export function ForceEditor({ side, force, muster, livery, onChange, children }: Props) {
  const shelves = shelvesFor(force, muster);
  const alone = force.most_ships === 1;
  const setShips = (ships: Entrant[]) => onChange({ ...side, ships });
  const enlist = (ship: string) => setShips([...side.ships, newcomer(ship, side)]);
  // A ship's own hex would overrule the placement.
  const setPlacement = (placement: string) =>
    onChange({
      ...side,
      placement,
      ships: side.ships.map((ship) => ({ ...ship, at: null, facing: null })),
    });

  return (
    <section class="plate force" aria-label={side.name} style={painted(livery)}>
      <header>
        <h2>
          {livery.emblem} {side.name}
        </h2>
        <Points spent={force.points} budget={side.budget} />
      </header>
      <div class="fields">
        {children}
        {alone && (
          <Choice
            label="Ship"
            picks={shelves.flatMap(({ pack, hulls }) =>
              hulls.map((hull) => ({ ...hull, description: "", group: pack.name })),
            )}
            value={force.ships[0]?.hull ?? ""}
            onChange={(ship) =>
              setShips(side.ships.map((entrant) => ({ ...entrant, ship, crew: [] })))
            }
          />
        )}
        {force.placements.length > 1 && (
          <Choice
            label="Placement"
            picks={force.placements}
            value={side.placement}
            onChange={setPlacement}
          />
        )}
        {!force.automatic && force.may_roll_crews && (
          <Choice
            label="Crews"
            picks={CREWS}
            value={side.crews}
            onChange={(crews) => onChange({ ...side, crews })}
          />
        )}
      </div>
      {force.automatic && <p class="hint">The rules play this side.</p>}
      <ul class="entrants">
        {side.ships.map((entrant, index) => {
          const enlisted = force.ships[index];
          return (
            enlisted && (
              <ShipEditor
                key={index}
                entrant={entrant}
                enlisted={enlisted}
                muster={muster}
                choosesCrew={!force.automatic && side.crews === "chosen"}
                onChange={(entrant) => setShips(side.ships.with(index, entrant))}
                onRemove={alone ? undefined : () => setShips(side.ships.toSpliced(index, 1))}
              />
            )
          );
        })}
      </ul>
      {side.ships.length < force.most_ships && (
        <Hangar shelves={shelves} force={force} onPick={enlist} />
      )}
    </section>
  );
}

/** A new ship's crew is as good as the side's first. */
export function newcomer(ship: string, { ships }: Side): Entrant {
  const skill = ships[0]?.skill ?? null;
  return { ship, name: "", skill, crew: [], crewed_by: "", at: null, facing: null };
}

function Points({ spent, budget }: { spent: number; budget: number | null }) {
  const over = budget !== null && spent > budget;
  return (
    <output class={over ? "points over" : "points"} aria-label="Points">
      <b>{spent}</b> {budget !== null && `of ${budget}`} points{over && `, ${spent - budget} over`}
    </output>
  );
}
