"""The optional rules that change one number or one reading."""

from typing import Self

from msgspec import structs

from starhex._core.catalogue import Catalogue, by_name
from starhex._core.scenario import Scenario
from starhex._games.silent_death.board import Torpedo
from starhex._games.silent_death.guns.attack import Attack
from starhex._games.silent_death.kit import Rule
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Speed, Warhead


class Decoys(Rule, frozen=True, tag="decoys"):
    def equip(self, ship: Ship) -> Ship:
        return structs.replace(ship, decoys=ship.sheet.decoys)


class PointDefence(Rule, frozen=True, tag="point-defence"):
    def equip(self, ship: Ship) -> Ship:
        return structs.replace(ship, point_defence=ship.sheet.point_defence.attacks)


class LowPairAdds(Rule, frozen=True, tag="low-pair-adds"):
    def attack(self, attack: Attack, firer: Ship) -> Attack:
        return structs.replace(attack, low_pair_adds=True)


class FreeTorpedoTurns(Rule, frozen=True, tag="free-torpedo-turns"):
    def warhead(self, warhead: Warhead) -> Warhead:
        return structs.replace(warhead, turn_cost=0)


class TorpedoSpeeds(Rule, frozen=True, tag="torpedo-speeds"):
    speeds: dict[str, Speed]  # by torpedo

    def stocked(self, scenario: Scenario, catalogue: Catalogue) -> Self:
        return structs.replace(self, speeds=by_name("torpedo", self.speeds, catalogue.all(Warhead)))

    def warhead(self, warhead: Warhead) -> Warhead:
        return structs.replace(warhead, speed=self.speeds.get(warhead.name, warhead.speed))


class SingleTorpedoes(Rule, frozen=True, tag="single-torpedoes"):
    def blasts(self, blasts: list[list[Torpedo]]) -> list[list[Torpedo]]:
        return [[torpedo] for blast in blasts for torpedo in blast]
