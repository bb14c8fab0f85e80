"""Picks a move from the engine's routes, and with it a band, and whether to fire first."""

from collections.abc import Callable, Iterable
from heapq import heapify, heappop
from typing import NamedTuple, TypeVar

from starhex._bots.silhouette.appraisal import Appraisal, Stance
from starhex._core.hexes import Hex, bearings, distance
from starhex._games.silhouette.board import Band, Leg
from starhex._games.silhouette.moving.helm import STOP, Helm, helm_of
from starhex._games.silhouette.moving.routes import Route, routes
from starhex._games.silhouette.sensing import space

T = TypeVar("T")

SECOND_THOUGHTS = 24  # the most places whose lines of fire are checked
TURNED_AWAY = 0.02  # points for each hexside by which it does not face its goal
ADRIFT = 3.0  # and for each hex by which its drift would carry it into trouble
HEADLONG = 0.3  # or is more than it could undo in a round


class Move(NamedTuple):
    score: float
    path: str
    fire_first: Band | None = None  # the band to announce, if its shots are better from here


def best_move(view: Appraisal) -> Move | None:
    helm = helm_of(view.sight, view.unit)
    if helm.band is None:
        helm.points = min(helm.points, view.unit.combat)  # faster than that, it could not shoot
    every = list(routes(helm, helm.start).values())
    if not (safe := [route for route in every if not (route.risk or helm.peril(route.leg))]):
        return _desperate(helm, every)
    shots_here: dict[Band, float] = {}

    def from_here(band: Band) -> float:
        if band not in shots_here:
            shots_here[band] = 0 if helm.band else view.offence(view.here._replace(band=band))
        return shots_here[band]

    def score(route: Route, rough: bool) -> float:
        stance = _stance(helm, route.leg)
        shots = max(view.offence(stance, rough=rough), from_here(stance.band))
        awkward = TURNED_AWAY * _turned_away(route.leg, view.goal.at) + _drift(helm, route.leg)
        return shots + view.standing(stance, rough=rough) - awkward

    worth, route = best_of(_facing_the_goal(helm, safe, view.goal.at), score)
    stance = _stance(helm, route.leg)
    first = from_here(stance.band) > view.offence(stance)
    return Move(worth, " ".join([*route.steps, STOP]), stance.band if first else None)


def best_of(places: list[T], score: Callable[[T, bool], float]) -> tuple[float, T]:
    """Score all roughly, then the likeliest with care, until none of the rest could be better."""
    queue = [(-score(place, True), number) for number, place in enumerate(places)]
    heapify(queue)
    best = -float("inf"), places[0]
    for _ in range(min(SECOND_THOUGHTS, len(queue))):
        hope, number = heappop(queue)
        if -hope <= best[0]:
            break
        best = max(best, (score(places[number], False), places[number]), key=lambda pair: pair[0])
    return best


def _stance(helm: Helm, leg: Leg) -> Stance:
    return Stance(leg.pose, helm.band_of(leg), helm.speed_of(leg))


def _turned_away(leg: Leg, goal: Hex) -> int:
    return min(abs((leg.facing - way + 3) % 6 - 3) for way in bearings(leg.at, goal))


def _facing_the_goal(helm: Helm, among: Iterable[Route], goal: Hex) -> list[Route]:
    """For each hex and number of MP, the route that ends most nearly facing the goal."""
    best: dict[tuple[Hex, Band], tuple[tuple[int, int, int], Route]] = {}
    for route in among:
        leg = route.leg
        away, key = _turned_away(leg, goal), (leg.at, helm.band_of(leg))
        rank = max(1, away), -leg.hexes, away
        if key not in best or rank < best[key][0]:
            best[key] = rank, route
    return [route for _, route in best.values()]


def _drift(helm: Helm, leg: Leg) -> float:
    """Under vector movement, the trouble that this move stores up for the next."""
    unit = helm.unit
    if unit.velocity is None:
        return 0
    onward = space.straight(leg.at, leg.at.plus(leg.at.since(unit.at)))
    trouble = sum(at not in helm.grid or at in helm.sight.kit.solid for at in onward)
    return ADRIFT * trouble + HEADLONG * max(0, len(onward) - unit.combat)


def _desperate(helm: Helm, every: list[Route]) -> Move | None:
    """No route is safe: take a gamble before a certain loss, and keep near where it is."""

    def dread(route: Route) -> tuple[bool, bool, int]:
        doomed = bool(route.risk and route.risk.ending == "danger")
        return route.leg.at not in helm.grid, doomed, distance(route.leg.at, helm.unit.at)

    if not (route := min(every, key=dread, default=None)):
        return None
    return Move(0, " ".join(route.steps if route.risk else [*route.steps, STOP]))
