"""Where a tactical jump should go."""

from starhex._bots.silhouette.appraisal import Appraisal, Stance
from starhex._bots.silhouette.piloting import best_of
from starhex._bots.silhouette.worth import chance_of
from starhex._core.hexes import Hex, Pose, bearings, distance
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.nebula.hyperspace import JumpWhere, inhibited

NEAR = 3  # hexes from its goal, within which it looks for a place
LONG_ODDS = 0.5  # the least chance of arriving there that it will take
ASTRAY = 2.0  # points that it loses by scattering


def best_jump(view: Appraisal, where: JumpWhere) -> tuple[float, str] | None:
    sight, unit, goal = view.sight, view.unit, view.goal
    may_turn = any(isinstance(c.value, command.CommandTurn) for c in command.offers(sight, unit))
    places = {
        choice.value: choice.id
        for choice in where.choices(sight)
        if 0 < distance(choice.value, goal.station) <= NEAR and not inhibited(sight, choice.value)
    }

    chances = {at: chance_of(where.preview(sight, at)) for at in places}
    likely = [at for at in places if chances[at] >= LONG_ODDS]

    def score(at: Hex, rough: bool) -> float:
        facing = bearings(at, goal.at)[0] if may_turn else unit.facing
        stance = Stance(Pose(at, facing), "combat", unit.combat, unit.altitude)
        return view.score(stance, rough=rough) - ASTRAY * (1 - chances[at])

    if not likely:
        return None
    worth, at = best_of(likely, score)
    return worth, places[at]
