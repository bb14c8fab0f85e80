"""Missile launchers, and a salvo as a pure function of its dice."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial

from starhex._core.dice import handful_ways
from starhex._games.silent_death.guns.attack import Odds, Result, odds_of
from starhex._games.silent_death.ships.state import Ship

MISSILES = "Missiles"  # in the accounts, which count them by the salvo
SALVO_SIZES = (10, 5)
MISSILE_DIE = 6


def salvo_damage(faces: Sequence[int], dv: int) -> int:
    """SD-27: the highest dice added, and 1 for each missile. A miss is 0."""
    return max(faces) * faces.count(max(faces)) + len(faces) if sum(faces) >= dv else 0


@lru_cache(maxsize=1024)
def salvo_odds(missiles: int, dv: int, dr: int, box_absorbs: int) -> Odds:
    return odds_of(_salvo_results(missiles, dv), dr, box_absorbs)


@lru_cache(maxsize=256)
def _salvo_results(missiles: int, dv: int) -> Counter[Result]:
    ways = handful_ways((MISSILE_DIE,) * missiles, partial(salvo_damage, dv=dv))
    return Counter({Result(damage > 0, damage): count for damage, count in ways.items()})


def launchers(ship: Ship) -> list[int]:
    return [number for number, mount in enumerate(ship.sheet.mounts) if not mount.gun]


def salvo_sizes(ship: Ship, launcher: int) -> list[int]:
    return [size for size in SALVO_SIZES if size <= (ship.mounts[launcher].ammunition or 0)]
