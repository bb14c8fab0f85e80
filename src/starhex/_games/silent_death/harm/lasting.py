"""SD-6: the damage and ammunition that a ship takes from one battle of a campaign to the next."""

from collections.abc import Iterator

from starhex._core.wear import DESTROYED, Dial, flag, numbered, stock, toll
from starhex._games.silent_death.kit import Kit, Rule
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.missiles import SALVO_SIZES


def dials(kit: Kit, ship: Ship) -> Iterator[Dial]:
    yield flag(DESTROYED, "Destroyed", ship, "status", "destroyed")
    yield from (_track(ship, number) for number in range(len(ship.damage)))
    yield from _weapons(ship)
    yield from _defences(kit, ship)
    yield toll("dv", "DV", ship, "dv_lost")
    yield toll("drive", "Drive", ship, "drive_drained", most=ship.sheet.drive)
    slow = toll("turns", "Turning", ship, "turn_penalty")
    yield slow._replace(words=lambda points: f"Turns cost {points} MP more")
    yield flag("jamming", "Cannot jam", ship, "can_jam", False)
    yield flag("targeting", "Cannot lock on", ship, "can_lock", False)
    yield flag("tight-turns", "Cannot make tight turns", ship, "turns_tight", False)


def _track(ship: Ship, number: int) -> Dial:
    """However small her new hull, it leaves her a box."""
    track, damage = ship.sheet.tracks[number], ship.damage[number]

    def cross(boxes: int) -> None:
        damage.crossed = damage.deepest = boxes

    def words(boxes: int) -> str:
        return f"{track.name}: {boxes} of {len(track.boxes)} boxes crossed"

    most = damage.crossed + ship.boxes_to_destroy(number) - 1
    label = f"{track.name} boxes crossed"
    return Dial(f"track/{track.name}", damage.crossed, most, cross, words, label=label)


def _weapons(ship: Ship) -> Iterator[Dial]:
    keys = numbered(mount.name for mount in ship.sheet.mounts)
    for key, mount, state in zip(keys, ship.sheet.mounts, ship.mounts, strict=True):
        part, name = f"mount/{key}", f"{mount.name} ({mount.arcs_text})"
        yield flag(f"{part}/lost", f"{name} lost", state, "lost")
        yield toll(f"{part}/aim", f"{name} to hit", state, "penalty")
        if full := mount.ammunition:
            label = f"{name} ammunition"
            left = stock(f"{part}/ammunition", label, state, "ammunition", full, kind="ammunition")
            yield left if mount.gun else left._replace(step=min(SALVO_SIZES))
    for key, rack in ship.sheet.racks.items():
        label = rack.warhead.name
        yield stock(f"rack/{key}", label, ship.torpedoes, key, rack.count, kind="ammunition")


def _defences(kit: Kit, ship: Ship) -> Iterator[Dial]:
    """She has them only under their optional rules."""
    new = kit.hooks.fold(Rule.equip, ship)
    if ship.sheet.decoys:
        dial = stock("decoys", "Decoys", ship, "decoys", new.decoys, kind="ammunition")
        yield dial._replace(is_idle=not new.decoys)
    if ship.sheet.point_defence.attacks:
        dial = stock("attacks", "Point defence attacks", ship, "point_defence", new.point_defence)
        yield dial._replace(is_idle=not new.point_defence)
