"""What sweeps, signals, jamming and hacking are worth."""

from collections.abc import Sequence

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import Broadside
from starhex._bots.silhouette.goals import unaccounted_for
from starhex._bots.silhouette.worth import chance_of, prize
from starhex._core.agenda import Choice
from starhex._core.hexes import distance
from starhex._games.silhouette.acting.actions import Action
from starhex._games.silhouette.attacks.batteries import why_blocked
from starhex._games.silhouette.attacks.firing import Spot
from starhex._games.silhouette.checks import Trial
from starhex._games.silhouette.nebula.hacking import CutLinks, ForceLink, Hack
from starhex._games.silhouette.nebula.mind import Study, studying
from starhex._games.silhouette.sensing import sweeps
from starhex._games.silhouette.sensing.comms import Message, listeners
from starhex._games.silhouette.sensing.detection import detected, detects
from starhex._games.silhouette.sensing.jamming import Ecm, Emitter, Tune, jamming
from starhex._games.silhouette.ships.state import Unit

SEARCH = 1.0  # points for a sweep with no enemy in sight
LOOKOUT = 0.35  # and with some enemy still hidden
TIP_OFF = 0.4  # for giving an ally a target
JAMMING = 0.35
WELL_TUNED = 4
LINK, HACK, WEAK_SPOT = 0.15, 0.3, 0.04  # shares of the victim
LINK_CUT = 0.4
# What it does to the loser of a hack, best first.
_INTRUSIONS = ("lockdown", "fire-control", "false-data", "attack")


def worth(view: Appraisal, action: Action) -> float:
    sight, units = view.sight, view.sight.board.units
    match action:
        case sweeps.Sweep():
            return max(_search(view), _lock(view))
        case Message():
            seen = detected(sight, view.unit)
            pairs = ((a, e) for a in _yet_to_act(view) for e in seen if _within_a_move(a, e))
            blind = any(not detects(sight, ally, enemy) for ally, enemy in pairs)
            return TIP_OFF if blind else 0
        case Spot(target=target):
            gunners = (
                a for a in _yet_to_act(view) if any(m.weapon.arcs_over for m in a.sheet.mounts)
            )
            return TIP_OFF if any(not detects(sight, a, units[target]) for a in gunners) else 0
        case Tune():
            return _tuning(view, action.gear(sight, Emitter))
        case Study(target=target) if units[target].at == view.goal.at:
            gain = WEAK_SPOT * _gunners(view) * view.mark(units[target]).prize
            return gain * float(studying(sight, view.unit).chance)
        case ForceLink(target=target):
            return LINK * prize(sight, units[target]) * _edge(chance_of(action.preview(sight)))
        case Hack(target=target):
            return HACK * prize(sight, units[target]) * _edge(chance_of(action.preview(sight)))
        case CutLinks():
            return LINK_CUT
    return 0


def intrusion(choices: Sequence[Choice]) -> str | None:
    offered = {choice.id for choice in choices}
    return next((each for each in _INTRUSIONS if each in offered), None)


def _edge(chance: float) -> float:
    """A contest that is lost may be turned against it, though less surely."""
    return chance - (1 - chance) / 2


def _yet_to_act(view: Appraisal) -> list[Unit]:
    return [a for a in listeners(view.sight, view.unit) if a.guns and not a.doings.activated]


def _within_a_move(unit: Unit, enemy: Unit) -> bool:
    """Of a fair shot."""
    return unit.range_to(enemy) <= unit.combat + 2 * max(m.weapon.br for m in unit.sheet.mounts)


def _gunners(view: Appraisal) -> int:
    """How many units could fire before this one's next activation, itself included."""
    unit = view.unit
    own_shots = not unit.shots and unit.actions > 1 and view.shots > 0
    return own_shots + len(listeners(view.sight, unit))


def _search(view: Appraisal) -> float:
    """A lock lasts only for the round, so someone must be left to use it."""
    if not (unaccounted_for(view.sight) and (view.unit.actions > 1 or _yet_to_act(view))):
        return 0
    if not any(each.prospects and each.reaches(1) for each in view.broadsides):
        return SEARCH
    return 0 if sweeps.Sweep.taken_by(view.unit) else LOOKOUT


def _lock(view: Appraisal) -> float:
    """On an enemy that only an ally can see."""
    sight, unit, best = view.sight, view.unit, 0.0
    for target in view.targets if unit.actions > 1 else ():
        if not (detects(sight, unit, target) or why_blocked(sight, unit.at, target.at)):
            broadside = Broadside(view.gunner, view.mark(target))
            trial = Trial(sweeps.sweeping(sight, unit), sweeps.threshold(sight, unit, target))
            shots = broadside.worth(broadside.now, unit.pose, max(0, unit.actions - 1))
            best = max(best, float(trial.chance) * shots)
    return best


def _tuning(view: Appraisal, emitter: Emitter) -> float:
    unit, system = view.unit, emitter.system(view.unit)
    if system.on and system.level >= WELL_TUNED:
        return 0
    if isinstance(emitter, Ecm):
        near = emitter.reach(unit) + 2 * unit.combat
        wanted = any(distance(unit.at, enemy.at) <= near for enemy in view.enemies)
    else:
        wanted = any(jamming(view.sight, each) for each in view.sight.board.flying(unit.side))
    return JAMMING / (1 + system.on) if wanted else 0
