"""How many games to play next: as many as were asked for, or until an answer is sharp enough."""

from collections.abc import Iterable
from typing import NamedTuple

from starhex._lab.intervals import Estimate, games_to_narrow


class Pace(NamedTuple):
    most: int
    reach: float | None = None  # of an interval, either way, at which to stop short of the most
    first: int = 1  # games, in the first round
    least: int = 1  # games, before an interval is believed
    step: int = 1  # each round but the last ends on a multiple of it

    def goal(self, played: int, estimates: Iterable[Estimate]) -> int:
        """The games that it will take in all, as it now seems."""
        if self.reach is None:
            return self.most
        needed = games_to_narrow(estimates, played, self.reach)
        return min(self.most, max(self.least, needed))

    def next_round(self, played: int, goal: int) -> int:
        """At most as many again. At least a twentieth, or it would creep up on its goal."""
        if goal <= played:
            return 0
        end = max(min(goal, max(self.first, 2 * played)), played + played // 20)
        return min(self.most, end + -end % self.step) - played
