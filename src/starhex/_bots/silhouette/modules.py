"""What a Nebula ship's modules are worth to her, as things stand."""

from collections.abc import Sequence

from msgspec import structs

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.goals import is_spent
from starhex._core.agenda import Choice
from starhex._core.hexes import distance
from starhex._games.silhouette.acting.actions import Action
from starhex._games.silhouette.nebula.decoys import PutOutDecoys
from starhex._games.silhouette.nebula.gunnery import DualPurpose, SetLens
from starhex._games.silhouette.nebula.hangar import Launch, Recall
from starhex._games.silhouette.nebula.hiding import Cloak, RunSilent
from starhex._games.silhouette.nebula.hyperspace import Inhibitor, TacticalJump
from starhex._games.silhouette.nebula.screens import RaiseScreen
from starhex._games.silhouette.nebula.smoke import MakeSmoke
from starhex._games.silhouette.nebula.subspace import ChangeDepth, depth
from starhex._games.silhouette.nebula.switches import Switched, Toggle
from starhex._games.silhouette.nebula.trunks import Relay
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.victory import is_armed

SORTIE = 1.5  # points for a squadron launched, or recalled to rearm
ESSENTIAL = 2.0  # for getting her weapons back
CLOAKED, INHIBITED, SILENT = 0.6, 0.3, 0.1
# The share of her danger that each is taken to spare her.
SMOKE, TRAIL, DECOYS, SCREEN, SUBSPACE = 0.5, 0.6, 0.7, 0.55, 0.7
SURFACING = 0.6  # points that her guns must add, to be worth coming up for
TRIFLE = 0.15  # points too few to use up a module on
UP_FIRE_AND_DOWN = 3  # actions
SCREEN_OFF = 2  # hexes, within which an enemy would simply step round a screen


def worth(view: Appraisal, action: Action) -> float:
    unit, units = view.unit, view.sight.board.units
    match action:
        case Launch(squadron=squadron):
            return 0 if is_spent(units[squadron]) else SORTIE
        case Recall(squadron=squadron):
            return SORTIE if is_spent(units[squadron]) else 0
        case Relay():
            return ESSENTIAL if unit.actions > 1 else 0
        case MakeSmoke(trail=trail) if trail != unit.doings.moved:
            return (TRAIL if trail else SMOKE) * view.peril - TRIFLE
        case PutOutDecoys() if not unit.doubles:
            return DECOYS * view.peril - TRIFLE
        case RaiseScreen() if view.enemies and distance(unit.at, view.enemies[0].at) > SCREEN_OFF:
            return SCREEN * view.peril - TRIFLE
        case SetLens(gear_id=lens, mount=mount) if unit.actions > 1:
            return _gain(view, lens, on=True, subject=unit.sheet.mounts[mount].id)
        case Toggle() if not Toggle.taken_by(unit):
            return _switching(view, action.gear(view.sight, Switched))
        case ChangeDepth():
            return _diving(view, action)
        case RunSilent() if unit.sheet.skill("stealth").dice:
            return SILENT if unit.fold(Gear.is_hiding, False) and not unit.shots else 0
    return 0


def screen_hex(view: Appraisal, choices: Sequence[Choice]) -> str:
    """Most of a ring about her: towards the nearest enemy or, with no room for that, astern."""
    unit, towards = view.unit, view.enemies[0].at if view.enemies else view.goal.at
    line = space.straight(unit.at, towards)
    middle = line[0] if len(line) > 1 else unit.at.step(unit.facing, -1)
    return min(choices, key=lambda c: (distance(unit.at, c.value), distance(middle, c.value))).id


def is_beaten(view: Appraisal) -> bool:
    """She has no weapon, and no repair could give her one."""
    unit = view.unit
    return not is_armed(view.sight, unit) and not any(
        gun.wrecked and not unit.sections[mount.section].lost and not unit.magazine_hit
        for gun, mount in zip(unit.guns, unit.sheet.mounts, strict=True)
    )


def reset(unit: Unit, gear_id: str, **setting: object) -> Unit:
    system = structs.replace(unit.gear[gear_id], **setting)
    return structs.replace(unit, gear=unit.gear | {gear_id: system})


def _gain(view: Appraisal, gear_id: str, **setting: object) -> float:
    """What her shots from here would gain, were a system set otherwise."""
    return view.of(reset(view.unit, gear_id, **setting)).offence(view.here) - view.shots


def _switching(view: Appraisal, gear: Switched) -> float:
    on = gear.system(view.unit).on
    match gear:
        case Cloak() if not on:
            return CLOAKED
        case Inhibitor() if not on:
            return INHIBITED * any(any(enemy.working(TacticalJump)) for enemy in view.enemies)
        case DualPurpose() if on and not _has_squadrons(view):
            return ESSENTIAL
        case DualPurpose() if view.unit.actions > 1 and (on or _has_squadrons(view)):
            return _gain(view, gear.id, on=not on) - TRIFLE
    return 0


def _has_squadrons(view: Appraisal) -> bool:
    return any(enemy.is_squadron for enemy in view.enemies)


def _diving(view: Appraisal, change: ChangeDepth) -> float:
    """She stays down while she has missiles, but comes up for a shot if she can dive again."""
    unit = view.unit
    if change.layer > depth(unit):
        if not (_has_missiles(unit) and view.caution):
            return 0
        if not depth(unit):
            return max(SUBSPACE * view.peril, SILENT)
        deep = structs.replace(reset(unit, change.gear_id, level=change.layer), actions=0)
        return view.spared(deep) - TRIFLE
    if not (_has_missiles(unit) and view.caution):
        return ESSENTIAL
    if change.layer or ChangeDepth.taken_by(unit) or unit.actions < UP_FIRE_AND_DOWN:
        return 0
    return _gain(view, change.gear_id, on=False, level=0) - SURFACING


def _has_missiles(unit: Unit) -> bool:
    weapons = (mount.weapon for n, mount in enumerate(unit.sheet.mounts) if unit.can_use(n))
    return any(weapon.missile and not weapon.anti_missile for weapon in weapons)
