"""A hit, as it passes from the attack to the damage tables."""

from typing import Self

from msgspec import Struct

from starhex._games.silhouette.ships.sheets import HULL, Place
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import ROWS, Row, Weapon

SEVERITIES = ("no effect", "light", "heavy", "overkill")
NO_EFFECT, LIGHT, HEAVY, OVERKILL = range(len(SEVERITIES))

_ROWS: dict[Place, tuple[Row, ...]] = {
    "core": ROWS,
    "aft": ("structure", "movement", "auxiliary"),
    "mount": ("fire control", "auxiliary"),
    "bay": ("auxiliary",),
}


def rows_of(place: Place) -> tuple[Row, ...]:
    """SIL-46: the systems that a kind of section has."""
    return _ROWS[place]


class Aim(Struct, frozen=True, omit_defaults=True):
    section: int | None = None
    row: Row | None = None


ANYWHERE = Aim()


class Hit(Struct, frozen=True, omit_defaults=True):
    target: str
    section: int | None = HULL  # None until a die decides
    by: str | None = None
    called: Row | None = None
    location: Row | None = None
    haywire: bool = False
    piercing: bool = False
    heat: bool = False
    weapon: str = ""  # what the accounts credit it to

    @classmethod
    def by_weapon(cls, target: Unit, firer: Unit, weapon: Weapon, aim: Aim = ANYWHERE) -> Self:
        traits = weapon.location, weapon.haywire, weapon.piercing, weapon.heat
        return cls(target.id, aim.section, firer.id, aim.row, *traits, weapon.name)


def part_name(unit: Unit, section: int) -> str:
    """As it reads after "the ship's"."""
    name = unit.sheet.sections[section].name
    return name if unit.sheet.sections[section].place == "mount" else name.lower()
