"""SIL-42: what a ship's shield adds to her armour."""

from typing import ClassVar

from starhex._games.silhouette.harm.damage import Shield
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.perks import Divisor
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Amount


class Shields(Gear, frozen=True, tag="shield"):
    listed: ClassVar[bool] = False

    dm: Amount = 0  # her hull's
    divisor: Divisor = 4  # unless she spends an action on it

    def shield(self, shield: Shield, unit: Unit) -> Shield:
        return Shield(self.dm // self.divisor, self.dm)
