"""MOS-2 and MOS-3: what a turn at top speed does to the craft, and to its pilot."""

from fractions import Fraction
from typing import NamedTuple

from starhex._core.dice import percent
from starhex._core.events import Report, counted
from starhex._games.silhouette.checks import attribute_test
from starhex._games.silhouette.dice import results
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.mospeada.air import Test, air_of, flight_roll
from starhex._games.silhouette.mospeada.control import keep_control, lose_an_action
from starhex._games.silhouette.moving.helm import STOP, helm_of
from starhex._games.silhouette.questions import UnitStep
from starhex._games.silhouette.ships.state import Unit

RULE = "MOS-3"

BORNE = Report(
    "mos.stayed-conscious", RULE, "{ship} bears the strain: {total}, needing {threshold}.", "quiet"
)
BLACKED_OUT = Report(
    "mos.blacked-out",
    RULE,
    "{ship} blacks out, and loses an action: {total}, needing {threshold}.",
    "bad",
)
PASSED_OUT = Report("mos.passed-out", RULE, "{ship} passes out until the round ends.", "grave")


class HardTurn(NamedTuple):
    sides: int
    control: Test
    fitness: Test

    @property
    def passing_out(self) -> Fraction:
        rolls = results(self.fitness.check.pool).items()
        return sum((chance for result, chance in rolls if result.fumbled), Fraction(0))

    def __str__(self) -> str:
        return (
            f"Turns {counted(self.sides, 'hexside')} at top speed: "
            f"{percent(self.control.failure)} to lose control, "
            f"{percent(self.fitness.failure - self.passing_out)} to black out, "
            f"{percent(self.passing_out)} to pass out"
        )


def hard_turn(sight: Seen, unit: Unit, sides: int) -> HardTurn:
    turning = air_of(sight).turning
    threshold = turning.threshold + turning.each_further_side * (sides - 1)
    control, fitness = (
        flight_roll(sight, unit, tags=("top-speed",)),
        attribute_test(sight, unit, "fitness"),
    )
    return HardTurn(sides, Test(control, threshold), Test(fitness, threshold))


class HoldTheTurn(UnitStep, frozen=True, tag="hold-the-turn"):
    sides: int

    def run(self, ref: Ref) -> None:
        if (unit := self.ship(ref)).flying:
            ref.then(BearTheStrain(unit.id, self.sides))
            keep_control(ref, hard_turn(ref, unit, self.sides).control, "MOS-2")


class BearTheStrain(UnitStep, frozen=True, tag="bear-the-strain"):
    sides: int

    def run(self, ref: Ref) -> None:
        if not (unit := self.ship(ref)).flying:
            return
        test = hard_turn(ref, unit, self.sides).fitness
        result = test.check.roll(ref)
        if result.fumbled:
            unit.doings.unconscious, unit.actions = True, 0
            tell(ref, PASSED_OUT, caption(unit, "Unconscious"), ship=unit)
            ref.then(FlyOn(unit.id))
        elif test.shortfall(result):
            lose_an_action(unit)
            cue = caption(unit, "Blackout")
            tell(
                ref, BLACKED_OUT, cue, test.check, ship=unit, total=result, threshold=test.threshold
            )
        else:
            tell(ref, BORNE, test.check, ship=unit, total=result, threshold=test.threshold)


class FlyOn(UnitStep, frozen=True, tag="fly-on"):
    """With nobody at the controls, it goes straight on for the least that its speed allows."""

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        if not unit.flying or unit.doings.moved:
            return
        helm = helm_of(ref, unit)
        leg, steps = helm.start, []
        while leg.spent < max(helm.least, helm.stall) and (after := helm.step(leg, "ahead")):
            leg = after
            steps.append("ahead")
        ref.then(self)  # a barrage may cut the path short
        helm.follow(ref, helm.plot([*steps, STOP]))
