"""Gear that is little more than its numbers."""

from typing import Annotated, ClassVar

from msgspec import Meta

from starhex._core.events import Report
from starhex._core.hexes import Hex
from starhex._core.wear import Dial, stock
from starhex._games.silhouette.attacks.arcs import in_arc
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import ROWS, Arc, Count, Row

Divisor = Annotated[int, Meta(ge=1, le=100)]

BACKED_UP = Report("sil.backed-up", "SIL-38", "A back-up takes the hit to {ship}'s {row}.", "good")


class Backup(Gear, frozen=True, tag="backup"):
    """SIL-38"""

    stacks: ClassVar[bool] = True

    rows: tuple[Row, ...] = ROWS
    uses: Count = 1

    def equip(self, unit: Unit) -> None:
        self.system(unit).level = self.uses

    def dials(self, unit: Unit) -> list[Dial]:
        return [stock(f"uses/{self.id}", self.name, self.system(unit), "level", self.uses)]

    def status(self, unit: Unit) -> str:
        return f"{self.system(unit).level} of {self.uses} left"

    def absorbs(self, absorbed: bool, unit: Unit, ref: Ref, section: int, row: Row) -> bool:
        system = self.system(unit)
        if absorbed or section != HULL or row not in self.rows or not system.level:
            return absorbed
        system.level -= 1
        tell(ref, BACKED_UP, ship=unit, row=row)
        return True


class RamPlate(Gear, frozen=True, tag="ram-plate"):
    """SIL-31"""

    arc: Arc = "F"
    divisor: Divisor = 2

    def collision(self, damage: int, unit: Unit, struck_from: Hex) -> int:
        return damage // self.divisor if in_arc(unit.pose, self.arc, struck_from) else damage
