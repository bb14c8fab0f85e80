"""SIL-1 to SIL-5: a roll as a function of its faces. Play, odds and bots all call it."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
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


@lru_cache(maxsize=1 << 10)
def results(pool: Pool) -> Mapping[Result, Fraction]:
    return pool_chances(pool.thrown, 6, pool.result)


@lru_cache(maxsize=1 << 12)
def chance_to_beat(pool: Pool, threshold: int) -> Fraction:
    wins = (chance for result, chance in results(pool).items() if result.margin(threshold) > 0)
    return sum(wins, Fraction(0))


@lru_cache(maxsize=1 << 12)
def margins(pool: Pool, against: Pool, spoilers: tuple[Pool, ...] = ()) -> Mapping[int, Fraction]:
    """The chance of each margin in an opposed roll.

    Each spoiler may then cancel a success, making its margin 0, by beating the roll's total.
    """
    found: dict[int, Fraction] = {}
    for ours, chance in results(pool).items():
        stands = Fraction(1)
        for spoiler in spoilers:
            stands *= 1 - chance_to_beat(spoiler, ours.total)
        for theirs, their_chance in results(against).items():
            margin, both = ours.margin_over(theirs), chance * their_chance
            if margin > 0 and stands < 1:
                found[0] = found.get(0, 0) + both * (1 - stands)
                both *= stands
            found[margin] = found.get(margin, 0) + both
    return found


def chance_to_win(pool: Pool, against: Pool) -> Fraction:
    wins = (chance for margin, chance in margins(pool, against).items() if margin > 0)
    return sum(wins, Fraction(0))
