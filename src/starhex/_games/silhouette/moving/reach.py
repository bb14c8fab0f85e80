"""Every pose that a move can come to at one level with no dice, by one bit to a hex.

`routes.py` also finds the gambles, and a path for each pose. This is for when speed matters more.
"""

from operator import or_
from typing import NamedTuple

from starhex._core.hexes import Hex, Pose
from starhex._core.reach import Layer, bitboards
from starhex._games.silhouette.moving.helm import ABOUT, Helm
from starhex._games.silhouette.ships.state import Leg

_NOWHERE: Layer = (0,) * 6


class Stage(NamedTuple):
    """How far some moves have come. The helm gives all that follows from it."""

    spent: int
    hexes: int
    way: int


class Reach:
    """For a helm whose steps ahead are real ones, which vector movement's are not."""

    def __init__(self, helm: Helm, start: Leg, kept: int = 0) -> None:
        """`kept` are MP that it must not spend."""
        self._helm, self._start = helm, start
        self._boards = boards = bitboards(helm.grid)
        fresh = start._replace(spent=0, turned=0, way=0)
        self._first = [turn for turn in helm.turns(start) if turn.sure]
        self._later = [turn for turn in helm.turns(fresh) if turn.sure]
        rough: dict[int, list[Hex]] = {}
        for at, terrain in helm.sight.kit.ground.items():
            if terrain.cost > 1:
                rough.setdefault(helm.cost_to_enter(at), []).append(at)
        safe = boards.everywhere & ~boards.of(helm.hazards(start.altitude))
        self._ground = {cost: safe & boards.of(at) for cost, at in rough.items() if cost > 1}
        self._ground[1] = safe & ~sum(self._ground.values())
        self._entered: dict[Stage, Layer] = {}
        self.poses: dict[Stage, Layer] = {}  # after any turn in the last hex
        if start.way >= 0:
            self._search(1, helm.points - kept)
        if start.way < 0 or (helm.astern and not start.way):
            self._search(-1, min(helm.points, helm.astern) - kept)

    def _search(self, way: int, points: int) -> None:
        start, most = self._start, self._helm.most_hexes
        here = 1 << self._boards.index(start.at)
        entered: dict[int, Layer] = {
            start.spent: tuple(here * (n == start.facing) for n in range(6))
        }
        hexes, turns = start.hexes, self._first
        while entered:
            turned: dict[int, Layer] = {}
            for spent, layer in entered.items():
                self._entered[Stage(spent, hexes, way)] = layer
                for _, sides, cost, _ in turns:
                    if spent + cost <= points or not sides:
                        _add(turned, spent + cost, layer[-sides:] + layer[:-sides])
            entered = {}
            for spent, layer in turned.items():
                self.poses[Stage(spent, hexes, way)] = layer
                for cost, ground in self._ground.items():
                    if spent + cost <= points and (most is None or hexes < most):
                        _add(entered, spent + cost, self._stepped(layer, ground, way))
            hexes, turns = hexes + 1, self._later

    def _stepped(self, layer: Layer, ground: int, way: int) -> Layer:
        if way > 0:
            return self._boards.stepped(layer, ground)
        reversing = self._boards.stepped(layer[ABOUT:] + layer[:ABOUT], ground)
        return reversing[ABOUT:] + reversing[:ABOUT]

    def holds(self, stage: Stage, pose: Pose) -> bool:
        return bool(self.poses[stage][pose.facing] >> self._boards.index(pose.at) & 1)

    def steps(self, stage: Stage, pose: Pose) -> list[str]:
        """A path to one of the poses of a stage."""
        (spent, hexes, way), (at, facing), steps = stage, pose, list[str]()
        while True:
            bit, arrived = self._boards.index(at), hexes == self._start.hexes
            for turn in self._first if arrived else self._later:
                layer = self._entered.get(Stage(spent - turn.cost, hexes, way), _NOWHERE)
                if layer[(facing - turn.sides) % 6] >> bit & 1:
                    break
            steps[:0] = [turn.step] * abs(turn.sides)
            if arrived:
                return steps
            steps.insert(0, "ahead" if way > 0 else "back")
            spent -= turn.cost + self._helm.cost_to_enter(at)
            facing = (facing - turn.sides) % 6
            hexes, at = hexes - 1, at.step(facing, -way)


def _add(layers: dict[int, Layer], key: int, layer: Layer) -> None:
    if old := layers.get(key):
        layers[key] = tuple(map(or_, old, layer))
    elif any(layer):
        layers[key] = layer
