"""Where a tactical jump should go."""

import numpy as np

from starhex._bots.silhouette.appraisal import Appraisal, Stance
from starhex._bots.silhouette.bearings import chart_of
from starhex._bots.silhouette.survey import Stances, Survey
from starhex._core.hexes import Hex, Pose, bearings, distance, hex_name, within
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.nebula.hyperspace import JumpWhere, inhibited

NEAR = 3  # hexes from its goal, within which it looks for a place
LONG_ODDS = 0.5  # the least chance of arriving there that it will take
ASTRAY = 2.0  # points that it loses by scattering


def jumps(view: Appraisal, where: JumpWhere) -> list[tuple[float, str]]:
    """The places that are worth a thought, each with its score, best first."""
    sight, unit, goal = view.sight, view.unit, view.goal
    chances: dict[int, float] = {}

    def chance(at: Hex) -> float:
        if (hexes := distance(unit.at, at)) not in chances:
            chances[hexes] = float(where.on_target(sight, at))
        return chances[hexes]

    about = (at for at in within(goal.station, NEAR) if at != goal.station)
    likely = [at for at in where.open_among(sight, about) if chance(at) >= LONG_ODDS]
    if not (places := [at for at in likely if not inhibited(sight, at)]):
        return []
    may_turn = any(isinstance(c.value, command.CommandTurn) for c in command.offers(sight, unit))
    poses = (Pose(at, bearings(at, goal.at)[0] if may_turn else unit.facing) for at in places)
    speed = unit.combat
    stances = [Stance(pose, "combat", speed, unit.altitude) for pose in poses]
    survey = Survey(view, Stances.of(chart_of(sight.kit.grid), stances))
    scores = survey.offence + survey.standing - ASTRAY * (1 - np.array([*map(chance, places)]))
    return sorted(zip(scores.tolist(), map(hex_name, places), strict=True), reverse=True)
