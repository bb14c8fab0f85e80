"""A campaign as it is stored. The names of these fields are permanent."""

from msgspec import Struct

from starhex._core.errors import StarhexError, UnknownName
from starhex._core.shapes import Table
from starhex._core.views import Art, Outcome
from starhex._core.wear import Wear, is_wreck

MOST_AWARDS = 300  # to one member, so that her ledger has room for her purchases


class NoSuchMember(UnknownName):
    def __init__(self) -> None:
        super().__init__("There is no such player in this campaign. She may have been removed.")


class Award(Struct, frozen=True):
    xp: int
    note: str = ""
    battle: str = ""  # the name of the one that it was made in


class Approved(Struct, frozen=True):
    """The design that flies, and what was worked out about it then."""

    table: Table
    name: str
    description: str
    points: int
    art: Art
    spent: int  # XP
    leave: dict[str, str]  # the rule of each breach that the referee allowed, by its message


class Member(Struct):
    """Her id is her ticket's."""

    id: str
    name: str
    is_referee: bool = False
    draft: Table | None = None
    edition: int = 0  # counts her drafts, so that a referee rules on the one that she has read
    is_submitted: bool = False
    remarks: str = ""  # the referee's, on sending it back
    approved: Approved | None = None
    awards: list[Award] = []
    wear: Wear = ()


class Sortie(Struct):
    """One of the campaign's battles. The record of a finished one outlasts its save."""

    battle: str
    name: str
    began: str  # ISO 8601, UTC
    ships: dict[str, str]  # each member's id in it, by her own
    outcome: Outcome | None = None  # once its wear has been taken
    posted: int = 0  # how many of its awards have been
    read_at: int = -1  # the battle's revision when it was last read
    is_deleted: bool = False


class Campaign(Struct):
    name: str
    game: str
    shelf: str  # the kind of design that its players own
    began: str
    members: dict[str, Member] = {}
    sorties: list[Sortie] = []

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members.values() if not member.is_referee]

    def player(self, member_id: str) -> Member:
        if (member := self.members.get(member_id)) is None or member.is_referee:
            raise NoSuchMember
        return member

    def enrol(self, member: Member) -> None:
        if not member.name:
            raise StarhexError("A member needs a name.")
        if member.name.casefold() in (each.name.casefold() for each in self.members.values()):
            raise StarhexError(f"{member.name} is already a member. Choose another name.")
        self.members[member.id] = member

    def remove(self, member_id: str) -> None:
        self.members.pop(member_id, None)
        for sortie in self.sorties:
            sortie.ships.pop(member_id, None)

    def fighting(self, member: Member) -> Sortie | None:
        return next((s for s in self.sorties if not s.outcome and member.id in s.ships), None)

    def must_be_in_port(self, member: Member) -> None:
        if sortie := self.fighting(member):
            raise StarhexError(f"{member.name}'s ship is in “{sortie.name}”. Finish that first.")

    def why_grounded(self, member: Member) -> str | None:
        if member.approved is None:
            return f"{member.name} has no approved ship."
        if sortie := self.fighting(member):
            return f"{member.name}'s ship is still in “{sortie.name}”."
        if is_wreck(member.wear):
            return f"{member.name}'s ship was destroyed, and waits for the referee to refit her."
        return None
