"""Silent Death's powers, and the rolls that its ships can be asked for."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from starhex._core.dice import Modifier, total
from starhex._core.refereeing.desk import Desk, Power, Thrown
from starhex._core.refereeing.edicts import EVERY_ROLL
from starhex._games.silent_death.board import Board
from starhex._games.silent_death.guns.targeting import FIRED_ON
from starhex._games.silent_death.kit import Kit
from starhex._games.silent_death.refereeing import damage, hazards, reinforcements, ships
from starhex._games.silent_death.ships.state import Ship, crew_title

_PILOTING = "piloting"


class SilentDeathDesk(Desk[Kit, Board, Ship]):
    rule = "SD-53"
    rolls: ClassVar[Mapping[str, str]] = {
        "cannon": "cannon fire",
        FIRED_ON: "cannon fire against it",
        "lock-on": "locking on",
        "dodge": "dodges",
        "initiative": "initiative",
        "called": "rolls that the referee calls for",
        EVERY_ROLL: "all its own rolls",
    }
    how_to_roll = "A D10 plus the skill. A tie is not enough."
    usual_threshold = 12

    @property
    def units(self) -> Mapping[str, Ship]:
        return self.board.ships

    def powers(self) -> Iterator[Power]:
        yield from reinforcements.powers(self)
        yield from hazards.powers(self)

    def powers_over(self, piece: str) -> Iterator[Power]:
        if ship := self.board.ships.get(piece):
            yield ships.moving(self, ship)
            yield from damage.powers(self, ship)
            yield from ships.removing(self, ship)
        else:
            yield from hazards.powers_over(self, piece)

    def witnesses(self, unit: Ship) -> tuple[str, ...]:
        return unit.witnesses or tuple(self.sides)

    def skills(self, unit: Ship) -> dict[str, str]:
        seats = range(len(unit.crew))
        gunners = {str(n): f"Gunnery ({crew_title(unit, n)})" for n in seats}
        return {_PILOTING: "Piloting", **gunners}

    def throw(self, unit: Ship, skill: str, extra: tuple[Modifier, ...]) -> Thrown:
        member = unit.pilot if skill == _PILOTING else unit.crew[int(skill)]
        level = member.piloting if skill == _PILOTING else member.gunnery
        trained = Modifier(self.skills(unit)[skill], level if member.active else 0, self.rule)
        modifiers = (trained, *extra, *unit.edicts_on("called"))
        unit.has_rolled("called")
        return Thrown(self.die(10) + total(modifiers), modifiers)
