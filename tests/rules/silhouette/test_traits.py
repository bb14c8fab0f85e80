"""Every weapon trait."""

import pytest

from tests.rules.scripted import out, spot
from tests.rules.silhouette.table import MISS, Craft, Starship, Table, by, duel

pytestmark = pytest.mark.rule("SIL-32")
PLANET = [{"kind": "planet", "at": spot(out(E=1))}]


def among(gun, *others, **rest):
    """Foe is three hexes ahead. The others, A, B and so on, are on its side."""
    foes = [Craft(name, at, "W", armour=99) for name, at in zip("ABC", others, strict=False)]
    ace = Craft("Ace", weapons=[gun], armour=99)
    return Table(ace, [Craft("Foe", out(E=3), "W", armour=99), *foes], **rest)


def with_scout(gun, *others, terrain=PLANET, **scout):
    """Scout is beyond Foe, with a clear view of it."""
    blue = [Craft("Ace", weapons=[gun]), Craft("Scout", out(E=3, SE=3), **scout)]
    foes = [Craft(name, at, "W", armour=99) for name, at in zip("ABC", others, strict=False)]
    return Table(blue, [Craft("Foe", out(E=3), "W", armour=99), *foes], terrain=terrain)


def spotted(*args, **rest):
    return with_scout(*args, **rest).activate("Scout").answer("Spot Foe for allies").hold()


@pytest.mark.parametrize(("hexes", "dm"), [(3, 10), (4, 8), (7, 6), (13, 4)])
def test_attenuating_loses_dm_for_each_band_past_short(hexes, dm):
    table = duel({"attenuating": 2}, hexes, armour=99).fire(dice=[6, 2, 3, 2])
    assert table.damage == [("Foe", table.margins[0] * dm)]


def test_everyone_in_an_area_defends_against_one_roll_and_takes_half_dm_if_missed():
    table = among({"area": 1, "dm": 11}, out(E=4), out(E=3, NE=1), out(E=5))
    assert table.odds().warning == "It also falls on A (foe), B (foe)."
    assert table.fire(dice=[4, 2, 4, 2, 3, 2, 6, 2]).damage == [("Foe", 11), ("A", 22), ("B", 5)]


def test_an_area_catches_a_missed_target_and_even_the_firer():
    table = among({"area": 3}).fire(dice=[*MISS, 6, 6])
    assert table.damage == [("Foe", 5), ("Ace", 5)]
    assert table.told("sil.blasted") == ["Foe", "Ace"]


def test_a_hidden_unit_that_an_area_catches_stays_hidden():
    red = [Craft("Foe", out(E=3), armour=99), Craft("Ghost", out(E=4), stealth=5, armour=99)]
    table = Table(Craft("Ace", weapons=[{"area": 1}]), red)
    assert "Ghost" not in table.odds().summary
    assert ("Ghost", 5) in table.fire(dice=[*MISS, 6, 6]).damage
    assert sum(len(line.rolls) for line in table.view("blue").log) == len(MISS)
    assert "Ghost" not in str(table.view("blue"))


@pytest.mark.parametrize("trait", ["indirect", "guided"])
def test_indirect_fire_needs_an_allys_action_and_lasts_the_round(trait):
    assert "Gun at Foe" not in with_scout({trait: True}).activate("Ace").options
    table = spotted({trait: True})
    assert table["Scout"].actions == 0
    assert table.fire(dice=by(2)).damage == [("Foe", 20)]
    assert "Gun at Foe" not in table.end_round().activate("Ace").options


def test_nobody_spots_for_a_direct_weapon():
    assert "Spot Foe for allies" not in with_scout({}).activate("Scout").options


@pytest.mark.parametrize("unit", ["Ace", "Scout"])
def test_a_spot_needs_comms_at_both_ends(unit):
    table = spotted({"indirect": True})
    table[unit].hull.comms.destroyed = True
    assert "Gun at Foe" not in table.activate("Ace").options


def test_a_smart_weapon_does_not_fire_by_a_spotter_who_has_lost_the_target():
    table = spotted({"indirect": True, "smart": True}, sensor_range=3)
    table["Scout"].at = out(E=3, SE=4)
    assert table.activate("Ace").hold().told("sil.fired") == []


@pytest.mark.parametrize("dust", [out(E=1), out(E=3, SE=1)])
def test_indirect_fire_uses_the_better_of_the_two_views(dust):
    table = spotted({"indirect": True}, terrain=[{"kind": "dust", "at": spot(dust)}])
    assert "SIL-39" not in table.modifiers()


def test_an_indirect_miss_drifts_by_its_margin_onto_whoever_is_there():
    table = spotted({"indirect": True}, out(E=5)).fire(dice=[*by(-2), 1, 2, 2])
    assert "The shot drifts 2 hexes E of Foe." in table.log
    assert table.damage == [("A", 10)]


@pytest.mark.parametrize(("margin", "damage"), [(-1, [("Foe", 5)]), (-2, [])])
def test_a_drifting_area_does_not_make_its_target_defend_twice(margin, damage):
    assert spotted({"indirect": True, "area": 1}).fire(dice=[*by(margin), 1]).damage == damage


def test_a_shot_by_the_firers_own_sight_does_not_drift():
    assert spotted({"indirect": True}, terrain=[]).fire(dice=MISS).told("sil.drifted") == []


def designating(gun, dice):
    table = with_scout(gun, terrain=[], weapons=["designator", {}])
    return table.activate("Scout").answer("Designator at Foe", dice)


def test_a_designation_is_harmless_and_gives_guided_weapons_two_for_the_round():
    table = designating({"guided": True}, [6, 2, 2, 2])
    assert (table.damage, table["Scout"].actions) == ([], 0)
    assert table.hold().modifiers()["SIL-32"] == 2
    assert "SIL-32" not in table.end_round().modifiers()


def test_it_must_hit_and_helps_only_guided_weapons():
    assert "SIL-32" not in designating({"guided": True}, MISS).hold().modifiers()
    assert "SIL-32" not in designating({"indirect": True}, [6, 2, 2, 2]).hold().modifiers()


def test_a_defender_is_shown_the_odds_with_the_designation():
    table = designating({"guided": True}, [6, 2, 2, 2]).hold().by_hand("red")
    table.board.intel["red"].command_points = 1
    assert table.odds().results == table.fire().preview("pass").results


@pytest.mark.parametrize(("hexes", "modifiers"), [(4, {}), (5, {"SIL-24": -1})])
def test_a_designator_has_an_eighth_of_sensor_range_and_no_fire_control(hexes, modifiers):
    table = duel("designator", hexes, ace={"sensor_range": 39, "fire_control": 3})
    assert table.modifiers() == {"SIL-6": 1} | modifiers


def test_haywire_rolls_twice_but_wears_the_armour_once():
    table = duel({"haywire": True}).fire(dice=[*by(1), 4, 4])
    assert (table["Foe"].top, table["Foe"].hull.armour) == (10, 9)


@pytest.mark.parametrize(
    ("gun", "foe", "armour"),
    [
        ({"piercing": True}, {}, 16),
        ({"heat": True}, {}, 31),
        ({"heat": True}, {"heat_resistance": 4}, 35),
        ({}, {"heat_resistance": 4}, 31),
    ],
)
def test_piercing_halves_armour_and_heat_matters_only_if_resisted(gun, foe, armour):
    table = duel(gun, armour=31, **foe).fire(dice=by(1))
    assert table.told("sil.struck", fact="armour") == [armour]


def test_a_missile_arrives_at_once():
    assert duel({"missile": True}, 20, armour=99).fire(dice=by(4)).damage == [("Foe", 10)]


@pytest.mark.parametrize(
    ("gun", "at_ship", "at_craft"),
    [({}, 0, -2), ({"scatter": True}, 1, 0), ({"anti_fighter": True}, 0, 0)],
)
def test_scatter_and_anti_fighter(gun, at_ship, at_craft):
    carrier = Starship("Foe", out(E=2), role="carrier", squadrons=["fighters"])
    table = Table(Craft("Ace", weapons=[gun]), carrier)
    craft = table.ships["red.1.1"]
    craft.status, craft.at = "flying", out(E=1)
    table.settle()
    assert sum(table.modifiers().values()) == 1 + at_ship
    assert sum(table.modifiers("fire:0:red.1.1").values()) == 1 + at_craft


def test_a_smart_weapon_fires_at_the_nearest_enemy_with_two_bare_dice():
    ace = Craft("Ace", weapons=[{"smart": True}], quality=4)
    table = Table(ace, [Craft("Far", out(E=3)), Craft("Near", out(W=2))])
    table.declare("Ace", "extra:2").activate("Ace").answer("band:combat").answer("pass", MISS)
    assert "Ace fires Gun at Near: 2." in table.log
    assert table["Ace"].actions == 3


def test_a_smart_weapon_can_be_given_a_target_for_no_action():
    table = among({"smart": True}, out(E=1)).fire(dice=MISS)
    assert table["Ace"].actions == 1
    assert table.hold().told("sil.fired") == []


def test_a_smart_weapon_fires_while_evading_but_not_while_locked_down():
    table = duel({"smart": True}).declare("Ace", "evade").activate("Ace")
    assert table.hold(MISS).told("sil.fired") == ["Ace"]
    table["Ace"].locked_by = table["Foe"].id
    assert table.again("Ace").told("sil.fired") == []


def test_a_location_specific_weapon_needs_no_roll_for_its_row():
    assert duel({"location": "movement"}).fire(dice=by(1))["Foe"].top == 11


def test_it_rolls_as_usual_on_a_section_that_lacks_the_row():
    ace = Craft("Ace", weapons=[{"dm": 90, "location": "crew"}])
    table = Table(ace, Starship("Foe", out(E=2), "W"))
    table["Foe"].actions = 0
    assert table.fire(dice=[2, 2, 5, 5, 4]).told("sil.damage-roll", fact="result") == ["movement"]


@pytest.mark.parametrize(("width", "caught"), [(0, ["A"]), (1, ["A", "B"])])
def test_a_path_hits_others_near_its_line_with_the_targets_margin(width, caught):
    table = among({"path": width}, out(E=1), out(E=1, NE=1), out(E=5)).fire(dice=by(3))
    assert table.damage == [(name, 30) for name in ("Foe", *caught)]


@pytest.mark.parametrize(("dice", "damage"), [(MISS, [("A", 10)]), ([1, 1, 2, 2], [])])
def test_a_path_does_its_dm_on_a_miss_but_nothing_on_a_fumble(dice, damage):
    assert among({"path": 0}, out(E=1)).fire(dice=dice).damage == damage


def test_a_path_along_a_hexside_catches_both_hexes():
    table = among({"path": 0}, out(NE=1), out(NW=1), out(NE=1, NW=1)).fire("Gun at C", MISS)
    assert table.damage == [("A", 10), ("B", 10)]


def test_recharge_is_the_number_of_idle_rounds():
    table = duel({"recharge": 2}).fire(dice=MISS)
    ready = ["Gun at Foe" in table.end_round().activate("Ace").options for _ in range(3)]
    assert ready == [False, False, True]
