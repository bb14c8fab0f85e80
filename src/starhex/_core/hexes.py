"""Hex geometry, in integers. Hexes stand on a point, so rows run from west to east."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product, starmap
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

Compass = Literal["E", "SE", "SW", "W", "NW", "NE"]
# A facing is an index into these two: 0 is east, and adding 1 turns right.
COMPASS: tuple[Compass, ...] = get_args(Compass)
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
EAST, WEST = 0, 3
_made = tuple.__new__  # twice as quick as calling a NamedTuple


class Hex(NamedTuple):
    """Axial coordinates: q grows to the east, r to the south-east."""

    q: int
    r: int

    def step(self, facing: int, hexes: int = 1) -> "Hex":
        dq, dr = DIRECTIONS[facing % 6]
        return _made(Hex, (self.q + dq * hexes, self.r + dr * hexes))

    def plus(self, offset: "Hex") -> "Hex":
        return _made(Hex, (self.q + offset.q, self.r + offset.r))

    def since(self, origin: "Hex") -> "Hex":
        """The offset that leads here from another hex."""
        return _made(Hex, (self.q - origin.q, self.r - origin.r))


class Pose(NamedTuple):
    at: Hex
    facing: int


def distance(a: Hex, b: Hex) -> int:
    dq, dr = a.q - b.q, a.r - b.r
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def rotated(offset: Hex, hexsides: int) -> Hex:
    """An offset turned to the right about the origin."""
    q, r = offset
    for _ in range(hexsides % 6):
        q, r = -r, q + r
    return Hex(q, r)


def bearings(origin: Hex, target: Hex) -> tuple[int, ...]:
    """The facings whose 60-degree wedge holds the target: two on a boundary, six in one hex."""
    return _bearings(target.q - origin.q, target.r - origin.r)


@lru_cache(maxsize=1 << 14)
def _bearings(dq: int, dr: int) -> tuple[int, ...]:
    along = [_dot(dq, dr, *direction) for direction in DIRECTIONS]
    most = max(along)
    return tuple(facing for facing in range(6) if along[facing] == most)


def line_enters(start: Hex, end: Hex, between: Hex) -> bool:
    """Whether the centre-to-centre line passes inside a third hex. Grazing an edge does not."""
    dq, dr = end.q - start.q, end.r - start.r
    hq, hr = between.q - start.q, between.r - start.r
    if hq * (dq - hq) < 0 or hr * (dr - hr) < 0:  # outside the box that holds both ends
        return False
    # Both sides are areas, tripled so that the hex's corners fall on integers.
    farthest_corner = max(abs(dq + 2 * dr), abs(dq - dr), abs(2 * dq + dr))
    if 3 * abs(dq * hr - dr * hq) >= farthest_corner:
        return False
    return 0 < _dot(hq, hr, dq, dr) < _dot(dq, dr, dq, dr)


@lru_cache(maxsize=1 << 12)
def hexes_entered(dq: int, dr: int) -> tuple[Hex, ...]:
    """Those that the line from the origin to an offset passes inside, without its ends."""
    origin, offset = Hex(0, 0), Hex(dq, dr)
    box = product(range(min(0, dq), max(0, dq) + 1), range(min(0, dr), max(0, dr) + 1))
    return tuple(at for at in starmap(Hex, box) if line_enters(origin, offset, at))


def hexes_between(start: Hex, end: Hex) -> Iterator[tuple[Hex, ...]]:
    """One hex for each step of the line, without its ends; two where it runs between them."""
    for step in _steps_between(end.q - start.q, end.r - start.r):
        yield tuple(Hex(start.q + dq, start.r + dr) for dq, dr in step)


@lru_cache(maxsize=1 << 14)
def _steps_between(dq: int, dr: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    length, steps = distance(Hex(0, 0), Hex(dq, dr)), []
    for step in range(1, length):
        q, r = dq * step, dr * step  # a point on the line, in units of 1/length
        gaps = {}
        for corner in product((q // length, q // length + 1), (r // length, r // length + 1)):
            gap = corner[0] * length - q, corner[1] * length - r
            gaps[corner] = _dot(*gap, *gap)
        steps.append(tuple(corner for corner, gap in gaps.items() if gap == min(gaps.values())))
    return tuple(steps)


def _dot(aq: int, ar: int, bq: int, br: int) -> int:
    return 2 * (aq * bq + ar * br) + aq * br + ar * bq


def within(centre: Hex, radius: int) -> Iterator[Hex]:
    for dr in range(-radius, radius + 1):
        for dq in range(max(-radius, -radius - dr), min(radius, radius - dr) + 1):
            yield Hex(centre.q + dq, centre.r + dr)


@lru_cache(maxsize=256)
def fan(radius: int, wedges: frozenset[int]) -> list[tuple[Hex, int]]:
    """The offsets on any of these bearings, but the origin, each with its distance."""
    origin = Hex(0, 0)
    held = (at for at in within(origin, radius) if not wedges.isdisjoint(bearings(origin, at)))
    return [(at, distance(origin, at)) for at in held if at != origin]


def hex_at(column: int, row: int) -> Hex:
    """The hex that players call "column,row". Both count from 1 in the north-west corner."""
    return Hex(column - 1 - (row - 1) // 2, row - 1)


def column_row(at: Hex) -> tuple[int, int]:
    return at.q + at.r // 2 + 1, at.r + 1


def hex_name(at: Hex) -> str:
    return "{},{}".format(*column_row(at))


class Grid(Struct, frozen=True):
    """A rectangular map."""

    columns: int
    rows: int

    def __contains__(self, at: Hex) -> bool:
        return 0 <= at.r < self.rows and 0 <= at.q + at.r // 2 < self.columns

    def hexes(self) -> list[Hex]:
        rows, columns = range(1, self.rows + 1), range(1, self.columns + 1)
        return [hex_at(column, row) for row in rows for column in columns]

    def wrapped(self, at: Hex) -> Hex:
        """Where something that leaves by one edge comes back on the other."""
        if at in self:
            return at
        column, row = column_row(at)
        return hex_at((column - 1) % self.columns + 1, (row - 1) % self.rows + 1)
