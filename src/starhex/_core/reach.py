"""Everywhere a piece can fly, found for all hexes at once with one bit to a hex."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from typing import Literal

from msgspec import Struct

from starhex._core.hexes import DIRECTIONS, Grid, Hex, Pose

# How a piece came to its pose. It never turns twice in a hex, nor slips twice running.
Arrival = Literal["ahead", "slip", "turn"]
ARRIVALS: tuple[Arrival, ...] = ("ahead", "slip", "turn")

Layer = tuple[int, ...]  # a bitboard for each facing
_NOWHERE: Layer = (0,) * 6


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
        for index in map(self._indices.get, hexes):
            if index is not None:
                bits |= 1 << index
        return bits

    def indices_of(self, hexes: Iterable[Hex]) -> list[int]:
        return [index for index in map(self._indices.get, hexes) if index is not None]

    def stepped(self, layer: Layer, free: int) -> Layer:
        """Every piece one hex ahead, where that is free."""
        (e, se, sw, w, nw, ne), row = layer, self.stride
        return (
            e << 1 & free,
            se << row & free,
            sw << row - 1 & free,
            w >> 1 & free,
            nw >> row & free,
            ne >> row - 1 & free,
        )

    @staticmethod
    def indices(bits: int) -> Iterator[int]:
        while bits:
            lowest = bits & -bits
            yield lowest.bit_length() - 1
            bits ^= lowest


@lru_cache(maxsize=8)
def bitboards(grid: Grid) -> Bitboards:
    return Bitboards(grid)


class Node(Struct, frozen=True, gc=False):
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
        first = (*_NOWHERE[: start.facing], boards.of([start.at]), *_NOWHERE[start.facing + 1 :])
        # _layers[arrival][cost] holds the hexes reached for exactly that cost.
        self._layers = {way: [first if way == arrival else _NOWHERE] for way in ARRIVALS}
        self._anyhow = [first]
        self._may_turn = [_NOWHERE if arrival == "turn" else first]
        self._spread(_free(boards, tuple(blocked)))

    def _spread(self, free: int) -> None:
        ahead, slipped, turned = self._layers.values()
        anyhow, may_turn, stepped = self._anyhow, self._may_turn, self.boards.stepped
        turn, slip = self._costs.turn, self._costs.slip
        for cost in range(1, self.points + 1):
            straight, aside = stepped(anyhow[-1], free), _NOWHERE
            ahead.append(straight)
            if slip and cost >= slip:
                may_slip = _either(ahead[cost - slip], turned[cost - slip])
                left = _right(stepped(_left(may_slip), free))
                aside = _either(left, _left(stepped(_right(may_slip), free)))
                straight = _either(straight, aside)
            slipped.append(aside)
            turned.append(_either_way(may_turn[cost - turn]) if cost >= turn else _NOWHERE)
            may_turn.append(straight)
            anyhow.append(_either(straight, turned[-1]))

    def ends(self, spare: int = 0, *, may_turn: bool = False) -> list[int]:
        """By facing, the hexes where a move can stop with `spare` points left over."""
        layers = self._may_turn if may_turn else self._anyhow
        affordable = layers[self._least : max(0, self.points - spare + 1)]
        return [bits & self._empty for bits in reduce(_either, affordable, _NOWHERE)]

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

    def _cheapest(self, to: Pose, may_turn: bool) -> Node:
        bit, layers = self.boards.index(to.at), self._may_turn if may_turn else self._anyhow
        cost = self._least
        while not layers[cost][to.facing] >> bit & 1:
            cost += 1
        return self._reached(cost, to.facing, bit)

    def path(self, to: Pose, *, may_turn: bool = False) -> list[str]:
        """The steps of a cheapest path to a pose that is within reach."""
        node, steps = self._cheapest(to, may_turn), []
        while node.cost:
            node, step = self.before(node)
            steps.append(step)
        return steps[::-1]

    def before(self, node: Node) -> tuple[Node, str]:
        """The node that leads to this one, and the step between them."""
        facing, bit, shifts = node.facing, node.bit, self.boards.shifts
        if node.arrival == "ahead":
            return self._reached(node.cost - 1, facing, bit - shifts[facing]), "ahead"
        for hand, side in (("left", -1), ("right", 1)):
            if node.arrival == "turn":
                cost, step = node.cost - self._costs.turn, hand
                found = self._node(cost, ("ahead", "slip"), (facing - side) % 6, bit)
            else:
                cost, step = node.cost - (self._costs.slip or 0), f"slip-{hand}"
                found = self._node(
                    cost, ("ahead", "turn"), facing, bit - shifts[(facing + side) % 6]
                )
            if found:
                return found, step
        raise LookupError(f"Nothing leads to {node}.")

    def _reached(self, cost: int, facing: int, bit: int) -> Node:
        if node := self._node(cost, ARRIVALS, facing, bit):
            return node
        raise LookupError(f"Nothing leads to bit {bit}, facing {facing}, for {cost} points.")

    def _node(self, cost: int, arrivals: tuple[Arrival, ...], facing: int, bit: int) -> Node | None:
        for way in arrivals if bit >= 0 else ():
            if self._layers[way][cost][facing] >> bit & 1:
                return Node(cost, way, facing, bit)
        return None


@lru_cache(maxsize=16)  # the same rocks bar every move of a turn
def _free(boards: Bitboards, blocked: tuple[Hex, ...]) -> int:
    return boards.everywhere & ~boards.of(blocked)


def _either(a: Layer, b: Layer) -> Layer:
    return a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3], a[4] | b[4], a[5] | b[5]


def _either_way(layer: Layer) -> Layer:
    """The same hexes, with every piece turned one side to the left or the right."""
    e, se, sw, w, nw, ne = layer
    return ne | se, e | sw, se | w, sw | nw, w | ne, nw | e


def _left(layer: Layer) -> Layer:
    return layer[1:] + layer[:1]


def _right(layer: Layer) -> Layer:
    return layer[-1:] + layer[:-1]
