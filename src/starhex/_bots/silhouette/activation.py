"""The order of an activation: what cannot wait, then the move, then the actions."""

from collections.abc import Sequence

from msgspec import structs

from starhex._bots.silhouette import spending
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.electronics import LOOKOUT
from starhex._bots.silhouette.jumping import best_jump
from starhex._bots.silhouette.piloting import Pilot
from starhex._bots.silhouette.spending import COMMAND_POINT, SHOOTING, offer_of
from starhex._core.agenda import PASS, Choice
from starhex._core.hexes import Pose, bearings
from starhex._games.silhouette.acting.command import CommandTurn
from starhex._games.silhouette.moving.bands import Announce, ChangeMode, Shift
from starhex._games.silhouette.nebula.hangar import Recall
from starhex._games.silhouette.nebula.hiding import ChangeDepth
from starhex._games.silhouette.nebula.hyperspace import Jump, JumpWhere
from starhex._games.silhouette.nebula.mind import Relay
from starhex._games.silhouette.nebula.overboost import Boost, Overboost
from starhex._games.silhouette.sensing.sweeps import Sweep

JUMP = 1.0  # points by which a jump must beat the best move
TRANSFORM = 0.05  # and a move in another mode


def act(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    if view.unit.top and not view.unit.doings.moved:
        return _first_things(view, choices) or _opening_shot(view, choices) or _move(view, choices)
    return (
        _swing_round(view, choices)
        or _next_deed(view, choices)
        or spending.another_action(view, choices)
        or _shift(view, choices)
        or PASS
    )


def best_facing(view: Appraisal) -> int:
    return bearings(view.unit.at, view.goal.at)[0]


def _first_things(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    """What the move depends on, or would spoil."""
    urgent = (c for c in choices if isinstance(c.value, Recall | Relay | Sweep | ChangeDepth))
    for deed in spending.deeds(view, urgent):
        if deed.stage < SHOOTING and deed.worth >= LOOKOUT:
            return deed.id
    for choice in choices:
        if isinstance(choice.value, Boost) and view.enemies:
            gear = choice.value.gear(view.sight, Overboost)
            return choice.id if gear.system(view.unit).level < gear.safe_rounds else None
    return None


def _opening_shot(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    """It announces a band only so as to fire before it moves."""
    if Announce.taken_by(view.unit):
        agenda = spending.agenda(view, choices)
        if any(deed.stage == SHOOTING for deed in agenda):
            return spending.with_luck(agenda[0], choices)
    return None


def _move(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    if (move := Pilot(view).best_move()) is None:
        return None
    for choice in choices:
        if isinstance(choice.value, ChangeMode):
            changed = structs.replace(view.unit, mode=choice.value.mode)
            other = Pilot(Appraisal(view.sight, changed)).best_move()
            if other and other.score > move.score + TRANSFORM:
                return choice.id
        if isinstance(choice.value, Jump):
            jump = best_jump(view, JumpWhere(view.unit.side, view.unit.id, choice.value.gear_id))
            if jump and jump[0] > move.score + JUMP:
                return choice.id
    announcements = (c for c in choices if isinstance(c.value, Announce))
    return next((c.id for c in announcements if c.value.band == move.fire_first), move.path)


def _swing_round(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    offer, unit = offer_of(CommandTurn, choices), view.unit
    if not offer or unit.shots or CommandTurn.taken_by(unit) or best_facing(view) == unit.facing:
        return None
    turned = view.here._replace(pose=Pose(unit.at, best_facing(view)))
    return offer if view.score(turned) - view.score(view.here) >= COMMAND_POINT else None


def _next_deed(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    agenda = spending.agenda(view, choices)
    return spending.with_luck(agenda[0], choices) if agenda and agenda[0].action else None


def _shift(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    """Top speed is for a long way with nothing to shoot at."""
    if not (offer := offer_of(Shift, choices)):
        return None
    unit = view.unit
    far = not unit.is_squadron and view.goal.short_by(unit.at) > 2 * unit.top
    if unit.altitude:  # it cannot turn safely up there, nor fly below its stall speed
        far = (far and best_facing(view) == unit.facing) or unit.combat < unit.form.stall
    return offer if far != unit.at_top else None
