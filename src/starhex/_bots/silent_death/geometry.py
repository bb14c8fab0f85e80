"""Hex geometry as NumPy tables, so that a bot can weigh every hex at once."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from starhex._core.hexes import Grid, Hex, column_row, hex_at, hexes_entered, within
from starhex._core.reach import bitboards

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

SECTORS = 12  # even: the inside of a facing's wedge; odd: the boundary to its right
FAR = 40  # tables by range lump everything from here on together
SHADE = 15  # hexes within which the tables know what blocks a line of fire
_OFF_MAP = 12  # hexes: torpedoes fly there, and a ship may be expected to
_ORIGIN = Hex(0, 0)
_NEARBY = list(within(_ORIGIN, SHADE))

# A cell is a sector and a range, as one index.
CELL_SECTOR, CELL_RANGE = np.divmod(np.arange(SECTORS * (FAR + 1)), FAR + 1)
# By facing, the cell that each cell is when counted from the nose.
FROM_NOSE: Ints = (CELL_SECTOR - 2 * np.arange(6)[:, None]) % SECTORS * (FAR + 1) + CELL_RANGE
OPPOSITE: Ints = FROM_NOSE[3]  # the cell of the way back


def sector_bearings(sector: int) -> set[int]:
    return {sector // 2, (sector + 1) // 2 % 6}


def _sectors(q: Ints, r: Ints) -> Ints:
    # Each boundary between two wedges is a line on which one of three sums is 0.
    wedges = np.arctan2(r * 3**0.5, 2 * q + r) / (np.pi / 3)
    on_boundary = ((q - r) * (q + 2 * r) * (2 * q + r) == 0) & ((q != 0) | (r != 0))
    sectors: Floats = np.where(on_boundary, np.rint(2 * wedges), 2 * np.rint(wedges)) % SECTORS
    return sectors.astype(np.intp)


class Geometry:
    """Gives each hex a key, such that `centre + key(b) - key(a)` indexes a table of offsets."""

    def __init__(self, grid: Grid) -> None:
        self.boards = boards = bitboards(grid)
        self._grid = grid
        self._high = high = max(SHADE, grid.rows + _OFF_MAP)
        self._wide = wide = grid.columns + _OFF_MAP + high // 2 + 1
        self._stride = 2 * wide + 1
        self.centre = high * self._stride + wide
        r, q = (each.ravel() for each in np.mgrid[-high : high + 1, -wide : wide + 1])
        self.range: Ints = (abs(q) + abs(r) + abs(q + r)) // 2
        self.cell: Ints = _sectors(q, r) * (FAR + 1) + np.minimum(self.range, FAR)
        self._nearby: Ints = np.full(len(self.range), len(_NEARBY))
        self._nearby[self.centre + self.keys_of(_NEARBY)] = range(len(_NEARBY))
        self.keys: Ints = np.zeros(boards.size, dtype=np.intp)  # by bitboard index
        self.facing_out: Floats = np.zeros((6, boards.size))  # 1 with the nose at the edge
        bits, on_map = list(boards.hexes), self.marked(boards.hexes.values())
        self.keys[bits] = self.keys_of(boards.hexes.values())
        for facing, hexes in product(range(6), (1, 2, 3, 4)):
            ahead = self.keys[bits] + self.centre + self.key(_ORIGIN.step(facing, hexes))
            self.facing_out[facing, bits] += ~on_map[ahead] / 4

    def key(self, at: Hex) -> int:
        return at.r * self._stride + at.q

    def cell_of(self, offset: Hex) -> int:
        return int(self.cell[self.centre + self.key(offset)])

    def keys_of(self, hexes: Iterable[Hex]) -> Ints:
        return np.array([r * self._stride + q for q, r in hexes], dtype=np.intp)

    def offsets(self, origin: Hex, keys: Ints) -> Ints:
        """Where some hexes lie from another, as indexes into the tables."""
        if origin not in self._grid:  # one that is too far off for the tables counts as nearer
            (column, row), grid = column_row(origin), self._grid
            column = min(max(column, -_OFF_MAP), grid.columns + _OFF_MAP)
            origin = hex_at(column, min(max(row, -_OFF_MAP), grid.rows + _OFF_MAP))
        return keys + (self.centre - self.key(origin))

    def shaded(self, offsets: Ints, rocks: Ints) -> Bools:
        """Which offsets lie behind a rock, as seen from where both are measured."""
        shadows = _shadows().take(self._nearby.take(rocks), axis=0)
        shade: Bools = np.bitwise_or.reduce(shadows).view(np.bool_)
        return shade.take(self._nearby.take(offsets))

    def marked(self, offsets: Iterable[Hex]) -> Bools:
        table = np.zeros(len(self.range), dtype=np.bool_)
        held = (at for at in offsets if abs(at.q) <= self._wide and abs(at.r) <= self._high)
        table[self.centre + self.keys_of(held)] = True
        return table

    def unpacked(self, bitboards: list[int]) -> Bools:
        """One row of flags for each bitboard."""
        length = (self.boards.size + 7) // 8
        raw = b"".join([bits.to_bytes(length, "little") for bits in bitboards])
        flags = np.unpackbits(np.frombuffer(raw, np.uint8), bitorder="little")
        return flags.view(np.bool_).reshape(len(bitboards), -1)


@lru_cache(maxsize=4)
def geometry(grid: Grid) -> Geometry:
    return Geometry(grid)


@cache
def _shadows() -> NDArray[np.uint64]:
    """[a rock, a hex behind it], both numbered as in `_NEARBY`. One more stands for the rest.

    The flags come eight to a number, which makes rows quick to merge.
    """
    numbers = {at: number for number, at in enumerate(_NEARBY)}
    table = np.zeros((len(numbers) + 1, len(numbers) // 8 * 8 + 8), dtype=np.bool_)
    for behind, number in numbers.items():
        table[[numbers[rock] for rock in hexes_entered(*behind) if rock in numbers], number] = True
    return table.view(np.uint64)
