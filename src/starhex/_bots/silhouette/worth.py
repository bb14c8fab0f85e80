"""What harm is worth to the cadet. Every plan is weighed in these points."""

from fractions import Fraction
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from starhex._core.views import Preview
from starhex._games.silhouette.attacks.blasts import bystanders, in_path
from starhex._games.silhouette.attacks.rolls import multiplier
from starhex._games.silhouette.dice import Pool, margins
from starhex._games.silhouette.harm.damage import armour, section_struck, severity_of, shield_of
from starhex._games.silhouette.harm.hits import SEVERITIES, Hit
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL, Place
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Weapon

# The share of a unit that is lost to no effect, light damage, heavy damage and overkill.
_LOSSES: dict[Place, tuple[float, ...]] = {
    "core": (0, 0.12, 0.35, 1),
    "aft": (0, 0.1, 0.35, 0.85),
    "mount": (0, 0.03, 0.08, 0.2),
    "bay": (0, 0.02, 0.06, 0.2),
}
FOCUS = 0.25  # how much more a battered unit is worth, so that fire is concentrated
BATTERED = 4  # points of armour lost
_OBJECTIVE = 2  # times its worth, for a structure and for a ship that is a danger to one


class Plate(NamedTuple):
    """Somewhere that a hit may land."""

    chance: float
    armour: int
    losses: tuple[float, ...]  # by severity


def prize(sight: Seen, unit: Unit) -> float:
    """What the whole of a unit is worth."""
    theirs = (other for other in sight.board.units.values() if other.side != unit.side)
    prizes = (other for other in theirs if other.is_structure and other.flying)
    decisive = unit.is_structure or any(_could_raze(sight, unit, each) for each in prizes)
    return sqrt(unit.sheet.size) * (_OBJECTIVE if decisive else 1) * (1 + FOCUS * _wear(unit))


def _could_raze(sight: Seen, unit: Unit, structure: Unit) -> bool:
    if structure.at in sight.kit.solid:
        return bombards(unit)
    return any(2 * mount.weapon.dm >= structure.hull.armour for mount in unit.sheet.mounts)


def _wear(unit: Unit) -> float:
    """From 0 to 1. What is hurt already is the nearer to falling silent."""
    if unit.is_squadron:
        return 1 - unit.crew / unit.sheet.crew
    parts = zip(unit.sheet.sections, unit.sections, strict=True)
    return min(1, sum(part.armour - section.armour for part, section in parts) / BATTERED)


def bombards(unit: Unit, hexes: int = 1) -> bool:
    return unit.fold(Gear.reaches_surface, False, hexes)


def hits_a_friend(sight: Seen, firer: Unit, weapon: Weapon, target: Unit) -> bool:
    return any(unit.side == firer.side for unit in bystanders(sight, firer, weapon, target))


def swept(sight: Seen, firer: Unit, weapon: Weapon, target: Unit) -> float:
    """What a beam takes from the others in its path, even on a miss."""
    least = multiplier(weapon, firer.range_to(target))
    return sum(
        prize(sight, unit) * loss(least, plates(unit, Hit.by_weapon(unit, firer, weapon)))
        for unit in in_path(sight, firer, weapon, target)
    )


def plates(unit: Unit, hit: Hit) -> tuple[Plate, ...]:
    free, full = shield_of(unit)
    shield = full if unit.actions else free
    if len(unit.sections) == 1:
        return (Plate(1, armour(unit, HULL, shield, hit), losses_of(unit, HULL)),)
    shares = _shares(unit) if hit.section is None else {hit.section: 1.0}
    chances: dict[tuple[int, tuple[float, ...]], float] = {}
    for section, share in shares.items():
        plate = armour(unit, section, shield, hit), losses_of(unit, section)
        chances[plate] = chances.get(plate, 0) + share
    return tuple(Plate(chance, *plate) for plate, chance in chances.items())


def _shares(unit: Unit) -> dict[int, float]:
    found: dict[int, float] = {}
    for face in range(1, 7):
        for section in (sections := section_struck(unit, face)):
            found[section] = found.get(section, 0) + 1 / (6 * len(sections))
    return found


def losses_of(unit: Unit, section: int) -> tuple[float, ...]:
    if unit.is_squadron:
        return tuple(severity / unit.sheet.crew for severity in range(len(SEVERITIES)))
    return _LOSSES[unit.sheet.sections[section].place]


@lru_cache(maxsize=1 << 12)
def hits(attack: Pool, defence: Pool, spoilers: tuple[Pool, ...] = ()) -> dict[int, float]:
    """The chance of each margin of success."""
    spread = margins(attack, defence, spoilers)
    return {margin: float(chance) for margin, chance in spread.items() if margin > 0}


@lru_cache(maxsize=1 << 14)
def loss(damage: int, struck: tuple[Plate, ...]) -> float:
    """The share of a unit that so much damage takes, on average."""
    return sum(plate.chance * plate.losses[severity_of(damage, plate.armour)] for plate in struck)


def chance_of(preview: Preview) -> float:
    """The chance that a player would be shown, or certainty if there is none."""
    return float(Fraction(preview.chance or 1))
