"""Every safe way for a move to end, as arrays, with the path to any one of them."""

from abc import ABC, abstractmethod
from copy import copy
from functools import lru_cache
from operator import or_

import numpy as np

from starhex._bots.silhouette.appraisal import Stance
from starhex._bots.silhouette.bearings import chart_of
from starhex._bots.silhouette.climbing import Plan
from starhex._bots.silhouette.survey import Stances
from starhex._bots.silhouette.tables import Floats
from starhex._core.hexes import Grid, Hex, Pose
from starhex._core.reach import Layer, bitboards
from starhex._games.silhouette.moving.bands import BANDS, speed_modifier
from starhex._games.silhouette.moving.helm import STOP, Helm
from starhex._games.silhouette.moving.reach import Reach, Stage
from starhex._games.silhouette.moving.routes import routes
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.state import Band

LOOK_AHEAD = 3  # hexes
BOXED_IN = 0.02  # points for each of those that is rock, or off the map
CORNERED = 0.2  # and the same for a unit that will have to keep moving
MOST_THRUST = 6  # MP that are searched under vector movement
ADRIFT = 3.0  # points for each hex by which its drift would carry it into trouble
HEADLONG = 0.3  # or is more than it could undo in a round


class Endings(ABC):
    plan: Plan
    stances: Stances
    trouble: Floats  # that each stores up for the next move

    @abstractmethod
    def stance(self, index: int) -> Stance: ...

    @abstractmethod
    def steps(self, index: int) -> list[str]: ...


def endings_of(helm: Helm, plan: Plan) -> Endings | None:
    found = _Flown(helm, plan) if helm.unit.velocity is None else _Coasted(helm, plan)
    return found if len(found.trouble) else None


class _Flown(Endings):
    """Each pose in each band, at the best speed for defence."""

    def __init__(self, helm: Helm, plan: Plan) -> None:
        self.plan, self._chart = plan, chart_of(helm.grid)
        self._reach = reach = Reach(helm, plan.start, plan.landing)
        least = helm.least if plan.lands else max(helm.least, helm.stall)
        bands: dict[int, int] = {}  # by MP spent
        groups: dict[tuple[int, int], list[Stage]] = {}
        for stage in reach.poses:
            if (spent := stage.spent + plan.landing) >= least:
                if spent not in bands:
                    bands[spent] = BANDS.index(helm.band_of(plan.start._replace(spent=spent)))
                groups.setdefault((bands[spent], speed_modifier(stage.hexes)), []).append(stage)
        self._groups = sorted(groups.items(), key=lambda group: (group[0][0], -group[0][1]))
        taken: dict[int, Layer] = {}
        boards: list[int] = []
        for (band, _), stages in self._groups:
            poses = before = taken.get(band, (0,) * 6)
            for stage in stages:
                poses = tuple(map(or_, poses, reach.poses[stage]))
            boards += [now ^ old for now, old in zip(poses, before, strict=True)]
            taken[band] = poses
        board, bit = self._chart.unpacked(boards)
        self._group = group = board // 6
        facing = board - 6 * group
        band_of, dodge_of = np.array([key for key, _ in self._groups], np.intp).reshape(-1, 2).T
        level = np.full(len(bit), plan.level or 0)
        self.stances = Stances(bit, facing, band_of[group], dodge_of[group], level)
        price = CORNERED if helm.stall or helm.unit.at_top else BOXED_IN
        self.trouble = price * _in_the_way(helm.grid, helm.sight.kit.solid)[facing, bit]

    def _found(self, index: int) -> tuple[Pose, Band, Stage]:
        at = self._chart.boards.hexes[self.stances.bit.item(index)]
        pose = Pose(at, self.stances.facing.item(index))
        (band, _), stages = self._groups[self._group.item(index)]
        holding = (stage for stage in stages if self._reach.holds(stage, pose))
        return pose, BANDS[band], max(holding, key=lambda stage: (stage.way, stage.hexes, stage))

    def stance(self, index: int) -> Stance:
        pose, band, stage = self._found(index)
        return Stance(pose, band, stage.hexes, self.plan.level)

    def steps(self, index: int) -> list[str]:
        pose, _, stage = self._found(index)
        last = "dive" if self.plan.lands else STOP
        return [*self.plan.steps, *self._reach.steps(stage, pose), last]


@lru_cache(maxsize=4)
def _in_the_way(grid: Grid, solid: frozenset[Hex]) -> Floats:
    """By facing and bit, how many of the next few hexes it could not fly through."""
    boards, chart = bitboards(grid), chart_of(grid)
    free = boards.everywhere & ~boards.of(solid)
    found = np.full((6, boards.size), float(LOOK_AHEAD))
    runs: Layer = (free,) * 6
    for _ in range(LOOK_AHEAD):
        runs = boards.stepped(runs, free)  # the hexes with so long a clear run behind them
        behind, bit = chart.unpacked(list(runs))
        found[(behind + 3) % 6, bit] -= 1
    return found


class _Coasted(Endings):
    """Under vector movement."""

    def __init__(self, helm: Helm, plan: Plan) -> None:
        self.plan, unit, kit = plan, helm.unit, helm.sight.kit
        thrust, gentle = min(unit.combat, MOST_THRUST), copy(helm)
        gentle.points = min(helm.points, plan.start.spent + thrust)
        found = routes(gentle, plan.start).values()

        def trouble(at: Hex) -> float:
            onward = space.straight(at, at.plus(at.since(unit.at)))
            lost = sum(each not in kit.grid or each in kit.solid for each in onward)
            return ADRIFT * lost + HEADLONG * max(0, len(onward) - thrust)

        legs = {route.leg.at: route.leg for route in found}
        safe = {at: trouble(at) for at, leg in legs.items() if not helm.peril(leg)}
        band_of = [
            helm.band_of(plan.start._replace(spent=n)) for n in range(plan.start.spent + thrust + 1)
        ]
        self._routes = [route for route in found if route.leg.at in safe]
        self._stances = [
            Stance(leg.pose, band_of[leg.spent], helm.speed_of(leg))
            for leg in (route.leg for route in self._routes)
        ]
        self.trouble = np.array([safe[route.leg.at] for route in self._routes])
        if self._stances:
            self.stances = Stances.of(chart_of(helm.grid), self._stances)

    def stance(self, index: int) -> Stance:
        return self._stances[index]

    def steps(self, index: int) -> list[str]:
        return [*self._routes[index].steps, STOP]
