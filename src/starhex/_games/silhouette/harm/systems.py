"""SIL-35 and SIL-36: the Systems Damage table and its two subtables."""

from typing import Literal

from msgspec import Struct

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._games.silhouette.harm import results
from starhex._games.silhouette.harm.hits import Hit, part_name, rows_of
from starhex._games.silhouette.harm.results import Blow, Effect
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import ROWS, Row
from starhex._games.silhouette.uses import count_changes

Table = Literal["systems", "A", "B"]
TWICE = 6

ROLLED = Report("sil.damage-roll", "{rule}", "{table} for {ship}'s {part}: {result}.", "quiet")

_SUBTABLES: dict[Table, tuple[tuple[str, Effect | None], ...]] = {
    "A": (
        ("one weapon -1", results.one_weapon(1)),
        ("one weapon -2", results.one_weapon(2)),
        ("all weapons -1", results.all_weapons),
        ("one weapon destroyed", results.one_weapon(None)),
        ("fire control destroyed", results.fire_control),
        ("roll twice", None),
        ("ammunition hit", results.ammunition),
    ),
    "B": (
        ("-1 MP", results.slowed(points=1)),
        ("MP halved", results.slowed(halved=True)),
        ("Manoeuvre -1", results.slowed(manoeuvre=1)),
        ("Manoeuvre -2", results.slowed(manoeuvre=2)),
        ("power transfer failure", results.power_failure),
        ("crew compartment failure", results.casualties("compartment")),
        ("structural failure", results.collapse),
    ),
}
# The rest of the main table: a row's light result, and its heavy one.
_ROWS: dict[Row, tuple[Effect, Effect]] = {
    "crew": (results.casualties("light"), results.casualties("heavy")),
    "movement": (results.slowed(points=1), results.slowed(halved=True, manoeuvre=2)),
    "auxiliary": (results.auxiliaries(1), results.auxiliaries(None)),
}


class RollSystems(Step, frozen=True, tag="roll-systems"):
    hit: Hit
    heavy: bool
    table: Table = "systems"

    def run(self, ref: Ref) -> None:
        hit, unit = self.hit, ref.board.units[self.hit.target]
        section = hit.section or HULL
        if not unit.flying or unit.sections[section].lost:
            return
        rolled = Rolled(self, self._number(ref, unit))
        main = self.table == "systems"
        tell(
            ref,
            ROLLED,
            rule="SIL-35" if main else "SIL-36",
            table="Systems damage" if main else f"Table {self.table}",
            ship=unit,
            part=part_name(unit, section),
            result=rolled.words,
        )
        ref.then(unit.fold(Gear.second_chance, TakeEffect(rolled), rolled))

    def is_fixed(self, unit: Unit) -> bool:
        """Whether the weapon names the row, so that no die is rolled (SIL-32)."""
        place = unit.sheet.sections[self.hit.section or HULL].place
        return self.table == "systems" and self.hit.location in rows_of(place)

    def _number(self, ref: Ref, unit: Unit) -> int:
        if self.table != "systems":
            return ref.die(6) + self.heavy
        if self.hit.location and self.is_fixed(unit):
            return ROWS.index(self.hit.location) + 1
        face = ref.die(6)
        return ROWS.index(self.hit.called) + 1 if face == TWICE and self.hit.called else face


class Rolled(Struct, frozen=True):
    roll: RollSystems
    number: int

    @property
    def words(self) -> str:
        if self.roll.table != "systems":
            return _SUBTABLES[self.roll.table][self.number - 1][0]
        return "roll twice" if self.number == TWICE else ROWS[self.number - 1]


class TakeEffect(Step, frozen=True, tag="take-effect"):
    rolled: Rolled

    def run(self, ref: Ref) -> None:
        roll, number = self.rolled.roll, self.rolled.number
        unit = ref.board.units[roll.hit.target]
        blow = Blow(unit, roll.hit.section or HULL, roll.hit.by)
        if roll.table != "systems":
            if effect := _SUBTABLES[roll.table][number - 1][1]:
                effect(ref, blow)
            else:
                ref.then(roll, roll)
        elif number == TWICE:
            ref.then(roll, roll)
        elif not _absorbed(ref, blow, row := ROWS[number - 1]):
            if row in _ROWS:
                _ROWS[row][roll.heavy](ref, blow)
            else:
                ref.then(RollSystems(roll.hit, roll.heavy, "A" if row == "fire control" else "B"))


def _absorbed(ref: Ref, blow: Blow, row: Row) -> bool:
    return count_changes(ref, blow.unit, Gear.absorbs, False, ref, blow.section, row)
