"""Saving what was imported, importing it again, and exporting."""

import csv
import io

import msgspec
import pytest
from openpyxl import load_workbook

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.errors import BadFile
from starhex._games.silent_death.ships.weapons import guns
from starhex._shipyard import Work
from starhex._spreadsheets import KINDS, exported, kind_named, records
from tests.spreadsheets.tables import GUNS, HEADINGS

GAME = "silent-death"
NAMES = ["=SUM(A1)*2", "+1 Awl", "-Awl", "@Awl", "\tAwl", "'=Awl", "3-4", 'Awl, "Ж"*']


def own(workshop):
    stock = workshop.library().stock(GAME)
    return {key[1]: s.table for key, s in stock.items() if s.entry.pack == f"my-{GAME}"}


def test_a_second_import_updates_the_first_and_keeps_what_it_has_no_column_for(read, workshop):
    read(GUNS).made.save()
    workshop.save(Work(GAME, "weapons", own(workshop)["sunlance"] | {"slots": 9}, "sunlance"))
    again = read(GUNS.replace("14\t13", "14\t15"))
    assert again.statuses == ["as before"] * 7 + ["changes sunlance: Cost"]
    again.made.save()
    kept = own(workshop)
    assert kept.keys() == {"needler", "flenser", "sapper", "grele", "sunlance"}
    assert (kept["sunlance"]["cost"], kept["sunlance"]["slots"]) == (15, 9)


def test_a_name_alone_never_changes_a_shipped_gun(read):
    reading = read(f"{HEADINGS}Blatgun,2D6,Low,1/2/3,1")
    assert list(reading.entries) == ["blatgun-v2"]
    assert "Starhex has its own Blatgun" in reading.warnings


def test_an_id_does_unless_that_would_break_a_ship(read, workshop):
    table = f"Id,{HEADINGS}{{}},Mine,2D8,High,3/8/10,7"
    assert read(table.format("impulsegun")).statuses == ["changes impulsegun: Name, Cost"]
    with pytest.raises(BadFile, match=r"This would break Salamander.*'splattergun-2'"):
        read(table.format("splattergun")).made.save()
    assert own(workshop) == {}


def numbers(kind, value):
    """All that the rules ask of an entry."""
    if kind.id == "guns":
        return [gun.value for gun in guns(Catalogue([Entry("", "", "", value)]))], value.most_shots
    return {key: each for key, each in msgspec.structs.asdict(value).items() if key != "art"}


@pytest.mark.parametrize("form", ["csv", "xlsx"])
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.id)
def test_every_shipped_entry_comes_back_from_an_export(read, workshop, kind, form):
    packs = workshop.library()
    rows = records(packs, kind)
    assert set(read(exported(kind, rows, form)).statuses) == {"as before"}
    # With no Id they are new entries, and owe nothing to the old.
    reading = read(exported(kind, [row | {"Id": ""} for row in rows], form))
    back = (msgspec.convert(table, kind.struct) for table in reading.entries.values())
    shipped = packs.catalogue(kind.game).all(kind.struct)
    assert [numbers(kind, each) for each in back] == [numbers(kind, e.value) for e in shipped]


def test_no_name_becomes_a_formula_and_no_range_a_date(read, workshop):
    gun = {"dice": [6, 6], "damage": [9, 7, 5], "range": [3, 8, 11]}
    workshop.save(*(Work(GAME, "weapons", gun | {"name": name}) for name in NAMES))
    kind = kind_named("guns")
    rows = records(workshop.library(), kind, f"my-{GAME}")
    as_csv, as_xlsx = exported(kind, rows, "csv"), exported(kind, rows, "xlsx")
    for data in (as_csv, as_xlsx):
        assert sorted(gun[0] for gun in read(data).guns) == sorted(NAMES)
    _, *lines = csv.reader(io.StringIO(as_csv.decode("utf-8-sig")))
    assert not [line for line in lines if line[0].startswith((*"=+-@\t3",))]
    assert lines[0][2:4] == ["9/7/5 by range", "3/8/11 hexes"]
    sheet = load_workbook(io.BytesIO(as_xlsx)).active
    assert {(c.data_type, c.number_format) for c in (*sheet["A"], *sheet["D"])} == {("s", "@")}
    assert NAMES[0] in [cell.value for cell in sheet["A"]]
