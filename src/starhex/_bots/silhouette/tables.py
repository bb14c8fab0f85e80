"""What an attack takes from its target on average, for every pair of bonuses at once."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from starhex._bots.silhouette.worth import Plate, loss
from starhex._games.silhouette.dice import Pool, Result, chance_to_beat, results

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]

ATTACK, DEFENCE = range(-16, 15), range(-13, 13)  # the bonuses that a table holds
ROW, PAGE = len(DEFENCE), len(DEFENCE) * len(ATTACK)
_TOTALS = 26  # any higher is counted as the highest
_RESULTS = [Result(total, fumbled) for fumbled in (False, True) for total in range(_TOTALS)]


def cell(attack: int, defence: int) -> int:
    return (within(attack, ATTACK) - ATTACK.start) * ROW + within(defence, DEFENCE) - DEFENCE.start


def within(bonus: int, bounds: range) -> int:
    return bonus if bonus in bounds else bounds.start if bonus < 0 else bounds[-1]


@lru_cache(maxsize=1 << 10)
def table(
    attack: Pool,
    defence: Pool,
    spoilers: tuple[Pool, ...],
    multipliers: tuple[int, ...],
    struck: tuple[Plate, ...],
    linked: int,
) -> Floats:
    """The share of the target that is lost: a page of cells for each multiplier, and then a 0.

    The two pools are given with no bonus. Each weapon of a link fires until one misses.
    """
    ours, theirs = _chances(attack, ATTACK), _chances(defence, DEFENCE).T
    for spoiler in spoilers:
        ours = ours * _evades(spoiler)
    hit = ours @ (_margins() > 0) @ theirs
    rolled = sum(hit**earlier for earlier in range(linked))
    pages = (ours @ _losses(each, struck)[_margins()] @ theirs * rolled for each in multipliers)
    cells: Floats = np.concatenate([*(page.ravel() for page in pages), np.zeros(1)])
    return np.minimum(cells, 1.0)


@cache
def _margins() -> Ints:
    return np.array([[max(0, a.margin_over(b)) for b in _RESULTS] for a in _RESULTS])


@lru_cache(maxsize=1 << 6)
def _chances(pool: Pool, bonuses: range) -> Floats:
    found = np.zeros((len(bonuses), len(_RESULTS)))
    for row, bonus in enumerate(bonuses):
        for result, chance in results(pool._replace(bonus=bonus)).items():
            found[row, result.fumbled * _TOTALS + min(result.total, _TOTALS - 1)] += float(chance)
    return found


@lru_cache(maxsize=1 << 8)
def _evades(spoiler: Pool) -> Floats:
    return np.array([1 - float(chance_to_beat(spoiler, result.total)) for result in _RESULTS])


@lru_cache(maxsize=1 << 10)
def _losses(multiplier: int, struck: tuple[Plate, ...]) -> Floats:
    return np.array([loss(margin * multiplier, struck) for margin in range(_TOTALS)])
