"""Shows a move before it is made: its steps, where it can go on to, and the shots from its end."""

from collections.abc import Sequence

from msgspec import structs

from starhex._core.agenda import Choice
from starhex._core.views import Plan, Preview, Waypoint
from starhex._games.silhouette.attacks import outlook
from starhex._games.silhouette.moving.bands import AIM, NAMES, speed_modifier
from starhex._games.silhouette.moving.helm import PAUSE, STOP, Course, Helm, Risk
from starhex._games.silhouette.moving.routes import Route, routes
from starhex._games.silhouette.ships.state import Leg, Unit

_LABELS = {
    "ahead": "Ahead",
    "left": "Turn left",
    "right": "Turn right",
    "back": "Reverse",
    STOP: "End the move here",
    PAUSE: "Halt here to act, then move on",
}


def step_choices(helm: Helm, course: Course) -> list[Choice]:
    leg = course.end
    options = [(name, Course(leg, (after,), helm.risk(after))) for name, after in helm.steps(leg)]
    for name in helm.endings(leg, plotted=bool(course.legs)):
        peril = helm.peril(leg) if name == STOP else ""
        options.append((name, Course(leg, (), Risk("danger", peril) if peril else None, name)))
    return [
        Choice(name, _label(name, step), step, "path", helm.unit.id, None, *step.end.pose)
        for name, step in options
    ]


def _label(name: str, step: Course) -> str:
    if name in _LABELS:
        return _LABELS[name]
    start, end = step.start, step.end
    words = f"{name.capitalize()} to {end.altitude}" if start.altitude else "Take off"
    return f"{words if end.altitude else 'Land'} ({end.spent - start.spent} MP)"


def step_preview(course: Course) -> Preview | None:
    return Preview(course.risk.note) if course.risk else None


def as_moved(helm: Helm, leg: Leg, *, finished: bool = True) -> Unit:
    """The unit as it would be at this point of its move."""
    unit = helm.unit
    band = helm.band_of(leg) if finished else helm.band
    doings = structs.replace(unit.doings, leg=leg, band=band, moved=finished)
    speed = helm.speed_of(leg) if finished else unit.speed
    place = {"at": leg.at, "facing": leg.facing, "altitude": leg.altitude}
    return structs.replace(unit, speed=speed, doings=doings, **place)


def plan(helm: Helm, steps: Sequence[str], onward: bool) -> Plan:
    course = helm.plot(steps)
    leg, closed = course.end, bool(course.risk or course.closed_by)
    offered = [] if course.closed_by else step_choices(helm, course)
    if course.risk:
        offered = [each for each in offered if each.id in helm.wider(leg)]
    may_stop = course.closed_by != PAUSE and helm.may_stop(leg)
    finished = may_stop and not helm.falls_short(leg)
    unit = as_moved(helm, leg, finished=finished)
    shots = outlook.best_shots(helm.sight, unit) if leg.at in helm.grid else {}
    lines, short = list(shots), helm.least - leg.spent
    if finished and course.legs and onward:
        lines.insert(0, _price_of_speed(helm, leg))
    return Plan(
        trail=[each.pose for each in course.legs],
        cost=leg.spent,
        points=helm.points,
        warning=course.risk.note if course.risk else helm.peril(leg) if may_stop else "",
        finish=[] if closed else [STOP] if may_stop else None,
        steps=[each.offer(step_preview(each.value)) for each in offered if each.id != STOP],
        outlook=lines,
        overlays=[overlay for shot in shots.values() for overlay in shot.overlays],
        waypoints=_waypoints(helm, leg) if onward and not closed else [],
        reminders=() if closed or may_stop else (f"It must spend {short} more MP.",),
        altitude=leg.altitude,
        caught=tuple(dict.fromkeys(u.id for shot in shots.values() for u in shot.bystanders)),
    )


def _price_of_speed(helm: Helm, leg: Leg) -> str:
    band, defence = helm.band_of(leg), speed_modifier(helm.speed_of(leg))
    return f"{NAMES[band]}: attacks {AIM[band]:+}, defence {defence:+}"


def _waypoints(helm: Helm, start: Leg) -> list[Waypoint]:
    tree = [Waypoint(-1, "", start.at, start.facing, start.spent, "through", "")]
    placed: dict[tuple[int, str], int] = {}
    known: dict[int, int] = {}
    prices: dict[tuple[int, int], Risk] = {}

    def add(parent: int, step: str, leg: Leg) -> int:
        if (index := placed.setdefault((parent, step), len(tree))) == len(tree):
            tree.append(Waypoint(parent, step, leg.at, leg.facing, leg.spent, "through", ""))
        return index

    def place(route: Route) -> int:
        if route.before is None:
            return 0
        if id(route) not in known:
            known[id(route)] = add(place(route.before), route.step, route.leg)
        return known[id(route)]

    def price(leg: Leg) -> Risk:
        if (speed := (leg.spent, helm.speed_of(leg))) not in prices:
            prices[speed] = Risk("sure", _price_of_speed(helm, leg))
        return prices[speed]

    for route in routes(helm, start).values():
        leg = route.leg
        if route.risk or not (peril := helm.peril(leg)):
            index, verdict = place(route), route.risk or price(leg)
        elif helm.falls_short(leg) and route.before:
            index, verdict = add(place(route), STOP, leg), Risk("danger", peril)
        else:
            continue
        tree[index] = structs.replace(tree[index], ending=verdict.ending, note=verdict.note)
    return tree
