"""Before the first round: units take their places, and commanders roll for their points."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from starhex._core.agenda import Choice, Step, facing_choices
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Hex, column_row, distance, hex_at, hex_name
from starhex._core.scenario import Entrant, Pick, Side
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.kit import Kit, Ref, Rule, Seen
from starhex._games.silhouette.log import whisper
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.round import Round
from starhex._games.silhouette.sensing import secrets
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.uses import count_use

RULE = "SIL-13"
APART = 20

BEGUN = Report("sil.begun", RULE, "{scenario}", "heading")
PLACED = Report("sil.placed", RULE, "{ship} takes its place in {where}, facing {facing}.", "quiet")


class Placement(NamedTuple):
    pick: Pick
    share: int = 0  # placed by choice within this fraction, 1/n, of the map; else in line


LINE = Placement(Pick("line", "In line", f"Facing the enemy, {APART} hexes from them."))
ZONE = Placement(Pick("edge", "By choice", "Placed on the map, in their own quarter of it."), 4)
PLACEMENTS = (LINE, ZONE)


def placement_of(kit: Kit, side: Side) -> Placement:
    placements = kit.hooks.fold(Rule.placements, list(PLACEMENTS))
    return next(each for each in placements if each.pick.id == side.placement)


def entrants(sight: Seen, side: Side) -> Iterator[tuple[Entrant, Unit]]:
    units = (u for u in sight.board.units.values() if u.side == side.id and not u.carrier)
    return zip(side.ships, units, strict=False)  # a referee may have added more


def station(sight: Seen, unit: Unit) -> Hex:
    """Its place in its side's line."""
    grid, side = sight.kit.grid, sight.kit.scenario.side(unit.side)
    line = [each.id for entrant, each in entrants(sight, side) if each is unit or not entrant.at]
    gap = max(1, min(3, grid.rows // len(line)))
    top = (grid.rows + 1 - gap * (len(line) - 1)) // 2
    row = min(grid.rows, max(1, top + gap * line.index(unit.id)))
    column = max(1, (grid.columns + 1 - APART) // 2)
    if side.edge == "east":
        column = min(grid.columns, column + APART)
    return hex_at(column, row)


def open_hexes(sight: Seen, unit: Unit, share: int = 1) -> list[Hex]:
    """The clear hexes in a side's share of the map, the nearest to the unit's station first."""
    grid, side = sight.kit.grid, sight.kit.scenario.side(unit.side)
    depth, wanted = grid.columns // share, station(sight, unit)
    first = 1 if side.edge == "west" else grid.columns - depth + 1
    clear = [at for at in grid.hexes() if at not in sight.kit.solid]
    within = [at for at in clear if first <= column_row(at)[0] < first + depth] or clear
    return sorted(within, key=lambda at: distance(at, wanted))


def put(ref: Ref, unit: Unit, at: Hex, facing: int) -> None:
    unit.status, unit.at, unit.facing = "flying", at, facing
    ref.kit.hooks.fold(Rule.deployed, unit, ref.kit.scenario.side(unit.side))
    # Whatever it begins hidden by.
    count_use(ref, unit, *(gear for gear in unit.working(Gear) if gear.system(unit).on))


class SetUp(Step, frozen=True, tag="set-up"):
    def run(self, ref: Ref) -> None:
        choices = []
        for side in ref.kit.scenario.sides:
            for entrant, unit in entrants(ref, side):
                if entrant.at:
                    put(ref, unit, hex_at(*entrant.at), side.facing(entrant))
                elif placement_of(ref.kit, side).share:
                    choices.append(Place(side.id, unit.id))
                else:
                    put(ref, unit, open_hexes(ref, unit)[0], side.facing(entrant))
        ref.tell(BEGUN, scenario=ref.kit.scenario.name)
        secrets.take_stock(ref)
        ref.then(*choices, TakeCommand(), Round())


class TakeCommand(Step, frozen=True, tag="take-command"):
    def run(self, ref: Ref) -> None:
        secrets.observe(ref)
        for side in ref.board.intel:
            command.roll_pool(ref, side)


class Place(UnitQuestion, frozen=True, tag="place"):
    rule: ClassVar[str] = RULE

    def prompt(self, sight: Seen) -> str:
        return f"Place {self.ship(sight).name}."

    def choices(self, sight: Seen) -> list[Choice]:
        share = placement_of(sight.kit, sight.kit.scenario.side(self.side)).share
        hexes = open_hexes(sight, self.ship(sight), share)
        return [Choice(hex_name(at), f"Hex {hex_name(at)}", at, "hex", hex=at) for at in hexes]

    def answer(self, ref: Ref, at: Hex) -> None:
        ref.then(Face(self.side, self.unit_id, at))


class Face(UnitQuestion, frozen=True, tag="face"):
    rule: ClassVar[str] = RULE

    at: Hex

    def prompt(self, sight: Seen) -> str:
        return f"Which way does {self.ship(sight).name} face?"

    def choices(self, sight: Seen) -> list[Choice]:
        inward = sight.kit.scenario.side(self.side).inward
        return sorted(facing_choices(self.at), key=lambda choice: choice.facing != inward)

    def answer(self, ref: Ref, facing: int) -> None:
        unit = self.ship(ref)
        put(ref, unit, self.at, facing)
        whisper(ref, self.side, PLACED, ship=unit, where=hex_name(self.at), facing=COMPASS[facing])
