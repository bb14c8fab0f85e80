import { isHost } from "../../links/caller";
import { HOST } from "../../links/keyring";
import { PERSON } from "../../server/api";
import type { Presence } from "../../server/wire";
import { STAND_INS } from "../panels/flights";
import { type Table, useTable } from "../table";

export function mayStandInFor({ people, update }: Table, { id, sides }: Presence): boolean {
  const me = people.me.value;
  if (id === HOST || !sides.length || update.value?.outcome) return false;
  return id === me?.id || isHost() || me?.role === "referee";
}

export function standIn(table: Table, { id }: Presence, player: string) {
  table.connection.send({ type: "stand-in", guest: id, player });
}

/** The switch between a guest and the bots that can play her whole seat. */
export function StandInSwitch({ person }: { person: Presence }) {
  const table = useTable();
  if (!mayStandInFor(table, person)) return null;
  const herself = person === table.people.me.value ? "You" : "In person";
  return (
    <fieldset class="flown-by" aria-label={`${person.name}'s seat played by`}>
      {Object.entries({ [PERSON]: herself, ...STAND_INS }).map(([player, name]) => (
        <button
          key={player}
          type="button"
          class="chip"
          aria-pressed={(person.stand_in ?? PERSON) === player}
          onClick={() => standIn(table, person, player)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
