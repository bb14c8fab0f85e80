"""Picks a move from the engine's routes, and with it a band, and whether to fire first."""

from collections.abc import Callable, Iterable
from heapq import heapify, heappop
from math import ceil, inf
from typing import NamedTuple, TypeVar

from starhex._bots.silhouette.appraisal import Appraisal, Stance
from starhex._bots.silhouette.climbing import change_of_level, ground_step
from starhex._core.hexes import Hex, bearings, distance
from starhex._games.silhouette.board import Band, Leg
from starhex._games.silhouette.moving.helm import STOP, helm_of
from starhex._games.silhouette.moving.routes import Route, routes
from starhex._games.silhouette.sensing import space

T = TypeVar("T")

STAGE = 5  # the most MP that are searched at once
SECOND_THOUGHTS = 24  # the most places whose lines of fire are checked
TURNED_AWAY = 0.02  # points for each hexside by which it does not face its goal
ADRIFT = 3.0  # and for each hex by which its drift would carry it into trouble
HEADLONG = 0.3  # or is more than it could undo in a round


class Move(NamedTuple):
    score: float
    path: str
    fire_first: Band | None = None  # the band to announce, if its shots are better from here


class Ending(NamedTuple):
    """A safe way for the move to end."""

    leg: Leg
    stance: Stance
    steps: list[str]


class Pilot:
    def __init__(self, view: Appraisal) -> None:
        self._view = view
        self._helm = helm_of(view.sight, view.unit)
        self._shots_from_here: dict[Band, float] = {}

    def best_move(self) -> Move | None:
        if step := ground_step(self._view, self._helm):
            return Move(self._view.score(self._view.here), step)
        if not (endings := self._in_stages() or self._endings(self._all_routes(), [])):
            return self._desperate()
        worth, (_, stance, steps) = best_of(endings, self._score)
        first = self._from_here(stance.band) > self._view.offence(stance)
        return Move(worth, " ".join([*steps, STOP]), stance.band if first else None)

    def _in_stages(self) -> list[Ending]:
        """Routes multiply with MP, so a long move goes on from the best end of its first part."""
        helm, short = self._helm, helm_of(self._view.sight, self._view.unit)
        points = helm.points if helm.band else min(helm.points, helm.unit.combat)
        stages = max(1, ceil(points / STAGE))
        found: list[Ending] = []
        (start, steps), short.least = change_of_level(self._view, helm), 0
        for stage in range(1, stages + 1):
            short.points = points * stage // stages
            endings = self._endings(routes(short, start).values(), steps)
            found += [each for each in endings if helm.may_stop(each.leg)]
            if endings and stage < stages:
                most = max(each.leg.spent for each in endings)
                furthest = (each for each in endings if each.leg.spent == most)
                start, _, steps = max(furthest, key=lambda each: self._score(each, True))
        return found

    def _all_routes(self) -> Iterable[Route]:
        return routes(self._helm, self._helm.start).values()

    def _endings(self, among: Iterable[Route], before: list[str]) -> list[Ending]:
        """For each hex and band, the safe route that best faces the goal."""
        helm, goal = self._helm, self._view.goal.at
        bands: dict[int, Band] = {}  # by MP spent
        best: dict[tuple[Hex, Band], tuple[tuple[int, int, int], Route]] = {}
        for route in among:
            leg = route.leg
            if route.risk or helm.peril(leg):
                continue
            if leg.spent not in bands:
                bands[leg.spent] = helm.band_of(leg)
            away, key = _turned_away(leg, goal), (leg.at, bands[leg.spent])
            rank = max(1, away), -leg.hexes, away
            if key not in best or rank < best[key][0]:
                best[key] = rank, route
        found = []
        for (_, band), (_, route) in best.items():
            leg = route.leg
            stance = Stance(leg.pose, band, helm.speed_of(leg), leg.altitude)
            found.append(Ending(leg, stance, before + route.steps))
        return found

    def _score(self, ending: Ending, rough: bool) -> float:
        view, (leg, stance, _) = self._view, ending
        shots = max(view.offence(stance, rough=rough), self._from_here(stance.band))
        awkward = TURNED_AWAY * _turned_away(leg, view.goal.at) + self._drift(leg)
        return shots + view.standing(stance, rough=rough) - awkward

    def _from_here(self, band: Band) -> float:
        """What its shots are worth if it announces the band, and fires before it moves."""
        if self._helm.band or self._view.unit.doings.leg:
            return 0
        if band not in self._shots_from_here:
            self._shots_from_here[band] = self._view.offence(self._view.here._replace(band=band))
        return self._shots_from_here[band]

    def _drift(self, leg: Leg) -> float:
        """Under vector movement, the trouble that this move stores up for the next."""
        unit, kit = self._view.unit, self._view.sight.kit
        if unit.velocity is None:
            return 0
        onward = space.straight(leg.at, leg.at.plus(leg.at.since(unit.at)))
        trouble = sum(at not in kit.grid or at in kit.solid for at in onward)
        return ADRIFT * trouble + HEADLONG * max(0, len(onward) - unit.combat)

    def _desperate(self) -> Move | None:
        """No route is safe: stay on the map, gamble sooner than suffer, and keep close by."""
        helm, view = self._helm, self._view

        def dread(route: Route) -> tuple[bool, bool, bool, int]:
            leg, risk = route.leg, route.risk
            doomed = risk.ending == "danger" if risk else helm.falls_short(leg)
            astray = bool(risk) and _turned_away(leg, view.goal.at) > 1
            return leg.at not in helm.grid, doomed, astray, distance(leg.at, view.unit.at)

        if not (route := min(self._all_routes(), key=dread, default=None)):
            return None
        return Move(-inf, " ".join(route.steps if route.risk else [*route.steps, STOP]))


def best_of(places: list[T], score: Callable[[T, bool], float]) -> tuple[float, T]:
    """Score all roughly, then the likeliest with care, until none of the rest looks better."""
    queue = [(-score(place, True), number) for number, place in enumerate(places)]
    heapify(queue)
    best = -inf, places[0]
    for _ in range(min(SECOND_THOUGHTS, len(queue))):
        hope, number = heappop(queue)
        if -hope <= best[0]:
            break
        best = max(best, (score(places[number], False), places[number]), key=lambda pair: pair[0])
    return best


def _turned_away(leg: Leg, goal: Hex) -> int:
    return min(abs((leg.facing - way + 3) % 6 - 3) for way in bearings(leg.at, goal))
