"""Battles in progress: each one's save, and the party at its table."""

from msgspec import json

from starhex._saves import as_damage, dumps, loads
from starhex._server.messages import Listed
from starhex._server.playing.party import HOST, Party
from starhex._server.playing.table import Table
from starhex._server.storage.database import LONG_AGO, Database, new_id, now
from starhex._server.storage.rows import Rows, listed

_DAMAGED = Listed("", "A damaged battle", 0, {}, None, LONG_AGO)


class Battles:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = Rows(database, "battles", "battle")

    def listing(self) -> list[Listed]:
        return self._rows.listing(_DAMAGED)

    def glance(self, battle_id: str) -> tuple[Listed, int]:
        """Its listing and its revision, without the cost of opening it."""
        listing, revision = self._rows.columns(battle_id, "listing", "revision")
        return listed(battle_id, listing, damaged=_DAMAGED), revision

    def read(self, battle_id: str) -> tuple[Table, int]:
        """The battle, and its revision."""
        with self._database.reading():
            stored, party = self._rows.read(battle_id), self.party(battle_id)
        return Table(*loads(stored.save, f"Battle {battle_id}"), party), stored.revision

    def party(self, battle_id: str) -> Party:
        (party,) = self._rows.columns(battle_id, "party")
        with as_damage(f"Battle {battle_id}"):
            return json.decode(party, type=Party)

    def add(self, table: Table) -> str:
        battle_id = new_id()
        self._rows.add(battle_id, **_columns(battle_id, table))
        return battle_id

    def update(self, battle_id: str, revision: int, table: Table) -> int:
        """Replace the revision that was read, and give the new one."""
        if not self._rows.update(battle_id, revision, **_columns(battle_id, table)):
            message = "Another Starhex has changed this battle, so that was not done."
            raise self._database.error(message)
        return revision + 1

    def delete(self, battle_id: str) -> None:
        """Its links and its chat go with it."""
        self._rows.delete(battle_id)


def _columns(battle_id: str, table: Table) -> dict[str, bytes]:
    match, party = table.match, table.party
    listing = Listed(
        id=battle_id,
        name=match.kit.scenario.name,
        turn=match.state.position.turn,
        players=table.helms.sides,
        outcome=match.outcome,
        updated=now(),
        turn_name=match.game.turn_name,
        guests=[guest.name for guest in party.guests.values() if guest.id != HOST],
        campaign=party.campaign,
    )
    save = dumps(match, table.players)
    return {"listing": json.encode(listing), "save": save, "party": json.encode(party)}
