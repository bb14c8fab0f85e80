"""Silhouette's weapons."""

import re
from typing import get_args

from starhex._core.catalogue import Catalogue
from starhex._core.shapes import Table, keys_of
from starhex._games.silhouette.ships.weapons import Arc, Weapon
from starhex._spreadsheets import columns
from starhex._spreadsheets.columns import Cell, Column, number, whole, words
from starhex._spreadsheets.kinds import Kind
from starhex._spreadsheets.meanings import NOTHING, Meaning

_FLAGS = tuple(key for key, field in keys_of(Weapon).items() if field.type is bool)
_COUNTED = ("attenuating", "area", "path", "recharge")


def _range(cell: Cell) -> Table:
    bands = [int(band) for band in re.findall(r"\d{1,4}", cell.plain)]
    if len(bands) != 4:
        return {"br": whole(cell)}
    if bands != [bands[0] << band for band in range(4)]:
        raise cell.is_not("a base range, or four bands that each double the last")
    return {"br": bands[0]}


def _arc(cell: Cell) -> Table:
    return {"arc": {arc.casefold(): arc for arc in get_args(Arc)}.get(cell.plain, cell.text)}


def _traits(cell: Cell) -> Table:
    """Any that is not one of SIL-32's is left as a note."""
    table: Table = {}
    for trait in re.split(r" ?[,;] ?", cell.plain):
        counted = re.fullmatch(rf"({'|'.join(_COUNTED)}) ?\(?(\d\d?)\)?", trait)
        if counted:
            table[counted[1]] = int(counted[2])
        elif (key := re.sub("[ -]", "_", trait)) in _FLAGS:
            table[key] = True
        elif trait.startswith("hits "):
            table["location"] = trait.removeprefix("hits ")
        else:
            table["notes"] = ", ".join(filter(None, [table.get("notes"), trait]))
    return table


def _write_traits(weapon: Weapon, _: Catalogue) -> str:
    flags = (key.replace("_", "-") for key in _FLAGS if getattr(weapon, key))
    return ", ".join(dict.fromkeys([*weapon.traits, *flags]))


def _hulls(heading: str, key: str) -> Column:
    def read(cell: Cell) -> Table:
        return {key: re.split(r" ?[,;] ?", cell.text)}

    return Column(heading, (key,), read, lambda weapon, _: ", ".join(getattr(weapon, key)))


class SilhouetteWeapons(Kind):
    id, game, shelf = "silhouette-weapons", "silhouette", "weapons"
    one, many = "Silhouette weapon", "Silhouette weapons"
    columns = (
        columns.name("weapon, weapons, weapon name"),
        number("DM", "dm", "damage, damage multiplier, dam", required=True),
        Column("BR", ("br",), _range, lambda w, _: w.br, "base range, range", required=True),
        number("Accuracy", "accuracy", "acc", assumed="0"),
        number("ROF", "rof", "rate of fire"),
        Column("Arc", ("arc",), _arc, lambda weapon, _: weapon.arc, "fire arc"),
        number("Ammunition", "ammunition", "ammo, shots"),
        Column(
            "Traits",
            (*_COUNTED, "location", *_FLAGS),
            _traits,
            _write_traits,
            "special, perks, characteristics",
        ),
        number("Cost", "cost", "points, pts"),
        words("Gunnery", "gunnery"),
        words("Per craft", "per_craft"),
        _hulls("Hulls", "hulls"),
        _hulls("Dual purpose", "dual_purpose"),
    )

    def meanings(self, note: str) -> tuple[Meaning | None, list[Meaning]]:
        traits = [Meaning(key, key.replace("_", "-"), {key: True}) for key in _FLAGS]
        said = columns.plain(note).rstrip(".").replace(" ", "-")
        return next((each for each in traits if each.label == said), None), [*traits, NOTHING]
