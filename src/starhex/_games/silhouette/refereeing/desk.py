"""Silhouette's powers, and the rolls that its units can be asked for."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from starhex._core.dice import Modifier
from starhex._core.refereeing.desk import Desk, Power, Thrown
from starhex._core.refereeing.edicts import EVERY_ROLL
from starhex._games.silhouette.board import Board
from starhex._games.silhouette.checks import attribute_test, check
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.kit import Kit
from starhex._games.silhouette.refereeing import damage, reinforcements, terrain, units
from starhex._games.silhouette.ships.skills import SKILLS
from starhex._games.silhouette.ships.state import Unit

_ATTRIBUTE = "attribute:"
_CALLED = "called"


class SilhouetteDesk(Desk[Kit, Board, Unit]):
    rule = "SIL-55"
    rolls: ClassVar[Mapping[str, str]] = {
        "attack": "attacks",
        "defence": "defence",
        "initiative": "initiative",
        "sweep": "sweeps",
        "electronic_warfare": "electronic warfare",
        "action": "actions",
        _CALLED: "rolls that the referee calls for",
        EVERY_ROLL: "all its rolls",
    }
    how_to_roll = "A skill rolls its level in dice, and an attribute two. A tie is not enough."
    usual_threshold = 4

    @property
    def units(self) -> Mapping[str, Unit]:
        return self.board.units

    def powers(self) -> Iterator[Power]:
        yield reinforcements.adding(self)
        yield from terrain.powers(self)

    def powers_over(self, piece: str) -> Iterator[Power]:
        if unit := self.board.units.get(piece):
            yield from units.moving(self, unit)
            yield from damage.powers(self, unit)
            yield from units.removing(self, unit)

    def witnesses(self, unit: Unit) -> tuple[str, ...]:
        return tuple(side for side in self.sides if self.board.knows(side, unit))

    def skills(self, unit: Unit) -> dict[str, str]:
        # A crew's plain "pilot" stands for both kinds, which are listed.
        own = (name for name in unit.sheet.skills if name != "pilot")
        names = sorted({*SKILLS, *own}) + [_ATTRIBUTE + name for name in unit.sheet.attributes]
        return {name: name.removeprefix(_ATTRIBUTE).replace("_", " ").title() for name in names}

    def throw(self, unit: Unit, skill: str, extra: tuple[Modifier, ...]) -> Thrown:
        if skill.startswith(_ATTRIBUTE):
            test = attribute_test(
                self, unit, skill.removeprefix(_ATTRIBUTE), *extra, tags=[_CALLED]
            )
        else:
            test = check(self, unit, skill, *extra, tags=[_CALLED])
        result = test.roll(self)
        return Thrown(result.total, test.modifiers, result.fumbled)

    def margin(self, thrown: Thrown, against: Thrown | int) -> int:
        ours = Result(thrown.total, thrown.fumbled)
        if isinstance(against, int):
            return ours.margin(against)
        return ours.margin_over(Result(against.total, against.fumbled))
