"""The rulebook covers every rule that the conversion cites, and agrees with the pack."""

import re
from pathlib import Path

import pytest

import starhex
from starhex._games.silhouette.mospeada.air import air_of
from starhex._games.silhouette.ships.skills import QUALIFIED
from starhex._games.silhouette.ships.vehicles import Vehicle
from starhex._games.silhouette.ships.weapons import Weapon
from tests.rules.mospeada.sortie import aloft
from tests.rules.silhouette.books import BOOKS, cells, shelf, signed, speeds, tables
from tests.rules.silhouette.table import PACKS

rule = pytest.mark.rule
BOOK = BOOKS["mospeada"]


def craft_rows():
    for craft in shelf("mospeada", Vehicle).values():
        sheet = craft.draw_up(PACKS, QUALIFIED)
        for mode in sheet.modes:
            name = f"{craft.name}: {mode.name}" if len(sheet.modes) > 1 else craft.name
            yield [
                *cells(name, craft.size, craft.armour, signed(mode.manoeuvre)),
                *cells(mode.top and speeds(mode.top), mode.stall),
                *cells(mode.ground and speeds(mode.ground)),
                ", ".join(mount.name for mount in sheet.mounts),
                ", ".join(gear.name for gear in sheet.gear.values()),
            ]


def weapon_rows():
    for w in shelf("mospeada", Weapon).values():
        numbers = w.dm, w.br, signed(w.accuracy), w.rof, w.ammunition
        yield cells(w.name, w.arc, *numbers, ", ".join(w.traits))


def test_every_rule_that_the_conversion_cites_has_a_section():
    root = Path(starhex.__file__).parent
    sources = [*root.glob("_games/silhouette/mospeada/*.py"), *root.glob("packs/mospeada/**/*.*")]
    text = " ".join(path.read_text(encoding="utf-8") for path in sources)
    explained = {each.id for book in (BOOK, BOOKS["silhouette"]) for each in book.sections}
    assert {f"MOS-{n}" for n in range(1, 9)} <= set(re.findall(r"\b(?:MOS|SIL)-\d+", text))
    assert set(re.findall(r"\b(?:MOS|SIL)-\d+", text)) <= explained


def test_the_preface_says_that_it_is_unofficial_and_explains_its_marks():
    marks = ("**Our ruling:**", "**Stand-in:**", "**Unconfirmed:**")
    assert all(words in BOOK.preface for words in ("unofficial", "Dream Pod 9", *marks))


@rule("SIL-22")
def test_the_control_loss_table_agrees():
    (rows,) = tables("SIL-22")
    printed = [(int(re.split("[-+]", roll)[0]), name) for roll, name, _ in rows]
    assert printed == [(row.roll, row.name) for row in air_of(aloft().ref).control_loss]


@rule("SIL-54", "MOS-8")
def test_the_craft_and_their_weapons_agree():
    assert tables("SIL-54") == [list(craft_rows()), list(weapon_rows())]
