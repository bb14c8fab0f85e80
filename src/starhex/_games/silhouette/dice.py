"""SIL-1 to SIL-5: a roll as a function of its faces. Play, odds and bots all call it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import prod
from typing import NamedTuple

from starhex._core.dice import pool_chances


class Result(NamedTuple):
    total: int
    fumbled: bool = False

    def __str__(self) -> str:
        return f"{self.total} (a fumble)" if self.fumbled else str(self.total)

    def margin(self, threshold: int) -> int:
        """Above 0 is a success. A fumble always fails."""
        gap = self.total - threshold
        return min(gap, -1) if self.fumbled else gap

    def margin_over(self, other: "Result") -> int:
        """Against a resisting roll, which wins ties but cannot win with a fumble."""
        gap = self.margin(other.total)
        return max(gap, 1) if other.fumbled and not self.fumbled else gap


class Pool(NamedTuple):
    """Dice and their modifier. With no dice it is unskilled."""

    dice: int
    bonus: int = 0
    mild_fumble: bool = False  # a fumble loses the dice, but keeps the modifier
    helpless: bool = False  # there is no roll, and the total is 0

    @property
    def thrown(self) -> int:
        return 0 if self.helpless else self.dice or 2

    def result(self, faces: tuple[int, ...]) -> Result:
        if self.helpless:
            return Result(0)
        kept = max(faces) if self.dice else min(faces)
        if kept == 1:
            return Result(max(0, self.bonus) if self.mild_fumble else 0, fumbled=True)
        further_sixes = max(0, faces.count(6) - 1) if self.dice else 0
        return Result(max(0, kept + further_sixes + self.bonus))


@cache
def _throws(dice: int) -> list[tuple[tuple[int, ...], int]]:
    """One throw for each plain result, with the number of throws that come to the same."""
    plain, first = Pool(dice), dict[Result, tuple[int, ...]]()
    alike = pool_chances(
        plain.thrown, 6, lambda faces: first.setdefault(plain.result(faces), faces)
    )
    return [(faces, int(chance * 6**plain.thrown)) for faces, chance in alike.items()]


@lru_cache(maxsize=1 << 10)
def _ways(pool: Pool) -> list[tuple[Result, int]]:
    found: Counter[Result] = Counter()
    for faces, ways in [((), 1)] if pool.helpless else _throws(pool.dice):
        found[pool.result(faces)] += ways
    return list(found.items())


@lru_cache(maxsize=1 << 10)
def results(pool: Pool) -> Mapping[Result, Fraction]:
    return {result: Fraction(ways, 6**pool.thrown) for result, ways in _ways(pool)}


@lru_cache(maxsize=1 << 12)
def chance_to_beat(pool: Pool, threshold: int) -> Fraction:
    wins = (chance for result, chance in results(pool).items() if result.margin(threshold) > 0)
    return sum(wins, Fraction(0))


@lru_cache(maxsize=1 << 12)
def margins(pool: Pool, against: Pool, spoilers: tuple[Pool, ...] = ()) -> Mapping[int, Fraction]:
    """The chance of each margin in an opposed roll.

    Each spoiler may then cancel a success, making its margin 0, by beating the roll's total.
    """
    found: Counter[int] = Counter()
    answers = 6 ** sum(spoiler.thrown for spoiler in spoilers)
    for ours, ways in _ways(pool):
        stands = prod(
            sum(n for result, n in _ways(spoiler) if result.margin(ours.total) <= 0)
            for spoiler in spoilers
        )
        for theirs, their_ways in _ways(against):
            margin, both = ours.margin_over(theirs), ways * their_ways
            if margin > 0 and stands < answers:
                found[0] += both * (answers - stands)
            found[margin] += both * (stands if margin > 0 else answers)
    return {margin: Fraction(ways, found.total()) for margin, ways in found.items()}


def chance_to_win(pool: Pool, against: Pool) -> Fraction:
    wins = (chance for margin, chance in margins(pool, against).items() if margin > 0)
    return sum(wins, Fraction(0))
