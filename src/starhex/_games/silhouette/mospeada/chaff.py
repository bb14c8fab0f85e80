"""SIL-44 and MOS-6: chaff and flares."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.views import Order, Preview
from starhex._core.wear import Dial, stock
from starhex._games.silhouette import orders
from starhex._games.silhouette.acting.actions import fitted
from starhex._games.silhouette.attacks.outlook import Odds, odds
from starhex._games.silhouette.attacks.volley import Shot
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Condition, Unit
from starhex._games.silhouette.ships.weapons import Amount, Weapon
from starhex._games.silhouette.uses import count_use

RULE = "SIL-44"
RELEASE = "release"

RELEASED = Report("mos.chaff", RULE, "{ship} releases chaff and flares: {left} left.", "good")


class Chaff(Gear, frozen=True, tag="chaff", kw_only=True):
    """Its system's level is the uses that are left."""

    uses: Amount

    def equip(self, unit: Unit) -> None:
        self.system(unit).level = self.uses

    def dials(self, unit: Unit) -> list[Dial]:
        part, system = f"uses/{self.id}", self.system(unit)
        return [stock(part, self.name, system, "level", self.uses, kind="ammunition")]

    def status(self, unit: Unit) -> str:
        return f"defence +{self.strength(unit)}, {self.system(unit).level} of {self.uses} left"

    def helps(self, unit: Unit, weapon: Weapon) -> bool:
        ready = self.system(unit).level and self.strength(unit) and unit.can_dodge
        return bool(ready) and (weapon.missile or weapon.guided)

    def expected_help(
        self, modifiers: list[Modifier], unit: Unit, weapon: Weapon
    ) -> list[Modifier]:
        if not self.helps(unit, weapon):
            return modifiers
        return [*modifiers, self.modifier(self.strength(unit))]

    def counters(self, steps: list[Step], unit: Unit, shot: Shot) -> list[Step]:
        return [*steps, Release(unit.side, unit.id, self.id, shot)]


class Release(UnitQuestion, frozen=True, tag="release-chaff"):
    rule: ClassVar[str] = RULE
    order: ClassVar[Order | None] = orders.COUNTERING

    gear_id: str
    shot: Shot

    def _chaff(self, sight: Seen) -> Chaff:
        return fitted(self.ship(sight), self.gear_id, Chaff)

    def prompt(self, sight: Seen) -> str:
        weapon, unit = self.shot.battery.weapon, self.ship(sight)
        return f"{unit.name} is under fire from {weapon.name}. Release chaff and flares?"

    def choices(self, sight: Seen) -> list[Choice]:
        unit, chaff = self.ship(sight), self._chaff(sight)
        if not (unit.flying and unit.works(chaff) and chaff.helps(unit, self.shot.battery.weapon)):
            return []
        return [
            Choice(RELEASE, f"Release: {chaff.status(unit)}", True),
            Choice(PASS, "Keep them", False),
        ]

    def _odds(self, sight: Seen, released: bool) -> Odds | None:
        if self.shot.firer not in sight.board.units:
            return None
        firer, unit = self.shot.parties(sight)
        if not released:
            empty = structs.replace(unit.gear[self.gear_id], level=0)
            unit = structs.replace(unit, gear=unit.gear | {self.gear_id: empty})
        return odds(sight, firer, self.shot.battery, unit, self.shot.aim)

    def preview(self, sight: Seen, released: bool) -> Preview | None:
        chances = self._odds(sight, released)
        return chances.preview() if chances else None

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        bare = self._odds(sight, released=False)
        return choices[0] if bare is None or bare.harm else choices[1]

    def answer(self, ref: Ref, released: bool) -> None:
        if released:
            unit, chaff = self.ship(ref), self._chaff(ref)
            system = chaff.system(unit)
            system.level -= 1
            count_use(ref, unit, chaff)
            unit.conditions.append(
                Condition(chaff.name, chaff.rule, "defence", chaff.strength(unit))
            )
            tell(ref, RELEASED, caption(unit, "Chaff"), ship=unit, left=system.level)
