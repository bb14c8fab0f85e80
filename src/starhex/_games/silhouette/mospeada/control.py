"""SIL-22: a flight test, and the Control Loss table for one that is failed."""

from collections.abc import Callable

from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Pose
from starhex._games.silhouette.harm.damage import Harm
from starhex._games.silhouette.harm.hits import HEAVY, LIGHT, Hit
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.mospeada import stalls
from starhex._games.silhouette.mospeada.air import Mishap, Test, air_of
from starhex._games.silhouette.moving import flight
from starhex._games.silhouette.questions import UnitStep
from starhex._games.silhouette.ships.state import Unit

RULE = "SIL-22"

KEPT = Report(
    "mos.control-kept", "{rule}", "{ship} keeps control: {total}, needing {threshold}.", "quiet"
)
LOST = Report(
    "mos.control-lost", "{rule}", "{ship} loses control: {total}, needing {threshold}.", "bad"
)
ROLLED = Report("mos.control-roll", RULE, "Control loss, {roll}: {ship} {result}.", "bad")
SLIPPED = Report("mos.slipped", RULE, "{ship} slips to the {way}.", "quiet")
THROWN = Report("mos.thrown", RULE, "{ship} is thrown round to face {facing}.")


def keep_control(ref: Ref, test: Test, rule: str) -> None:
    unit, result = test.check.unit, test.check.roll(ref)
    short = test.shortfall(result)
    report, cues = (LOST, [caption(unit, "Out of control")]) if short else (KEPT, [])
    tell(
        ref, report, *cues, test.check, ship=unit, total=result, threshold=test.threshold, rule=rule
    )
    if short:
        row = air_of(ref).mishap(roll := ref.die(6) + short)
        tell(ref, ROLLED, ship=unit, roll=roll, result=row.name)
        ref.then(*(Suffer(unit.id, mishap) for mishap in row.effects))


class Suffer(UnitStep, frozen=True, tag="suffer"):
    mishap: Mishap

    def run(self, ref: Ref) -> None:
        if (unit := self.ship(ref)).flying:
            _MISHAPS[self.mishap](ref, unit)


def lose_an_action(unit: Unit) -> None:
    """One that it has now, or else its next."""
    if unit.actions:
        unit.actions -= 1
    else:
        unit.actions_lost += 1


def _to_one_side(ref: Ref, unit: Unit) -> int:
    return (unit.facing + (-1 if ref.die(6) <= 3 else 1)) % 6


def _slip(ref: Ref, unit: Unit) -> None:
    start, way = unit.at, _to_one_side(ref, unit)
    tell(ref, SLIPPED, ship=unit, way=COMPASS[way])
    flight.fly(
        ref, unit, [Pose(at, unit.facing) for at in flight.clear_run(ref, [start.step(way)])]
    )
    unit.carry_leg(unit.at.since(start))


def _throw(ref: Ref, unit: Unit, facing: int) -> None:
    unit.face(facing)
    tell(ref, THROWN, ship=unit, facing=COMPASS[facing])


_MISHAPS: dict[Mishap, Callable[[Ref, Unit], None]] = {
    "lose-action": lambda _, unit: lose_an_action(unit),
    "slip": _slip,
    "veer": lambda ref, unit: _throw(ref, unit, _to_one_side(ref, unit)),
    "drop": lambda ref, unit: stalls.drop(ref, unit, 1),
    "plunge": lambda ref, unit: stalls.drop(ref, unit, (ref.die(air_of(ref).fall) + 1) // 2),
    "light-damage": lambda ref, unit: ref.then(Harm(Hit(unit.id), LIGHT)),
    "heavy-damage": lambda ref, unit: ref.then(Harm(Hit(unit.id), HEAVY)),
    "stall": stalls.stall,
    "spin": lambda ref, unit: _throw(ref, unit, ref.die(6) - 1),
}
