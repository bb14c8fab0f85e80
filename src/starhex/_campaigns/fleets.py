"""Members' ships, shelved beside the packs' so that any scenario can field them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import structs

from starhex._campaigns.campaign import Campaign, Member
from starhex._content import Library
from starhex._content.loading import Pack
from starhex._content.lone import Lone
from starhex._content.packs import Manifest
from starhex._core.dice import Dice
from starhex._core.errors import BadFile, Problem, StarhexError
from starhex._core.match import Match
from starhex._core.scenario import Entrant, Muster, Scenario, Side
from starhex._core.wear import Wear, scars
from starhex._games import GAMES
from starhex._shipyard import Bench, Work

PACK = "(campaign)"  # no pack on disk can have such an id, nor any entry one like a member's


def hull_of(member: Member) -> str:
    return f"({member.id})"


def _with_designs(library: Library, game: str, designs: Iterable[Lone]) -> Library:
    entries = {(each.shelf, each.shelved.entry.id): each.shelved for each in designs}
    pack = Pack(Path(), Manifest(PACK, "The campaign", game), entries, None, {})
    return Library([*library.packs, pack], {})


def _named(design: Lone, name: str) -> Lone:
    """So that a scenario that asks for a pack's ship by its printed name still gets that."""
    entry = structs.replace(design.shelved.entry, name=name, pack=PACK)
    return design._replace(shelved=structs.replace(design.shelved, entry=entry))


class Parade:
    """One design on a board, facing itself. If it cannot be fielded, that is refused."""

    def __init__(self, bench: Bench) -> None:
        design = bench.sound
        ships = [Entrant(design.shelved.entry.id)]
        sides = [Side("ours", "Ours", "west", ships), Side("theirs", "Theirs", "east", ships)]
        scenario = Scenario("Parade", sides, design.game)
        self._game = GAMES[design.game]
        muster = self._game.muster(scenario, bench.catalogue)
        if muster.problems:
            raise StarhexError(muster.problems[0].message)
        self._kit = self._game.kit(scenario, bench.catalogue)
        self.hull = next(hull for hull in muster.hulls if hull.id == ships[0].ship)

    def carried(self, wear: Wear) -> Wear:
        """What is left of an earlier design's wear on this one."""
        game, kit, ship = self._game, self._kit, "ours.1"
        board, _ = game.opening(kit)
        game.wear_down(kit, board, ship, wear)
        return scars(game.dials(kit, board, ship), wear)


class Fleet:
    """The approved ships, as the packs now make them."""

    def __init__(self, library: Library, campaign: Campaign) -> None:
        self._campaign = campaign
        self._owners = {hull_of(member): member for member in campaign.players}
        self._faults: dict[str, str] = {}
        self._library = _with_designs(library, campaign.game, self._designs(library))

    def muster(self, scenario: Scenario) -> Muster:
        """A member's ship is not in the hangar, since there is only one of her."""
        if scenario.game != self._campaign.game:
            raise StarhexError("That scenario is for another game than this campaign's.")
        muster = self._library.muster(scenario)
        forces = [
            structs.replace(force, hulls=[h for h in force.hulls if h not in self._owners])
            for force in muster.forces
        ]
        problems = list(self._problems(scenario, muster)) or muster.problems
        return structs.replace(muster, forces=forces, problems=problems)

    def begin(self, scenario: Scenario, dice: Dice) -> tuple[Match, dict[str, str]]:
        """The battle, and each member's ship in it."""
        if problems := (muster := self.muster(scenario)).problems:
            raise BadFile(*problems)
        ships = {member.id: ship for ship, _, member in self._crews(scenario, muster)}
        wear = {ship: self._campaign.members[member].wear for member, ship in ships.items()}
        return Match.begin(*self._library.kit(scenario), dice, wear=wear), ships

    def _designs(self, library: Library) -> Iterator[Lone]:
        campaign = self._campaign
        for hull, member in self._owners.items():
            if approved := member.approved:
                bench = Bench(library, Work(campaign.game, campaign.shelf, approved.table, hull))
                if bench.lone:
                    yield _named(bench.lone, f"{member.name}'s {approved.name}")
                else:
                    self._faults[hull] = f"The packs have changed. {bench.faults[0].message}"

    def _crews(self, scenario: Scenario, muster: Muster) -> Iterator[tuple[str, str, Member]]:
        """Each member's ship, with its id in the battle and its side."""
        hulls = (ship.hull for force in muster.forces for ship in force.ships)
        for called, hull in zip(scenario.roll_call(lambda *_: ""), hulls, strict=True):
            if member := self._owners.get(hull):
                yield called.id, called.side.id, member

    def _problems(self, scenario: Scenario, muster: Muster) -> Iterator[Problem]:
        forces = zip(scenario.sides, muster.forces, strict=True)
        automatic, seen = {side.id for side, force in forces if force.automatic}, set[str]()
        for _, side, member in self._crews(scenario, muster):
            why = self._campaign.why_grounded(member) or self._faults.get(hull_of(member))
            if member.id in seen:
                why = "Her ship is in the battle twice."
            elif side in automatic:
                why = "The rules play that side, so her ship cannot join it."
            seen.add(member.id)
            if why:
                yield Problem(member.name, why)
        if not seen:
            yield Problem("The players", "At least one of their ships must take part.")
