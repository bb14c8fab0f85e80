"""SD-10: slipping into a front-quarter hex without turning."""

from msgspec import structs

from starhex._core.reach import Costs
from starhex._games.silent_death.kit import Rule
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Leg, Manoeuvre
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Positive


class Sideslip(Rule, frozen=True, tag="sideslip"):
    cost: Positive

    def costs(self, costs: Costs, ship: Ship) -> Costs:
        return structs.replace(costs, slip=self.cost)

    def manoeuvres(self, manoeuvres: tuple[Manoeuvre, ...]) -> tuple[Manoeuvre, ...]:
        return (*manoeuvres, Slip("left", -1, self.cost), Slip("right", 1, self.cost))


class Slip(Manoeuvre):
    def __init__(self, hand: str, hexsides: int, cost: int) -> None:
        self.id = f"slip-{hand}"
        self.hand = hand
        self.hexsides = hexsides
        self.cost = cost

    def plot(self, helm: Helm, leg: Leg) -> Leg | None:
        if leg.arrival == "slip":
            return None
        aside = leg.at.step(leg.facing + self.hexsides)
        return helm.onward(leg, aside, leg.facing, self.cost, "slip")

    def label(self, helm: Helm) -> str:
        return f"Sideslip {self.hand} ({self.cost} MP)"
