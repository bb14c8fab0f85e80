"""SIL-45: Threat Value, a rough guide to what a unit is worth."""

from fractions import Fraction

from starhex._games.silhouette.ships.sheets import HULL, Sheet
from starhex._games.silhouette.ships.skills import QUALITIES

_FACTORS = tuple(map(Fraction, ("1/3", "2/5", "1/2", "2/3", "1", "3/2", "3", "9")))  # -4 to +3


def _factor(rating: int) -> Fraction:
    return _FACTORS[min(3, max(-4, rating)) + 4]


def offence(sheet: Sheet) -> Fraction:
    weapons = (mount.weapon.fired_by(sheet.crew) for mount in sheet.mounts)
    total = sum(((w.dm + w.rof) ** 2 + w.br**3) * _factor(w.accuracy) for w in weapons)
    return total * _factor(sheet.fire_control)


def defence(sheet: Sheet) -> Fraction:
    fastest, *others = sorted((6 * max(m.top, m.ground) for m in sheet.modes), reverse=True)
    speed = Fraction(fastest, 25) ** 3 + Fraction(sum(others), 6) ** 2
    return (sheet.sections[HULL].armour ** 2 + speed) * _factor(sheet.modes[0].manoeuvre)


def threat_value(sheet: Sheet, actions: int) -> int:
    value = (offence(sheet) + defence(sheet) + actions**3 + (2 * sheet.perks) ** 2) / 3
    return round(value * (QUALITIES[sheet.quality].value if sheet.quality else 1))
