"""Shows a move before it is made: the best path to every pose, and the shots from its end."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from starhex._core.agenda import Choice
from starhex._core.hexes import Pose
from starhex._core.views import Plan, Preview, Waypoint
from starhex._games.silhouette.attacks import outlook
from starhex._games.silhouette.board import Leg, Unit
from starhex._games.silhouette.moving.bands import AIM, NAMES, speed_modifier
from starhex._games.silhouette.moving.helm import PAUSE, STOP, Course, Helm, Risk

_LABELS = {
    "ahead": "Ahead",
    "left": "Turn left",
    "right": "Turn right",
    "back": "Reverse",
    STOP: "End the move here",
    PAUSE: "Halt here to act, then move on",
}


class Route(NamedTuple):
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
    best: dict[Pose, tuple[tuple[int, ...], Route]] = {}
    arrivals = [dict[tuple[Pose, int], Route]() for _ in range(max(helm.points, start.spent) + 1)]
    arrivals[start.spent][start.pose, start.way] = Route(start)
    aims = [AIM[helm.band_of(start._replace(spent=spent))] for spent in range(len(arrivals))]
    # Past combat speed there are too many detours to try, and little to gain by them.
    detours_until, explored = max(helm.least, helm.unit.combat), set[tuple[Pose, int]]()
    for spent, level in enumerate(arrivals):
        waiting = [route for key, route in level.items() if key not in explored]
        if spent >= detours_until:
            explored.update(level)
        for route in waiting:  # turns in the same hex join the list as it is walked
            leg = route.leg
            if route.risk or helm.may_stop(leg):
                defence = speed_modifier(helm.speed_of(leg))
                worth = (not route.risk, aims[leg.spent], defence, -leg.spent, leg.way)
                if leg.pose not in best or worth > best[leg.pose][0]:
                    best[leg.pose] = worth, route
            for step, after in () if route.risk else helm.steps(leg):
                onward = Route(after, step, route, helm.risk(after))
                if after.turned or onward.risk:
                    waiting.append(onward)
                    continue
                rival = arrivals[after.spent].setdefault((after.pose, after.way), onward)
                if after.hexes > rival.leg.hexes:
                    arrivals[after.spent][after.pose, after.way] = onward
    return {pose: route for pose, (_, route) in best.items()}


def step_choices(helm: Helm, course: Course) -> list[Choice]:
    leg = course.end
    options = [
        (name, after, Course(leg, (after,), helm.risk(after))) for name, after in helm.steps(leg)
    ]
    endings = helm.endings(leg, plotted=bool(course.legs))
    options += [(name, leg, Course(leg, closed_by=name)) for name in endings]
    return [
        Choice(name, _LABELS[name], step, "path", helm.unit.id, None, after.at, after.facing)
        for name, after, step in options
    ]


def step_preview(course: Course) -> Preview | None:
    return Preview(course.risk.note) if course.risk else None


def as_moved(helm: Helm, leg: Leg, *, finished: bool = True) -> Unit:
    """The unit as it would be at this point of its move."""
    unit = helm.unit
    band = helm.band_of(leg) if finished else helm.band
    doings = structs.replace(unit.doings, leg=leg, band=band, moved=finished)
    speed = helm.speed_of(leg) if finished else unit.speed
    return structs.replace(unit, at=leg.at, facing=leg.facing, speed=speed, doings=doings)


def plan(helm: Helm, steps: Sequence[str], onward: bool) -> Plan:
    course = helm.plot(steps)
    leg, closed = course.end, bool(course.risk or course.closed_by)
    offered = [] if closed else step_choices(helm, course)
    finished = course.closed_by != PAUSE and helm.may_stop(leg)
    unit, lines = as_moved(helm, leg, finished=finished), []
    if leg.at in helm.grid:
        lines = outlook.best_shots(helm.sight, unit)
    if finished and course.legs and onward:
        lines.insert(0, _price_of_speed(helm, leg))
    return Plan(
        trail=[each.pose for each in course.legs],
        cost=leg.spent,
        points=helm.points,
        warning=course.risk.note if course.risk else helm.peril(leg),
        finish=[] if closed else [STOP] if finished else None,
        steps=[each.offer(step_preview(each.value)) for each in offered if each.id != STOP],
        outlook=lines,
        overlays=[],
        waypoints=_waypoints(helm, leg) if onward and not closed else [],
    )


def _price_of_speed(helm: Helm, leg: Leg) -> str:
    band, defence = helm.band_of(leg), speed_modifier(helm.speed_of(leg))
    return f"{NAMES[band]}: attacks {AIM[band]:+}, defence {defence:+}"


def _waypoints(helm: Helm, start: Leg) -> list[Waypoint]:
    tree = [Waypoint(-1, "", start.at, start.facing, start.spent, "through", "")]
    placed: dict[int, int] = {}

    def place(route: Route) -> int:
        if route.before is None:
            return 0
        if id(route) not in placed:
            parent, leg = place(route.before), route.leg
            placed[id(route)] = len(tree)
            tree.append(Waypoint(parent, route.step, leg.at, leg.facing, leg.spent, "through", ""))
        return placed[id(route)]

    for route in routes(helm, start).values():
        if route.risk or not helm.peril(route.leg):
            index = place(route)
            ending, note = route.risk or ("sure", _price_of_speed(helm, route.leg))
            tree[index] = structs.replace(tree[index], ending=ending, note=note)
    return tree
