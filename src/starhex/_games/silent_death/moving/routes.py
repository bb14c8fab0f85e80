"""Shows a move before it is made: every path on offer, and the shots from where it would end."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from starhex._core.agenda import Choice
from starhex._core.hexes import Hex
from starhex._core.reach import Node
from starhex._core.views import Overlay, Plan, Preview, Waypoint
from starhex._games.silent_death.guns.previews import field_of_fire, outlook
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.helm import Helm, Plotted
from starhex._games.silent_death.moving.manoeuvres import Action, Leg, Stop
from starhex._games.silent_death.ships.state import Ship


def step_choice(plotted: Plotted) -> Choice:
    manoeuvre, after, helm = plotted.manoeuvre, plotted.after, plotted.helm
    label = manoeuvre.label(helm)
    return Choice(
        manoeuvre.id, label, [plotted], "path", helm.ship.id, None, after.at, after.facing
    )


def step_preview(plotted: Plotted) -> Preview | None:
    risk = plotted.risk
    note = risk.note if risk else plotted.manoeuvre.hint(plotted.helm, plotted.before)
    return Preview(note) if note else None


def plan(helm: Helm, start: Leg, steps: Sequence[str], onward: bool) -> Plan:
    course = helm.course(start, steps)
    last = course[-1] if course else None
    leg, helm = (last.after, last.next_helm) if last else (start, helm)
    sight = helm.sight
    closed = bool(last and (last.risk or last.manoeuvre.ends_move))
    # Actions go first: any other step can also be picked on the map.
    offered = [] if closed else sorted(helm.steps(leg), key=lambda step: not _is_action(step))
    may_stop = any(plotted.manoeuvre.id == Stop.id for plotted in offered)
    ship = structs.replace(helm.ship, at=leg.at, facing=leg.facing)
    shoots = may_stop or (closed and leg.at in helm.grid and leg.at not in helm.occupied)
    return Plan(
        trail=[plotted.after.pose for plotted in course if plotted.after != plotted.before],
        cost=leg.spent,
        points=helm.points,
        warning=last.risk.note if last and last.risk else "",
        finish=[] if closed else [Stop.id] if may_stop else None,
        steps=[
            step_choice(plotted).offer(step_preview(plotted))
            for plotted in offered
            if plotted.manoeuvre.id != Stop.id
        ],
        outlook=outlook(sight, ship) if shoots else [],
        overlays=_main_field(sight, ship) if shoots and course else [],
        waypoints=_waypoints(helm, leg) if onward and not closed else [],
        reminders=tuple(_reminders(helm, leg, course)),
    )


def _is_action(step: Plotted) -> bool:
    return isinstance(step.manoeuvre, Action)


def _reminders(helm: Helm, leg: Leg, course: Sequence[Plotted]) -> Iterator[str]:
    for step in filter(_is_action, course):
        yield f"✓ {step.manoeuvre.label(step.helm)}"
    if (short := helm.least - leg.spent) > 0:
        yield f"It must spend {short} more MP."
    if why := helm.ship.why_holds_fire:
        yield why


def _main_field(sight: Seen, ship: Ship) -> list[Overlay]:
    working = (ship.sheet.mounts[number] for number, _ in ship.sheet.guns if ship.can_use(number))
    return next((field_of_fire(sight, ship.pose, mount) for mount in working), [])


def _waypoints(helm: Helm, start: Leg) -> list[Waypoint]:
    """A cheapest sure path to every pose, and then a risky one to the poses that have none."""
    reach = helm.reach(start)
    tree: list[Waypoint] = []
    index: dict[Node, int] = {}
    legs: list[Leg] = []
    ended: set[tuple[Hex, int]] = set()
    for node in reach.nodes():
        before, step = reach.before(node) if node.cost else (None, "")
        parent = -1 if before is None else index[before]
        at = reach.boards.hexes[node.bit]
        empty = at not in helm.occupied
        last_empty = at if empty else legs[parent].last_empty if legs else start.last_empty
        leg = Leg(at, node.facing, last_empty, start.spent + node.cost, node.arrival)
        sure = empty and leg.spent >= helm.least and (at, leg.facing) not in ended
        if sure:
            ended.add((at, leg.facing))
        index[node] = len(tree)
        legs.append(leg)
        tree.append(
            Waypoint(parent, step, at, leg.facing, leg.spent, "sure" if sure else "through", "")
        )
    moves = [each for each in helm.manoeuvres.values() if not each.is_safe]
    for parent, leg in enumerate(legs):
        for manoeuvre in moves:
            after = manoeuvre.plot(helm, leg)
            if after is None or (pose := (after.at, after.facing)) in ended:
                continue
            if risk := manoeuvre.risk(helm, leg, after):
                ended.add(pose)
                tree.append(
                    Waypoint(parent, manoeuvre.id, *pose, after.spent, risk.kind, risk.note)
                )
    return tree
