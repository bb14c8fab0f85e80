"""NEB-4: Luck buys a die, an action, or a second roll on a damage table."""

from collections.abc import Sequence
from typing import ClassVar

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.events import Report
from starhex._core.views import Fact, Order, Preview
from starhex._games.silhouette import orders
from starhex._games.silhouette.acting.actions import RESERVES, GearAction, fitted
from starhex._games.silhouette.harm.systems import Rolled, TakeEffect
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL, Place
from starhex._games.silhouette.ships.state import Condition, Unit
from starhex._games.silhouette.ships.weapons import Count
from starhex._games.silhouette.uses import count_use

RULE = "NEB-4"
# The results of SIL-36 that the standing order rolls again, by where they fall.
_CRIPPLING: dict[Place, tuple[str, ...]] = {
    "core": ("A5", "A7", "B5", "B6", "B7"),
    "aft": ("A7", "B5", "B7"),
    "mount": ("A7", "B7"),
    "bay": ("A7", "B7"),
}

SPENT = Report("neb.luck", RULE, "{ship} spends Luck {purpose}: {left} left.", "good")


def die_on(roll: str) -> Condition:
    return Condition("Luck", RULE, roll, dice=1)


class Luck(Gear, frozen=True, tag="luck"):
    """Its system's level is the points left."""

    listed: ClassVar[bool] = False

    points: Count = 1  # beyond her Luck
    luck: int = 0

    def equip(self, unit: Unit) -> None:
        self.system(unit).level = max(0, self.points + self.luck)

    def reserves(self, facts: list[Fact], unit: Unit) -> list[Fact]:
        return [*facts, Fact("Luck", str(self.system(unit).level), RULE)]

    def spend(self, unit: Unit, ref: Ref, purpose: str) -> None:
        self.system(unit).level -= 1
        tell(ref, SPENT, ship=unit, purpose=purpose, left=self.system(unit).level)

    def _die(self, unit: Unit, roll: str, label: str, group: str = "") -> list[Choice]:
        if not self.system(unit).level or die_on(roll) in unit.conditions:
            return []
        return [LuckyDie(unit.id, self.id, roll).offer("luck:die", label, group)]

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if unit.actions:
            label = "Luck: one more die on the next roll"
            return offers + self._die(unit, "action", label, RESERVES)
        if unit.doings.evading or not self.system(unit).level:
            return offers
        lucky = LuckyAction(unit.id, self.id)
        return [*offers, lucky.offer("luck:action", "Luck: another action", RESERVES)]

    def braces(self, offers: list[Choice], unit: Unit) -> list[Choice]:
        return offers + self._die(unit, "defence", "Luck: one more die")

    def second_chance(self, step: Step, unit: Unit, rolled: Rolled) -> Step:
        if not self.system(unit).level or rolled.roll.is_fixed(unit):
            return step
        return Reroll(unit.side, unit.id, self.id, rolled)


class Lucky(GearAction, frozen=True):
    free: ClassVar[bool] = True

    def preview(self, sight: Seen) -> Preview:
        return Preview(f"Luck left: {self.gear(sight, Luck).system(self.ship(sight)).level}.")


class LuckyDie(Lucky, frozen=True, tag="lucky-die"):
    roll: str

    def run(self, ref: Ref) -> None:
        self.gear(ref, Luck).spend(self.ship(ref), ref, "on a die")
        self.ship(ref).conditions.append(die_on(self.roll))


class LuckyAction(Lucky, frozen=True, tag="lucky-action"):
    def run(self, ref: Ref) -> None:
        self.gear(ref, Luck).spend(self.ship(ref), ref, "on an action")
        self.ship(ref).actions += 1


class Reroll(UnitQuestion, frozen=True, tag="reroll"):
    rule: ClassVar[str] = RULE
    order: ClassVar[Order | None] = orders.REROLLS

    gear_id: str
    rolled: Rolled

    def prompt(self, sight: Seen) -> str:
        return f"{self.ship(sight).name}'s damage roll is: {self.rolled.words}. Spend Luck?"

    def choices(self, sight: Seen) -> list[Choice]:
        return [Choice(PASS, "Take it", False), Choice("reroll", "Roll again", True)]

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        roll = self.rolled.roll
        place = self.ship(sight).sheet.sections[roll.hit.section or HULL].place
        return choices[f"{roll.table}{self.rolled.number}" in _CRIPPLING[place]]

    def answer(self, ref: Ref, again: bool) -> None:
        if again:
            unit = self.ship(ref)
            luck = fitted(unit, self.gear_id, Luck)
            luck.spend(unit, ref, "to roll again")
            count_use(ref, unit, luck)
        ref.then(self.rolled.roll if again else TakeEffect(self.rolled))
