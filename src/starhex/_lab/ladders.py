"""The handicaps that whole ships allow, and which of them to play next."""

from bisect import bisect
from math import log
from typing import NamedTuple

from starhex._lab.inquiries import MOST_SHIPS

_LEAST_SHARE = 0.2  # of the games, on the farther rung: the slope is read from the two


class Rung(NamedTuple):
    ours: int
    theirs: int

    @property
    def handicap(self) -> float:
        return log(self.theirs / self.ours)


class Ladder:
    """The smaller side keeps its size, and the larger gains a ship on each rung."""

    def __init__(self, smaller: int) -> None:
        self.smaller = smaller
        larger = range(smaller + 1, MOST_SHIPS + 1)
        harder = [Rung(smaller, ships) for ships in larger]
        easier = [Rung(ships, smaller) for ships in reversed(larger)]
        self.rungs = [*easier, Rung(smaller, smaller), *harder]
        self.end = self.rungs[-1].handicap

    def around(self, even: float, pairs: int) -> dict[Rung, int]:
        """Shares pairs of games between the rungs on either side, with more for the nearer."""
        index = bisect([rung.handicap for rung in self.rungs], even, 1, len(self.rungs) - 1)
        below, above = self.rungs[index - 1 : index + 1]
        part = (even - below.handicap) / (above.handicap - below.handicap)
        harder = round(pairs * min(1 - _LEAST_SHARE, max(_LEAST_SHARE, part)))
        return {rung: n for rung, n in ((below, pairs - harder), (above, harder)) if n}
