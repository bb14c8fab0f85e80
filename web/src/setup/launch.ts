import { watchFromStart } from "../routes";
import { api, PERSON } from "../server/api";
import type { Created, Offered, Pick, Scenario } from "../server/wire";
import { complain } from "../ui/Notice";

export type Players = Record<string, string>;

const USUAL_OPPONENT = "cadet";

/** A person takes the first side that needs a player, and bots take the rest. */
export function defaultPlayers({ scenario, muster }: Offered, bots: Pick[]): Players {
  const bot = (bots.find(({ id }) => id === USUAL_OPPONENT) ?? bots[0])?.id ?? PERSON;
  const playable = scenario.sides.filter((_, index) => !muster.forces[index]?.automatic);
  return Object.fromEntries(playable.map(({ id }, index) => [id, index ? bot : PERSON]));
}

let launching = false;

export function launch(scenario: Scenario, players: Players) {
  return launchWith(() => api.create({ scenario, players, seed: null }));
}

/** Starts a battle and goes to it. A double click starts only one. */
export async function launchWith(start: () => Promise<Created>) {
  if (launching) return;
  launching = true;
  await start().then(({ id }) => watchFromStart(id), complain);
  launching = false;
}
