"""Where a tactical jump should go."""

from typing import NamedTuple

import numpy as np

from starhex._bots.silhouette.appraisal import Appraisal, Stance
from starhex._bots.silhouette.bearings import chart_of
from starhex._bots.silhouette.survey import Stances, Survey
from starhex._bots.silhouette.tables import Floats
from starhex._core.hexes import Hex, Pose, bearings, distance, hex_name, within
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.nebula.hyperspace import JumpWhere, inhibited

NEAR = 3  # hexes from its goal, within which it looks for a place
LONG_ODDS = 0.5  # the least chance of arriving there that it will take
ASTRAY = 2.0  # points that it loses by scattering


class Landings(NamedTuple):
    """The places that are worth a thought."""

    hexes: list[Hex]
    chances: Floats  # of arriving in each
    survey: Survey


def jumps(view: Appraisal, where: JumpWhere, least: float = LONG_ODDS) -> list[tuple[float, str]]:
    """Each place with its score, best first."""
    if (found := landings(view, where, least)) is None:
        return []
    scores = found.survey.offence + found.survey.standing - ASTRAY * (1 - found.chances)
    return sorted(zip(scores.tolist(), map(hex_name, found.hexes), strict=True), reverse=True)


def landings(view: Appraisal, where: JumpWhere, least: float = LONG_ODDS) -> Landings | None:
    sight, unit, goal = view.sight, view.unit, view.goal
    chances: dict[int, float] = {}

    def chance(at: Hex) -> float:
        if (hexes := distance(unit.at, at)) not in chances:
            chances[hexes] = float(where.on_target(sight, at))
        return chances[hexes]

    about = (at for at in within(goal.station, NEAR) if at != goal.station)
    likely = [at for at in where.open_among(sight, about) if chance(at) >= least]
    if not (places := [at for at in likely if not inhibited(sight, at)]):
        return None
    may_turn = any(isinstance(c.value, command.CommandTurn) for c in command.offers(sight, unit))
    poses = (Pose(at, bearings(at, goal.at)[0] if may_turn else unit.facing) for at in places)
    speed = unit.combat
    stances = [Stance(pose, "combat", speed, unit.altitude) for pose in poses]
    survey = Survey(view, Stances.of(chart_of(sight.kit.grid), stances))
    return Landings(places, np.array([*map(chance, places)]), survey)
