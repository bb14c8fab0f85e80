"""The boxes that a ship may lose to torpedoes, mines and rocks, by where it ends its move."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from starhex._bots.silent_death.geometry import Bools, Floats, Geometry, Ints, geometry
from starhex._bots.silent_death.ordnance import torpedo_boxes
from starhex._core.hexes import Grid, Hex, Pose, distance, rotated
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.hazards import ASTEROID_DICE
from starhex._games.silent_death.options.asteroids import drifted
from starhex._games.silent_death.options.drift import Drift
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.pursuit import open_space_routes

ROCK = sum(ASTEROID_DICE) / 2  # boxes
CREEPING = 0.5  # the chance that a mine which could creep within reach does


def chasing(sight: Seen, ship: Ship, keys: Ints) -> Floats | float:
    """From the torpedoes that could catch it. Those that fly together count together."""
    stacks = defaultdict(list)
    for torpedo in sight.board.tracking(ship):
        warhead = sight.kit.warheads[torpedo.warhead]
        if distance(torpedo.at, ship.at) <= warhead.speed + ship.movement_points:
            pose = Pose(torpedo.at, torpedo.facing)
            stacks[pose, warhead.speed, warhead.turn_cost].append(warhead)
    tables = geometry(sight.kit.grid)
    boxes: Floats | float = 0.0
    for (pose, speed, turn_cost), warheads in stacks.items():
        caught = _torpedo_reach(tables, speed, turn_cost, pose.facing)
        boxes += torpedo_boxes(warheads, ship) * caught.take(tables.offsets(pose.at, keys))
    return boxes


def lying_in_wait(sight: Seen, ship: Ship, bits: Ints) -> Floats | float:
    """From ordnance that chases nobody."""
    if not (loose := [each for each in sight.board.torpedoes.values() if not each.target]):
        return 0.0
    boards = geometry(sight.kit.grid).boards
    boxes = np.zeros(boards.size)
    for torpedo in loose:
        guidance = sight.kit.guidance[torpedo.warhead]
        danger, average = set(guidance.danger(torpedo)), guidance.warhead.average
        boxes[boards.indices_of(danger)] += average
        if torpedo.side != ship.side and any(guidance.tripwire(torpedo)):
            around = {at.step(way) for at in danger for way in range(6)} - danger
            boxes[boards.indices_of(around)] += CREEPING * average
    return boxes.take(bits)


class Rocks:
    """The asteroids as they lie for a turn. `boxes` has what their drift will do, by hex."""

    def __init__(self, grid: Grid, hexes: tuple[Hex, ...], heading: int) -> None:
        tables = geometry(grid)
        self._boards = boards = tables.boards
        self._next = [drifted(grid, at, heading) for at in hexes]
        self.keys = tables.keys_of(hexes)
        self.boxes: Floats = np.zeros(boards.size)
        self.boxes[boards.indices_of(self._next)] = ROCK

    def in_the_way(self, die: int) -> Floats:
        """By facing and hex, from those that a ship's own drift may then carry it into."""
        boxes = np.zeros((6, self._boards.size))
        for facing in range(6):
            for hexes in range(die, 0, -1):
                short = self._boards.indices_of(at.step(facing, -hexes) for at in self._next)
                boxes[facing, short] = ROCK * (die - hexes + 1) / die
        return boxes


_rocks = lru_cache(maxsize=8)(Rocks)


def rocks(sight: Seen) -> Rocks:
    board = sight.board
    return _rocks(sight.kit.grid, tuple(board.asteroids.values()), board.asteroid_heading)


def drift_die(sight: Seen, ship: Ship) -> int:
    rules = sight.kit.hooks.of_kind(Drift)
    return rules[0].die(ship.drive) if rules else 0


@lru_cache(maxsize=128)
def _torpedo_reach(tables: Geometry, speed: int, turn_cost: int, facing: int) -> Bools:
    return tables.marked(rotated(route.at, facing) for route in open_space_routes(speed, turn_cost))
