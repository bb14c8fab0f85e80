"""BSG-4 to BSG-7: half as much speed again, at a cost to aim and to tight turns."""

from typing import Annotated

from msgspec import Meta

from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.views import Cue
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Action, Leg, Manoeuvre
from starhex._games.silent_death.ships.equipment import Equipment, Roll
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Few

ENGAGED = Report("bsg.turbos", "BSG-4", "{ship} hits the turbos: {least} to {most} MP.")


class Turbos(Equipment, frozen=True, tag="turbos"):
    per_cent: Annotated[int, Meta(ge=100, le=300)]  # of the current Drive
    to_hit: Annotated[int, Meta(ge=-20, le=20)]
    tight_turns: Few  # more MP

    def raised(self, drive: int) -> int:
        return drive * self.per_cent // 100

    def status(self, ship: Ship) -> str:
        return self.name if self.gauge(ship).used else ""

    def manoeuvres(self, manoeuvres: tuple[Manoeuvre, ...], ship: Ship) -> tuple[Manoeuvre, ...]:
        return (*manoeuvres, Engage(self))

    def boost(self, points: int, ship: Ship) -> int:
        added = self.raised(ship.engines) - ship.engines if self.gauge(ship).used else 0
        return points + added

    def least_move(self, points: int, ship: Ship) -> int:
        return max(points, ship.engines + 1) if self.gauge(ship).used else points

    def tight_turn_cost(self, cost: int, ship: Ship) -> int:
        return cost + self.tight_turns if self.gauge(ship).used else cost

    def drifting_drive(self, drive: int, ship: Ship) -> int:
        return self.raised(drive) if self.gauge(ship).used_last_turn else drive

    def modifiers(self, modifiers: list[Modifier], ship: Ship, roll: Roll) -> list[Modifier]:
        if roll == "cannon" and self.gauge(ship).used:
            return [*modifiers, Modifier(self.name.lower(), self.to_hit, "BSG-5")]
        return modifiers


def used_turbos(ship: Ship) -> bool:
    return any(turbos.gauge(ship).used for turbos in ship.sheet.gear.of_kind(Turbos))


class Engage(Action):
    id = "turbos"

    def __init__(self, turbos: Turbos) -> None:
        self.turbos = turbos

    def allowed(self, helm: Helm, leg: Leg) -> bool:
        ship = helm.ship
        gains = ship.can_boost and self.turbos.raised(ship.engines) > ship.engines
        return gains and not (leg.spent or used_turbos(ship))

    def label(self, helm: Helm) -> str:
        drive = helm.ship.engines
        return f"{self.turbos.name}: {drive + 1} to {self.turbos.raised(drive)} MP"

    def hint(self, helm: Helm, leg: Leg) -> str:
        return f"{self.turbos.to_hit:+} to hit; tight turns cost +{self.turbos.tight_turns}"

    def spend(self, ship: Ship) -> None:
        self.turbos.gauge(ship).used = 1

    def enact(self, ref: Ref, ship: Ship) -> None:
        ref.books.used(ship.side, self.turbos.name)
        ref.tell(
            ENGAGED,
            Cue("caption", ship.id, text=self.turbos.name),
            audience=ship.witnesses,
            ship=ship.name,
            least=ship.engines + 1,
            most=ship.movement_points,
        )
