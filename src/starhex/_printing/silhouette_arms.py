"""The weapon table of a Silhouette unit."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import structs
from reportlab.platypus import Flowable

from starhex._core.events import counted
from starhex._games.silhouette.attacks.arcs import RANGES, in_arc, range_band, range_modifier, reach
from starhex._games.silhouette.attacks.batteries import weapon_of
from starhex._games.silhouette.board import Unit
from starhex._games.silhouette.ships.weapons import Weapon
from starhex._printing.drawings import CENTRE, Arc, tally
from starhex._printing.layout import Cell, Column, Section, Stack
from starhex._printing.lettering import SMALL, signed, spans, text
from starhex._printing.silhouette_harm import penalties

_MOST_CRAFT = 8  # for which a squadron's weapon is worked out


def weapons(units: Sequence[Unit]) -> list[Flowable]:
    """Those of a unit, and then of each kind of squadron that it carries."""
    mounts = [(unit, number) for unit in units for number in range(len(unit.guns))]
    if not mounts:
        return []
    columns = [
        Column("Weapon", share=1),
        Column("Arc", 20),
        Column(),
        *(Column(heading, 24) for heading in ("DM", "ROF", "Acc")),
        *(Column(heading, 32) for heading in _band_headings(weapon_of(*mounts[0]))),
        Column("Penalty", 54),
    ]
    rows = [_row(unit, number, is_carried=unit is not units[0]) for unit, number in mounts]
    return [Section("Weapons", "SIL-24, SIL-32", columns, rows, padding=1.2)]


def _bands(weapon: Weapon) -> dict[int, int]:
    return {hexes: range_band(weapon, hexes) for hexes in range(1, reach(weapon) + 1)}


def _band_headings(weapon: Weapon) -> list[str]:
    modifiers = {band: range_modifier(weapon, n).value for n, band in _bands(weapon).items()}
    return [f"{name.title()}\n{signed(modifiers[band])}" for band, name in enumerate(RANGES)]


def _row(unit: Unit, number: int, is_carried: bool) -> list[Cell]:
    weapon, name = weapon_of(unit, number), unit.sheet.mounts[number].name
    name = f"{unit.name}: {name}" if is_carried else name
    about = [text(", ".join(_notes(unit, number)), SMALL, lead=name)]
    if weapon.ammunition and not is_carried:
        about.append(tally(weapon.ammunition, 8))
    return [
        Stack(*about, gap=1.5),
        Arc(partial(in_arc, CENTRE, weapon.arc), 13),
        weapon.arc,
        str(weapon.dm or "-"),
        str(weapon.rof or "-"),
        signed(weapon.accuracy),
        *spans(_bands(weapon).values(), len(RANGES)),
        "" if is_carried else penalties(),
    ]


def _notes(unit: Unit, number: int) -> Iterator[str]:
    weapon = weapon_of(unit, number)
    if unit.sheet.requires:  # a character learns each kind of Gunnery by itself
        yield f"Gunnery ({weapon.gunnery.replace('_', ' ')})"
    yield from weapon.traits
    if weapon.ammunition is not None:
        yield counted(weapon.ammunition, "attack")
    if (grows := weapon.per_craft) and unit.crew > 1:
        fewer = range(unit.crew - 1, 0, -1)[:_MOST_CRAFT]
        left = ((n, weapon_of(structs.replace(unit, crew=n), number)) for n in fewer)
        yield grows.upper() + " " + ", ".join(f"{getattr(w, grows)} with {n}" for n, w in left)
