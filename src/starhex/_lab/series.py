"""A run of numbered games that is lengthened a stint at a time, and its totals so far."""

from typing import NamedTuple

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


class Stint(NamedTuple):
    series: Series
    numbers: range
