"""Rate of fire, links, ramming and anti-missile fire."""

import pytest

from tests.rules.scripted import out
from tests.rules.silhouette.table import MISS, Craft, Table, by, duel

rule = pytest.mark.rule
WALK, SATURATE = "Walk Gun across several targets", "Saturate a hex with Gun"
ROCKET = {"missile": True}
FLAK = {"name": "Flak", "anti_missile": True}


def crowd(**gun):
    foes = [Craft(name, out(E=n), "W", armour=99) for n, name in enumerate(("A", "B", "C"), 1)]
    return Table(Craft("Ace", weapons=[gun]), foes).activate("Ace")


def barrage(best=5, dice=(), *, hexes=4, gun=None, **table):
    """Ace saturates the hex two to its east, with a ROF of 3."""
    table = duel({"rof": 3} | (gun or {}), hexes, armour=99, table=table)
    return table.fire(SATURATE).answer("22,17", [best, best, *dice])


@rule("SIL-29")
def test_a_burst_adds_the_rof_to_the_dm_and_is_one_attack_of_ammunition():
    table = duel({"rof": 3, "ammunition": 5}, armour=99).fire(dice=by(2))
    assert (table.damage, table["Ace"].guns[0].ammunition) == ([("Foe", 26)], 4)


@rule("SIL-29")
def test_a_weapon_with_no_rof_neither_walks_nor_saturates():
    assert {WALK, SATURATE}.isdisjoint(crowd().options)


@rule("SIL-29")
def test_walking_fire_rolls_for_each_target_and_loses_one_for_each_extra():
    table = (
        crowd(rof=4, ammunition=5)
        .answer(WALK)
        .answer("C")
        .answer("A")
        .answer("B", [*by(1), *MISS, *by(2)])
    )
    assert table.damage == [("C", 12), ("B", 24)]
    assert (table["Ace"].guns[0].ammunition, table["Ace"].actions) == (4, 0)


@rule("SIL-29")
def test_walking_fire_takes_at_most_rof_plus_one_targets():
    table = crowd(rof=1).answer(WALK).answer("A").answer("B", by(1) * 2)
    assert table.damage == [("A", 10), ("B", 10)]


@rule("SIL-29")
def test_saturation_reaches_medium_range_and_needs_three_attacks_of_ammunition():
    hexes = crowd(rof=2).answer(SATURATE).option_ids
    assert ("26,17" in hexes, "27,17" in hexes) == (True, False)
    assert SATURATE not in crowd(rof=2, ammunition=2).options
    assert barrage(gun={"ammunition": 3})["Ace"].guns[0].ammunition == 0


@rule("SIL-29")
def test_saturation_adds_half_the_rof_to_the_roll_and_nothing_to_the_dm():
    assert barrage(5, [4, 2], hexes=2).damage == [("Foe", (5 + 1 + 1 - 4) * 10)]


@rule("SIL-29")
def test_a_barrage_attacks_friend_or_foe_who_enters_it_this_round():
    table = barrage().answer("ahead ahead ahead", [6, 6])
    assert table.told("sil.missed") == ["Ace"]
    table.answer("ahead stop").hold().activate("Foe").answer("ahead ahead", [5, 2])
    assert table.damage == [("Foe", 20)]
    assert barrage().end_round().activate("Foe").answer("ahead ahead stop").damage == []


@rule("SIL-18", "SIL-29")
def test_a_barrage_attacks_a_unit_that_coasts_through():
    table = barrage(options={"vector": True}).answer("pass", [6, 6]).activate("Foe")
    assert table.ask.plan.warning == "Flies into a barrage"
    assert table.answer("pass", [6, 2]).damage == [("Foe", 10)]


@rule("SIL-29")
def test_a_barrage_keeps_its_weapons_traits():
    table = barrage(5, [6, 2], hexes=2, gun={"piercing": True})
    assert table.told("sil.struck", fact="armour") == [50]


@rule("SIL-5", "SIL-29")
def test_a_fumbled_saturation_leaves_no_barrage():
    assert barrage(1, hexes=2).board.zones == []


def linked(count, foe=None, **gun):
    ace = Craft("Ace", crew=2, weapons=[{"ammunition": 2} | gun] * count)
    return Table(ace, Craft("Foe", out(E=2), "W", **{"armour": 99} | (foe or {})))


def ammunition(table):
    return [gun.ammunition for gun in table["Ace"].guns]


@rule("SIL-30")
def test_up_to_three_identical_weapons_fire_for_one_action():
    table = linked(4).fire("fire:0+1+2:red.1", [*by(1), *by(3), *by(2)])
    assert table.damage == [("Foe", 10), ("Foe", 30), ("Foe", 20)]
    assert (table["Ace"].actions, ammunition(table)) == (1, [1, 1, 1, 2])
    assert "fire:3:red.1" in table.option_ids


@rule("SIL-30")
def test_after_a_miss_the_rest_miss_but_keep_their_ammunition():
    table = linked(3).fire("fire:0+1+2:red.1", [*by(1), *MISS])
    assert (table.damage, ammunition(table)) == ([("Foe", 10)], [1, 1, 2])
    assert not [each for each in table.option_ids if each.startswith("fire")]


@rule("SIL-30")
def test_a_link_has_its_worst_accuracy_and_the_best_weapon_can_fire_alone():
    table = linked(2)
    table["Ace"].guns[0].penalty = -2
    assert table.modifiers("fire:1+0:red.1")["SIL-36"] == -2
    assert "SIL-36" not in table.modifiers("Gun at Foe, unlinked")


@rule("SIL-30")
def test_a_link_stops_when_its_target_is_destroyed():
    table = linked(3, {"armour": 3}).fire("fire:0+1+2:red.1", by(1))
    assert ammunition(table) == [1, 2, 2]


def ramming(facing, *, speed=2, path="ahead " * 5 + "pause", options=None, **ace):
    """Ace, of Size 6, flies five hexes into the hex of Foe, of Size 9."""
    foe = Craft("Foe", out(E=5), facing, size=9, armour=99, manoeuvre=2)
    table = Table(Craft("Ace", armour=99, **ace), foe, options=options)
    table["Foe"].speed = speed
    return table.activate("Ace").answer(path)


@rule("SIL-31")
@pytest.mark.parametrize(
    ("facing", "speed", "modifier"), [("W", 7, 1), ("NW", 5, 0), ("SE", 5, 0), ("E", 3, -1)]
)
def test_each_unit_takes_the_margin_times_the_others_size_and_the_impact(facing, speed, modifier):
    table = ramming(facing).answer("Ram Foe", [5, 2, 3, 2])
    assert table.told("sil.rammed", fact="speed") == [speed]
    assert table.damage == [("Foe", 2 * (6 + modifier)), ("Ace", 2 * (9 + modifier))]


@rule("SIL-31")
def test_a_ram_adds_only_manoeuvre_takes_an_action_and_ends_the_move():
    table = ramming("W", manoeuvre=1, fire_control=3, crew=2)
    assert table.modifiers("Ram Foe") == {"SIL-23": 1}
    assert table.answer("Ram Foe", MISS).damage == []
    assert table["Ace"].actions == 1
    assert {"Ahead", "Ram Foe"}.isdisjoint(table.options)


@rule("SIL-31")
def test_a_ram_needs_the_same_hex_and_some_speed_of_impact():
    assert "Ram Foe" not in ramming("W", path="ahead " * 4 + "stop").options
    assert "Ram Foe" not in ramming("E", speed=5).options


@rule("SIL-31")
def test_a_ram_plate_halves_its_owners_damage():
    table = ramming("NW", perks=["ram-plate"]).answer("Ram Foe", [6, 2, 3, 2])
    assert table.damage == [("Foe", 18), ("Ace", 13)]


@rule("SIL-31")
def test_turning_in_the_hex_does_not_change_the_impact():
    table = ramming("E")
    table.board.intel["blue"].command_points = 1
    table.answer("left pause").answer("command:turn").answer("W").answer("Ram Foe", MISS)
    assert table.told("sil.rammed", fact="speed") == [3]


@rule("SIL-18", "SIL-31")
def test_under_vector_movement_the_impact_follows_the_velocity():
    table = ramming("W", path="left stop", top=10, options={"vector": True})
    assert table.answer("Ram Foe", MISS).told("sil.rammed", fact="speed") == [7]


def defended(*flak, gun=ROCKET, count=1, **foe):
    return linked(count, {"weapons": flak or [FLAK]} | foe, **gun)


@rule("SIL-43")
@pytest.mark.parametrize(("best", "damage"), [(2, [("Foe", 40)]), (3, [])])
def test_an_anti_missile_roll_above_the_attack_cancels_the_hit(best, damage):
    table = defended(FLAK | {"accuracy": 1}, fire_control=2).fire(dice=[*by(4), best, 2])
    assert table.damage == damage


@rule("SIL-43")
def test_only_a_missile_that_hits_is_answered():
    assert defended(gun={}).fire(dice=by(1)).damage == [("Foe", 10)]
    assert defended().fire(dice=MISS).damage == []


@rule("SIL-43")
def test_each_weapon_answers_once_a_round_without_an_action():
    table = defended(FLAK, FLAK, count=2).fire("fire:0+1:red.1", [*by(3), 2, 2, 2, 2, *by(1)])
    assert table.damage == [("Foe", 30), ("Foe", 10)]
    assert table["Foe"].actions == 1
    assert table.end_round().fire(dice=[*by(1), 6, 2]).damage == []


@rule("SIL-43")
def test_an_answer_uses_ammunition_but_not_the_weapons_own_shot():
    table = defended(FLAK | {"ammunition": 2}).fire(dice=[*by(1), 6, 2])
    assert table.log[-1] == "Foe shoots it down with Flak: 7."
    assert table["Foe"].guns[0].ammunition == 1
    assert "Flak at Ace" in table.hold().activate("Foe").options


@rule("SIL-43")
def test_a_missile_that_is_shot_down_ends_its_link_and_does_not_burst():
    table = defended(gun=ROCKET | {"area": 2}, count=2).fire("fire:0+1:red.1", [*by(1), 6, 2])
    assert (table.damage, ammunition(table)) == ([], [1, 2])


@rule("SIL-43")
def test_a_weapon_that_is_out_of_action_does_not_answer():
    table = defended()
    table["Foe"].guns[0].destroyed = True
    assert table.fire(dice=by(1)).damage == [("Foe", 10)]
