/** Putting the players' ships into a scenario. Whether the result will do is the server's to say. */

import type { Comrade, Offered, Scenario, Side } from "../server/wire";
import { newcomer } from "../setup/ForceEditor";

export function playableSides({ scenario, muster }: Offered): Side[] {
  return scenario.sides.filter((_, index) => !muster.forces[index]?.automatic);
}

export function sideOf(scenario: Scenario, { hull }: Comrade): string {
  return scenario.sides.find(({ ships }) => ships.some(({ ship }) => ship === hull))?.id ?? "";
}

/** With no side, she sits the battle out. */
export function posted(scenario: Scenario, { hull }: Comrade, to: string): Scenario {
  const sides = scenario.sides.map((side) => {
    const others = side.ships.filter(({ ship }) => ship !== hull);
    return { ...side, ships: side.id === to ? [...others, newcomer(hull, side)] : others };
  });
  return { ...scenario, sides };
}

/** The players take the place of the first side's ships. */
export function firstLineUp(offered: Offered, players: Comrade[]): Scenario {
  const [ours] = playableSides(offered);
  const sides = offered.scenario.sides.map((side) =>
    side === ours ? { ...side, ships: players.map(({ hull }) => newcomer(hull, side)) } : side,
  );
  return { ...offered.scenario, sides };
}
