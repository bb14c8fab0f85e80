"""Silent Death's ships. One with Points is entered as printed; any other is priced."""

import re
from typing import Any, get_args

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.errors import StarhexError
from starhex._core.shapes import Table
from starhex._games.silent_death.ships import designs
from starhex._games.silent_death.ships.crews import NamedCrew
from starhex._games.silent_death.ships.designs import CriticalChart, Design
from starhex._games.silent_death.ships.equipment import Device
from starhex._games.silent_death.ships.prices import Yard
from starhex._games.silent_death.ships.sheets import draw_up
from starhex._spreadsheets import columns, dates
from starhex._spreadsheets.columns import Cell, Column, name_for, named, number, quoted, whole
from starhex._spreadsheets.kinds import Kind, Row
from starhex._spreadsheets.report import Report
from starhex._spreadsheets.silent_death.armament import (
    items_in,
    read_armament,
    write_mounts,
    write_torpedoes,
)

_ITS_OWN = "(its own)"  # a chart that is written in the ship's file


def _kind(cell: Cell) -> Table:
    if kind := next((kind for kind in get_args(designs.Kind) if kind in cell.plain), None):
        return {"kind": kind}
    cell.remarks.append(
        f"{quoted(cell.text)} is not fighter, gunboat or warhound: read as fighter."
    )
    return {}


def _dr(cell: Cell) -> Table:
    if re.fullmatch(r"\d\d?([ /,]+\d\d?){3}", cell.plain):
        return {"dr": [int(rating) for rating in re.findall(r"\d+", cell.plain)]}
    return {"dr": whole(cell)}


def _write_dr(design: Design, _: Catalogue) -> str | int:
    return design.dr if isinstance(design.dr, int) else "/".join(map(str, design.dr))


def _point_defence(cell: Cell) -> Table:
    if found := re.fullmatch(r"(?:1 ?(?:-|to) ?)?(\d\d?) ?[(\[x] ?(\d\d?)[)\]]?", cell.plain):
        return {"point_defence": {"kills_on": int(found[1]), "attacks": int(found[2])}}
    if cell.plain == "0":
        return {}
    raise cell.is_not("like 1-7 [2], which kills on 1 to 7 and has 2 attacks")


def _write_point_defence(design: Design, _: Catalogue) -> str:
    defence = design.point_defence
    return (
        f"1-{defence.kills_on} [{defence.attacks}]" if defence.kills_on or defence.attacks else ""
    )


def _damage_control(cell: Cell) -> Table:
    if (pair := dates.pair_in(cell.text)) and pair[0] == 1:
        cell.remarks.append(f"{quoted(cell.text)} is a date: read as 1-{pair[1]}.")
        return {"damage_control": pair[1]}
    highest = re.sub(r"^1 ?(-|to) ?", "", cell.plain)
    return {"damage_control": whole(Cell(highest, cell.catalogue))}


def _equipment(cell: Cell) -> Table:
    devices = cell.catalogue.all(Device)
    return {"equipment": [named("equipment", item, devices).id for item in items_in(cell.text)]}


def _write_equipment(design: Design, catalogue: Catalogue) -> str:
    return "; ".join(name_for("equipment", n, catalogue.all(Device)) for n in design.equipment)


def _naming(heading: str, key: str, kind: type, what: str, aliases: str) -> Column:
    def read(cell: Cell) -> Table:
        if cell.text == _ITS_OWN:
            return {key: _ITS_OWN}
        return {key: named(what, cell.text, cell.catalogue.all(kind)).id}

    def write(design: Design, catalogue: Catalogue) -> str:
        if not isinstance(held := getattr(design, key), str):
            return _ITS_OWN
        return held and name_for(what, held, catalogue.all(kind))

    return Column(heading, (key,), read, write, aliases)


def _price(design: Design, catalogue: Catalogue) -> str | int:
    try:
        return draw_up(design, catalogue).bpv if design.bpv is None else ""
    except StarhexError:
        return ""


class Ships(Kind):
    game = "silent-death"
    id, shelf, one, many = "ships", "ships", "ship", "ships"
    listed_as = "ships"
    columns = (
        columns.name("ship, ships, fighter, craft, design, ship name, vessel"),
        Column("Kind", ("kind",), _kind, lambda design, _: design.kind, "type, class"),
        number("Tons", "tons", "tonnage, mass, weight, size", "t|tons?|tonnes?", required=True),
        number("Crew", "crew", assumed="1"),
        number("Drive", "drive", "speed, move, movement", required=True),
        number("DV", "dv", "defensive value, defence, defense", required=True),
        Column("DR", ("dr",), _dr, _write_dr, "damage reduction, armour, armor", assumed="0"),
        Column("Weapons", ("mounts",), read_armament, write_mounts, "guns, armament, mounts"),
        Column("Torpedoes", ("torpedoes",), read_armament, write_torpedoes, "missiles, torps"),
        number("Decoys", "decoys", "decoy"),
        Column(
            "Point defence",
            ("point_defence",),
            _point_defence,
            _write_point_defence,
            "point defense, pd, pds",
        ),
        Column(
            "Damage control",
            ("damage_control",),
            _damage_control,
            lambda design, _: design.damage_control,
            "dc, dmg control",
        ),
        Column("Equipment", ("equipment",), _equipment, _write_equipment, "gear, systems"),
        number("Points", "bpv", "bpv, cost, pts, point value, price", "pts?|points?"),
        Column("Priced at", ("(price)",), lambda _: {}, _price, is_shown=True),
        _naming("Criticals", "criticals", CriticalChart, "critical chart", "critical chart, chart"),
        _naming("Yard", "yard", Yard, "yard", "built under"),
        _naming("Crewed by", "crewed_by", NamedCrew, "crew", "usual crew"),
        number("Torpedo boxes", "torpedo_boxes"),
        Column(
            "Tracks",
            ("tracks",),
            lambda cell: {"tracks": re.split(r" ?[/;\n] ?", cell.text)},
            lambda design, _: " / ".join(design.tracks),
            "track, damage track, damage tracks",
            has_marks=False,
        ),
    )

    def entries(self, rows: list[Row], catalogue: Catalogue, report: Report) -> list[Row]:
        for row in rows:
            if "kind" not in row.table and isinstance(row.table["dr"], list):
                row.table["kind"] = "gunboat"
                report.warn(row.where, f"{row.name} has four DRs, and so is a gunboat.")
            _man_the_turrets(row, report)
        return rows

    def revised(self, old: Table, new: Table) -> Table:
        is_kept = new.get("criticals") == _ITS_OWN and "criticals" in old
        return new | {"criticals": old["criticals"]} if is_kept else new

    def alone(self, entries: list[Entry[Any]], catalogue: Catalogue) -> Catalogue:
        others = (entry for entry in catalogue.entries() if not isinstance(entry.value, Design))
        return Catalogue([*others, *entries])


def _man_the_turrets(row: Row, report: Report) -> None:
    """A mount that has arcs but no seat goes to each gunner in turn."""
    mounts, gunners = row.table.get("mounts", []), row.table["crew"] - 1
    turrets = [n for n, m in enumerate(mounts) if "crew" not in m and m.get("arcs", ["F"]) != ["F"]]
    for turn, place in enumerate(turrets if gunners > 0 else ()):
        mounts[place] = mounts[place] | {"crew": (gunner := 1 + turn % gunners)}
        report.warn(row.where, f"Mount {place + 1} of {row.name} was given to gunner {gunner}.")
