"""Before the first turn: crews are rolled, and ships take their places."""

from collections.abc import Iterator
from typing import ClassVar

from starhex._core.agenda import Choice, Step, facing_choices
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Grid, Hex, distance, hex_at, hex_name
from starhex._core.scenario import Entrant, Pick, Side
from starhex._games.silent_death.kit import Ref, Rule, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.designs import PILOT
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.state import Ship, crew_title
from starhex._games.silent_death.turn import Turn

ZONE_DEPTH = 3  # SD-6
LINE = Pick("line", "In line", "Ready to fly, spread along their own edge.")
EDGE = Pick("edge", "By choice", f"Placed on the map, within {ZONE_DEPTH} hexes of their own edge.")
ANYWHERE = Pick("anywhere", "Anywhere", "Placed in any empty hex: the easy game.")
HIDDEN = Pick(
    "hidden", "In hiding", "Those that can hide start hidden, anywhere in their own half."
)
PLACEMENTS = (LINE, EDGE, ANYWHERE)
_BY_CHOICE = (EDGE.id, ANYWHERE.id, HIDDEN.id)

BEGUN = Report("sd.begun", "SD-6", "{scenario}", "heading")
PLACED = Report("sd.placed", "SD-6", "{ship} takes its place in {where}, facing {facing}.", "quiet")
SKILL = Report("sd.skill", "SD-52", "{ship}'s {member} has {skill} {level}.", "quiet")


class SetUp(Step, frozen=True, tag="set-up"):
    def run(self, ref: Ref) -> None:
        ref.position.memos = ref.kit.hooks.fold(Rule.memos, ref.position.memos)
        for side in ref.kit.scenario.sides:
            for entrant, ship in entrants(ref, side):
                if side.placement == HIDDEN.id:
                    for _, lurk in ship.sheet.gear.overriding(Equipment.lurk):
                        lurk(ship, ref)
                if entrant.at:
                    put(ship, hex_at(*entrant.at), side.facing(entrant))
        for side in ref.kit.scenario.sides:
            if side.placement in (LINE.id, HIDDEN.id):
                _line_up(ref, side)
        ref.tell(BEGUN, scenario=ref.kit.scenario.name)
        for side in ref.kit.scenario.sides:
            for _, ship in entrants(ref, side) if side.crews == "rolled" else ():
                _roll_crew(ref, ship)
        choices: list[Step] = [
            Place(ship.side, ship.id)
            for ship in ref.board.ships.values()
            if not ship.flying and ref.kit.scenario.side(ship.side).placement in _BY_CHOICE
        ]
        ref.then(*ref.kit.hooks.fold(Rule.set_up, choices), Turn())


def entrants(sight: Seen, side: Side) -> Iterator[tuple[Entrant, Ship]]:
    ships = (ship for ship in sight.board.ships.values() if ship.side == side.id)
    return zip(side.ships, ships, strict=False)  # a referee may have added more


def zone(grid: Grid, side: Side, depth: int = ZONE_DEPTH) -> list[Hex]:
    first = 1 if side.edge == "west" else grid.columns - depth + 1
    columns = range(max(1, first), min(first + depth, grid.columns + 1))
    return [hex_at(column, row) for row in range(1, grid.rows + 1) for column in columns]


def starting_zone(sight: Seen, side_id: str) -> list[Hex]:
    """Where a side that chooses may place a ship."""
    grid, side = sight.kit.grid, sight.kit.scenario.side(side_id)
    depths = {EDGE.id: ZONE_DEPTH, HIDDEN.id: grid.columns // 2}
    return zone(grid, side, depths.get(side.placement, grid.columns))


def put(ship: Ship, at: Hex, facing: int) -> None:
    ship.status, ship.at, ship.facing = "flying", at, facing


def empty_hexes(sight: Seen, hexes: list[Hex]) -> list[Hex]:
    """The empty ones among these, or if they are all full, among the whole map's."""
    own = (ship.at for ship in sight.board.flying(sight.side))  # the hidden ones too
    taken = {*sight.board.occupied(), *own, *sight.board.asteroids.values()}
    return [at for at in hexes if at not in taken] or empty_hexes(sight, sight.kit.grid.hexes())


def nearest_empty(sight: Seen, wanted: Hex, among: list[Hex]) -> Hex:
    return min(empty_hexes(sight, among), key=lambda at: distance(at, wanted))


def _line_up(ref: Ref, side: Side) -> None:
    """Down the middle of the zone. One edge's line is the other's, turned half a circle."""
    grid = ref.kit.grid
    waiting = [(e, ship) for e, ship in entrants(ref, side) if not (ship.flying or ship.hidden)]
    gap = max(1, min(4, grid.rows // max(1, len(waiting))))
    top = (grid.rows + 1 - gap * (len(waiting) - 1)) // 2
    for number, (entrant, ship) in enumerate(waiting):
        column, row = 2, min(grid.rows, max(1, top + gap * number))
        if side.edge == "east":
            column, row = grid.columns + 1 - column, grid.rows + 1 - row
        at = hex_at(column, row)
        if at in ref.board.occupied():
            at = nearest_empty(ref, at, zone(grid, side))
        put(ship, at, side.facing(entrant))


def _roll_crew(ref: Ref, ship: Ship) -> None:
    def roll(member: int, skill: str) -> int:
        level = sum(ref.roll([4, 4])) + 2
        ref.tell(SKILL, ship=ship.name, member=crew_title(ship, member), skill=skill, level=level)
        return level

    ship.pilot.piloting = roll(PILOT, "Piloting")
    for number, member in enumerate(ship.crew):
        member.gunnery = roll(number, "Gunnery")


class Place(ShipQuestion, frozen=True, tag="place"):
    rule: ClassVar[str] = "SD-6"

    def prompt(self, sight: Seen) -> str:
        return f"Place {self.ship(sight).name}."

    def choices(self, sight: Seen) -> list[Choice]:
        hexes = empty_hexes(sight, starting_zone(sight, self.side))
        return [Choice(hex_name(at), f"Hex {hex_name(at)}", at, "hex", hex=at) for at in hexes]

    def answer(self, ref: Ref, at: Hex) -> None:
        ref.then(Face(self.side, self.ship_id, at))


class Face(ShipQuestion, frozen=True, tag="face"):
    rule: ClassVar[str] = "SD-6"

    at: Hex

    def prompt(self, sight: Seen) -> str:
        return f"Which way does {self.ship(sight).name} face?"

    def choices(self, sight: Seen) -> list[Choice]:
        return facing_choices(self.at)

    def answer(self, ref: Ref, facing: int) -> None:
        ship = self.ship(ref)
        put(ship, self.at, facing)
        where, way = hex_name(self.at), COMPASS[facing]
        ref.tell(PLACED, audience=ship.witnesses, ship=ship.name, where=where, facing=way)
