"""The perks that see through concealment."""

from collections.abc import Iterable

from msgspec import structs

from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.sensing import detection
from starhex._games.silhouette.sensing.detection import Concealment
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.perks import Divisor
from starhex._games.silhouette.ships.state import System, Unit
from starhex._games.silhouette.ships.weapons import Count
from starhex._games.silhouette.uses import count_use


class Sensors(Gear, frozen=True):
    """Gear that lowers an enemy's concealment. It is used when she looks, or aims, and it does."""

    def _count(self, unit: Unit, ref: Ref, enemies: Iterable[Unit]) -> None:
        without = structs.replace(unit, gear=unit.gear | {self.id: System(destroyed=True)})
        for enemy in enemies:
            if detection.concealment(ref, unit, enemy) != detection.concealment(
                ref, without, enemy
            ):
                count_use(ref, unit, self)
                return

    def activated(self, unit: Unit, ref: Ref) -> None:
        self._count(unit, ref, detection.detected(ref, unit))

    def swept(self, unit: Unit, ref: Ref) -> None:
        enemies = ref.board.enemies(unit.side)
        self._count(unit, ref, (each for each in enemies if detection.in_view(ref, unit, each.at)))

    def aimed(self, unit: Unit, ref: Ref, target: Unit) -> None:
        self._count(unit, ref, [target])


class StealthDetection(Sensors, frozen=True, tag="stealth-detection"):
    """NEB-33. A cloak asks whether its observer has this."""

    divisor: Divisor = 2


class PassiveSensors(Sensors, frozen=True, tag="passive-sensors"):
    """NEB-31"""

    hexes: Count = 1

    def peer(self, concealment: Concealment, unit: Unit, target: Unit) -> Concealment:
        murky = sorted(filter(None, concealment.haze))
        return concealment._replace(haze=tuple(murky[self.hexes :]))
