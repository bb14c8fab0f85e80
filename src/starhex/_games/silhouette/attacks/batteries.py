"""SIL-30: the weapons that a unit can fire with one action, and whom they can fire at."""

from msgspec import Struct, structs

from starhex._core.hexes import Hex, distance
from starhex._games.silhouette.attacks.arcs import in_arc, reach
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.sensing.comms import listeners
from starhex._games.silhouette.sensing.detection import concealment, detects
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Weapon

MOST_LINKED = 3
SPOTTED = "spotted"  # the kind of fix that an ally gives for indirect fire


class Battery(Struct, frozen=True):
    """One weapon, or a link of identical ones, just as they are when the order is given."""

    mounts: tuple[int, ...]
    weapon: Weapon
    wear: int  # the worst penalty among them

    @property
    def id(self) -> str:
        return "+".join(map(str, self.mounts))

    @property
    def name(self) -> str:
        count = len(self.mounts)
        return (
            f"{count} \N{MULTIPLICATION SIGN} {self.weapon.name}" if count > 1 else self.weapon.name
        )

    def bursting(self, rof: int) -> "Battery":
        return structs.replace(self, weapon=structs.replace(self.weapon, rof=rof))


def bare_weapon(unit: Unit, mount: int) -> Weapon:
    """Before any gear has changed it."""
    weapon = unit.sheet.mounts[mount].weapon.fired_by(unit.crew)
    if weapon.designating:
        weapon = structs.replace(weapon, br=max(1, unit.sheet.sensor_range // 8))
    return weapon


def weapon_of(unit: Unit, mount: int) -> Weapon:
    return unit.fold(Gear.weapon, bare_weapon(unit, mount), mount)


def battery_of(unit: Unit, *mounts: int) -> Battery:
    return Battery(mounts, weapon_of(unit, mounts[0]), min(unit.guns[n].penalty for n in mounts))


def why_not_use(unit: Unit, mount: int) -> str | None:
    gun = unit.guns[mount]
    if not unit.can_use(mount):
        return "It has no ammunition left." if gun.ammunition == 0 else "It is out of action."
    if gun.locked_by or unit.locked_by:
        return "It is locked down."
    if unit.stalled:
        return "A craft that has stalled cannot attack."
    if gun.wait:
        return "It is recharging."
    return unit.fold(Gear.why_not_fire, None, mount)


def batteries(unit: Unit) -> list[Battery]:
    """The largest link of each kind of weapon that can still fire this round, heaviest first."""
    groups: dict[Weapon, list[int]] = {}
    for mount, gun in enumerate(unit.guns):
        if not gun.fired and not why_not_use(unit, mount):
            groups.setdefault(weapon_of(unit, mount), []).append(mount)
    links = []
    for weapon, group in groups.items():
        best = sorted(group, key=lambda n: -unit.guns[n].penalty)[:MOST_LINKED]
        links.append(Battery(tuple(best), weapon, unit.guns[best[-1]].penalty))
    return sorted(links, key=lambda link: -link.weapon.dm * len(link.mounts))


def spotter(sight: Seen, firer: Unit, weapon: Weapon, target: Unit) -> Unit | None:
    """SIL-32: the ally whose sight an indirect weapon uses, as better than the firer's own."""
    if not weapon.arcs_over or not (spotting := sight.board.holders(firer.side, SPOTTED, target)):
        return None
    own = [] if _why_no_clear_shot(sight, firer, target) else [firer]
    allies = [a for a in listeners(sight, firer) if a.id in spotting and detects(sight, a, target)]
    best = min(own + allies, key=lambda eyes: concealment(sight, eyes, target).total, default=None)
    return None if best is firer else best


def why_not_reach(firer: Unit, weapon: Weapon, at: Hex, levels: int = 0) -> str | None:
    if (hexes := distance(firer.at, at) + levels) > reach(weapon):
        height = ", counting height" if levels else ""
        return f"It is {hexes} hexes away{height}, and {weapon.name} can reach {reach(weapon)}."
    if not in_arc(firer.pose, weapon.arc, at):
        return f"It is outside the arc of {weapon.name}."
    return None


def why_blocked(sight: Seen, start: Hex, end: Hex) -> str | None:
    if space.crosses(start, end, sight.kit.solid):
        return "A planet is in the way."
    if sight.board.zones and space.crosses(start, end, space.covered(sight, "wall")):
        return "A force screen is in the way."
    return None


def why_sheltered(sight: Seen, firer: Unit, weapon: Weapon, target: Unit) -> str | None:
    """Why the weapon could not hurt this unit, even by accident."""
    if target.at in sight.kit.solid and firer.at not in sight.kit.solid:
        hexes = distance(firer.at, target.at)
        if not firer.fold(Gear.reaches_surface, False, hexes):
            return "It is on a planet, and only a bombardment from orbit can hit it."
    return target.fold(Gear.why_not_hit, None, weapon)


def why_not_attack(sight: Seen, firer: Unit, weapon: Weapon, target: Unit) -> str | None:
    """One check feeds the menu, the refusal and the tooltip."""
    why = why_not_reach(firer, weapon, target.at, firer.gap(target))
    why = why or why_sheltered(sight, firer, weapon, target)
    if why or spotter(sight, firer, weapon, target):
        return why
    return _why_no_clear_shot(sight, firer, target)


def _why_no_clear_shot(sight: Seen, firer: Unit, target: Unit) -> str | None:
    if why := why_blocked(sight, firer.at, target.at):
        return why
    if not detects(sight, firer, target):
        return f"{firer.name} has no lock on it: sweep first."
    return None


def targets(sight: Seen, firer: Unit, weapon: Weapon) -> list[Unit]:
    """Nearest first."""
    enemies = sight.board.enemies(firer.side)
    legal = (enemy for enemy in enemies if not why_not_attack(sight, firer, weapon, enemy))
    return sorted(legal, key=firer.range_to)
