"""SD-6: a battle that one side wins by getting certain ships across the map."""

from typing import Self

from msgspec import structs

from starhex._core.catalogue import Catalogue, find
from starhex._core.hexes import Hex
from starhex._core.scenario import Scenario
from starhex._core.views import Outcome, Scene
from starhex._core.wording import and_listed
from starhex._games.silent_death.crossing import Crossing
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.manoeuvres import Risk
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Positive

RULE = "SD-6"


class Escort(Crossing, frozen=True, tag="escort"):
    charges: tuple[str, ...]  # types of ship
    needed: Positive = 1

    def stocked(self, scenario: Scenario, catalogue: Catalogue) -> Self:
        self.check_sides(scenario, "An escort needs exactly two sides.")
        names = (find("ship", each, catalogue.all(Design)).name for each in self.charges)
        return structs.replace(self, charges=tuple(names))

    def is_charge(self, ship: Ship) -> bool:
        is_ours = ship.side == self.side and ship.status != "removed"
        return is_ours and ship.sheet.name in self.charges

    def leaving(self, risk: Risk, sight: Seen, ship: Ship, at: Hex) -> Risk:
        safe = self.is_charge(ship) and self.is_across(sight, at)
        return Risk("gamble", "Gets through to safety") if safe else risk

    def outcome(self, outcome: Outcome | None, ref: Ref, last_turn: bool) -> Outcome | None:
        if not (charges := list(filter(self.is_charge, ref.board.ships.values()))):
            return outcome
        gone = [ship for ship in charges if not ship.flying]
        through = [ship.name for ship in gone if self.is_across(ref, ship.at)]
        lost = [ship.name for ship in gone if not self.is_across(ref, ship.at)]
        needed, turn = min(self.needed, len(charges)), ref.position.turn
        attacker = self.opponent(ref)
        if len(through) >= needed:
            names = and_listed(through)
            return Outcome(self.side, f"The escort has got {names} through.", turn, RULE)
        if len(charges) - len(lost) < needed:
            return Outcome(attacker, f"The escort has lost {and_listed(lost)}.", turn, RULE)
        if last_turn and ref.board.flying(attacker):
            return Outcome(attacker, "Time is up, and too few have got through.", turn, RULE)
        return outcome

    def scene(self, scene: Scene, sight: Seen) -> Scene:
        if not any(map(self.is_charge, sight.board.ships.values())):
            return scene
        edge = self.far_edge(sight, "The way to safety")
        return structs.replace(scene, overlays=[*scene.overlays, edge])
