"""WC-13: fuel for a burst of speed, at any point of a move."""

from starhex._core.events import Report
from starhex._core.views import Cue, Stat
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Action, Leg, Manoeuvre
from starhex._games.silent_death.ships.equipment import Equipment, Gauge
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Few

BURNT = Report(
    "wc.burnt", "WC-13", "{ship} lights its afterburner: +{drive} Drive, {fuel} fuel left."
)


class Afterburner(Equipment, frozen=True, tag="afterburner"):
    fuel: Few
    drive: Few  # for each pip of fuel

    def new_gauge(self) -> Gauge:
        return Gauge(left=self.fuel)

    def stats(self, stats: list[Stat], ship: Ship) -> list[Stat]:
        return [*stats, Stat("Fuel", self.gauge(ship).left, self.fuel, self.rule)]

    def status(self, ship: Ship) -> str:
        return f"Drive +{added}" if (added := self.boost(0, ship)) else ""

    def manoeuvres(self, manoeuvres: tuple[Manoeuvre, ...], ship: Ship) -> tuple[Manoeuvre, ...]:
        return (*manoeuvres, Burn(self))

    def boost(self, points: int, ship: Ship) -> int:
        return points + self.drive * self.gauge(ship).used


class Burn(Action):
    id = "afterburner"

    def __init__(self, burner: Afterburner) -> None:
        self.burner = burner

    def allowed(self, helm: Helm, leg: Leg) -> bool:
        # A ship too slow to pay for a turn makes one only as its whole move (SD-7).
        cheap_turn = leg.arrival == "turn" and helm.costs.turn < helm.turn_cost
        return helm.ship.can_boost and self.burner.gauge(helm.ship).left > 0 and not cheap_turn

    def label(self, helm: Helm) -> str:
        burner = self.burner
        return f"{burner.name}: +{burner.drive} MP ({burner.gauge(helm.ship).left} fuel)"

    def spend(self, ship: Ship) -> None:
        gauge = self.burner.gauge(ship)
        gauge.left -= 1
        gauge.used += 1

    def enact(self, ref: Ref, ship: Ship) -> None:
        burner = self.burner
        ref.books.used(ship.side, burner.name)
        ref.tell(
            BURNT,
            Cue("caption", ship.id, text=burner.name),
            audience=ship.witnesses,
            ship=ship.name,
            drive=burner.drive,
            fuel=burner.gauge(ship).left,
        )
