"""Hex geometry as NumPy tables, so that a bot can weigh every hex at once."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from starhex._core.hexes import Grid, Hex, bearings, column_row, distance, hex_at
from starhex._core.reach import bitboards

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

SECTORS = 12  # even: the inside of a facing's wedge; odd: the boundary to its right
FAR = 40  # tables by range lump everything from here on together
_OFF_MAP = 12  # hexes: torpedoes fly there, and a ship may be expected to
_ORIGIN = Hex(0, 0)


def sector_bearings(sector: int) -> set[int]:
    return {sector // 2, (sector + 1) // 2 % 6}


def _sector(offset: Hex) -> int:
    first, *others = bearings(_ORIGIN, offset)
    if len(others) != 1:
        return 2 * first
    return 2 * first + 1 if others[0] == first + 1 else SECTORS - 1


class Geometry:
    """Gives each hex a key, such that `centre + key(b) - key(a)` indexes a table of offsets."""

    def __init__(self, grid: Grid) -> None:
        self.boards = boards = bitboards(grid)
        self._grid = grid
        self._high = high = grid.rows + _OFF_MAP
        self._wide = wide = grid.columns + _OFF_MAP + high // 2 + 1
        self._stride = 2 * wide + 1
        self.centre = high * self._stride + wide
        offsets = [Hex(q, r) for r in range(-high, high + 1) for q in range(-wide, wide + 1)]
        self.range: Ints = np.array([distance(_ORIGIN, offset) for offset in offsets])
        self.sector: Ints = np.array([_sector(offset) for offset in offsets])
        self.cell: Ints = self.sector * (FAR + 1) + np.minimum(self.range, FAR)
        self.keys: Ints = np.zeros(boards.size, dtype=np.intp)  # by bitboard index
        self.facing_out: Floats = np.zeros((6, boards.size))  # 1 with the nose at the edge
        for bit, at in boards.hexes.items():
            self.keys[bit] = self.key(at)
            for facing in range(6):
                off = sum(at.step(facing, hexes) not in grid for hexes in (1, 2, 3, 4))
                self.facing_out[facing, bit] = off / 4

    def key(self, at: Hex) -> int:
        return at.r * self._stride + at.q

    def near_map(self, at: Hex) -> Hex:
        """The hex, or if it is too far off the map for the tables, one at their edge."""
        if at in self._grid:
            return at
        (column, row), grid = column_row(at), self._grid
        column = min(max(column, -_OFF_MAP), grid.columns + _OFF_MAP)
        return hex_at(column, min(max(row, -_OFF_MAP), grid.rows + _OFF_MAP))

    def marked(self, offsets: Iterable[Hex]) -> Bools:
        table = np.zeros(len(self.range), dtype=np.bool_)
        held = (at for at in offsets if abs(at.q) <= self._wide and abs(at.r) <= self._high)
        table[[self.centre + self.key(offset) for offset in held]] = True
        return table

    def unpacked(self, bitboards: list[int]) -> Bools:
        """One row of flags for each bitboard."""
        length = (self.boards.size + 7) // 8
        raw = np.frombuffer(
            b"".join(bits.to_bytes(length, "little") for bits in bitboards), np.uint8
        )
        return np.unpackbits(raw, bitorder="little").view(np.bool_).reshape(len(bitboards), -1)


@lru_cache(maxsize=4)
def geometry(grid: Grid) -> Geometry:
    return Geometry(grid)
