"""Chaff, and beams that burn all in their path."""

from fractions import Fraction
from itertools import product
from math import floor

import pytest
from msgspec import structs

from starhex._games.silhouette.attacks.beams import beam
from tests.rules.mospeada.sortie import Plane, Sortie
from tests.rules.scripted import MIDDLE, out
from tests.rules.silhouette.table import MISS, Craft, by

rule = pytest.mark.rule
MISSILE = {"missile": True}


def under_fire(weapon=MISSILE):
    """Ace has two dice +1 against Foe's two, and its hits do no harm."""
    foe = Plane("Foe", out(E=2), "W", armour=40, perks=["chaff-and-flares"])
    return Sortie(Plane("Ace", weapons=[weapon]), foe)


def chaff(table):
    return table["Foe"].gear["chaff-and-flares"]


def lined_up(path, *others, friends=(), levels=None, **gun):
    """Foe is six hexes ahead of Ace, at short range. Nobody's armour gives way."""
    ace = Plane("Ace", weapons=[{"path": path, "br": 20} | gun])
    blue = [ace, *(Craft(name, at, armour=99) for name, at in friends)]
    places = {"Foe": out(E=6)} | dict(others)
    red = [Craft(name, (column, 1), "W", armour=99) for column, name in enumerate(places, 1)]
    return Sortie(blue, red, levels=levels).put(places).settle()


def caught(table):
    return {table.ships[each].name for each in table.odds().caught}


@rule("SIL-44", "MOS-6")
@pytest.mark.parametrize("weapon", [MISSILE, {"guided": True}])
def test_chaff_adds_two_to_one_defence_and_takes_no_action(weapon):
    table = under_fire(weapon).by_hand("red").fire()
    assert table.asked == ("red", "SIL-44", "Foe")
    assert table.answer("release", by(3)).margins == [1]
    assert (chaff(table).level, table["Foe"].actions, table["Foe"].conditions) == (9, 1, [])


@rule("SIL-44")
def test_its_owner_sees_the_odds_both_ways_and_may_keep_it():
    table = under_fire().by_hand("red").fire()
    assert Fraction(table.preview("release").chance) < Fraction(table.preview("pass").chance)
    assert (table.answer("pass", by(3)).margins, chaff(table).level) == ([3], 10)


@rule("SIL-44")
def test_the_attackers_odds_count_it():
    assert under_fire().defences()["SIL-44"] == 2


@rule("SIL-44", "MOS-6")
def test_it_is_no_use_against_a_gun():
    table = under_fire({}).by_hand("red")
    assert (table.fire(dice=by(3)).margins, chaff(table).level) == ([3], 10)


@rule("SIL-44")
@pytest.mark.parametrize(("field", "value", "margin"), [("level", 0, 3), ("penalty", -1, 2)])
def test_it_runs_out_and_damage_weakens_it(field, value, margin):
    table = under_fire()
    setattr(chaff(table), field, value)
    assert table.fire(dice=by(3)).margins == [margin]


@rule("SIL-44")
@pytest.mark.parametrize(("dm", "left"), [(10, 9), (1, 10)])
def test_the_standing_order_releases_it_only_against_a_shot_that_could_do_damage(dm, left):
    assert chaff(under_fire(MISSILE | {"dm": dm}).fire(dice=MISS)).level == left


@rule("MOS-7")
def test_friend_and_foe_in_the_path_are_hit_with_no_defence():
    table = lined_up(0, ("Between", out(E=4)), friends=[("Friend", out(E=2))])
    assert table.fire(dice=by(2)).damage == [("Foe", 20), ("Friend", 20), ("Between", 20)]


@rule("MOS-7")
def test_they_are_hit_even_if_the_target_is_missed_but_not_on_a_fumble():
    assert lined_up(0, ("Between", out(E=4))).fire(dice=MISS).damage == [("Between", 10)]
    assert lined_up(0, ("Between", out(E=4))).fire(dice=[1, 1, 3, 3]).damage == []


@rule("MOS-7")
@pytest.mark.parametrize(("path", "hit"), [(0, {"On"}), (1, {"On", "Beside", "Above", "Past"})])
def test_its_number_is_its_radius_in_hexes_and_levels(path, hit):
    others = {
        "On": out(E=3),
        "Beside": out(E=3, NE=1),
        "Above": out(E=3),
        "Past": out(E=7),
        "Beside and above": out(E=3, NE=1),
        "Wide": out(E=3, NE=2),
        "Astern": out(W=1),
    }
    table = lined_up(path, *others.items(), levels={"Above": 7, "Beside and above": 7})
    assert caught(table) == hit
    assert set(table.fire(dice=by(1)).told("sil.caught")) == hit


@rule("MOS-7")
def test_a_beam_slopes_from_the_firers_level_to_the_targets():
    others = [(name, out(E=3)) for name in ("High", "Half-way", "Low")]
    table = lined_up(0, *others, levels={"Foe": 0, "High": 6, "Half-way": 3, "Low": 0})
    assert caught(table) == {"Half-way"}
    assert table.odds().summary.endswith("It passes over or under High, Low.")


@rule("MOS-7")
def test_a_beam_straight_down_hits_what_is_between():
    others = [(name, MIDDLE) for name in ("Foe", "Between", "Above")]
    table = lined_up(0, *others, levels={"Foe": 2, "Between": 4, "Above": 7})
    assert caught(table) == {"Between"}


@rule("MOS-7")
def test_the_beam_is_every_place_that_a_fine_walk_along_the_line_passes_through():
    table, fineness = lined_up(0), 1000
    for length, rise in product(range(1, 8), range(-6, 7)):
        target = structs.replace(table["Foe"], at=out(E=length), altitude=6 + rise)
        walked = {
            (out(E=floor(length * way + 0.5)), floor(6 + rise * way + 0.5))
            for way in ((step + 0.37) / fineness for step in range(fineness))
        }
        found = {
            (at, level)
            for at, lowest, highest in beam(table["Ace"], target)
            for level in range(lowest, highest + 1)
        }
        assert found == walked - {(MIDDLE, 6)}, (length, rise)


@rule("MOS-7")
def test_the_path_and_all_in_it_are_shown_before_the_shot_and_before_the_move():
    table = lined_up(1, ("Between", out(E=4)), friends=[("Friend", out(E=5, NE=1))])
    odds = table.odds()
    assert odds.warning == "It also falls on Friend (friend), Between (foe)."
    (path,) = odds.overlays
    assert (path.hexes, path.radius) == (tuple(out(E=n) for n in range(1, 7)), 1)

    table = lined_up(1, friends=[("Friend", out(E=5, NE=1))], dm=50).activate("Ace")
    plan = table.plan("ahead ahead ahead ahead")
    assert plan.outlook[0].endswith("It also falls on Friend (friend).")
    assert (plan.overlays[0].hexes, plan.caught) == ((out(E=5), out(E=6)), (table["Friend"].id,))
