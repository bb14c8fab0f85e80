"""NEB-19: self-repair."""

from collections.abc import Iterator, Sequence
from math import isqrt
from typing import Annotated, ClassVar

from msgspec import Meta

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.events import Report
from starhex._core.views import Fact, Order, Preview
from starhex._games.silhouette import orders
from starhex._games.silhouette.acting.actions import fitted
from starhex._games.silhouette.checks import Trial, check
from starhex._games.silhouette.harm.damage import Harm
from starhex._games.silhouette.harm.hits import LIGHT, Hit
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.nebula.faults import Fault, Jobs, faults
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.skills import Skill
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.uses import count_use

RULE = "NEB-19"

MENDED = Report("neb.repaired", RULE, "{ship} repairs {fault}: {total} beats {threshold}.", "good")
WASTED = Report(
    "neb.repair-failed", RULE, "{ship} fails to repair {fault}: {total} against {threshold}."
)


class SelfRepair(Gear, frozen=True, tag="self-repair"):
    """Its rating is the points made a round, and its system's level those in hand."""

    listed: ClassVar[bool] = False

    jobs: Jobs
    dice: Annotated[int, Meta(ge=0, le=8)] = 2
    electronics: int = 0

    def reserves(self, facts: list[Fact], unit: Unit) -> list[Fact]:
        points = self.system(unit).level
        return [*facts, Fact("Repair points", str(points), RULE)] if points else facts

    def end_phase(self, steps: list[Step], unit: Unit, ref: Ref) -> list[Step]:
        self.system(unit).level += self.rating
        return [*steps, Repair(unit.side, unit.id, self.id)]


def cost(unit: Unit, fault: Fault) -> int:
    return isqrt(unit.sheet.size - 1) + 1 + fault.cost


class Repair(UnitQuestion, frozen=True, tag="repair"):
    rule: ClassVar[str] = RULE
    order: ClassVar[Order | None] = orders.REPAIRS

    gear_id: str

    def _gear(self, sight: Seen) -> SelfRepair:
        return fitted(self.ship(sight), self.gear_id, SelfRepair)

    def _points(self, sight: Seen) -> int:
        return self._gear(sight).system(self.ship(sight)).level

    def _trial(self, sight: Seen, fault: Fault) -> Trial:
        gear = self._gear(sight)
        skill = Skill(gear.dice, gear.electronics, "Electronics", "NEB-3")
        return Trial(check(sight, self.ship(sight), "repair", using=skill), fault.threshold)

    def _faults(self, sight: Seen) -> Iterator[Fault]:
        return faults(self.ship(sight), self._gear(sight).jobs)

    def _fault(self, sight: Seen, fault_id: str) -> Fault:
        return next(fault for fault in self._faults(sight) if fault.id == fault_id)

    def prompt(self, sight: Seen) -> str:
        return f"What does {self.ship(sight).name} repair, with {self._points(sight)} points?"

    def choices(self, sight: Seen) -> list[Choice]:
        unit, points = self.ship(sight), self._points(sight)
        return [Choice(PASS, "Save the points")] + [
            Choice(fault.id, f"Repair {fault.label}: {cost(unit, fault)} points", fault.id)
            for fault in self._faults(sight)
            if unit.flying and cost(unit, fault) <= points
        ]

    def preview(self, sight: Seen, fault_id: str) -> Preview:
        return self._trial(sight, self._fault(sight, fault_id)).preview("", "to repair it")

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        unit = self.ship(sight)
        next_round = self._points(sight) + self._gear(sight).rating
        best = max(
            (fault for fault in self._faults(sight) if cost(unit, fault) <= next_round),
            key=lambda fault: fault.urgency * self._trial(sight, fault).chance,
        )
        worthwhile = self._trial(sight, best).chance > 0
        return next((each for each in choices if each.id == best.id and worthwhile), choices[0])

    def answer(self, ref: Ref, fault_id: str | None) -> None:
        if fault_id is None:
            return
        unit, fault = self.ship(ref), self._fault(ref, fault_id)
        self._gear(ref).system(unit).level -= cost(unit, fault)
        count_use(ref, unit, self._gear(ref))
        test, threshold = self._trial(ref, fault)
        result = test.roll(ref)
        if mended := result.margin(threshold) > 0:
            fault.mend()
        cues = [caption(unit, "Repaired")] if mended else []
        report, label = MENDED if mended else WASTED, fault.label
        tell(ref, report, *cues, test, ship=unit, fault=label, total=result, threshold=threshold)
        if result.fumbled:
            ref.then(Harm(Hit(unit.id), LIGHT))
