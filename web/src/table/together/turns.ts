/** Whose turn it is, in words: for the question panel, the tab's title and a notification. */
import { PERSON } from "../../server/api";
import type { Presence } from "../../server/wire";
import { listed } from "../../ui/words";
import type { Table } from "../table";

const BY_REFEREE = "referee";

/** The people who are being waited for. Of another side, that is all who are not stood in for. */
export function awaitedPeople({ latest, people }: Table): Presence[] {
  const found = latest.waiting_for.flatMap(({ side, player }) =>
    player ? (people.find(player) ?? []) : people.on(side).filter(({ stand_in }) => !stand_in),
  );
  return [...new Set(found)];
}

export function waitingFor(table: Table): string {
  const { thinking, players, waiting_for } = table.latest;
  const names = awaitedPeople(table).map(({ id }) => table.people.name(id));
  if (names.length) return `Waiting for ${listed(names)}`;
  const ship = table.piece(thinking?.unit ?? null);
  if (thinking) return `The ${thinking.bot} is thinking for ${ship?.name ?? "your side"}`;
  const isABots = (side: string) => ![PERSON, BY_REFEREE].includes(players[side] ?? PERSON);
  const asked = waiting_for.map(({ side }) => side);
  const [side, another] = asked.length ? new Set(asked) : Object.keys(players).filter(isABots);
  if (!side || another) return "The bots are thinking";
  const bot = isABots(side) ? `The ${players[side]}` : "A bot";
  return `${bot} is thinking for ${table.sideName(side)}`;
}

/** What is wanted of this screen now, whether or not it has been watched that far. */
export function summons({ latest: { decisions, rewind, pass_to }, people }: Table): string {
  if (rewind?.waiting_for.includes(people.me.value?.id ?? "")) return "Rewind?";
  return decisions.length || pass_to ? "Your turn" : "";
}
