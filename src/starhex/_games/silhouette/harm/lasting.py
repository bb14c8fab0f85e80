"""SIL-13: the damage and ammunition that a unit takes from one battle of a campaign to the next."""

from collections.abc import Iterator

from starhex._core.wear import DESTROYED, Dial, flag, numbered, stock, toll
from starhex._games.silhouette.board import Board
from starhex._games.silhouette.ships.sheets import HULL, Sheet
from starhex._games.silhouette.ships.state import System, Unit


def dials(board: Board, unit: Unit) -> Iterator[Dial]:
    yield flag(DESTROYED, "Destroyed", unit, "status", "destroyed")
    yield from own_dials(unit)
    yield from _squadrons(board, unit)


def own_dials(unit: Unit) -> Iterator[Dial]:
    yield from _sections(unit)
    yield from _drive(unit)
    yield from _weapons(unit)
    for gear in unit.sheet.gear.values():
        yield from _system(f"gear/{gear.id}", gear.name, gear.system(unit))
        yield from gear.dials(unit)


def _section_parts(sheet: Sheet) -> list[str]:
    """A turret goes by its weapon, since its name has a number only while there are several."""
    housed = {mount.section: mount.id for mount in sheet.mounts if mount.section != HULL}
    return numbered(housed.get(n, section.name) for n, section in enumerate(sheet.sections))


def _sections(unit: Unit) -> Iterator[Dial]:
    sections = zip(_section_parts(unit.sheet), unit.sheet.sections, unit.sections, strict=True)
    for key, plan, section in sections:
        part, name = f"section/{key}", plan.name
        if section is not unit.hull:
            yield flag(f"{part}/wrecked", f"{name} destroyed", section, "lost", "wrecked")
            yield flag(f"{part}/collapsed", f"{name} collapsed", section, "lost", "collapsed")
        if section.lost != "wrecked":
            yield stock(f"{part}/armour", f"{name} armour", section, "armour", plan.armour, least=1)
            yield from _system(f"{part}/fire-control", f"{name} fire control", section.fire_control)
            yield from _system(f"{part}/sensors", f"{name} sensors", section.sensors)
            yield from _system(f"{part}/comms", f"{name} comms", section.comms)


def _drive(unit: Unit) -> Iterator[Dial]:
    modes = unit.sheet.modes
    for number, part in enumerate(numbered(mode.name for mode in modes)):
        label = f"{modes[number].name} speed" if len(modes) > 1 else "Top speed"
        yield toll(f"speed/{part}", label, unit.mp_lost, number, most=modes[number].top)
    yield toll("manoeuvre", "Manoeuvre", unit, "manoeuvre_lost")
    yield flag("power", "Power transfer failure: cannot move", unit, "power_failed")
    yield flag("magazine", "Magazine hit: can neither move nor fire", unit, "magazine_hit")


def _weapons(unit: Unit) -> Iterator[Dial]:
    mounts = unit.sheet.mounts
    for key, mount, gun in zip(numbered(m.id for m in mounts), mounts, unit.guns, strict=True):
        part = f"weapon/{key}"
        if unit.sections[mount.section].lost != "wrecked":
            yield from _system(part, mount.name, gun)
        if full := mount.weapon.ammunition:
            label = f"{mount.name} ammunition"
            yield stock(f"{part}/ammunition", label, gun, "ammunition", full, kind="ammunition")


def _system(part: str, name: str, system: System) -> Iterator[Dial]:
    yield flag(f"{part}/out", f"{name} knocked out", system, "destroyed")
    if not system.destroyed:
        yield toll(f"{part}/penalty", name, system, "penalty", sign=-1)


def _squadrons(board: Board, carrier: Unit) -> Iterator[Dial]:
    """They are rearmed aboard (SIL-52), so only their losses last."""
    squadrons = [unit for unit in board.units.values() if unit.carrier == carrier.id]
    for key, squadron in zip(numbered(u.design.key for u in squadrons), squadrons, strict=True):
        part, name = f"squadron/{key}", squadron.name.removeprefix(f"{carrier.name} ")
        yield flag(f"{part}/lost", f"{name} lost", squadron, "status", "destroyed")
        if squadron.status != "destroyed":
            full = squadron.sheet.crew
            yield stock(f"{part}/craft", f"{name} craft", squadron, "crew", full, least=1)
