"""Armour, the damage tables, back-ups and shields."""

import pytest

from starhex._games.silhouette.harm.damage import Strike
from starhex._games.silhouette.harm.hits import HEAVY, LIGHT, OVERKILL, Hit
from tests.rules.scripted import out
from tests.rules.silhouette.table import Craft, Starship, Table, by, duel

rule = pytest.mark.rule
TWO_GUNS = [{}, {"name": "Spare"}]
DEFENDER, ATTACKER = 1, 2  # faces of the die that says who picks


def strike(table, damage, dice=(), **hit):
    return table.run(Strike(Hit(table["Foe"].id, **hit), damage), dice=dice)


def after(severity, dice, **foe):
    """Foe, after a hit with these dice on the tables."""
    return duel(**foe).harm("Foe", severity, dice)["Foe"]


def wear(unit):
    return ["gone" if gun.destroyed else gun.penalty for gun in unit.guns]


@rule("SIL-33")
@pytest.mark.parametrize("margin", [1, 2, 5])
def test_damage_is_the_margin_times_the_dm(margin):
    assert duel({"dm": 7}, armour=99).fire(dice=by(margin)).damage == [("Foe", 7 * margin)]


@rule("SIL-33")
@pytest.mark.parametrize(
    ("damage", "severity", "armour"),
    [
        (9, "no effect", 10),
        (10, "light", 9),
        (19, "light", 9),
        (20, "heavy", 8),
        (29, "heavy", 8),
        (30, "overkill", 0),
        (99, "overkill", 0),
    ],
)
def test_damage_is_measured_in_multiples_of_the_armour(damage, severity, armour):
    table = strike(duel(), damage, [4] if severity in ("light", "heavy") else [])
    assert table.told("sil.struck", fact="severity") == [severity]
    assert (table["Foe"].hull.armour, table["Foe"].flying) == (armour, armour > 0)


@rule("SIL-33")
def test_worn_armour_has_lower_thresholds():
    table = strike(strike(duel(), 10, [4]), 18, [4])
    assert table.told("sil.struck", fact="severity") == ["heavy"]


@rule("SIL-33")
@pytest.mark.parametrize(("armour", "severity"), [(1, LIGHT), (2, HEAVY)])
def test_a_unit_with_no_armour_left_is_destroyed(armour, severity):
    assert after(severity, [], armour=armour).status == "destroyed"


@rule("SIL-33")
def test_everyone_sees_a_hidden_unit_explode_but_not_take_damage():
    table = duel(stealth=5)
    assert table.harm("Foe", LIGHT, [4]).log_of("blue") == []
    assert table.harm("Foe", OVERKILL).log_of("blue") == ["Foe is destroyed."]


@rule("SIL-34")
def test_a_result_on_a_missing_system_costs_only_armour():
    table = duel(weapons=()).harm("Foe", LIGHT, [1, 4])
    assert (table.log[-1], table["Foe"].hull.armour) == ("Foe has nothing there to lose.", 9)


@rule("SIL-34")
@pytest.mark.parametrize(("die", "side"), list(enumerate(["red", "blue"] * 3, 1)))
def test_the_defender_picks_on_an_odd_die_and_the_attacker_on_an_even(die, side):
    table = duel(weapons=TWO_GUNS).by_hand("blue", "red").fire(dice=[*by(1), 1, 4, die])
    assert table.asked == (side, "SIL-34", None)
    assert wear(table.answer("Spare")["Foe"]) == [0, "gone"]


@rule("SIL-34")
@pytest.mark.parametrize(("die", "guns"), [(1, ["gone", 0]), (2, [0, "gone"])])
def test_the_standing_order_picks_at_random(die, guns):
    assert wear(after(LIGHT, [1, 4, DEFENDER, die], weapons=TWO_GUNS)) == guns


@rule("SIL-34")
@pytest.mark.parametrize("attacker", ["blue.1", None])
def test_nobody_picks_for_an_attacker_who_cannot_see_the_unit(attacker):
    table = duel(weapons=TWO_GUNS, stealth=5).by_hand("blue", "red")
    table.harm("Foe", LIGHT, [1, 4, ATTACKER, 2], by=attacker)
    assert (table.asked, wear(table["Foe"])) == (None, [0, "gone"])


@rule("SIL-34", "SIL-35")
def test_roll_twice_chains_and_keeps_the_heavy_plus_one():
    foe = after(HEAVY, [6, 2, 2, 6, 2, 3, 1, 1])
    assert (foe.manoeuvre, wear(foe), foe.hull.armour) == (-3, [-2], 8)


@rule("SIL-35")
def test_a_light_crew_hit_costs_the_next_action():
    table = duel(crew=2).harm("Foe", LIGHT, [3])
    assert [table.again("Foe")["Foe"].actions for _ in range(2)] == [1, 2]


@rule("SIL-35")
def test_a_lost_action_waits_for_an_activation_that_has_one():
    table = duel().harm("Foe", LIGHT, [6, 3, 3])
    assert [table.again("Foe")["Foe"].actions for _ in range(3)] == [0, 0, 1]


@rule("SIL-35")
@pytest.mark.parametrize(("crew", "left", "actions"), [(4, 3, 2), (29, 27, 5)])
def test_a_heavy_crew_hit_kills_a_tenth_and_at_least_one(crew, left, actions):
    foe = after(HEAVY, [3], crew=crew)
    assert (foe.crew, foe.free_actions) == (left, actions)


@rule("SIL-35", "SIL-37")
@pytest.mark.parametrize(("severity", "left"), [(LIGHT, (6, 12, 0)), (HEAVY, (3, 6, -2))])
def test_a_movement_hit_comes_off_top_speed(severity, left):
    foe = after(severity, [4], top=13)
    assert (foe.combat, foe.top, foe.manoeuvre) == left


@rule("SIL-35", "SIL-37")
def test_an_auxiliary_hit_falls_on_a_dies_worth_of_sensors_comms_and_aux_perks():
    perks = ["ecm-suite", "ram-plate"]
    foe = after(LIGHT, [5, 6], perks=perks)
    systems = foe.hull.sensors, foe.hull.comms, foe.gear["ecm-suite"], foe.gear["ram-plate"]
    assert [system.penalty for system in systems] == [-1, -1, -1, 0]
    foe = after(HEAVY, [5, 2, DEFENDER, 3, 1], perks=perks)
    systems = foe.hull.sensors, foe.hull.comms, foe.gear["ecm-suite"]
    assert [system.destroyed for system in systems] == [True, False, True]


@rule("SIL-35", "SIL-36")
@pytest.mark.parametrize("severity", [LIGHT, HEAVY])
@pytest.mark.parametrize(
    ("roll", "dice", "guns"),
    [(2, [DEFENDER, 1], [-2, 0]), (3, [], [-1, -1]), (4, [DEFENDER, 2], [0, "gone"])],
)
def test_table_a_hits_weapons(roll, dice, guns, severity):
    assert wear(after(severity, [1, roll - (severity == HEAVY), *dice], weapons=TWO_GUNS)) == guns


@rule("SIL-36")
def test_a1_is_minus_one_on_one_weapons_attacks():
    table = duel().harm("Ace", LIGHT, [1, 1])
    assert table.modifiers()["SIL-36"] == -1


@rule("SIL-36", "SIL-37")
def test_a5_replaces_fire_control_with_minus_five():
    assert duel(ace={"fire_control": 2}).harm("Ace", LIGHT, [1, 5]).modifiers()["SIL-23"] == -5


@rule("SIL-36")
def test_a6_rolls_twice_on_table_a():
    assert wear(after(LIGHT, [1, 6, 1, 2])) == [-3]


@rule("SIL-36")
def test_a7_stops_a_unit_moving_and_firing_or_blows_it_up():
    table = duel().harm("Ace", HEAVY, [1, 6, 3]).activate("Ace")
    assert {"Ahead", "Gun at Foe"}.isdisjoint(table.options)
    assert after(HEAVY, [1, 6, 4]).status == "destroyed"


@rule("SIL-35", "SIL-36")
@pytest.mark.parametrize(
    ("severity", "die", "top", "manoeuvre", "crew"),
    [
        (LIGHT, 1, 12, 0, 10),
        (LIGHT, 2, 6, 0, 10),
        (HEAVY, 1, 6, 0, 10),
        (LIGHT, 3, 13, -1, 10),
        (LIGHT, 4, 13, -2, 10),
        (LIGHT, 5, 0, 0, 10),
        (LIGHT, 6, 13, 0, 3),
    ],
)
def test_table_b(severity, die, top, manoeuvre, crew):
    foe = after(severity, [2, die], top=13, crew=10)
    assert (foe.top, foe.manoeuvre, foe.crew) == (top, manoeuvre, crew)


@rule("SIL-36")
def test_b6_kills_at_least_one_and_b7_destroys():
    assert after(LIGHT, [2, 6]).status == "out"
    assert after(HEAVY, [2, 6]).status == "destroyed"


@rule("SIL-37")
def test_penalties_add_up_until_a_weapon_stops_at_minus_five():
    table = duel().harm("Ace", LIGHT, [1, 6, 2, 2])
    assert table.modifiers()["SIL-36"] == -4
    assert "Gun at Foe" not in table.hold().harm("Ace", LIGHT, [1, 1]).again("Ace").options


@rule("SIL-37")
def test_an_auxiliary_stops_at_minus_five_and_dead_sensors_roll_at_that():
    table = duel(ace={"sensors": 2, "perks": ["ecm-suite"]})
    for _ in range(4):
        table.harm("Ace", LIGHT, [5, 3])
    assert table.modifiers("sweep") == {"SIL-40": -2}
    assert table.modifiers("Start ECM suite") == {"SIL-41": -3}
    table.hold().harm("Ace", LIGHT, [5, 3]).again("Ace")
    assert table.modifiers("sweep") == {"SIL-40": -5}
    assert "Start ECM suite" not in table.options
    assert not table["Ace"].has_comms


@rule("SIL-37")
@pytest.mark.parametrize(("top", "dice"), [(1, [4]), (12, [2, 5])])
def test_a_unit_that_cannot_move_has_a_defence_of_nought(top, dice):
    table = duel(top=top, manoeuvre=3, armour=99).declare("Foe", "evade").harm("Foe", LIGHT, dice)
    assert table.fire(dice=[3, 2]).margins == [4]


@rule("SIL-37")
def test_an_immobile_unit_attacks_as_stationary():
    assert duel().harm("Ace", LIGHT, [2, 5]).modifiers()["SIL-14"] == 2


@rule("SIL-37")
def test_an_unrated_perk_is_off_for_a_round_for_each_light_hit():
    table = Table(Starship("Ace", perks=["overboost"]), Craft("Foe", out(E=2)))
    table["Ace"].gear["back-ups"].level = 0
    table.harm("Ace", LIGHT, [6, 5, 6, 5, 6], section=table["Ace"].sheet.gear["overboost"].section)
    working = []
    for _ in range(3):
        working.append(table.again("Ace")["Ace"].gear["overboost"].working)
        table.hold()
    assert working == [False, False, True]


@rule("SIL-38")
def test_a_back_up_cancels_the_first_hit_on_its_own_system():
    table = duel(perks=["backup-fire-control"]).harm("Foe", LIGHT, [4]).harm("Foe", HEAVY, [1])
    assert (table["Foe"].top, wear(table["Foe"]), table["Foe"].hull.armour) == (11, [0], 7)
    assert wear(table.harm("Foe", LIGHT, [1, 2])["Foe"]) == [-2]


@rule("SIL-38")
def test_a_nebula_ships_three_cancel_any_result_on_the_hull():
    table = Table(Craft("Ace"), Starship("Foe", out(E=2)))
    foe = table["Foe"]
    assert table.harm("Foe", LIGHT, [4], section=foe.sheet.drive)["Foe"].top == 9
    table.harm("Foe", HEAVY, [6, 2, 4]).harm("Foe", LIGHT, [5])
    assert (foe.top, foe.hull.armour) == (9, 62)
    assert table.harm("Foe", LIGHT, [4])["Foe"].top == 8


def shielded(actions):
    """A cruiser has hull armour 65, drive armour 58, and a shield of DM 24."""
    table = Table(Craft("Ace"), Starship("Foe", out(E=2)))
    table["Foe"].actions = actions
    return table


@rule("SIL-42")
def test_a_quarter_of_the_shield_adds_to_every_section_and_never_wears():
    table = shielded(0)
    assert strike(table, 70).told("sil.struck", fact="armour") == [71]
    assert strike(table, 63, section=table["Foe"].sheet.drive).told(
        "sil.struck", fact="armour"
    ) == [64]
    table.harm("Foe", HEAVY, [4]).harm("Foe", HEAVY, [4]).harm("Foe", HEAVY, [4])
    assert strike(table.harm("Foe", HEAVY, [5, 6]), 1).told("sil.struck", fact="armour") == [63]


@rule("SIL-42")
@pytest.mark.parametrize(
    ("damage", "dice", "armour", "actions"),
    [(70, [], 65, 2), (88, [], 65, 1), (89, [4], 64, 2), (177, [4], 64, 1), (178, [4], 63, 2)],
)
def test_an_action_raises_the_full_shield_when_that_lessens_the_hit(damage, dice, armour, actions):
    foe = strike(shielded(2), damage, dice)["Foe"]
    assert (foe.hull.armour, foe.actions) == (armour, actions)


@rule("SIL-42")
def test_the_full_shield_is_a_choice_and_lasts_for_one_hit():
    table = strike(shielded(1).by_hand("red"), 80)
    assert table.options == ["Full shield: no effect", "Keep the action: light"]
    assert table.answer("pass", [4])["Foe"].actions == 1
    strike(table, 80).answer("shield")
    assert strike(table, 80, [4])["Foe"].hull.armour == 63


@rule("SIL-32", "SIL-42")
def test_the_log_shows_the_working_when_armour_is_not_the_sheets():
    assert "against armour 71 (65 + shield 6): no effect" in strike(shielded(0), 1).log[0]
    table = strike(duel(heat_resistance=3), 1, heat=True, piercing=True)
    assert "against armour 7 (10 + heat resistance 3, halved): no effect" in table.log[0]
