"""Everything that a battle changes: the units, what lies on the map, and what each side knows."""

from typing import Literal

from msgspec import Struct

from starhex._core.hexes import Hex, Pose
from starhex._core.views import Ground
from starhex._games.silhouette.ships.state import Status, Unit
from starhex._games.silhouette.ships.weapons import Weapon


class Zone(Struct, omit_defaults=True):
    """Something that a unit has put on the map, in plain view: smoke, a wall or a barrage."""

    ground: Ground
    label: str
    side: str
    by: str
    hexes: list[Hex]
    rounds: int | None = None  # end phases until it is gone
    strength: int = 0  # its obscurement, armour or damage multiplier
    total: int = 0  # the roll that it was made with
    weapon: Weapon | None = None
    altitude: int | None = None  # the one level that a barrage fills


class Contact(Struct):
    """What a side knows of an enemy that it has seen."""

    name: str
    side: str
    art: str
    last: Pose
    round: int
    live: bool = True
    announced: Literal["live", "lost", "glimpsed"] = "glimpsed"


class Fix(Struct, frozen=True, omit_defaults=True):
    """A hold that one unit has on another."""

    kind: str
    by: str
    on: str
    lasting: bool = False  # else it ends with the round


class Intel(Struct, omit_defaults=True):
    """What only one side knows."""

    contacts: dict[str, Contact] = {}
    fixes: list[Fix] = []
    command_points: int = 0
    round_points: int = 0  # command points that end with the round


class Board(Struct, omit_defaults=True):
    units: dict[str, Unit]
    intel: dict[str, Intel]
    zones: list[Zone] = []
    queue: list[str] = []  # units whose place in the round is settled, and who are yet to take it
    rota: list[str] = []  # the sides, as they take turns to activate any others

    def flying(self, side: str | None = None) -> list[Unit]:
        return [u for u in self.units.values() if u.status == "flying" and side in (None, u.side)]

    def allies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.flying(unit.side) if other.id != unit.id]

    def enemies(self, side: str) -> list[Unit]:
        return [u for u in self.units.values() if u.status == "flying" and u.side != side]

    def squadrons(self, carrier: Unit, status: Status) -> list[Unit]:
        return [u for u in self.units.values() if u.carrier == carrier.id and u.status == status]

    def knows(self, side: str, unit: Unit) -> bool:
        """Whether a side may be shown a unit, and told what happens to it."""
        if unit.side == side:
            return True
        if contact := self.intel[side].contacts.get(unit.id):
            return contact.live
        return bool(unit.carrier and not unit.flying and self.knows(side, self.units[unit.carrier]))

    def holders(self, side: str, kind: str, on: Unit) -> list[str]:
        """A side's units with such a fix. On a board that another side sees, there are none."""
        fixes = self.intel[side].fixes if side in self.intel else ()
        return [fix.by for fix in fixes if fix.on == on.id and fix.kind == kind]

    def has_fix(self, kind: str, by: Unit, on: Unit) -> bool:
        return by.id in self.holders(by.side, kind, on)

    def fix(self, kind: str, by: Unit, on: Unit, *, lasting: bool = False) -> None:
        if not self.has_fix(kind, by, on):
            self.intel[by.side].fixes.append(Fix(kind, by.id, on.id, lasting))
