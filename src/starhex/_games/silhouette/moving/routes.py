"""Finds the best path to every pose in which a move can end, without changing level."""

from collections.abc import Iterator

from msgspec import Struct

from starhex._core.hexes import Hex, Pose
from starhex._games.silhouette.moving.bands import AIM, speed_modifier
from starhex._games.silhouette.moving.helm import Helm, Risk, Turn
from starhex._games.silhouette.ships.state import Leg

LONGEST_DETOUR = 12  # MP, past which there are too many to try, and little to gain by them

Key = tuple[Hex, int, int]  # a pose, and whether it is going ahead or in reverse


class Route(Struct, frozen=True, gc=False):
    leg: Leg
    step: str = ""
    before: "Route | None" = None
    risk: Risk | None = None

    @property
    def steps(self) -> list[str]:
        return [*self.before.steps, self.step] if self.before else []


def routes(helm: Helm, start: Leg) -> dict[Pose, Route]:
    """The best way to each pose: sure before risky, then for attack, then for defence.

    Defence grows with the hexes moved, so a longer way round can be the better one.
    """
    levels = range(max(helm.points, start.spent) + 1)
    aims = [AIM[helm.band_of(start._replace(spent=spent))] for spent in levels]
    best: dict[tuple[Hex, int], tuple[tuple[int, ...], Route]] = {}
    for route in _search(helm, start, levels):
        leg = route.leg
        if route.risk or helm.may_stop(leg):
            safe, defence = not helm.falls_short(leg), speed_modifier(helm.speed_of(leg))
            worth = (not route.risk, safe, aims[leg.spent], defence, -leg.spent, leg.way)
            if (rival := best.get(pose := (leg.at, leg.facing))) is None or worth > rival[0]:
                best[pose] = worth, route
    return {Pose(*pose): route for pose, (_, route) in best.items()}


def _search(helm: Helm, start: Leg, levels: range) -> Iterator[Route]:
    """For each pose and number of MP, the route that has come the most hexes."""
    arrivals = [dict[Key, Route]() for _ in levels]
    departures = [dict[Key, tuple[tuple[int, ...], Route, Turn]]() for _ in levels]
    arrivals[start.spent][start.at, start.facing, start.way] = Route(start)
    first, later = helm.turns(start), helm.turns(start._replace(spent=0, turned=0, way=0))
    detours_until = max(helm.least, helm.stall, min(helm.unit.combat, LONGEST_DETOUR))
    explored = set[Key]()
    for spent in levels:
        turns = [
            (turn, turn.sides, departures[spent + turn.cost])
            for turn in (first if spent == start.spent else later)
            if spent + turn.cost in levels
        ]
        for (at, facing, way), route in arrivals[spent].items():
            for turn, sides, level in turns:
                if (key := (at, (facing + sides) % 6, way)) not in explored:
                    rank = turn.sure, route.leg.hexes, -abs(sides)
                    if (rival := level.get(key)) is None or rank > rival[0]:
                        level[key] = rank, route, turn
        for key, (_, arrival, turn) in departures[spent].items():
            if key in explored or not (turned := _turned(helm, arrival, turn)):
                continue
            yield turned
            if turned.risk:
                continue
            if spent >= detours_until:
                explored.add(key)
            for onward in _onward(helm, turned):
                leg = onward.leg
                if onward.risk:
                    yield onward
                    continue
                entered, key = arrivals[leg.spent], (leg.at, leg.facing, leg.way)
                if key not in entered or leg.hexes > entered[key].leg.hexes:
                    entered[key] = onward


def _turned(helm: Helm, route: Route, turn: Turn) -> Route | None:
    for _ in range(abs(turn.sides)):
        if (leg := helm.step(route.leg, turn.step)) is None:
            return None
        route = Route(leg, turn.step, route, None if turn.sure else helm.risk(leg))
    return route


def _onward(helm: Helm, route: Route) -> Iterator[Route]:
    way = route.leg.way
    for step in ("ahead",) if way > 0 else ("back",) if way else ("ahead", "back"):
        if leg := helm.step(route.leg, step):
            yield Route(leg, step, route, helm.risk(leg))
