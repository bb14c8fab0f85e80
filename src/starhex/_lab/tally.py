"""Running totals of a matchup's games. They take the same room however many are played."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

from starhex._lab.matchup import Matchup, Result

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for the chance of a win."""
    if not games:
        return 0.0, 1.0
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    # The ends are exact, which rounding would spoil.
    return centre - spread if wins else 0.0, centre + spread if wins < games else 1.0


class Tally:
    def __init__(self, matchup: Matchup, results: Iterable[Result] = ()) -> None:
        _, kit = matchup.kit.unpack()
        self.wins = {side.id: 0 for side in kit.scenario.sides}
        self.wins_by_bot = dict.fromkeys(matchup.players.values(), 0)
        self.lengths: Counter[int] = Counter()  # games, by their turns
        self.decisions = 0
        self.seconds = 0.0  # of processor time
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        self.lengths[result.turns] += 1
        self.decisions += result.decisions
        self.seconds += result.seconds
        if result.winner:
            self.wins[result.winner] += 1
            if bot := result.players.get(result.winner):
                self.wins_by_bot[bot] += 1

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def draws(self) -> int:
        return self.games - sum(self.wins.values())

    @property
    def turns(self) -> float:
        """The mean length of a game."""
        return sum(turns * games for turns, games in self.lengths.items()) / (self.games or 1)
