"""Silent Death's accounts, under scripted dice."""

import pytest

from starhex._core.accounts import Fire
from starhex._core.catalogue import Entry
from starhex._games.silent_death.ships.equipment import Device
from starhex._games.silent_death.turn import LaunchPhase, TorpedoPhase
from starhex._games.silent_death.warheads.missile_results import MissileResults
from tests.rules.scripted import out
from tests.rules.silent_death.table import GAME, Model, Solo, Table

HIT_FOR_6, MISS = [3, 5, 6], [1, 2, 3]  # with an impulsegun


def account(table, side="blue"):
    return GAME.accounts(table.ref)[side]


def duel(gun="impulsegun", **foe):
    return Table(Model("Ace", gun=gun), Model("Foe", out(E=2), **foe))


def test_all_that_was_carried_is_listed_unused():
    mounts = [{"gun": "ion-cannon-2"}, {"missiles": 5}]
    ace = Model("Ace", mounts=mounts, torpedoes={"mk10": 1}, equipment=["turbos"], decoys=1)
    ours = account(Table(ace, options={"decoys": True}))
    assert ours.weapons == {"2 Ion Cannons": Fire(), "Missiles": Fire(), "Mk10": Fire()}
    assert ours.equipment == {"Turbos": 0, "Decoys": 0}
    assert (ours.ships, ours.ships_lost, ours.points, ours.points_lost) == (1, 0, 64, 0)


def test_a_defence_whose_rule_is_off_is_not_listed():
    off = {"decoys": False, "damage-control": False}
    assert account(Table(Model("Ace", decoys=1, damage_control=3), options=off)).equipment == {}


def test_a_gun_is_credited_with_the_boxes_that_get_past_dr():
    table = duel(dr=2).fire("Ace", MISS).fire("Ace", HIT_FOR_6)
    assert account(table).weapons == {"Impulsegun": Fire(2, 1, 4)}


def test_overkill_is_not_counted_and_the_ship_is_lost():
    table = duel(track=". D12 X").fire("Ace", HIT_FOR_6)
    assert account(table).weapons == {"Impulsegun": Fire(1, 1, 3)}
    assert (account(table, "red").ships_lost, account(table, "red").points_lost) == (1, 64)


def test_a_leech_hits_for_no_damage():
    table = duel("leech-cannon").fire("Ace", HIT_FOR_6)
    table.torpedo("Foe", mark="leech")
    table.by_hand("red").run(TorpedoPhase()).answer("Do nothing").answer("Take the hit")
    assert account(table).weapons == {"Leech Cannon": Fire(1, 1, 0), "Leech": Fire(0, 1, 0)}


def test_torpedoes_that_explode_together_share_the_boxes_by_their_dice():
    table = duel(dr=4).by_hand("red")
    table.torpedo("Foe", mark="mk10")
    table.torpedo("Foe", mark="mk20")
    table.run(TorpedoPhase()).answer("Do nothing").answer("Take the hit", [4, 6, 6])
    weapons = account(table).weapons
    assert (table.crossed("Foe"), weapons["Mk10"].damage, weapons["Mk20"].damage) == (12, 3, 9)


@pytest.mark.parametrize(("side", "fire"), [("red", Fire(1, 1, 5)), ("blue", Fire(1, 0, 0))])
def test_a_dumbfire_is_credited_only_against_an_enemy(side, fire):
    sides = {"blue": [Model("Ace", torpedoes={"dumbfire": 1})], "red": [Model("Far", (40, 30))]}
    sides[side].append(Model("Victim", out(E=2)))
    table = Table(None, sides=sides).by_hand(side)
    table.move("Ace", "fire-dumbfire").answer("Take the hit", [1] * 5)
    assert (table.crossed("Victim"), account(table).weapons["Dart Dumbfire"]) == (5, fire)


@pytest.mark.parametrize(("die", "fire"), [(7, Fire(1, 1, 10)), (8, Fire())])
def test_missiles_count_by_the_salvo_once_locked_on(die, fire):
    table = Table(Model("Ace", mounts=[{"missiles": 5}]), Model("Foe", out(E=5)))
    table["Foe"].can_jam = False
    table.run(LaunchPhase()).answer("5 missiles at Foe", [die])
    table.run(MissileResults(), dice=[1, 2, 3, 4, 5] if fire.shots else [])
    assert account(table).weapons == {"Missiles": fire}


def test_a_ram_is_credited_to_the_rammer_and_its_recoil_to_nobody():
    ships = Model("Ace", tons=100), Model("Foe", out(E=1), tons=100)
    table = Table(*ships, options={"ramming": True})
    table["Foe"].doings.moved = True
    table.move("Ace", "ram", [9, 1, 7, 5])
    assert (account(table).weapons, table.crossed("Ace")) == ({"Ramming": Fire(1, 1, 7)}, 5)
    assert account(table, "red").weapons == {}


def test_the_cards_gunnery_is_counted():
    machine = Model("Machine", kind="gunboat", tons=2000, drive=8, gun="impulsegun")
    table = Solo(Model("Ace", out(E=2)), [{"guns": {"pick": "all"}}], machine=machine)
    assert account(table.card(HIT_FOR_6), "machine").weapons == {"Impulsegun": Fire(1, 1, 6)}


@pytest.mark.parametrize(("at", "facing", "lost"), [((44, 5), "E", 0), ((1, 5), "W", 1)])
def test_the_machine_is_lost_unless_it_leaves_by_the_far_edge(at, facing, lost):
    table = Solo(cards=[{"move": 2}], machine=Model("Machine", at, facing, "betafortress-beta"))
    assert (table.card().machine.status, account(table, "machine").ships_lost) == ("fled", lost)


def test_a_charge_that_gets_through_is_not_lost_but_an_escort_that_leaves_is():
    blue = [Model("Granary", (44, 5), "E", "freighter"), Model("Ace", (44, 20))]
    table = Table(blue, options={"escort": {"side": "blue", "charges": ["freighter"]}})
    ours = account(table.move("Granary", "ahead").move("Ace", "ahead"))
    assert (ours.ships_lost, ours.points_lost) == (1, table["Ace"].tpv)


def test_each_pip_of_fuel_is_a_use():
    table = Table(Model("Ace", equipment=["afterburner"]))
    table.move("Ace", "afterburner ahead afterburner stop")
    assert account(table).equipment == {"Afterburner": 2}


@pytest.mark.parametrize(("roll", "uses"), [("cannon", 1), ("dodge", 0)])
def test_a_users_modifier_is_used_by_a_real_roll_and_not_by_a_preview(roll, uses):
    sight = Device("Gyro sight", "modifier", numbers={"on": [roll], "by": 1})
    ships = Model("Ace", gun="impulsegun", equipment=["gyro"]), Model("Foe", out(E=2))
    table = Table(*ships, entries=[Entry("gyro", sight.name, "test", sight)]).aim("Ace")
    assert table.preview("Impulsegun at Foe").chance
    assert account(table.answer("Impulsegun at Foe", MISS)).equipment == {"Gyro sight": uses}


def test_a_decoy_and_a_point_defence_attack_are_uses():
    ace = Model("Ace", decoys=2, point_defence={"kills_on": 5, "attacks": 1})
    table = Table(ace, options={"decoys": True, "point-defence": True}).by_hand("blue")
    table.torpedo("Ace")
    table.run(TorpedoPhase()).answer("decoy", [4]).answer("Point defence")
    table.answer(table.option_ids[0], [1])
    assert account(table).equipment == {"Decoys": 1, "Point defence": 1}
