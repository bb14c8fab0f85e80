"""The engine's arcs as tables, so that a bot can weigh every pose at once.

An offset lies on one of twelve rays, between two of them, or nowhere: that is its sector, and no
arc's edge cuts one. A *bearing* is a facing and a sector together, as an index into the tables.
"""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from starhex._bots.silhouette.tables import Floats, Ints
from starhex._core.hexes import Grid, Hex, Pose, bearings, within
from starhex._core.reach import bitboards
from starhex._games.silhouette.attacks.arcs import defence_arc, in_arc
from starhex._games.silhouette.ships.state import NOWHERE
from starhex._games.silhouette.ships.weapons import Arc

_LINES = ((1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (1, 2))


def _signs(q: Ints, r: Ints) -> Ints:
    sides = [(np.sign(a * q + b * r) + 1) * 3**n for n, (a, b) in enumerate(_LINES)]
    found: Ints = np.sum(sides, axis=0)
    return found


_NEAR = list(within(NOWHERE, 3))
_CODES, _FIRST = np.unique(_signs(*np.array(_NEAR).T), return_index=True)
SECTORS = len(_CODES)


def _tabled(rule: Callable[[Pose, Hex], int]) -> Ints:
    return np.array([rule(Pose(NOWHERE, way), _NEAR[n]) for way in range(6) for n in _FIRST])


def turned_away(pose: Pose, goal: Hex) -> int:
    return min(abs((pose.facing - way + 3) % 6 - 3) for way in bearings(pose.at, goal))


TURNED_AWAY = _tabled(turned_away)
DEFENCE_ARC = _tabled(lambda pose, attacker: defence_arc(pose, attacker).value)


@cache
def bears(arc: Arc) -> Floats:
    return _tabled(lambda pose, at: in_arc(pose, arc, at)).astype(np.float64)


class Chart:
    """A map's hexes by their bits, and the range and sector of any offset between two."""

    def __init__(self, grid: Grid) -> None:
        self.boards = boards = bitboards(grid)
        self.q, self.r = np.zeros((2, boards.size), np.intp)
        for bit, at in boards.hexes.items():
            self.q[bit], self.r[bit] = at
        high, wide = grid.rows, grid.columns + grid.rows // 2
        self._stride, self._centre = 2 * wide + 1, high * (2 * wide + 1) + wide
        self._keys = self.r * self._stride + self.q
        r, q = (each.ravel() for each in np.mgrid[-high : high + 1, -wide : wide + 1])
        self.range: Ints = length(q, r)
        self.sector: Ints = np.searchsorted(_CODES, _signs(q, r))
        self.opposite: Ints = self.sector[::-1].copy()

    def offsets(self, bits: Ints, to: Hex) -> Ints:
        """From each of these hexes, as an index into `range` and `sector`."""
        return self._centre + to.r * self._stride + to.q - self._keys[bits]

    def unpacked(self, bitboards: list[int]) -> tuple[Ints, Ints]:
        """Every bit that is set: in which of the bitboards, and where."""
        size = (self.boards.size + 7) // 8
        raw = np.frombuffer(b"".join(bits.to_bytes(size, "little") for bits in bitboards), np.uint8)
        (found,) = np.unpackbits(raw, bitorder="little").view(np.bool_).nonzero()
        board = found // (8 * size)
        return board, found - board * (8 * size)


def length(q: Ints, r: Ints) -> Ints:
    return (abs(q) + abs(r) + abs(q + r)) // 2


@lru_cache(maxsize=4)
def chart_of(grid: Grid) -> Chart:
    return Chart(grid)
