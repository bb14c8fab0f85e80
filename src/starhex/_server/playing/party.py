"""The people at a battle, and what the table remembers about them. None of it is in the save."""

from itertools import count
from typing import Annotated, Literal
from unicodedata import category

from msgspec import Meta, Struct, structs

HOST = "host"  # the id of the host's own screen, which plays whatever no link covers
Role = Literal["player", "spectator", "referee"]
PersonsName = Annotated[str, Meta(min_length=1, max_length=40)]


class Guest(Struct, frozen=True):
    """Someone who was invited by link, or the host as referee. Her id is her ticket's."""

    id: str
    name: str
    role: Role
    side: str = ""
    ships: tuple[str, ...] = ()  # if none, a player shares all that are nobody's own


class Proposal(Struct):
    """A rewind that is waiting for consent."""

    id: str
    point: str  # the question that would be asked again
    by: str
    agreed: list[str]


class Party(Struct, omit_defaults=True):
    guests: dict[str, Guest] = {}
    campaign: str = ""
    away: dict[str, str] = {}  # the bot that stands in for each absent guest
    orders_off: dict[str, dict[str, list[str]]] = {}  # by side, and then by person
    claims: dict[str, str] = {}  # who has taken each shared ship for the turn
    claimed_in: int = 0  # that turn
    passed: list[str] = []  # the ships that have declined in a question to their whole side
    passed_in: str = ""  # that question
    proposal: Proposal | None = None

    @property
    def everyone(self) -> list[str]:
        return list(dict.fromkeys([HOST, *self.guests]))

    def name(self, person: str) -> str:
        return self.guests[person].name if person in self.guests else "the host"

    def renamed(self, guest: Guest) -> Guest:
        """With a number after her name, if another guest has it."""
        taken = {each.name.casefold() for each in self.guests.values() if each.id != guest.id}
        names = (f"{guest.name} {number}" if number > 1 else guest.name for number in count(1))
        return structs.replace(guest, name=next(n for n in names if n.casefold() not in taken))

    def with_role(self, role: Role, side: str = "") -> list[Guest]:
        return [guest for guest in self.guests.values() if (guest.role, guest.side) == (role, side)]


def as_one_line(text: str) -> str:
    """A name or a remark as it was typed, less whatever would break or reorder a line."""
    return " ".join("".join(" " if _is_control(each) else each for each in text).split())


def _is_control(character: str) -> bool:
    reorders = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return reorders or category(character) == "Cc"
