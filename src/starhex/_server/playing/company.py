"""Who is at a battle, and who hears what is said there."""

from collections.abc import Collection

from starhex._core.errors import IllegalAnswer
from starhex._server.playing.messages import Company, Ping, Pinged, Presence, Said, Say
from starhex._server.playing.party import HOST, as_one_line
from starhex._server.playing.seats import Seat
from starhex._server.playing.table import Table


def company(table: Table, seat: Seat, here: Collection[str]) -> Company:
    people = [_presence(table, seat, table.seat(who), here) for who in table.party.everyone]
    return Company(seat.who, people, seat.channels, table.party.campaign)


def voiced(table: Table, seat: Seat, command: Say | Ping, at: str) -> Said | Pinged:
    if command.to not in seat.channels:
        raise IllegalAnswer("You can speak to everyone, or to your own side.")
    speaker = seat.who, _name(table, seat.who), command.to
    if isinstance(command, Ping):
        if command.at not in table.match.kit.grid:
            raise IllegalAnswer("That hex is off the map.")
        return Pinged(*speaker, command.at)
    if not (text := as_one_line(command.text)):
        raise IllegalAnswer("There is nothing to say.")
    return Said(*speaker, text, at)


def _presence(table: Table, viewer: Seat, seat: Seat, here: Collection[str]) -> Presence:
    helms, who, ships = table.helms, seat.who, None
    if all(map(viewer.knows, seat.sides)):
        ships = [s for side in seat.sides for s in helms.sheets(side) if who in helms.owners(s)]
    stand_in = table.party.away.get(who)
    return Presence(who, _name(table, who), seat.role, seat.sides, ships, who in here, stand_in)


def _name(table: Table, who: str) -> str:
    return "Host" if who == HOST else table.party.name(who)
