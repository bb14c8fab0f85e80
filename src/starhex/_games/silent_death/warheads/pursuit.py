"""SD-30: the route that a torpedo takes."""

from collections.abc import Collection
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from starhex._core.hexes import Hex, Pose, bearings, distance, rotated

LEFT, AHEAD, RIGHT = -1, 0, 1  # in this order, so that a tie goes to the left
ORIGIN = Hex(0, 0)


class Route(NamedTuple):
    """From the origin, facing east. Routes sort from the best to the worst."""

    cost: int
    turns: int
    steps: tuple[int, ...]
    at: Hex
    facing: int


def pursue(
    start: Pose, target: Hex, speed: int, turn_cost: int, rocks: Collection[Hex]
) -> list[Pose]:
    """The poses on the cheapest way into the target's hex, or else to as near as it can get."""

    def seen_from_torpedo(at: Hex) -> Hex:
        return rotated(Hex(at.q - start.at.q, at.r - start.at.r), -start.facing)

    offset = seen_from_torpedo(target)
    path = _flown(start, _best_in_open_space(offset, speed, turn_cost))
    # Asteroids only take routes away, so a best route that misses them all is still the best.
    if any(pose.at in rocks for pose in path):
        near = {seen_from_torpedo(rock) for rock in rocks if distance(rock, start.at) <= speed}
        path = _flown(start, _best(_routes(speed, turn_cost, near, offset), offset))
    return path


@lru_cache(maxsize=64)
def open_space_routes(speed: int, turn_cost: int) -> list[Route]:
    return _routes(speed, turn_cost, (), None)


@lru_cache(maxsize=1 << 14)
def _best_in_open_space(target: Hex, speed: int, turn_cost: int) -> Route:
    return _best(open_space_routes(speed, turn_cost), target)


def _best(routes: list[Route], target: Hex) -> Route:
    gaps = {at: distance(at, target) for at in {route.at for route in routes}}
    least = min(gaps.values())
    nearest = [route for route in routes if gaps[route.at] == least]
    if least == 0:
        return nearest[0]
    return min(nearest, key=lambda r: (r.facing not in bearings(r.at, target), r.turns, r.steps))


def _routes(speed: int, turn_cost: int, rocks: Collection[Hex], target: Hex | None) -> list[Route]:
    """The best route to each pose, cheapest first. The search ends once it enters `target`."""
    found, seen = [], set()
    queue = [Route(0, 0, (), ORIGIN, 0)]
    while queue:
        route = cost, turns, steps, at, facing = heappop(queue)
        just_turned = bool(steps and steps[-1])
        if (at, facing, just_turned) in seen:
            continue
        seen.add((at, facing, just_turned))
        found.append(route)
        if at == target:
            break
        if cost < speed and (ahead := at.step(facing)) not in rocks:
            heappush(queue, Route(cost + 1, turns, (*steps, AHEAD), ahead, facing))
        if cost + turn_cost <= speed and not just_turned:
            for hand in (LEFT, RIGHT):
                turned = (facing + hand) % 6
                heappush(queue, Route(cost + turn_cost, turns + 1, (*steps, hand), at, turned))
    return found


def _flown(start: Pose, route: Route) -> list[Pose]:
    (at, facing), path = start, []
    for step in route.steps:
        at, facing = (at, (facing + step) % 6) if step else (at.step(facing), facing)
        path.append(Pose(at, facing))
    return path
