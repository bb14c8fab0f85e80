"""SIL-20: stalling, falling and crashing."""

from msgspec import structs

from starhex._core.events import Report
from starhex._games.silhouette.attacks.barrage import run_the_gauntlet
from starhex._games.silhouette.checks import Trial
from starhex._games.silhouette.harm.fates import destroy
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.mospeada.air import air_of, flight_roll
from starhex._games.silhouette.moving.flight import end_move
from starhex._games.silhouette.questions import UnitStep
from starhex._games.silhouette.ships.state import Leg, Unit

RULE = "SIL-20"

STALLED = Report("mos.stalled", RULE, "{ship} stalls.", "grave")
DROPPED = Report("mos.dropped", RULE, "{ship} drops {n:level}, to level {level}.", "bad")
CRASHED = Report("mos.crashed", RULE, "{ship} falls to the ground.", "grave")
POWERLESS = Report("mos.powerless", RULE, "{ship} has no MP to stay up, and falls.", "grave")
RECOVERED = Report("mos.recovered", RULE, "{ship} pulls out of its stall, with {total}.", "good")
FALLING = Report("mos.falling", RULE, "{ship} cannot pull out of its stall, with {total}.", "bad")


def crash(ref: Ref, unit: Unit, report: Report = CRASHED) -> None:
    unit.altitude = 0
    tell(ref, report, caption(unit, "Crash"), ship=unit)
    destroy(ref, unit)


def drop(ref: Ref, unit: Unit, levels: int) -> None:
    if (level := (unit.altitude or 0) - levels) <= 0:
        crash(ref, unit)
        return
    unit.altitude = level
    tell(ref, DROPPED, caption(unit, f"Drops to {level}"), ship=unit, n=levels, level=level)
    run_the_gauntlet(ref, unit)


def stall(ref: Ref, unit: Unit) -> None:
    unit.stalled, unit.at_top = True, False
    tell(ref, STALLED, caption(unit, "Stall"), ship=unit)
    _fall(ref, unit)


def _fall(ref: Ref, unit: Unit) -> None:
    if not unit.doings.moved:
        leg = unit.doings.leg or Leg(unit.at, unit.facing)
        end_move(unit, leg, unit.doings.band or "combat", leg.hexes)
    drop(ref, unit, ref.die(air_of(ref).fall))


def recovery(sight: Seen, unit: Unit) -> Trial:
    return Trial(flight_roll(sight, unit), air_of(sight).recovery)


def is_powerless(unit: Unit) -> bool:
    """In the air with no MP, other than by something that will pass."""
    if not unit.altitude or unit.top:
        return False
    return not structs.replace(unit, locked_by=None, conditions=[]).top


class Stall(UnitStep, frozen=True, tag="stall"):
    def run(self, ref: Ref) -> None:
        if (unit := self.ship(ref)).flying:
            stall(ref, unit)


class Recover(UnitStep, frozen=True, tag="recover"):
    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        trial = recovery(ref, unit)
        result = trial.check.roll(ref)
        unit.stalled = result.margin(trial.threshold) <= 0
        tell(ref, FALLING if unit.stalled else RECOVERED, trial.check, ship=unit, total=result)
        if unit.stalled:
            _fall(ref, unit)


class Crash(UnitStep, frozen=True, tag="crash"):
    def run(self, ref: Ref) -> None:
        if (unit := self.ship(ref)).flying:
            crash(ref, unit, POWERLESS)
