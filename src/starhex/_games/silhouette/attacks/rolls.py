"""SIL-23: the two rolls of an attack, and SIL-43's answer to a missile."""

from starhex._core.dice import Modifier
from starhex._core.events import counted
from starhex._core.hexes import Hex, distance
from starhex._games.silhouette.attacks.arcs import LONG, defence_arc, range_band, range_modifier
from starhex._games.silhouette.attacks.batteries import Battery, battery_of, spotter, why_not_use
from starhex._games.silhouette.checks import Check, check, piloting
from starhex._games.silhouette.dice import Pool
from starhex._games.silhouette.harm.hits import ANYWHERE, Aim
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.moving.bands import AIM, NAMES, attack_band, speed_modifier
from starhex._games.silhouette.sensing.detection import concealment
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.skills import Skill
from starhex._games.silhouette.ships.state import Band, Unit
from starhex._games.silhouette.ships.weapons import Weapon

EVASION = 3
DESIGNATED = 2
SMART = Skill(2)


def own_skill(weapon: Weapon) -> Skill | None:
    """What it rolls in place of its crew's Gunnery, if anything."""
    return SMART if weapon.smart and not weapon.minded else None


def accuracy(weapon: Weapon) -> Modifier:
    return Modifier("Accuracy", weapon.accuracy, "SIL-23")


def over_range(weapon: Weapon, hexes: int) -> tuple[Modifier, ...]:
    """What a weapon brings to an attack, besides its accuracy, whoever fires it."""
    return range_modifier(weapon, hexes), Modifier("Scatter", int(weapon.scatter), "SIL-32")


def gunnery(sight: Seen, unit: Unit, battery: Battery, *more: Modifier, tags: list[str]) -> Check:
    """Gunnery + FC + Acc, which every shot has."""
    weapon, section = battery.weapon, unit.sheet.mounts[battery.mounts[0]].section
    own = unit.own_fire_control(section)
    fire_control = 0 if weapon.designating else unit.fold(Gear.fire_control, own, section)
    return check(
        sight,
        unit,
        f"gunnery_{weapon.gunnery}",
        Modifier("Fire control", fire_control, "SIL-23"),
        accuracy(weapon),
        Modifier("Weapon damage", battery.wear, "SIL-36"),
        *more,
        tags=["gunnery", *tags],
        using=own_skill(weapon),
    )


def attack_over(
    sight: Seen,
    firer: Unit,
    battery: Battery,
    hexes: int,
    band: Band,
    *more: Modifier,
    tags: tuple[str, ...] = (),
) -> Check:
    """An attack at a range and in a speed band, wherever the firer may be."""
    weapon, ranged = battery.weapon, range_band(battery.weapon, hexes)
    situations = {
        "action": not weapon.smart,
        "short-range": ranged == 0,
        "long-range": ranged >= LONG,
        "top-speed": band == "top",
    }
    return gunnery(
        sight,
        firer,
        battery,
        *over_range(weapon, hexes),
        Modifier(NAMES[band], AIM[band], "SIL-14"),
        *more,
        tags=["attack", *tags, *(name for name, holds in situations.items() if holds)],
    )


def attack_at(sight: Seen, firer: Unit, battery: Battery, at: Hex, *more: Modifier) -> Check:
    """An attack on a hex."""
    return attack_over(sight, firer, battery, distance(firer.at, at), attack_band(firer), *more)


def particulars(
    sight: Seen, firer: Unit, weapon: Weapon, target: Unit, aim: Aim
) -> tuple[tuple[Modifier, ...], tuple[str, ...]]:
    """The modifiers and tags that come of what is fired at, rather than of where it is."""
    more, tags = [], [f"attack on {target.id}"] if firer.conditions else []
    if aim != ANYWHERE:
        more.append(Modifier("Called shot", sight.kit.conventions.called_shot, "SIL-28"))
        tags.append("called-shot")
    if target.is_squadron:
        more.append(Modifier("Small craft", 0 if weapon.anti_fighter else -2, "SIL-52"))
        more.append(Modifier("Scatter against craft", int(weapon.scatter), "SIL-32"))
        tags.append("against-squadrons")
    if weapon.guided and firer.side in target.doings.designated_by:
        more.append(Modifier("Designated", DESIGNATED, "SIL-32"))
    return tuple(more), tuple(tags)


def attack(sight: Seen, firer: Unit, battery: Battery, target: Unit, aim: Aim = ANYWHERE) -> Check:
    hidden = concealment(sight, spotter(sight, firer, battery.weapon, target) or firer, target)
    veils = (Modifier(each.label, -each.value, each.rule) for each in hidden.reasons)
    more, tags = particulars(sight, firer, battery.weapon, target, aim)
    hexes, band = firer.range_to(target), attack_band(firer)
    return attack_over(sight, firer, battery, hexes, band, *veils, *more, tags=tags)


def defence(
    sight: Seen, unit: Unit, against: Hex, weapon: Weapon | None = None, *more: Modifier
) -> Check:
    if not unit.can_dodge:
        why = Modifier("Unconscious" if unit.top else "Cannot move", 0, "SIL-37")
        return Check(unit, Pool(0, helpless=True), (why,))
    situations = {
        "against-missiles": weapon and weapon.missile,
        "against-guided": weapon and weapon.guided,
    }
    return piloting(
        sight,
        unit,
        Modifier(
            f"Moved {counted(unit.speed, 'hex', 'hexes')}", speed_modifier(unit.speed), "SIL-25"
        ),
        defence_arc(unit.pose, against),
        Modifier("Evading", EVASION if unit.doings.evading else 0, "SIL-12"),
        *more,
        tags=["defence", *(name for name, holds in situations.items() if holds)],
    )


def likely_defence(sight: Seen, unit: Unit, against: Hex, weapon: Weapon) -> Check:
    """With whatever countermeasures the unit has for this weapon."""
    return defence(sight, unit, against, weapon, *unit.fold(Gear.expected_help, [], weapon))


def interceptors(sight: Seen, unit: Unit, weapon: Weapon) -> dict[int, Check]:
    """By mount, the weapons that would answer a hit by this one."""
    if not weapon.missile:
        return {}
    return {
        n: gunnery(sight, unit, battery_of(unit, n), tags=["against-missiles"])
        for n, mount in enumerate(unit.sheet.mounts)
        if mount.weapon.anti_missile and not (unit.guns[n].answered or why_not_use(unit, n))
    }


def multiplier(weapon: Weapon, hexes: int) -> int:
    """SIL-29 and SIL-32: a burst adds to the DM, and attenuation takes from it."""
    return max(0, weapon.dm + weapon.rof - weapon.attenuating * range_band(weapon, hexes))
