"""SD-6: a battle that one side wins by getting certain ships across the map."""

from typing import Self

from msgspec import structs

from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError, no_such
from starhex._core.hexes import Hex, column_row, hex_at
from starhex._core.scenario import Scenario
from starhex._core.views import Outcome, Overlay, Scene
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.kit import Ref, Rule, Seen
from starhex._games.silent_death.moving.manoeuvres import Risk
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.weapons import Positive

RULE = "SD-6"


class Escort(Rule, frozen=True, tag="escort"):
    side: str
    charges: tuple[str, ...]  # types of ship
    needed: Positive = 1

    def stocked(self, scenario: Scenario, catalogue: Catalogue) -> Self:
        sides = [side.id for side in scenario.sides]
        if self.side not in sides:
            raise StarhexError(no_such("side", self.side, sides))
        if len(sides) != 2:
            raise StarhexError("An escort needs exactly two sides.")
        names = (find("ship", each, catalogue.all(Design)).name for each in self.charges)
        return structs.replace(self, charges=tuple(names))

    def is_charge(self, ship: Ship) -> bool:
        return ship.side == self.side and ship.sheet.name in self.charges

    def far_column(self, sight: Seen) -> int:
        return sight.kit.grid.columns if sight.kit.scenario.side(self.side).edge == "west" else 1

    def is_safety(self, sight: Seen, at: Hex) -> bool:
        column, far = column_row(at)[0], self.far_column(sight)
        return column < far if far == 1 else column > far

    def leaving(self, risk: Risk, sight: Seen, ship: Ship, at: Hex) -> Risk:
        safe = self.is_charge(ship) and self.is_safety(sight, at)
        return Risk("gamble", "Gets through to safety") if safe else risk

    def outcome(self, outcome: Outcome | None, ref: Ref, last_turn: bool) -> Outcome | None:
        if not (charges := list(filter(self.is_charge, ref.board.ships.values()))):
            return outcome
        gone = [ship for ship in charges if not ship.flying]
        through = [ship.name for ship in gone if self.is_safety(ref, ship.at)]
        lost = [ship.name for ship in gone if not self.is_safety(ref, ship.at)]
        needed, turn = min(self.needed, len(charges)), ref.position.turn
        attacker = next(side.id for side in ref.kit.scenario.sides if side.id != self.side)
        if len(through) >= needed:
            names = " and ".join(through)
            return Outcome(self.side, f"The escort has got {names} through.", turn, RULE)
        if len(charges) - len(lost) < needed:
            return Outcome(attacker, f"The escort has lost {' and '.join(lost)}.", turn, RULE)
        if last_turn and ref.board.flying(attacker):
            return Outcome(attacker, "Time is up, and too few have got through.", turn, RULE)
        return outcome

    def scene(self, scene: Scene, sight: Seen) -> Scene:
        if not any(map(self.is_charge, sight.board.ships.values())):
            return scene
        column, rows = self.far_column(sight), range(1, sight.kit.grid.rows + 1)
        edge = Overlay("The way to safety", "goal", tuple(hex_at(column, row) for row in rows))
        return structs.replace(scene, overlays=[*scene.overlays, edge])
