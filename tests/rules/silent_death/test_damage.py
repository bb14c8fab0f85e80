"""Damage tracks, criticals and repairs on fighters."""

import pytest

from starhex._core.errors import IllegalAnswer
from starhex._core.hexes import hex_at
from starhex._games.silent_death.options.damage_control import DamageControlPhase
from starhex._games.silent_death.turn import TorpedoPhase
from starhex._games.silent_death.warheads.locking import LockMissiles
from starhex._games.silent_death.warheads.missile_results import MissileResults
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import Model, Table

rule = pytest.mark.rule
ARMED = {
    "mounts": [{"gun": "ion-ram"}, {"gun": "pulse-laser"}, {"missiles": 10}],
    "torpedoes": {"mk10": 1, "mk50": 1},
}


def lost(table):
    return [state.lost for state in table["Ace"].mounts]


def symbols(track):
    return {number: box for number, box in enumerate(track.boxes, 1) if box}


@rule("SD-23")
def test_drive_and_dr_are_the_first_uncrossed_numbers_and_x_destroys():
    table, seen = Table(Model("Ace", track=". D12 R2 D7 R1 . X")), []
    for _ in range(6):
        ace = table.hit("Ace", table["Ace"].dr(0) + 1)["Ace"]
        seen.append((ace.drive, ace.dr(0)))
    assert seen == [(12, 2), (7, 2), (7, 1), (0, 1), (0, 0), (0, 0)]
    assert ace.status == "flying"
    assert table.hit("Ace", 1)["Ace"].status == "destroyed"


@rule("SD-23")
def test_symbols_strike_in_track_order_and_capitals_are_the_attackers_choice():
    table = Table(Model("Ace", track="T w * W t D12 X", **ARMED)).by_hand("blue", "red")
    assert table.hit("Ace", 5).asked == ("red", "SD-23", "Ace")
    assert table.answer("Mk10").asked == ("blue", "SD-23", "Ace")
    assert table.answer("mount-2", [2, 3]).asked == ("red", "SD-23", "Ace")  # launchers count
    assert table.option_ids == ["mount-0", "mount-1"]
    assert table.answer("mount-1").asked is None
    assert (lost(table), table["Ace"].torpedoes) == ([False, True, True], {"mk10": 0, "mk50": 0})


@rule("SD-23")
def test_a_symbol_with_nothing_to_take_is_ignored():
    table = Table(Model("Ace", track="w W t T D12 X")).by_hand("blue", "red").hit("Ace", 4)
    assert (table.asked, table.crossed("Ace")) == (None, 4)


@rule("SD-23")
def test_damage_with_no_attacker_leaves_the_choice_to_the_defender():
    table = Table(Model("Ace", track="W . . . . D12 X", **ARMED)).by_hand("blue", "red")
    table.asteroid(out(E=1)).move("Ace", "ahead", [1] * 5)
    assert table.asked == ("blue", "SD-23", "Ace")


@rule("SD-24")
@pytest.mark.parametrize(
    ("design", "boxes", "expected"),
    [
        # Drive every 2 boxes, falling by 8; D3, both torpedoes and the critical find no room.
        ("pit-viper-ii", 5, "2:D19 3:w 4:D11 5:X"),
        # Spacings: Drive 5, DR 14, mounts 10, torpedoes 8, criticals 14. D1 would be on the X.
        (
            "salamander",
            40,
            "5:D15 8:t 10:D13 11:w 14:R2 15:D11 16:T 17:* 20:D9 21:W 24:t 25:D7 28:R1 29:* "
            "30:D5 31:w 32:T 35:D3 40:X",
        ),
        # Spacings: Drive 3, DR 10, mounts 7, the critical 10.
        ("tinker", 20, "3:D16 6:D14 7:w 9:D12 10:R1 11:* 12:D10 14:W 15:D8 18:D6 20:X"),
    ],
)
def test_a_fighters_track_is_laid_out_by_the_rule(design, boxes, expected):
    [track] = Table(Model("Ace", design=design))["Ace"].sheet.tracks
    assert len(track.boxes) == boxes
    assert " ".join(f"{n}:{box}" for n, box in symbols(track).items()) == expected


@rule("SD-24")
def test_drive_falls_by_4_on_a_track_of_10_to_19_boxes():
    [track] = Table(Model("Ace", tons=100, drive=14, track="printed"))["Ace"].sheet.tracks
    assert symbols(track) == {3: "D14", 5: "*", 6: "D10", 9: "D6", 10: "X"}


@rule("SD-24")
@pytest.mark.parametrize(("tons", "criticals"), [(200, 1), (300, 2), (400, 2), (600, 3)])
def test_heavier_fighters_have_more_criticals(tons, criticals):
    [track] = Table(Model("Ace", tons=tons, track="printed"))["Ace"].sheet.tracks
    assert track.boxes.count("*") == criticals


@rule("SD-25")
def test_every_critical_costs_a_decoy_and_a_point_defence_attack():
    fit = {"decoys": 1, "point_defence": {"kills_on": 5, "attacks": 3}}
    table = Table(Model("Ace", track="* * D12 X", **fit)).hit("Ace", 2, [3, 3, 2, 3])
    assert table.rolled == [6] * 4
    assert (table["Ace"].decoys, table["Ace"].point_defence) == (0, 1)


@rule("SD-25")
def test_critical_2_kills_the_pilot_and_a_gunner_fights_on():
    mounts = [{"gun": "impulsegun"}, {"gun": "splattergun", "crew": 1}]
    table = Table(Model("Ace", crew=2, mounts=mounts), Model("Foe", out(E=2))).critical("Ace", 1, 1)
    assert table.aim("Ace").asked is None
    assert table.aim("Ace", member=1).options == ["Splattergun at Foe", "Hold fire"]


@rule("SD-25")
@pytest.mark.parametrize(("crew", "dice"), [(1, (1, 1)), (2, (6, 6))])
def test_a_ship_is_destroyed_by_a_12_or_with_its_last_crew(crew, dice):
    assert Table(Model("Ace", crew=crew)).critical("Ace", *dice)["Ace"].status == "destroyed"


@rule("SD-25")
def test_critical_3_leaves_three_points_for_the_next_turn_only():
    table = Table(Model("Ace")).critical("Ace", 1, 2)
    assert table["Ace"].movement_points == 12
    assert table.turn([1, 9]).ask.plan.points == 3
    assert (table["Ace"].drive, table["Ace"].dv) == (12, 10)
    assert table.hold().turn([1, 9]).ask.plan.points == 12


@rule("SD-25")
@pytest.mark.parametrize(("dice", "dv"), [((2, 2), 5), ((2, 3), 8), ((3, 4), 7), ((4, 4), 6)])
def test_criticals_4_5_7_and_8_lower_dv(dice, dv):
    assert Table(Model("Ace")).critical("Ace", *dice)["Ace"].dv == dv


@rule("SD-25")
def test_effects_stack_and_dv_never_falls_below_1():
    table = Table(Model("Ace")).critical("Ace", 4, 4).critical("Ace", 4, 4)
    assert table["Ace"].dv == 2
    assert table.critical("Ace", 4, 4)["Ace"].dv == 1


@rule("SD-25", "SD-27", "SD-33")
def test_critical_4_ends_all_jamming():
    table = Table(Model("Ace")).critical("Ace", 2, 2)
    table.torpedo("Ace", out(E=5))
    table.salvo("Ace", 5)
    table.run(TorpedoPhase(), MissileResults(), dice=[1] * 5)
    assert table.rolled == [6] * 5


@rule("SD-25")
def test_critical_6_adds_a_point_to_every_turn_each_time():
    table = Table(Model("Ace")).critical("Ace", 3, 3).critical("Ace", 3, 3).move("Ace")
    with pytest.raises(IllegalAnswer):
        table.answer("left" + " ahead" * 8)
    table.answer("left ahead tight-about", [2])  # 5 + 2 with 6 in hand
    assert table.told("sd.stalled", fact="cost") == [7]


@rule("SD-25")
def test_critical_9_takes_2_from_a_random_guns_roll():
    table = Table(Model("Ace", **ARMED), Model("Foe", out(E=6))).critical("Ace", 4, 5, 2)
    assert table.rolled == [6, 6, 2]
    assert table.aim("Ace").answer("Pulse laser at Foe", [2, 4, 5]).crossed("Foe") == 0
    assert table.aim("Ace").answer("Pulse laser at Foe", [2, 4, 6]).crossed("Foe") == 2
    assert table.aim("Ace").answer("Ion ram at Foe", [2, 3, 5]).crossed("Foe") == 2 + 10


@rule("SD-25")
def test_a_dazed_lone_pilot_neither_launches_nor_locks_on_nor_fires():
    table = Table(Model("Ace", **ARMED), Model("Foe", out(E=6))).critical("Ace", 5, 5)
    assert table.turn([1, 9]).asked == ("red", "SD-7", "Foe")
    assert table.answer("stop").asked is None


@rule("SD-25")
def test_critical_11_sends_the_ship_straight_on_at_full_drive_for_one_turn():
    table = Table(Model("Ace")).critical("Ace", 5, 6).turn([1, 9])
    assert table.pose("Ace") == (out(E=12), "E")
    assert table.hold().turn([1, 9]).asked == ("blue", "SD-7", "Ace")


@rule("SD-25")
def test_a_forced_move_stops_short_of_a_ship():
    foes = [Model("Foe", out(E=12)), Model("Other", out(E=11)), Model("Passed", out(E=4))]
    assert Table(Model("Ace"), foes).critical("Ace", 5, 6).turn([1, 9])["Ace"].at == out(E=10)


@rule("SD-25")
def test_a_forced_move_off_the_map_is_fleeing():
    table = Table(Model("Ace", (40, 5))).critical("Ace", 5, 6).turn([1, 9])
    assert table["Ace"].status == "fled"


@rule("SD-25", "SD-31")
@pytest.mark.parametrize(("die", "fate"), [(1, "fled"), (12, "destroyed")])
def test_a_forced_move_sets_off_a_torpedo_before_it_reaches_the_edge(die, fate):
    table = Table(Model("Ace", (40, 5), track=". . D12 X")).critical("Ace", 5, 6)
    table.torpedo("Ace", (42, 5))
    assert table.turn([1, 9, die])["Ace"].status == fate


@rule("SD-25", "SD-31", "SD-42")
def test_a_forced_move_meets_its_hazards_one_by_one():
    table = Table(Model("Ace", (5, 5), dr=2)).critical("Ace", 5, 6).asteroid((12, 5))
    table.torpedo("Ace", (7, 5))
    table.torpedo("Ace", (9, 5))
    table.turn([1, 9, 10, 11, 1, 1, 1, 1, 1])
    assert table.told("sd.damaged", fact="boxes") == [8, 9, 3]
    assert table["Ace"].at == hex_at(12, 5)


def battered(boxes=5, foe=None, **fit):
    fit = {"damage_control": 6, "track": "D12 R1 . . . D4" + " ." * 30 + " X"} | fit
    table = Table(Model("Ace", **fit), foe)
    return table.hit("Ace", boxes + table["Ace"].dr(0))


@rule("SD-44")
@pytest.mark.parametrize(("dice", "crossed"), [([6, 3], 2), ([7], 5)])
def test_damage_control_erases_a_d4_of_boxes_at_the_end_of_a_quiet_turn(dice, crossed):
    table = battered().turn([1, 9]).hold(dice)
    assert (table.rolled, table.crossed("Ace")) == ([10, 4][: len(dice)], crossed)


@rule("SD-44")
def test_damage_control_can_be_switched_off():
    table = Table(Model("Ace", damage_control=6), options={"damage-control": False})
    assert table.hit("Ace", 5).turn([1, 9]).hold().crossed("Ace") == 5


@rule("SD-44")
def test_repairs_restore_drive_and_dr_and_stop_at_a_clean_track():
    table = battered(2).run(DamageControlPhase(), dice=[1, 4])
    assert (table.crossed("Ace"), table["Ace"].drive, table["Ace"].dr(0)) == (0, 12, 1)
    assert table.run(DamageControlPhase()).rolled == []


@rule("SD-44")
def test_repairs_restore_no_weapon_or_critical_and_a_spent_symbol_never_strikes_again():
    table = Table(Model("Ace", damage_control=6, track="w t * D12 X", **ARMED)).hit(
        "Ace", 3, [2, 3]
    )
    before = lost(table), dict(table["Ace"].torpedoes), table["Ace"].dv
    assert table.run(DamageControlPhase(), dice=[1, 3]).crossed("Ace") == 0
    assert table.hit("Ace", 3).crossed("Ace") == 3
    assert (lost(table), table["Ace"].torpedoes, table["Ace"].dv) == before


@rule("SD-44")
@pytest.mark.parametrize("firer", ["Ace", "Foe"])
def test_a_shot_either_way_spoils_the_turn_even_if_it_misses(firer):
    table = battered(foe=Model("Foe", out(E=2), "W", gun="impulsegun"), gun="impulsegun")
    assert table.fire(firer, [1, 1, 2]).run(DamageControlPhase()).crossed("Ace") == 5
    assert table.turn([1, 9]).hold([1, 1]).crossed("Ace") == 4


@rule("SD-44")
@pytest.mark.parametrize(("lock", "repair"), [(7, []), (8, [10])])
def test_a_salvo_counts_as_firing_and_a_failed_lock_does_not(lock, repair):
    table = battered(foe=Model("Foe", out(E=2)), mounts=[{"missiles": 5}])
    table.run(LockMissiles("blue", ("blue.1",))).answer("5 missiles at Foe", [lock])
    assert table.run(DamageControlPhase(), dice=repair).rolled == repair


@rule("SD-44")
@pytest.mark.parametrize(("at", "dice", "repair"), [(MIDDLE, [4, 1, 1], []), (out(E=9), [4], [10])])
def test_a_torpedo_counts_as_fire_only_when_it_explodes(at, dice, repair):
    table = battered()
    table.torpedo("Ace", at)
    assert (
        table.run(TorpedoPhase(), dice=dice).run(DamageControlPhase(), dice=repair).rolled == repair
    )
