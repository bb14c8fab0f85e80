"""The order of an activation: what cannot wait, then the move, then the actions."""

from collections.abc import Sequence

from msgspec import structs

from starhex._bots.silhouette import modules, ordering, pacing, spending
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.electronics import LOOKOUT
from starhex._bots.silhouette.jumping import jumps
from starhex._bots.silhouette.piloting import Move, Pilot
from starhex._bots.silhouette.spending import COMMAND_POINT, SHOOTING, UNLINKING, offer_of
from starhex._core.agenda import PASS, Choice
from starhex._core.hexes import Pose, bearings
from starhex._games.silhouette.acting.command import CommandTurn
from starhex._games.silhouette.moving.bands import Announce, ChangeMode, Shift
from starhex._games.silhouette.nebula.gunnery import SetLens
from starhex._games.silhouette.nebula.hangar import Recall
from starhex._games.silhouette.nebula.hyperspace import Jump, JumpWhere, Withdraw
from starhex._games.silhouette.nebula.overboost import Boost, Overboost, Surge
from starhex._games.silhouette.nebula.smoke import MakeSmoke
from starhex._games.silhouette.nebula.subspace import ChangeDepth
from starhex._games.silhouette.nebula.trunks import Relay
from starhex._games.silhouette.sensing.sweeps import Sweep

JUMP = 1.0  # points by which a jump must beat the best move
TRANSFORM = 0.05  # and a move in another mode, at top speed or with a lens set


def act(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    if view.unit.top and not view.unit.doings.moved:
        return _first_things(view, choices) or _opening_shot(view, choices) or _move(view, choices)
    return (
        _swing_round(view, choices)
        or _next_deed(view, choices)
        or spending.another_action(view, choices)
        or _shift(view, choices)
        or ordering.call_an_ally(view, choices)
        or PASS
    )


def best_facing(view: Appraisal) -> int:
    return bearings(view.unit.at, view.goal.at)[0]


def _first_things(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    """What the move depends on, or would spoil."""
    if (leave := offer_of(Withdraw, choices)) and modules.is_beaten(view):
        return leave
    urgent = (c for c in choices if isinstance(c.value, Recall | Relay | Sweep | ChangeDepth))
    for deed in spending.deeds(view, urgent):
        if deed.stage < UNLINKING and deed.worth >= LOOKOUT:
            return deed.id
    hurries = offer_of(Surge, choices) and view.goal.short_by(view.unit.at) > view.unit.top
    return None if hurries else _boost(view, choices)


def _boost(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    """It costs nothing, until it would burn out."""
    for choice in choices:
        if isinstance(choice.value, Boost) and view.enemies:
            gear = choice.value.gear(view.sight, Overboost)
            return choice.id if gear.system(view.unit).level < gear.safe_rounds else None
    return None


def _opening_shot(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    """It announces a band only so as to fire before it moves."""
    return _shot(view, choices) if Announce.taken_by(view.unit) else None


def _shot(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    agenda = spending.agenda(view, choices)
    if any(deed.stage == SHOOTING for deed in agenda):
        return spending.with_luck(view, agenda[0], choices)
    return None


def _move(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    if (move := Pilot(view).best_move()) is None:
        return None
    for choice in choices:
        if _does_better(view, choice.value, move):
            return choice.id
    if boost := _boost(view, choices):
        return boost
    if move.fire_first:
        bands = (c for c in choices if isinstance(c.value, Announce))
        announced = next((c.id for c in bands if c.value.band == move.fire_first), None)
        if answer := announced or _shot(view, choices):
            return answer
    return _smoke_trail(view, choices) or move.path


def _does_better(view: Appraisal, action: object, move: Move) -> bool:
    """Whether an action that changes where it would go can beat its best move as it is."""
    unit = view.unit
    match action:
        case Jump(gear_id=drive):
            places = jumps(view, JumpWhere(unit.side, unit.id, drive))
            return bool(places) and places[0][0] > move.score + JUMP
        case ChangeMode(mode=mode):
            changed = structs.replace(unit, mode=mode)
        case Surge() if view.goal.short_by(unit.at) > unit.combat:
            doings = structs.replace(unit.doings, band="top")
            changed = structs.replace(unit, at_top=True, doings=doings)
        case SetLens(gear_id=lens, mount=mount) if unit.actions > 1 and view.enemies:
            focused = modules.reset(unit, lens, on=True, subject=unit.sheet.mounts[mount].id)
            changed = structs.replace(focused, actions=unit.actions - 1)
        case _:
            return False
    other = Pilot(view.of(changed)).best_move()
    return other is not None and other.score > move.score + TRANSFORM


def _smoke_trail(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    """Once it has fired, smoke that it makes on the way spoils only the enemy's aim."""
    if not (view.unit.shots and offer_of(MakeSmoke, choices)):
        return None
    smoke = (deed for deed in spending.agenda(view, choices) if isinstance(deed.action, MakeSmoke))
    return next((deed.id for deed in smoke), None)


def _swing_round(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    offer, unit = offer_of(CommandTurn, choices), view.unit
    if not offer or unit.shots or CommandTurn.taken_by(unit) or best_facing(view) == unit.facing:
        return None
    turned = view.here._replace(pose=Pose(unit.at, best_facing(view)))
    return offer if view.score(turned) - view.score(view.here) >= COMMAND_POINT else None


def _next_deed(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    agenda = spending.agenda(view, choices)
    return spending.with_luck(view, agenda[0], choices) if agenda and agenda[0].action else None


def _shift(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    offer = offer_of(Shift, choices)
    return offer if offer and pacing.wants_top_speed(view) != view.unit.at_top else None
