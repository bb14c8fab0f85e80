"""Picks the level for a move before its route, so that routes are searched at one level only."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from starhex._bots.silhouette.appraisal import Appraisal, Stance
from starhex._bots.silhouette.bearings import chart_of
from starhex._bots.silhouette.survey import Stances, Survey
from starhex._bots.silhouette.worth import prize
from starhex._core.hexes import Pose, bearings
from starhex._games.silhouette.mospeada.air import air_of
from starhex._games.silhouette.mospeada.lift import LimitedFlight, Stratospheric, Thrust
from starhex._games.silhouette.moving.helm import Helm
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.state import Leg, combat_of

FIDGET = 0.01  # points for each level changed
VERTIGO = 0.25  # and for flying so low that a stall would be sure to end in a crash
MISHAP = 0.3  # the share of itself that a craft stands to lose with its control, near the ground


class Plan(NamedTuple):
    """The climb or dive with which a move begins. A landing ends it."""

    start: Leg
    steps: tuple[str, ...] = ()
    landing: int = 0  # the MP that are kept for it
    worth: float = 0  # of being at that level in the next round

    @property
    def lands(self) -> bool:
        return bool(self.landing)

    @property
    def level(self) -> int | None:
        return 0 if self.lands else self.start.altitude


def plan(view: Appraisal, helm: Helm) -> Plan:
    if not view.unit.altitude:
        return Plan(helm.start, worth=_outlook(view, view.unit.altitude))
    plans = [each._replace(worth=_outlook(view, each.level)) for each in _plans(helm)]
    ways = [(number, way) for number, each in enumerate(plans) for way in _ways(view, helm, each)]
    survey = Survey(view, Stances.of(chart_of(helm.grid), [way for _, way in ways]))
    worths = np.array([plans[n].worth - FIDGET * len(plans[n].steps) for n, _ in ways])
    return plans[ways[int((survey.offence + survey.standing + worths).argmax())][0]]


def _plans(helm: Helm) -> Iterator[Plan]:
    yield Plan(helm.start)
    for step in ("climb", "dive"):
        leg, steps = helm.start, list[str]()
        while after := helm.step(leg, step):
            if after.altitude == 0:
                yield Plan(leg, tuple(steps), after.spent - leg.spent)
            if helm.risk(after):
                break
            leg, steps = after, [*steps, step]
            yield Plan(leg, tuple(steps))


def _ways(view: Appraisal, helm: Helm, plan: Plan) -> Iterator[Stance]:
    """What it could do with the MP that are left, flying straight at its goal."""
    goal, leg = view.goal, plan.start
    # Damage in mid-move may leave fewer than it has spent.
    left = max(0, helm.points - leg.spent - plan.landing)
    if helm.most_hexes is not None:
        left = min(left, max(0, helm.most_hexes - leg.hexes))
    line = [leg.at, *space.straight(leg.at, goal.station)][: left + 1]
    band = helm.band_of(leg._replace(spent=helm.points))
    for at in (at for at in line[-1::-2] if at in helm.grid):
        yield Stance(Pose(at, bearings(at, goal.at)[0]), band, leg.hexes + left, plan.level)
    if line[-1] not in helm.grid:
        yield Stance(leg.pose, band, leg.hexes + left, plan.level)


def _outlook(view: Appraisal, level: int | None) -> float:
    """What a level does for its next move, and for its chances of staying in one piece."""
    if level is None:
        return 0
    sight, unit, goal = view.sight, view.unit, view.goal
    air, form = air_of(sight), unit.form
    speed = combat_of(form.top - unit.mp_lost[unit.mode])
    hexes = speed if level else min(speed, combat_of(form.ground))
    for hop in unit.working(LimitedFlight) if level else ():
        hexes = min(hexes, hop.hexes)
    for gear in unit.working(Stratospheric):
        hexes *= gear.multiple if level >= gear.floor else 1
    onward = max(0, goal.short_by(unit.at) - unit.combat)
    worth = goal.pull * (min(onward, hexes) - min(onward, speed))
    if level:
        low = float(air.crash_chance(level))
        failure = sum(float(each.next_test(sight, unit).failure) for each in unit.working(Thrust))
        risk = MISHAP * failure * (1 + low) / 2
        worth -= risk * prize(sight, unit) + VERTIGO * low * bool(form.stall)
    return worth
