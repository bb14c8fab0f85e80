"""The weapon table of a Silhouette unit."""

from collections.abc import Iterator, Sequence
from functools import partial

from reportlab.platypus import Flowable

from starhex._core.events import counted
from starhex._games.silhouette.attacks.arcs import RANGES, in_arc, range_band, range_modifier, reach
from starhex._games.silhouette.attacks.batteries import weapon_of
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Weapon
from starhex._printing.drawings import CENTRE, Arc, tally
from starhex._printing.layout import Cell, Column, Section
from starhex._printing.lettering import SMALL, signed, spans, text
from starhex._printing.silhouette.harm import penalties


def weapons(units: Sequence[Unit]) -> list[Flowable]:
    """Those of a unit, and then of each kind of squadron that it carries."""
    mounts = [(unit, number) for unit in units for number in range(len(unit.guns))]
    if not mounts:
        return []
    rows = [_row(unit, alike, unit is not units[0]) for unit in units for alike in _alike(unit)]
    columns = [
        Column("Weapon", share=1),
        Column("Arc", 20),
        Column(),
        *(Column(heading, 24) for heading in ("DM", "ROF", "Acc")),
        *(Column(heading, 32) for heading in _band_headings(weapon_of(*mounts[0]))),
        Column("Ammunition", 90) if any(row[-2] for row in rows) else Column(),
        Column("Penalty", 54) if any(row[-1] for row in rows) else Column(),
    ]
    return [Section("Weapons", "SIL-24, SIL-32", columns, rows, padding=1.2)]


def _alike(unit: Unit) -> list[list[int]]:
    """Its mounts, by row. Turrets of a kind share one, since they are marked as sections."""
    rows: dict[str | int, list[int]] = {}
    for number, mount in enumerate(unit.sheet.mounts):
        shares = mount.section != HULL and mount.weapon.ammunition is None
        rows.setdefault(mount.id if shares else number, []).append(number)
    return list(rows.values())


def _bands(weapon: Weapon) -> dict[int, int]:
    return {hexes: range_band(weapon, hexes) for hexes in range(1, reach(weapon) + 1)}


def _band_headings(weapon: Weapon) -> list[str]:
    modifiers = {band: range_modifier(weapon, n).value for n, band in _bands(weapon).items()}
    return [f"{name.title()}\n{signed(modifiers[band])}" for band, name in enumerate(RANGES)]


def _row(unit: Unit, alike: list[int], is_carried: bool) -> list[Cell]:
    number = alike[0]
    weapon, mount = weapon_of(unit, number), unit.sheet.mounts[number]
    name = f"{weapon.name} (x{len(alike)})" if alike[1:] else mount.name
    name = f"{unit.name}: {name}" if is_carried else name
    return [
        text(", ".join(_notes(unit, number)), SMALL, lead=name),
        Arc(partial(in_arc, CENTRE, weapon.arc), 13),
        weapon.arc,
        str(weapon.dm or "-"),
        str(weapon.rof or "-"),
        signed(weapon.accuracy),
        *spans(_bands(weapon).values(), len(RANGES)),
        tally(weapon.ammunition, 8) if weapon.ammunition and not unit.is_squadron else "",
        "" if unit.is_squadron or mount.section != HULL else penalties(),
    ]


def _notes(unit: Unit, number: int) -> Iterator[str]:
    weapon = weapon_of(unit, number)
    if unit.sheet.requires:  # a character learns each kind of Gunnery by itself
        yield f"Gunnery ({weapon.gunnery.replace('_', ' ')})"
    yield from weapon.traits
    if weapon.ammunition is not None:
        yield counted(weapon.ammunition, "attack")
    if grows := weapon.per_craft:
        one = unit.sheet.mounts[number].weapon.fired_by(1)
        yield f"{grows.upper()} {getattr(one, grows)} for each craft left"
