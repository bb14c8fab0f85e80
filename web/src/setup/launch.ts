import { watchFromStart } from "../routes";
import { api, PERSON } from "../server/api";
import type { Created, Offered, Pick, Scenario } from "../server/wire";
import { complain } from "../ui/Notice";

export type Players = Record<string, string>;

/** A person, as far as the server knows, for whom a link is made as the battle starts. */
export const FRIEND = "friend";
export const USUAL_OPPONENT = "cadet";

/** A person takes the first side that needs a player, and bots take the rest. */
export function defaultPlayers({ scenario, muster }: Offered, bots: Pick[]): Players {
  const bot = (bots.find(({ id }) => id === USUAL_OPPONENT) ?? bots[0])?.id ?? PERSON;
  const playable = scenario.sides.filter((_, index) => !muster.forces[index]?.automatic);
  return Object.fromEntries(playable.map(({ id }, index) => [id, index ? bot : PERSON]));
}

/** Friends take the sides that bots would, or else join in on the only one that there is. */
export function withFriends(players: Players): Players {
  const sides = Object.keys(players);
  return Object.fromEntries(sides.map((id, index) => [id, index || !sides[1] ? FRIEND : PERSON]));
}

let launching = false;

export function launch(scenario: Scenario, chosen: Players) {
  const inviting = Object.keys(chosen).filter((side) => chosen[side] === FRIEND);
  const players = { ...chosen, ...Object.fromEntries(inviting.map((side) => [side, PERSON])) };
  return launchWith(() => api.create({ scenario, players, seed: null }), inviting);
}

/** Starts a battle and goes to it. A double click starts only one. */
export async function launchWith(start: () => Promise<Created>, inviting: string[] = []) {
  if (launching) return;
  launching = true;
  await start().then(({ id }) => watchFromStart(id, inviting), complain);
  launching = false;
}
