"""The boxes that a ship may lose to torpedoes, mines and rocks, by where it ends its move."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from starhex._bots.geometry import Bools, Floats, Geometry, Ints, geometry
from starhex._bots.silent_death.ordnance import torpedo_boxes
from starhex._core.hexes import Pose, distance, rotated
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.hazards import ASTEROID_DICE
from starhex._games.silent_death.options.asteroids import after_drifting
from starhex._games.silent_death.options.drift import Drift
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


def lying_in_wait(sight: Seen, ship: Ship, bits: Ints) -> Floats:
    """From ordnance that chases nobody, and from the asteroids' next drift."""
    board, kit, boards = sight.board, sight.kit, geometry(sight.kit.grid).boards
    boxes = np.zeros(boards.size)
    for torpedo in board.torpedoes.values():
        guidance = kit.guidance[torpedo.warhead]
        if danger := set(guidance.danger(torpedo)):
            average = guidance.warhead.average
            boxes[boards.indices_of(danger)] += average
            if torpedo.side != ship.side and any(guidance.tripwire(torpedo)):
                around = {at.step(way) for at in danger for way in range(6)} - danger
                boxes[boards.indices_of(around)] += CREEPING * average
    if board.asteroids:
        boxes[boards.indices_of(after_drifting(sight))] += ROCK
    return boxes.take(bits)


def drift_die(sight: Seen, ship: Ship) -> int:
    rules = (rule for rule in sight.kit.hooks.units if isinstance(rule, Drift))
    return max((rule.die(ship.drive) for rule in rules), default=0)


def drifting(sight: Seen, die: int, bits: Ints) -> Floats:
    """By facing, from the rocks that its own drift may carry it into."""
    boards, rocks = geometry(sight.kit.grid).boards, after_drifting(sight)
    boxes = np.zeros((6, boards.size))
    for facing in range(6):
        for hexes in range(die, 0, -1):
            short = boards.indices_of(at.step(facing, -hexes) for at in rocks)
            boxes[facing, short] = ROCK * (die - hexes + 1) / die
    return boxes.take(bits, axis=1)


@lru_cache(maxsize=128)
def _torpedo_reach(tables: Geometry, speed: int, turn_cost: int, facing: int) -> Bools:
    return tables.marked(rotated(route.at, facing) for route in open_space_routes(speed, turn_cost))
