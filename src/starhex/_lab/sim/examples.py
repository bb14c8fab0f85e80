"""Picks a typical and an extreme game out of any number."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from starhex._lab.matchup import Result


class Ending(NamedTuple):
    winner: str | None
    turns: int
    losses: tuple[int, ...]  # ships, by side


class Examples:
    """It keeps the first game with each ending."""

    def __init__(self) -> None:
        self.endings: Counter[Ending] = Counter()
        self._first: dict[Ending, tuple[int, Result]] = {}

    def add(self, number: int, result: Result) -> None:
        losses = tuple(account.ships_lost for account in result.accounts.values())
        ending = Ending(result.winner, result.turns, losses)
        self.endings[ending] += 1
        if ending not in self._first or number < self._first[ending][0]:
            self._first[ending] = number, result

    def picks(self) -> dict[str, tuple[int, Result]]:
        """By length and losses: the usual winner's game that is nearest the mean, and the game
        that is farthest from it."""
        endings = sorted(self.endings, key=lambda ending: self._first[ending][0])
        counts = [self.endings[ending] for ending in endings]
        oddness = dict.fromkeys(endings, 0.0)
        for values in zip(*((e.turns, *e.losses) for e in endings), strict=True):
            mean = fmean(values, counts)
            variance = fmean([(value - mean) ** 2 for value in values], counts) or 1
            for ending, value in zip(endings, values, strict=True):
                oddness[ending] += (value - mean) ** 2 / variance
        wins: Counter[str | None] = Counter()
        for ending in endings:
            wins[ending.winner] += self.endings[ending]
        ((usual, _),) = wins.most_common(1)
        typical = min((e for e in endings if e.winner == usual), key=oddness.__getitem__)
        extreme = max(endings, key=oddness.__getitem__)
        return {"typical": self._first[typical], "extreme": self._first[extreme]}
