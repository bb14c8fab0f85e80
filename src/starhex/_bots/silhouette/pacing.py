"""Whether to spend the next round at top speed: nearer and harder to hit, but with poorer aim."""

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.bearings import turned_away
from starhex._bots.silhouette.firepower import Lie
from starhex._games.silhouette.moving.bands import allowance, speed_modifier
from starhex._games.silhouette.ships.state import Band

MEETING = 2  # moves
HASTE = 0.03  # points by which top speed must be the better


def wants_top_speed(view: Appraisal) -> bool:
    unit = view.unit
    if unit.altitude:  # it cannot turn safely up there, nor fly below its stall speed
        if unit.combat < unit.form.stall:
            return True
        clear = unit.at.step(unit.facing, 2 * unit.combat) in view.sight.kit.grid
        if turned_away(unit.pose, view.goal.at) or not clear:
            return False
    quarry = (enemy.combat for enemy in view.targets if enemy.at == view.goal.at)
    # A quarry that comes to meet it would catch it with its aim spoilt.
    if view.goal.short_by(unit.at) <= unit.combat + MEETING * max(quarry, default=0):
        return False
    return _next_round(view, "top") > _next_round(view, "combat") + HASTE


def _next_round(view: Appraisal, band: Band) -> float:
    """Were it to fly straight at its goal, and each enemy to come half a move to meet it."""
    unit, goal = view.unit, view.goal
    speed, short = allowance(unit, band), goal.short_by(unit.at)
    flown = min(speed, short)
    shots = (
        each.worth(
            Lie(max(1, each.now.hexes - flown - each.target.combat // 2), band, *each.now[2:])
        )
        for each in view.reloaded
    )
    danger = sum(
        each.worth(Lie(max(1, each.now.hexes - flown - closing), dodge=speed_modifier(speed)))
        for each, _, closing in view.threats
    )
    return max(shots, default=0) - view.caution * danger - goal.pull * (short - flown)
