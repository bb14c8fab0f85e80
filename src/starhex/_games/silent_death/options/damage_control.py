"""SD-44: repairs, at the end of a quiet turn."""

from collections.abc import Sequence
from typing import ClassVar

from starhex._core.agenda import Choice, Step
from starhex._core.events import Report
from starhex._core.views import Cue, Order
from starhex._games.silent_death import orders
from starhex._games.silent_death.kit import Ref, Rule, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.state import Ship

DAMAGE_CONTROL = "Damage control"  # in the accounts
REPAIR_DIE = 4

FAILED = Report("sd.repair-failed", "SD-44", "{ship}'s damage control (1-{rating}) fails.", "quiet")
WORKED = Report(
    "sd.repair-worked", "SD-44", "{ship}'s damage control (1-{rating}) succeeds.", "quiet"
)
REPAIRED = Report("sd.repaired", "SD-44", "{ship} repairs {boxes:box|boxes} ({track}).", "good")


class DamageControl(Rule, frozen=True, tag="damage-control"):
    def phases(self, steps: list[Step]) -> list[Step]:
        return [*steps, DamageControlPhase()]


def _repairable(ship: Ship, track: int) -> int:
    """The crossed boxes that can be erased: those past the last crossed X."""
    crossed = ship.damage[track].crossed
    return crossed - max((x for x in ship.sheet.tracks[track].xs if x <= crossed), default=0)


def may_repair(ship: Ship) -> bool:
    if not ship.sheet.damage_control or ship.why_only_moves:
        return False
    quiet = not (ship.doings.fired or ship.doings.fired_on)
    return quiet and any(_repairable(ship, n) for n in range(len(ship.damage)))


def try_repair(ref: Ref, ship: Ship) -> list[Step]:
    """Roll, and give the steps that follow."""
    rating = ship.sheet.damage_control
    worked = ref.die(10) <= rating
    ref.tell(WORKED if worked else FAILED, ship=ship.name, rating=rating)
    return [Repair(ship.side, ship.id)] if worked else []


class DamageControlPhase(Step, frozen=True, tag="damage-control-phase"):
    def run(self, ref: Ref) -> None:
        ref.position.phase = "Damage control"
        able = filter(may_repair, ref.board.flying())
        ref.then(*(step for ship in able for step in try_repair(ref, ship)))


class Repair(ShipQuestion, frozen=True, tag="repair"):
    rule: ClassVar[str] = "SD-44"
    order: ClassVar[Order] = orders.TRACKS

    def prompt(self, sight: Seen) -> str:
        return f"Which track does {self.ship(sight).name} repair?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        tracks = enumerate(ship.sheet.tracks)
        return [Choice(f"track-{n}", track.name, n) for n, track in tracks if _repairable(ship, n)]

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        return min(choices, key=lambda choice: self.ship(sight).boxes_to_destroy(choice.value))

    def roll(self, ref: Ref) -> int:
        return ref.die(REPAIR_DIE)

    def answer(self, ref: Ref, track: int) -> None:
        ship = self.ship(ref)
        boxes = min(self.roll(ref), _repairable(ship, track))
        ship.damage[track].crossed -= boxes
        ref.books.used(ship.side, DAMAGE_CONTROL)
        name = ship.sheet.tracks[track].name.lower()
        cue = Cue("caption", ship.id, text=f"Repairs {boxes}")
        ref.tell(REPAIRED, cue, ship=ship.name, boxes=boxes, track=name)
