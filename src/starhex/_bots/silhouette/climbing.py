"""Picks the level for a move before its route, so that routes are searched at one level only."""

from collections.abc import Iterator

from starhex._bots.silhouette.appraisal import Appraisal, Stance
from starhex._core.hexes import Pose, bearings
from starhex._games.silhouette.board import Leg
from starhex._games.silhouette.mospeada.air import air_of
from starhex._games.silhouette.mospeada.lift import LimitedFlight
from starhex._games.silhouette.moving.helm import Helm
from starhex._games.silhouette.sensing import space

VERTIGO = 0.25  # points for flying so low that a stall would be sure to end in a crash
FIDGET = 0.01  # and for each level changed


def ground_step(view: Appraisal, helm: Helm) -> str | None:
    """A unit that can only hop keeps to the ground, and any other keeps off it."""
    unit, start = view.unit, helm.start
    hops = any(unit.working(LimitedFlight))
    if hops == unit.landed or unit.altitude is None or (unit.altitude and not hops):
        return None
    step = "dive" if hops else "climb"
    return step if helm.step(start, step) else None


def change_of_level(view: Appraisal, helm: Helm) -> tuple[Leg, list[str]]:
    """The climb or dive with which to begin, and where it leads."""
    if not view.unit.altitude:
        return helm.start, []
    return max(_levels(helm), key=lambda way: _promise(view, helm, way[0]) - FIDGET * len(way[1]))


def _levels(helm: Helm) -> Iterator[tuple[Leg, list[str]]]:
    yield helm.start, []
    for step in ("climb", "dive"):
        leg, steps = helm.start, list[str]()
        while (after := helm.step(leg, step)) and not helm.risk(after):
            leg, steps = after, [*steps, step]
            yield leg, steps


def _promise(view: Appraisal, helm: Helm, leg: Leg) -> float:
    """The best that it could do with the MP that are left, flying straight at its goal."""
    goal = view.goal
    left = max(0, helm.points - leg.spent)  # damage in mid-move may leave fewer than it has spent
    line = [leg.at, *space.straight(leg.at, goal.station)][: left + 1]
    ended = leg._replace(spent=helm.points, hexes=leg.hexes + left)
    stances = (
        Stance(Pose(at, bearings(at, goal.at)[0]), helm.band_of(ended), ended.hexes, leg.altitude)
        for at in line[-1::-2]
    )
    low = VERTIGO * float(air_of(view.sight).crash_chance(leg.altitude or 0))
    return max(view.score(stance, rough=True) for stance in stances) - low
