"""A battle to be fought, as a scenario file or the set-up page gives it."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from starhex._core.errors import Problem
from starhex._core.hexes import COMPASS, EAST, WEST, Compass, Grid, hex_at
from starhex._core.lesson import Lesson
from starhex._core.views import Art

MOST_UNITS = 200
WIDEST_MAP = 200
WIDEST_PATCH = 30
Name = Annotated[str, Meta(max_length=60)]
Id = Annotated[str, Meta(pattern="^[a-z0-9][a-z0-9-]{0,39}$")]
Extent = Annotated[int, Meta(ge=8, le=WIDEST_MAP)]


class Entrant(Struct, frozen=True, forbid_unknown_fields=True):
    ship: Name
    name: Name = ""
    skill: int | None = None  # for whatever `crew` leaves out
    crew: list[dict[str, int]] = []
    crewed_by: Name = ""  # one of the packs' named crews, for whatever both leave out
    at: tuple[int, int] | None = None  # column, row
    facing: Compass | None = None


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    name: Name
    edge: Literal["west", "east"]
    ships: Annotated[list[Entrant], Meta(max_length=MOST_UNITS)]
    placement: Id = "line"
    crews: Literal["chosen", "rolled"] = "chosen"
    budget: int | None = None  # a guide shown at set-up, not a limit

    @property
    def inward(self) -> int:
        """The facing that points away from its edge."""
        return EAST if self.edge == "west" else WEST

    def facing(self, entrant: Entrant) -> int:
        return COMPASS.index(entrant.facing) if entrant.facing else self.inward


class Feature(Struct, frozen=True, forbid_unknown_fields=True):
    """A patch of terrain. A later one lies over an earlier."""

    kind: Name
    at: tuple[int, int]  # column, row
    radius: Annotated[int, Meta(ge=0, le=WIDEST_PATCH)] = 0


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    sides: Annotated[list[Side], Meta(min_length=2, max_length=6)]
    game: str = ""  # a pack's scenarios take the pack's game
    briefing: Annotated[str, Meta(max_length=1000)] = ""
    rank: int = 100  # its place on the home page
    columns: Extent = 44
    rows: Extent = 34
    turns: Annotated[int, Meta(ge=1, le=200)] = 30
    options: dict[str, bool | dict[str, Any]] = {}  # a table switches one on with other numbers
    terrain: Annotated[list[Feature], Meta(max_length=200)] = []
    lesson: Lesson | None = None

    @property
    def grid(self) -> Grid:
        return Grid(self.columns, self.rows)

    def side(self, side_id: str) -> Side:
        return next(side for side in self.sides if side.id == side_id)

    def roll_call(self, usual_name: Callable[[Side, Entrant], str]) -> Iterator["Called"]:
        """Every ship, with its id and a name that no other has."""
        entrants = [(s, n, entrant) for s in self.sides for n, entrant in enumerate(s.ships, 1)]
        names = [" ".join(e.name.split()) or usual_name(side, e) for side, _, e in entrants]
        namesakes: Counter[str] = Counter()
        for (side, number, entrant), name in zip(entrants, names, strict=True):
            namesakes[name] += 1
            unique = name if names.count(name) == 1 else f"{name} {namesakes[name]}"
            yield Called(f"{side.id}.{number}", unique, side, entrant)

    def problems(self) -> list[Problem]:
        """What is wrong with it in any game."""
        found = []
        if len({side.id for side in self.sides}) < len(self.sides):
            found.append(Problem("sides", "Two sides have the same id."))
        if sum(len(side.ships) for side in self.sides) > MOST_UNITS:
            found.append(Problem("sides", f"A battle holds at most {MOST_UNITS} ships."))
        for number, feature in enumerate(self.terrain, 1):
            if hex_at(*feature.at) not in self.grid:
                spot = "Hex {},{}".format(*feature.at)
                found.append(Problem(f"terrain {number}", f"{spot} is off the map."))
        taken = set()
        for side in self.sides:
            if not side.ships:
                found.append(Problem(side.name, "A side needs at least one ship."))
            for number, entrant in enumerate(side.ships, 1):
                if entrant.at is None:
                    continue
                where, spot = f"{side.name}, ship {number}", "Hex {},{}".format(*entrant.at)
                if hex_at(*entrant.at) not in self.grid:
                    found.append(Problem(where, f"{spot} is off the map."))
                elif entrant.at in taken:
                    found.append(Problem(where, f"{spot} already holds a ship."))
                taken.add(entrant.at)
        return found


class Called(NamedTuple):
    id: str
    name: str
    side: Side
    entrant: Entrant


class Pick(Struct, frozen=True):
    id: str
    name: str
    description: str


class Switch(Struct, frozen=True):
    id: str
    name: str
    description: str
    rule: str
    on: bool


class Hull(Struct, frozen=True):
    """A ship that can be added to a force."""

    id: str
    name: str
    description: str
    points: int
    art: Art
    pack: str
    illegal: bool = False


class Seat(Struct, frozen=True):
    name: str
    skills: dict[str, int]


class Enlisted(Struct, frozen=True):
    hull: str
    name: str
    points: int
    crew: list[Seat]


class Force(Struct, frozen=True):
    """A side's ships with their points, and what the set-up page may change about it."""

    ships: list[Enlisted]
    points: int
    hulls: list[str]
    placements: list[Pick]
    most_ships: int = MOST_UNITS
    automatic: bool = False  # the rules play it, and set its crew
    may_roll_crews: bool = True


class Muster(Struct, frozen=True):
    """A game's verdict on a scenario that is being set up."""

    forces: list[Force]
    hulls: list[Hull]
    switches: list[Switch]
    skill_range: tuple[int, int]
    problems: list[Problem]
    named_crews: list[Pick] = []
    packs: list[Pick] = []  # those that the hulls come from, each after any that it builds on
