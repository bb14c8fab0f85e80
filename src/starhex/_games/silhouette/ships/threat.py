"""SIL-45: Threat Value, a rough guide to what a unit is worth."""

from collections.abc import Iterator
from fractions import Fraction

from starhex._core.survey import Item
from starhex._games.silhouette.ships.sheets import HULL, Sheet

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


def crew_factor(sheet: Sheet) -> Fraction:
    """It gives SIL-6's factor for each of the four qualities, and so serves for any pilot."""
    if not (sheet.quality or sheet.pilot):
        return Fraction(1)
    return Fraction(sheet.skill("pilot").dice + sheet.skill("gunnery").dice, 4) ** 2


def threat(sheet: Sheet, actions: int) -> Iterator[Item]:
    """The parts of its value. It is the running total that is rounded, so that they add up."""
    parts = {
        "Offence": offence(sheet),
        "Defence": defence(sheet),
        "Actions and perks": Fraction(actions**3 + (2 * sheet.perk_count) ** 2),
    }
    total = Fraction(0)
    for label, value in parts.items():
        before, total = round(total), total + value / 3
        yield Item(f"{label}: a third of {round(value):,}", round(total) - before, "SIL-45")
    if (factor := crew_factor(sheet)) != 1:
        label = f"{sheet.pilot or 'Crew'}: times {float(factor):.3g}"
        yield Item(label, round(total * factor) - round(total), "SIL-6")
