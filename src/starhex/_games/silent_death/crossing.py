"""What is common to every battle that one side wins by reaching the far edge."""

from starhex._core.errors import StarhexError, no_such
from starhex._core.hexes import Hex, column_row, hex_at
from starhex._core.scenario import Scenario
from starhex._core.views import Overlay
from starhex._games.silent_death.kit import Rule, Seen
from starhex._games.silent_death.ships.state import Ship


class Crossing(Rule, frozen=True):
    side: str

    def check_sides(self, scenario: Scenario, why_two: str) -> None:
        sides = [side.id for side in scenario.sides]
        if self.side not in sides:
            raise StarhexError(no_such("side", self.side, sides))
        if len(sides) != 2:
            raise StarhexError(why_two)

    def opponent(self, sight: Seen) -> str:
        return next(side.id for side in sight.kit.scenario.sides if side.id != self.side)

    def far_column(self, sight: Seen) -> int:
        return sight.kit.grid.columns if sight.kit.scenario.side(self.side).edge == "west" else 1

    def hexes_to_go(self, sight: Seen, at: Hex) -> int:
        """The straight move that would take a ship off the far edge: 0 or less once it is off."""
        column, far = column_row(at)[0], self.far_column(sight)
        return column if far == 1 else far + 1 - column

    def is_across(self, sight: Seen, at: Hex) -> bool:
        return self.hexes_to_go(sight, at) <= 0

    def is_through(self, sight: Seen, ship: Ship) -> bool:
        return ship.status == "fled" and self.is_across(sight, ship.at)

    def is_charge(self, ship: Ship) -> bool:
        """Whether she is one of those that are to get across."""
        return ship.side == self.side

    def got_through(self, through: bool, sight: Seen, ship: Ship) -> bool:
        return through or (self.is_charge(ship) and self.is_across(sight, ship.at))

    def far_edge(self, sight: Seen, label: str) -> Overlay:
        column, rows = self.far_column(sight), range(1, sight.kit.grid.rows + 1)
        return Overlay(label, "goal", tuple(hex_at(column, row) for row in rows))
