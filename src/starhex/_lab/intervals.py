"""95% intervals, and how many games it takes to narrow one."""

from collections.abc import Iterable
from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def reach(self) -> float:
        """Half of the interval's width."""
        return (self.high - self.low) / 2

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The interval for the chance of a win. A draw may count as half of one."""
    if not games:
        return 0.0, 1.0
    centre = (wins + Z**2 / 2) / (games + Z**2)
    spread = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    # The ends are exact, which rounding would spoil.
    return centre - spread if wins else 0.0, centre + spread if wins < games else 1.0


def rate(wins: float, games: int) -> Estimate:
    return Estimate(wins / (games or 1), *wilson(wins, games))


def gain(gained: int, lost: int, games: int) -> Estimate:
    """The change in a win rate on the same seeds, from the games whose result changed.

    It is Agresti and Min's interval, which adds half a game of each kind."""
    padded = games + 2
    centre = (gained - lost) / padded
    spread = Z * sqrt((gained + lost + 1) / padded - centre**2) / sqrt(padded)
    return Estimate(
        (gained - lost) / (games or 1), max(-1, centre - spread), min(1, centre + spread)
    )


def games_to_narrow(estimates: Iterable[Estimate], games: int, reach: float) -> int:
    """In all, for the widest of intervals that rest on this many. Width falls as their root."""
    widest = max(estimate.reach for estimate in estimates)
    return games if widest <= reach else ceil(games * (widest / reach) ** 2)
