"""What each way of attacking is worth, from where the unit stands."""

from msgspec import structs

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import Broadside, Lie, Prospect, lie_of
from starhex._bots.silhouette.parties import Gunner, next_round
from starhex._bots.silhouette.worth import (
    chance_of,
    hits,
    hits_a_friend,
    loss,
    plates,
    prize,
    swept,
)
from starhex._core.hexes import Hex, distance, hex_name
from starhex._games.silhouette.acting.actions import Action
from starhex._games.silhouette.attacks import rolls
from starhex._games.silhouette.attacks.autofire import Saturate, SaturateWhere, Walk, WalkOnto
from starhex._games.silhouette.attacks.batteries import Battery, battery_of, spotter, targets
from starhex._games.silhouette.attacks.firing import CallShot, Fire
from starhex._games.silhouette.attacks.ramming import Ram
from starhex._games.silhouette.attacks.volley import Shot
from starhex._games.silhouette.harm.hits import Aim
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.nebula.screens import FireAtScreen
from starhex._games.silhouette.nebula.tractor import Haul
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Unit

SCREEN_BROKEN = 0.4
HAULED = 2  # hexes, as a rule
SELF_LOVE = 2  # how much more its own harm counts in a collision
MOST_WALKED = 4


def worth(view: Appraisal, action: Action) -> float:
    sight = view.sight
    match action:
        case Fire(shot=shot) if shot.battery.weapon.designating:
            return _designation(view, shot)
        case Fire(shot=shot) if link := link_of(view, shot):
            return _unlinking(view, shot, link)
        case Fire(shot=shot):
            return shot_worth(view, shot)
        case CallShot(shot=shot):
            return max((shot_worth(view, each) for each in _called(sight, shot)), default=0)
        case Walk(battery=battery):
            return sum(_walked(view, battery).values())
        case Saturate(battery=battery):
            return max(_barrages(view, battery).values(), default=0)
        case Ram():
            return _ramming(sight, action)
        case FireAtScreen(battery=battery) if battery.weapon.ammunition is None:
            preview = action.preview(sight)
            return 0 if preview.caught else SCREEN_BROKEN * chance_of(preview)
        case Haul(shot=shot, pull=pull):
            return _hauling(view, shot, pull)
    return 0


def shot_worth(view: Appraisal, shot: Shot) -> float:
    sight, firer, weapon = view.sight, view.unit, shot.battery.weapon
    target = sight.board.units[shot.target]
    wide = weapon.path is not None or weapon.area is not None
    if wide and hits_a_friend(sight, firer, weapon, target):
        return 0
    eyes = spotter(sight, firer, weapon, target)
    lie = lie_of(sight, firer, target, eyes) if eyes else view.lie(target)
    aimed = Prospect(view.gunner, shot.battery, view.mark(target), shot.aim).worth(lie)
    return aimed + swept(sight, firer, weapon, target) if wide else aimed


def link_of(view: Appraisal, shot: Shot) -> Battery | None:
    """The link that a shot takes one weapon out of, if it does."""
    (first, *others), links = shot.battery.mounts, view.gunner.batteries
    whole = (link for link in links if link.mounts[0] == first and len(link.mounts) > 1)
    return None if others else next(whole, None)


def _unlinking(view: Appraisal, shot: Shot, link: Battery) -> float:
    """What a further action gains, since the rest of the link then fire even if this one misses."""
    if view.unit.actions < 2:
        return 0
    rest = structs.replace(shot, battery=battery_of(view.unit, *link.mounts[1:]))
    together = shot_worth(view, structs.replace(shot, battery=link))
    return shot_worth(view, shot) + shot_worth(view, rest) - together


def next_walked(view: Appraisal, walk: WalkOnto) -> str | None:
    wanted = _walked(view, walk.battery)
    return next((target for target in wanted if target not in walk.chosen), None)


def _walked(view: Appraisal, battery: Battery) -> dict[str, float]:
    """The targets to walk a weapon across, with what each is worth. Each thins the burst."""
    rof, best = battery.weapon.rof, dict[str, float]()
    ids = [each.id for each in targets(view.sight, view.unit, battery.weapon)[:MOST_WALKED]]
    for count in range(2, rof + 2):
        thinned = battery.bursting(rof + 1 - count)
        worths = {each: shot_worth(view, Shot(view.unit.id, thinned, each)) for each in ids}
        ids = sorted((each for each in ids if worths[each]), key=lambda each: -worths[each])
        chosen = {each: worths[each] for each in ids[:count]}
        if len(chosen) < count or sum(chosen.values()) <= sum(best.values()):
            break
        best = chosen
        if len(ids) == count:
            break
    return best


def saturated(view: Appraisal, where: SaturateWhere) -> str | None:
    worths = _barrages(view, where.battery)
    return hex_name(max(worths, key=worths.__getitem__)) if worths else None


def _barrages(view: Appraisal, battery: Battery) -> dict[Hex, float]:
    """By hex. It gives up its burst, so it is for a crowd, or for what is hard to see."""
    sight, unit, weapon = view.sight, view.unit, battery.bursting(0).weapon
    where, found = SaturateWhere(unit.side, unit.id, battery), dict[Hex, float]()
    level = [each for each in view.enemies if not unit.gap(each)]
    for enemy in level:
        if (hexes := distance(unit.at, enemy.at)) > where.reach:
            break
        crowd = [each for each in level if each.at == enemy.at]
        if enemy.at in found or not (len(crowd) > 1 or view.lie(enemy).aim):
            continue
        friends = (each for each in sight.board.flying(unit.side) if not each.range_to(enemy))
        if any(friends) or not where.may_saturate(sight, enemy.at):
            continue
        attack, multiplier = where.attack(sight, enemy.at).pool, rolls.multiplier(weapon, hexes)
        found[enemy.at] = 0
        for each in (each for each in crowd if view.mark(each).is_open_to(weapon)):
            spread = hits(attack, rolls.defence(sight, each, each.at, weapon).pool)
            struck = view.mark(each).guard(weapon).plates
            share = sum(p * loss(margin * multiplier, struck) for margin, p in spread.items())
            found[enemy.at] += share * view.mark(each).prize
    return found


def _hauling(view: Appraisal, shot: Shot, pull: bool) -> float:
    """What the change of range does for its own guns, and against the target's."""
    gain, way = 0.0, -HAULED if pull else HAULED

    def hauled(lie: Lie) -> Lie:
        return lie._replace(hexes=max(0, lie.hexes + way))

    for each in (each for each in view.broadsides if each.target.id == shot.target):
        spare = view.unit.actions - 1
        gain += each.worth(hauled(each.now), None, spare) - each.worth(each.now, None, spare)
    for each, weight, closing in view.threats:
        if each.firer.id == shot.target:
            now, then = (
                each.worth(lie._replace(hexes=max(1, lie.hexes - closing), band="combat"))
                for lie in (each.now, hauled(each.now))
            )
            gain += view.caution * weight * (now - then)
    return gain * _hit_chance(view.sight, shot) if gain > 0 else 0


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
    attack = rolls.attack(sight, firer, shot.battery, target)
    defence = rolls.likely_defence(sight, target, firer.at, shot.battery.weapon)
    return sum(hits(attack.pool, defence.pool).values())


def _designation(view: Appraisal, shot: Shot) -> float:
    """What it adds to the guided weapons of allies that are yet to fire."""
    sight, (firer, target) = view.sight, shot.parties(view.sight)
    if firer.side in target.doings.designated_by:
        return 0
    gain, mark = 0.0, view.mark(target)
    for ally in sight.board.allies(firer):
        guided = any(mount.weapon.guided for mount in ally.sheet.mounts)
        if ally.doings.activated or ally.doings.evading or not guided:
            continue
        broadside = Broadside(Gunner(sight, next_round(ally)), mark)
        now = broadside.now
        lie = now._replace(hexes=max(1, now.hexes - ally.combat), band="combat")
        helped = lie._replace(aim=lie.aim + rolls.DESIGNATED)
        gain += sum(p.worth(helped) - p.worth(lie) for p in broadside.prospects if p.weapon.guided)
    return gain and gain * _hit_chance(sight, shot)


def _ramming(sight: Seen, ram: Ram) -> float:
    collision = ram.collision(sight)
    rammer, target, _ = collision
    spread = hits(ram.attack(sight).pool, rolls.defence(sight, target, rammer.at).pool)

    def harm(unit: Unit) -> float:
        struck = plates(unit, collision.hit(unit))
        share = sum(p * loss(collision.damage(unit, m), struck) for m, p in spread.items())
        return share * prize(sight, unit)

    return harm(target) - SELF_LOVE * harm(rammer)
