"""Silhouette's accounts, under scripted dice."""

import pytest

from starhex._core.accounts import Fire
from starhex._core.catalogue import Entry
from starhex._games.silhouette.harm.damage import Strike
from starhex._games.silhouette.harm.hits import LIGHT, OVERKILL, Hit
from starhex._games.silhouette.ships.gear import Perk
from tests.rules.nebula import skirmish
from tests.rules.nebula.skirmish import CREW, HULL, having
from tests.rules.scripted import out
from tests.rules.silhouette.table import GAME, MISS, Craft, Table, by, duel


def account(table, side="blue"):
    return GAME.accounts(table.ref)[side]


def uses(table, side="blue"):
    return {name: times for name, times in account(table, side).equipment.items() if times}


def crowd(**gun):
    foes = [Craft(name, out(E=n), "W", armour=99) for n, name in enumerate(("A", "Foe"), 1)]
    return Table(Craft("Ace", weapons=[gun], armour=99), foes).activate("Ace")


def test_all_that_was_carried_is_listed_unused_and_a_squadron_is_no_ship():
    table = skirmish.duel(**having("hangar", squadrons=["fighters"]))
    ours = account(table)
    assert ours.weapons == {"Medium turret": Fire(), "Fighter guns": Fire()}
    assert (ours.equipment["Hangar"], ours.equipment["Mind"], uses(table)) == (0, None, {})
    assert (ours.ships, ours.points_lost) == (1, 0)


@pytest.mark.parametrize(
    ("dice", "fire"),
    [(MISS, Fire(1, 0, 0)), (by(1), Fire(1, 1, 0)), ([*by(2), CREW], Fire(1, 1, 1))],
)
def test_damage_is_counted_in_levels_after_armour(dice, fire):
    assert account(duel(armour=15).fire(dice=dice)).weapons == {"Gun": fire}


def test_overkill_is_three_levels_however_great_and_the_ship_is_lost():
    table = duel(armour=2).fire(dice=by(5))
    theirs = account(table, "red")
    assert account(table).weapons == {"Gun": Fire(1, 1, 3)}
    assert (theirs.ships_lost, theirs.points_lost) == (1, theirs.points)


def test_each_weapon_of_a_link_is_a_shot_under_the_one_name():
    table = Table(Craft("Ace", weapons=["autocannon"] * 2), Craft("Foe", out(E=2), "W"))
    assert account(table.fire("fire:0+1:red.1", MISS)).weapons == {"Autocannon": Fire(2, 0, 0)}


def test_walking_fire_is_a_shot_for_each_target():
    table = crowd(rof=1).answer("walk:0").answer("A", [*by(1), *MISS])
    assert account(table).weapons == {"Gun": Fire(2, 1, 0)}


def test_a_barrage_is_one_shot_and_hits_whoever_enters_it():
    table = duel({"rof": 3}, 4, armour=99).fire("saturate:0").answer("22,17", [5, 5])
    table.hold().activate("Foe").answer("ahead ahead", [5, 2])
    assert account(table).weapons == {"Gun": Fire(1, 1, 0)}


def test_an_area_hits_each_enemy_in_it_and_the_firer_does_not_count():
    table = crowd(area=2).fire("fire:0:red.2", [*by(1), 6, 6, 6, 6])
    assert (len(table.damage), account(table).weapons) == (3, {"Gun": Fire(1, 2, 0)})


def test_a_path_hits_those_in_the_way():
    table = crowd(path=0).fire("fire:0:red.2", MISS)
    assert account(table).weapons == {"Gun": Fire(1, 1, 0)}


def test_a_missile_that_is_shot_down_is_no_hit_and_the_answer_is_a_shot():
    foe = Craft("Foe", out(E=2), "W", weapons=[{"name": "Flak", "anti_missile": True}])
    table = Table(Craft("Ace", weapons=[{"missile": True}]), foe).fire(dice=[*by(1), 6, 6])
    assert account(table).weapons == {"Gun": Fire(1, 0, 0)}
    assert account(table, "red").weapons == {"Flak": Fire(1, 0, 0)}


def test_a_ram_is_credited_to_the_rammer_and_a_plate_is_used_by_the_collision():
    ace = Craft("Ace", armour=99, perks=["ram-plate"])
    table = Table(ace, Craft("Foe", out(E=5), "NW", armour=1)).activate("Ace")
    table.answer("ahead " * 5 + "pause").answer("Ram Foe", [6, 2, 2, 2])
    assert (account(table).weapons["Ramming"], uses(table)) == (Fire(1, 1, 3), {"Ram plate": 1})
    assert "Ramming" not in account(table, "red").weapons


def test_a_tractor_beam_hits_for_no_damage():
    table = skirmish.duel(2, perks=["tractor-beam"]).do("push", [6, 2])
    assert account(table).weapons["Tractor beam"] == Fire(1, 1, 0)
    assert uses(table) == {"Tractor Beam": 1}


def test_a_squadron_takes_no_more_levels_than_it_has_craft_and_is_lost_as_points():
    table = skirmish.duel(**having("hangar", squadrons=["fighters"])).do("launch")
    table["Ada Fighters"].crew = 2
    table.pause().run(Strike(Hit(table["Ada Fighters"].id, by="red.1", weapon="Flak"), 999))
    assert account(table, "red").weapons["Flak"] == Fire(0, 1, 2)
    ours = account(table)
    assert (ours.ships_lost, uses(table)) == (0, {"Hangar": 1})
    assert 0 < ours.points_lost < ours.points


@pytest.mark.parametrize(
    ("damage", "actions", "levels", "used"),
    [(64, 1, 0, 0), (70, 0, 0, 1), (88, 1, 0, 1), (88, 0, LIGHT, 0), (999, 1, OVERKILL, 0)],
)
def test_a_shield_is_used_when_it_lessens_a_hit(damage, actions, levels, used):
    """Her armour is 65, and her shield adds 6, or 24 for an action."""
    table = skirmish.duel().pause()
    table["Bea"].actions = actions
    hit = Hit("red.1", HULL, "blue.1", location="crew", weapon="Medium turret")
    equipment = account(table.run(Strike(hit, damage)), "red").equipment
    assert account(table).weapons["Medium turret"].damage == levels
    assert (equipment["Shields"], equipment["Back-ups"]) == (used, levels == LIGHT)


@pytest.mark.parametrize(
    ("perk", "name"),
    [
        ("close-range-expert", "Close-Range Expert"),
        ("coprocessor", "Coprocessor"),
        ("disabling-weapons", "Disabling Weapons"),
        ("oversized-weapon", "Oversized Weapon"),
    ],
)
def test_a_perk_is_used_by_a_shot_with_the_weapon_that_it_changed(perk, name):
    perks = [{"perk": perk, "weapons": ["light-turret"]}]
    table = skirmish.duel(perks=perks, weapons=["medium-turret", "light-turret"])
    assert uses(table.do("fire:0", skirmish.MISS)) == {}
    assert uses(table.do("fire:1", skirmish.MISS)) == {name: 1}


@pytest.mark.parametrize(("hexes", "counted"), [(2, {"Knife fighter": 1}), (4, {})])
def test_a_users_modifier_is_used_by_a_real_roll_that_it_applies_to(hexes, counted):
    numbers = {"by": 2, "on": ["attack"], "when": ["short-range"]}
    perk = Entry(
        "knife", "Knife fighter", "test", Perk("Knife fighter", "modifier", numbers=numbers)
    )
    table = duel(hexes=hexes, ace={"perks": ["knife"]}, table={"entries": [perk]})
    assert table.odds().chance
    assert uses(table.fire(dice=MISS)) == counted


def test_switching_on_is_a_use_and_switching_off_is_not():
    table = skirmish.duel(perks=["cloaking-field"]).do("toggle").do("toggle")
    assert uses(table) == {"Cloaking Field": 1}


def test_sensors_are_used_only_against_what_they_see_through():
    table = skirmish.duel(perks=["cloaking-field"], bea=having("stealth-detection"))
    assert uses(table.then("Bea").do("fire", skirmish.MISS), "red") == {}
    table.again("Ada").do("toggle").again("Bea").do("fire", skirmish.MISS)
    assert uses(table, "red") == {"Stealth Detection": 2}  # as she activates, and as she aims


def test_a_point_of_luck_is_a_use():
    assert uses(skirmish.duel(attributes={"luck": 1}).do("luck:die")) == {"Luck": 1}
