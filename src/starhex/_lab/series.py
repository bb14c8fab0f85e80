"""A run of numbered games that is lengthened a stint at a time, and its totals so far."""

from typing import NamedTuple

import numpy as np

from starhex._lab.matchup import Fixture, Matchup, Result
from starhex._lab.tally import Tally


class Series:
    def __init__(self, *matchups: Matchup) -> None:
        """Several take turns, as when two forces change ends."""
        self.matchups = matchups
        self.tally = Tally(matchups[0])
        self.ordered = 0

    def fixture(self, number: int) -> Fixture:
        return Fixture(self.matchups[number % len(self.matchups)], number)

    def more(self, games: int) -> "Stint":
        self.ordered += games
        return Stint(self, range(self.ordered - games, self.ordered))

    def add(self, number: int, result: Result) -> None:
        """Results come in any order, and that must make no difference."""
        self.tally.add(result)


class Scored(Series):
    """It keeps one side's score in each game, to compare with another series on the same seeds."""

    def __init__(self, side: str, *matchups: Matchup) -> None:
        super().__init__(*matchups)
        self.side = side
        self.scores = np.zeros(0, np.float32)  # 1, a half or 0; NaN until the game is played

    def more(self, games: int) -> "Stint":
        self.scores = np.pad(self.scores, (0, games), constant_values=np.nan)
        return super().more(games)

    def add(self, number: int, result: Result) -> None:
        super().add(number, result)
        self.scores[number] = result.winner == self.side if result.winner else 0.5


class Stint(NamedTuple):
    series: Series
    numbers: range
