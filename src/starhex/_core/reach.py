"""Everywhere a piece can fly, found for all hexes at once with one bit to a hex."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import Literal, NamedTuple

from msgspec import Struct

from starhex._core.hexes import DIRECTIONS, Grid, Hex, Pose

# How a piece came to its pose. It never turns twice in a hex, nor slips twice running.
Arrival = Literal["ahead", "slip", "turn"]
ARRIVALS: tuple[Arrival, ...] = ("ahead", "slip", "turn")


class Costs(Struct, frozen=True):
    """Movement points for each step, all at least 1. A hex ahead costs 1."""

    turn: int
    slip: int | None = None


class Bitboards:
    """Numbers the hexes of a map so that a step in any direction is a shift."""

    def __init__(self, grid: Grid) -> None:
        # Two spare bits to a row catch whatever is shifted off its ends.
        self.stride = grid.columns + 2
        self.size = self.stride * grid.rows
        self.shifts = tuple(dr * self.stride + dq for dq, dr in DIRECTIONS)
        self.hexes = {self.index(at): at for at in grid.hexes()}
        self._indices = {at: index for index, at in self.hexes.items()}
        self.everywhere = self.of(self._indices)

    def index(self, at: Hex) -> int:
        return at.r * self.stride + at.q

    def of(self, hexes: Iterable[Hex]) -> int:
        """The bits of those that are on the map."""
        bits = 0
        for at in hexes:
            if (index := self._indices.get(at)) is not None:
                bits |= 1 << index
        return bits

    @staticmethod
    def indices(bits: int) -> Iterator[int]:
        while bits:
            lowest = bits & -bits
            yield lowest.bit_length() - 1
            bits ^= lowest


@lru_cache(maxsize=8)
def bitboards(grid: Grid) -> Bitboards:
    return Bitboards(grid)


class Node(NamedTuple):
    cost: int
    arrival: Arrival
    facing: int
    bit: int


class Reach:
    """The poses within some movement points, of which `least` must be spent.

    `blocked` bars the way, and `occupied` only a stop.
    """

    def __init__(
        self,
        grid: Grid,
        start: Pose,
        points: int,
        costs: Costs,
        *,
        arrival: Arrival = "ahead",
        least: int = 0,
        blocked: Iterable[Hex] = (),
        occupied: Iterable[Hex] = (),
    ) -> None:
        self.boards = boards = bitboards(grid)
        self.points = points
        self._least = least
        self._costs = costs
        self._empty = ~boards.of(occupied)
        # _layers[arrival][cost][facing] holds the hexes reached for exactly that cost.
        self._layers = {way: [[0] * 6 for _ in range(points + 1)] for way in ARRIVALS}
        self._layers[arrival][0][start.facing] = boards.of([start.at])
        self._spread(boards.everywhere & ~boards.of(blocked))

    def _spread(self, free: int) -> None:
        ahead, slipped, turned = (self._layers[way] for way in ARRIVALS)
        turn, slip, shifts = self._costs.turn, self._costs.slip, self.boards.shifts
        for cost in range(self.points):
            for facing, shift in enumerate(shifts):
                may_turn = ahead[cost][facing] | slipped[cost][facing]
                here = may_turn | turned[cost][facing]
                if not here:
                    continue
                left, right = (facing - 1) % 6, (facing + 1) % 6
                ahead[cost + 1][facing] = _shifted(here, shift) & free
                if cost + turn <= self.points:
                    turned[cost + turn][left] |= may_turn
                    turned[cost + turn][right] |= may_turn
                if slip and cost + slip <= self.points:
                    may_slip = ahead[cost][facing] | turned[cost][facing]
                    aside = _shifted(may_slip, shifts[left]) | _shifted(may_slip, shifts[right])
                    slipped[cost + slip][facing] = aside & free

    def ends(self, arrivals: Iterable[Arrival] = ARRIVALS, spare: int = 0) -> list[int]:
        """By facing, the hexes where a move can stop with `spare` points left over."""
        affordable = slice(self._least, max(0, self.points - spare + 1))
        layers = [layer for way in arrivals for layer in self._layers[way][affordable]]
        by_facing = zip([0] * 6, *layers, strict=True)
        return [reduce(or_, filter(None, bits), 0) & self._empty for bits in by_facing]

    def poses(self) -> list[Pose]:
        return [
            Pose(self.boards.hexes[bit], facing)
            for facing, bits in enumerate(self.ends())
            for bit in self.boards.indices(bits)
        ]

    def nodes(self) -> Iterator[Node]:
        """Cheapest first: the ways into each pose by each kind of arrival, up to the first that
        spends enough."""
        seen = {way: [0] * 6 for way in ARRIVALS}
        for cost in range(self.points + 1):
            for way in ARRIVALS:
                for facing, bits in enumerate(self._layers[way][cost]):
                    for bit in self.boards.indices(bits & ~seen[way][facing]):
                        yield Node(cost, way, facing, bit)
                    if cost >= self._least:
                        seen[way][facing] |= bits

    def path(self, to: Pose, arrivals: tuple[Arrival, ...] = ARRIVALS) -> list[str]:
        """The steps of a cheapest path to a pose that is within reach."""
        bit = self.boards.index(to.at)
        node = next(
            Node(cost, way, to.facing, bit)
            for cost in range(self._least, self.points + 1)
            for way in arrivals
            if self._layers[way][cost][to.facing] >> bit & 1
        )
        steps = []
        while node.cost:
            node, step = self.before(node)
            steps.append(step)
        return steps[::-1]

    def before(self, node: Node) -> tuple[Node, str]:
        """The node that leads to this one, and the step between them."""
        for step, price, arrivals, facing, bit in self._ways_into(node):
            cost = node.cost - price
            for way in arrivals if cost >= 0 and bit >= 0 else ():
                if self._layers[way][cost][facing] >> bit & 1:
                    return Node(cost, way, facing, bit), step
        raise ValueError(f"Nothing leads to {node}.")

    def _ways_into(self, node: Node) -> Iterator[tuple[str, int, tuple[Arrival, ...], int, int]]:
        _, arrival, facing, bit = node
        shifts, costs = self.boards.shifts, self._costs
        if arrival == "ahead":
            yield "ahead", 1, ARRIVALS, facing, bit - shifts[facing]
            return
        for hand, side in (("left", -1), ("right", 1)):
            if arrival == "turn":
                yield hand, costs.turn, ("ahead", "slip"), (facing - side) % 6, bit
            elif costs.slip:
                came_from = bit - shifts[(facing + side) % 6]
                yield f"slip-{hand}", costs.slip, ("ahead", "turn"), facing, came_from


def _shifted(bits: int, shift: int) -> int:
    return bits << shift if shift > 0 else bits >> -shift
