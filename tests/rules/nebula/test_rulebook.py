"""The rulebook covers every rule that the conversion cites, and agrees with the pack."""

import re
from pathlib import Path

import pytest

import starhex
from starhex._games.silhouette.nebula.hulls import HullClass, Role, Subtype
from starhex._games.silhouette.ships.gear import Perk
from starhex._games.silhouette.ships.vehicles import Vehicle
from starhex._games.silhouette.ships.weapons import Weapon
from tests.rules.silhouette.books import BOOKS, cells, shelf, signed, speeds, tables

rule = pytest.mark.rule
SECTIONS = {section.id: section for section in BOOKS["nebula"].sections}
RULE_ID = r"\b(?:NEB|SIL)-\d+\b"


def test_the_rules_are_in_order():
    nebula = range(1, 50)
    assert list(SECTIONS) == [*(f"NEB-{n}" for n in nebula), *(f"SIL-{n}" for n in range(46, 54))]


def test_every_rule_that_the_conversion_cites_has_a_section():
    root = Path(starhex.__file__).parent
    sources = [*root.glob("_games/silhouette/nebula/*.py"), *root.glob("packs/nebula/**/*.*")]
    cited = re.findall(RULE_ID, " ".join(path.read_text(encoding="utf-8") for path in sources))
    assert set(cited) <= {*SECTIONS, *(section.id for section in BOOKS["silhouette"].sections)}


def test_the_preface_says_that_it_is_unofficial_and_explains_its_marks():
    marks = ("**Our ruling:**", "**Stand-in:**", "**Unconfirmed:**")
    assert all(words in BOOKS["nebula"].preface for words in ("unofficial", "Dream Pod 9", *marks))


def test_each_perk_and_module_is_under_its_name_and_marked_if_it_is_auxiliary():
    for perk in shelf("nebula", Perk).values():
        if perk.kind != "standard":
            section = SECTIONS[perk.rule]
            assert (section.name, section.markdown.startswith("AUX")) == (perk.name, perk.aux)


@rule("SIL-48")
def test_the_hulls_agree():
    assert tables("SIL-48")[0] == [
        cells(h.name, h.size, f"{h.armour.hull}/{h.armour.drive}/{h.armour.turret}", h.manoeuvre)
        + cells(speeds(h.top), h.shield, h.armament, h.picks)
        for h in shelf("nebula", HullClass).values()
    ]


@rule("SIL-49")
def test_the_subtypes_agree():
    assert tables("SIL-49")[0] == [
        [
            s.name,
            signed(s.armour, "%"),
            *map(signed, (s.manoeuvre, s.top, s.armament)),
            signed(s.fire_control),
        ]
        for s in shelf("nebula", Subtype).values()
    ]


@rule("SIL-50")
def test_the_roles_agree():
    perks = shelf("nebula", Perk)
    assert tables("SIL-50")[0] == [
        [role.name, ", ".join(perks[each].name for each in role.perks)]
        for role in shelf("nebula", Role).values()
    ]


@rule("SIL-51")
def test_the_weapons_agree():
    assert tables("SIL-51")[0] == [
        [
            *cells(w.name, w.cost, w.arc, w.dm, w.br, signed(w.accuracy), w.rof, w.ammunition),
            ", ".join(w.hulls),
            ", ".join(w.traits),
        ]
        for w in shelf("nebula", Weapon).values()
        if not w.per_craft
    ]


@rule("SIL-52")
def test_the_squadrons_agree():
    assert [row[:5] for row in tables("SIL-52")[0]] == [
        cells(v.name, v.cost, v.armour, signed(v.manoeuvre), speeds(v.top))
        for v in shelf("nebula", Vehicle).values()
        if v.kind == "squadron"
    ]
