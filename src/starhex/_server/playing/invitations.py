"""What the host sees when she invites people to a battle."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from starhex._core.scenario import MOST_UNITS
from starhex._server.playing.party import Guest, PersonsName, Role
from starhex._server.playing.table import Table


class NewGuest(Struct, frozen=True, forbid_unknown_fields=True):
    name: PersonsName
    role: Role
    side: str = ""  # a player's
    ships: Annotated[tuple[str, ...], Meta(max_length=MOST_UNITS)] = ()  # if not the whole side


class Invitation(Struct, frozen=True):
    guest: Guest
    key: str | None  # None for a campaign's member, whose link is the campaign's


class Vacancy(Struct, frozen=True):
    """A side that people can play."""

    side: str
    name: str
    player: str
    ships: dict[str, str]  # names by id


class Invitations(Struct, frozen=True):
    links: list[Invitation]
    sides: list[Vacancy]


def invitations(table: Table, keys: Mapping[str, str]) -> Invitations:
    scenario = table.match.kit.scenario
    return Invitations(
        [Invitation(guest, keys.get(guest.id)) for guest in table.party.guests.values()],
        [
            Vacancy(side, scenario.side(side).name, player, table.seating.ships(side))
            for side, player in table.helms.sides.items()
        ],
    )


ON_THE_WIRE = (NewGuest, Invitations)
