"""What each way of attacking is worth, from where the unit stands."""

from msgspec import structs

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import Prospect
from starhex._bots.silhouette.worth import (
    chance_of,
    hits,
    hits_a_friend,
    loss,
    plates,
    prize,
    swept,
)
from starhex._core.hexes import distance
from starhex._games.silhouette.acting.actions import Action
from starhex._games.silhouette.attacks import rolls
from starhex._games.silhouette.attacks.autofire import Walk, WalkOnto
from starhex._games.silhouette.attacks.batteries import Battery, targets
from starhex._games.silhouette.attacks.firing import CallShot, Fire
from starhex._games.silhouette.attacks.ramming import Ram
from starhex._games.silhouette.attacks.volley import Shot
from starhex._games.silhouette.board import Unit
from starhex._games.silhouette.checks import piloting
from starhex._games.silhouette.harm.hits import Aim
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.nebula.screens import Shell
from starhex._games.silhouette.nebula.tractor import Haul
from starhex._games.silhouette.ships.sheets import HULL

DESIGNATION = 0.8  # points, with an ally's guided weapon to follow
SCREEN_BROKEN = 0.4
HAULED = 0.25
SELF_LOVE = 2  # how much more its own harm counts in a collision
ARMS_LENGTH = 3  # hexes within which a tractor beam pushes


def worth(view: Appraisal, action: Action) -> float:
    sight, unit = view.sight, view.unit
    match action:
        case Fire(shot=shot) if shot.battery.weapon.designating:
            return _designation(sight, shot)
        case Fire(shot=shot):
            return shot_worth(sight, shot)
        case CallShot(shot=shot):
            return max((shot_worth(sight, each) for each in _called(sight, shot)), default=0)
        case Walk(battery=battery):
            return sum(_walked(sight, unit, battery).values())
        case Ram():
            return _ramming(sight, action)
        case Shell(battery=battery) if battery.weapon.ammunition is None:
            return SCREEN_BROKEN * chance_of(action.preview(sight))
        case Haul(shot=shot, pull=pull):
            target = sight.board.units[shot.target]
            wanted = pull == (distance(unit.at, target.at) > ARMS_LENGTH)
            return HAULED * _hit_chance(sight, shot) if wanted and not target.is_squadron else 0
    return 0


def shot_worth(sight: Seen, shot: Shot) -> float:
    firer, target = shot.parties(sight)
    weapon = shot.battery.weapon
    if hits_a_friend(sight, firer, weapon, target):
        return 0
    aimed = Prospect(sight, firer, shot.battery, target, shot.aim).worth()
    return aimed + swept(sight, firer, weapon, target)


def next_walked(sight: Seen, walk: WalkOnto) -> str | None:
    wanted = _walked(sight, walk.ship(sight), walk.battery)
    return next((target for target in wanted if target not in walk.chosen), None)


def _walked(sight: Seen, unit: Unit, battery: Battery) -> dict[str, float]:
    """The squadrons to walk a weapon across, with what each is worth. Armour shrugs it off."""
    rof = battery.weapon.rof
    swarm = [each for each in targets(sight, unit, battery.weapon) if each.is_squadron][: rof + 1]
    if len(swarm) < 2:
        return {}
    thinned = battery.bursting(rof + 1 - len(swarm))
    return {each.id: shot_worth(sight, Shot(unit.id, thinned, each.id)) for each in swarm}


def _called(sight: Seen, shot: Shot) -> list[Shot]:
    """At the drive, and at the weakest of the other sections that are exposed."""
    target = sight.board.units[shot.target]
    if not sight.kit.conventions.called_sections:
        return []
    exposed = [n for n, section in enumerate(target.sections) if n != HULL and not section.lost]
    weakest = sorted(exposed, key=lambda n: target.sections[n].armour)[:1]
    sections = (n for n in exposed if n in (target.sheet.drive, *weakest))
    return [structs.replace(shot, aim=Aim(section)) for section in sections]


def _hit_chance(sight: Seen, shot: Shot) -> float:
    firer, target = shot.parties(sight)
    prospect = Prospect(sight, firer, shot.battery, target)
    return sum(hits(prospect.attack, prospect.defence).values())


def _designation(sight: Seen, shot: Shot) -> float:
    firer, target = shot.parties(sight)
    guided = any(
        mount.weapon.guided and ally.can_use(number)
        for ally in sight.board.allies(firer)
        if not ally.doings.activated
        for number, mount in enumerate(ally.sheet.mounts)
    )
    wanted = guided and firer.side not in target.doings.designated_by
    return DESIGNATION * _hit_chance(sight, shot) if wanted else 0


def _ramming(sight: Seen, ram: Ram) -> float:
    collision = ram.collision(sight)
    rammer, target, _ = collision
    attack = piloting(sight, rammer, tags=["action", "ramming"])
    spread = hits(attack.pool, rolls.defence(sight, target, rammer.at).pool)

    def harm(unit: Unit) -> float:
        struck = plates(unit, collision.hit(unit))
        share = sum(p * loss(collision.damage(unit, m), struck) for m, p in spread.items())
        return share * prize(sight, unit)

    return harm(target) - SELF_LOVE * harm(rammer)
