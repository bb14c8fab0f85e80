"""Flying: movement points, turns, other ships, and the optional ways to move."""

import pytest

from starhex._core.errors import IllegalAnswer
from starhex._core.hexes import hex_at
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import Model, Table, gunboat

rule = pytest.mark.rule
DRIFT, SLIP, RAM = {"drift": True}, {"sideslip": True}, {"ramming": True}


def refused(table, steps):
    before = table.pose("Ace")
    with pytest.raises(IllegalAnswer):
        table.answer(steps)
    return table.pose("Ace") == before


@rule("SD-7")
def test_a_hex_costs_one_point_of_drive():
    table = Table(Model("Ace", drive=5)).move("Ace")
    assert refused(table, "ahead " * 6)
    assert table.answer("ahead " * 5).pose("Ace") == (out(E=5), "E")
    assert table.asked is None


@rule("SD-7")
def test_a_turn_costs_three_and_may_come_first_or_last():
    table = Table(Model("Ace", drive=8)).move("Ace")
    assert refused(table, "left ahead ahead ahead right")
    assert table.answer("left ahead ahead right").pose("Ace") == (out(NE=2), "E")
    assert table.asked is None


@rule("SD-7")
@pytest.mark.parametrize("steps", ["left left", "left right", "ahead right right", "back"])
def test_no_second_turn_in_a_hex_and_no_reversing(steps):
    assert refused(Table(Model("Ace")).move("Ace"), steps)


@rule("SD-7")
def test_one_turn_to_a_hex_holds_when_steps_come_one_at_a_time():
    assert Table(Model("Ace")).move("Ace", "left").option_ids == ["ahead", "stop"]


@rule("SD-7")
def test_a_ship_may_spend_nothing_and_saves_nothing():
    table = Table(Model("Ace", drive=5)).turn([1, 9]).hold()
    assert table.pose("Ace") == (MIDDLE, "E")
    assert refused(table.turn([1, 9]), "ahead " * 6)


@rule("SD-7")
def test_points_are_the_current_drive():
    table = Table(Model("Ace", track="D12 D4 X")).hit("Ace", 1).move("Ace")
    assert refused(table, "ahead " * 5)
    assert table.answer("ahead " * 4).asked is None


@rule("SD-7")
@pytest.mark.parametrize("drive", [1, 2])
def test_a_crawling_ship_may_turn_as_its_whole_move(drive):
    table = Table(Model("Ace", drive=drive)).move("Ace")
    assert refused(table, "ahead right")
    assert refused(table, "right ahead")
    assert table.answer("right").pose("Ace") == (MIDDLE, "SE")


@rule("SD-8")
@pytest.mark.parametrize(("way", "facing"), [("left", "NW"), ("right", "SW"), ("about", "W")])
def test_a_tight_turn_costs_three_and_the_die(way, facing):
    table = Table(Model("Ace", drive=9)).move("Ace", f"ahead tight-{way}", [3])
    assert table.pose("Ace") == (out(E=1), facing)
    assert table.option_ids == ["ahead", "stop"]
    assert refused(table, "ahead " * 3)
    assert table.answer("ahead ahead").pose("Ace") == (out(E=1, **{facing: 2}), facing)


@rule("SD-8")
@pytest.mark.parametrize(("die", "facing"), [(3, "W"), (4, "E")])
def test_a_tight_turn_that_costs_more_than_is_left_stalls_and_ends_the_move(die, facing):
    table = Table(Model("Ace", drive=7)).move("Ace", "ahead tight-about", [die])
    assert (table.pose("Ace"), table.asked) == ((out(E=1), facing), None)


@rule("SD-8")
def test_a_tight_turn_needs_four_points_and_shows_its_chance_of_stalling():
    table = Table(Model("Ace", drive=5, skill=5)).move("Ace", "ahead")
    tight = next(offer for offer in table.ask.options if offer.id == "tight-about")
    assert "83% to stall" in tight.preview.summary  # all but a 1 on the D6
    assert "tight-about" not in table.answer("ahead").option_ids


@rule("SD-8")
def test_a_tight_turn_is_the_hexs_one_turn_and_never_in_another_ships_hex():
    table = Table(Model("Ace"), Model("Foe", out(E=1))).move("Ace")
    assert refused(table, "left tight-about")
    assert refused(table, "ahead tight-about")


@rule("SD-9")
def test_ships_fly_through_ships_but_never_stop_on_one():
    table = Table([Model("Ace", drive=3), Model("Pal", out(E=1))], Model("Foe", out(E=3)))
    table.move("Ace")
    assert refused(table, "ahead stop")
    assert refused(table, "ahead ahead ahead")
    assert table.answer("ahead ahead stop").pose("Ace") == (out(E=2), "E")


@rule("SD-9", "SD-31")
def test_a_ship_stranded_on_another_by_damage_falls_back():
    table = Table(Model("Ace", track="D12 D2 X"), Model("Foe", out(E=2)))
    table.torpedo("Ace", out(E=2))
    table.move("Ace", "ahead ahead ahead", [1])
    assert (table.pose("Ace"), table.asked) == ((out(E=1), "E"), None)


@rule("SD-9")
@pytest.mark.parametrize(
    ("at", "facing"), [((1, 9), "W"), ((44, 9), "E"), ((9, 1), "NE"), ((9, 34), "SW")]
)
def test_leaving_the_map_is_for_good(at, facing):
    table = Table([Model("Ace", at, facing), Model("Pal")]).move("Ace", "ahead left ahead")
    assert (table["Ace"].status, table.asked) == ("fled", None)
    assert table.turn([1, 9]).hold().told("sd.held") == ["Pal", "Bystander"]


@rule("SD-10")
def test_sideslip_is_off_by_default():
    assert refused(Table(Model("Ace")).move("Ace"), "slip-left")


@rule("SD-10")
def test_a_sideslip_costs_two_keeps_the_facing_and_never_follows_another():
    table = Table(Model("Ace", drive=5), options=SLIP).move("Ace")
    assert refused(table, "slip-left slip-right")
    assert refused(table, "slip-left ahead ahead slip-right")
    table.answer("slip-left ahead slip-right")
    assert (table.pose("Ace"), table.asked) == ((out(NE=1, E=1, SE=1), "E"), None)


@rule("SD-10")
def test_a_turn_between_two_sideslips_breaks_the_run():
    table = Table(Model("Ace"), options=SLIP).move("Ace", "slip-left right slip-right stop")
    assert table.pose("Ace") == (out(NE=1, SW=1), "SE")


@rule("SD-11")
@pytest.mark.parametrize(("dv", "capped"), [(14, 5), (3, 3)])
def test_drive_0_caps_dv_at_5(dv, capped):
    table = Table(Model("Ace", dv=dv, track="D12 . X")).hit("Ace", 1).move("Ace")
    assert (table["Ace"].drive, table["Ace"].dv, table.asked) == (0, capped, None)


@rule("SD-11")
def test_a_dead_pilot_means_drive_0():
    table = Table(Model("Ace", crew=2)).critical("Ace", 1, 1)
    assert (table["Ace"].drive, table["Ace"].dv) == (0, 5)


@rule("SD-11", "SD-25")
def test_a_dazed_pilot_means_drive_0_through_the_next_turn_and_then_the_cap_lifts():
    table = Table(Model("Ace")).critical("Ace", 4, 6)
    assert (table["Ace"].drive, table["Ace"].dv) == (0, 5)
    assert table.turn([1, 9]).told("sd.adrift") == ["Ace"]
    assert table.hold()["Ace"].dv == 5
    assert table.turn([1, 9]).asked == ("blue", "SD-7", "Ace")
    assert (table["Ace"].drive, table["Ace"].dv) == (12, 10)


def drifting(*blue):
    return Table(list(blue), Model("Hulk", (44, 34), drive=5), options=DRIFT)


@rule("SD-12")
def test_drift_is_off_by_default():
    table = Table(Model("Ace")).turn([1, 9])
    assert table["Ace"].at == MIDDLE
    assert "full-stop" not in table.option_ids


@rule("SD-12")
@pytest.mark.parametrize(
    ("drive", "die"), [(6, 4), (10, 4), (11, 6), (15, 6), (16, 8), (20, 8), (21, 10), (30, 10)]
)
def test_a_ship_with_drive_6_or_more_drifts_a_die_ahead(drive, die):
    table = drifting(Model("Ace", drive=drive)).turn([3, 1, 9])
    assert (table.rolled, table["Ace"].at) == ([die, 10, 10], out(E=3))
    assert table["Hulk"].at == hex_at(44, 34)


@rule("SD-12")
def test_drift_halts_at_the_edge():
    table = drifting(Model("Ace", (42, 5))).turn([6, 1, 9])
    assert (table["Ace"].at, table["Ace"].status) == (hex_at(44, 5), "flying")


@rule("SD-12")
def test_the_better_pilot_drifts_first_and_halts_short_of_other_ships():
    table = drifting(Model("Cub", out(E=3), skill=4), Model("Ace", skill=8)).turn([6, 5, 1, 9])
    assert (table["Ace"].at, table["Cub"].at) == (out(E=2), out(E=8))


@rule("SD-12", "SD-11")
@pytest.mark.parametrize("steps", ["ahead stop", "left stop"])
def test_a_full_stop_means_no_drift_and_drive_0_until_the_ship_moves_or_turns(steps):
    table = drifting(Model("Ace")).move("Ace", "full-stop")
    assert (table["Ace"].drive, table["Ace"].dv) == (0, 5)
    table.turn([1, 9]).hold()
    assert (table["Ace"].at, table["Ace"].drive) == (MIDDLE, 0)
    assert table.move("Ace", steps)["Ace"].drive == 12


@rule("SD-12")
@pytest.mark.parametrize("steps", ["ahead", "left"])
def test_no_full_stop_after_moving_or_turning(steps):
    assert "full-stop" not in drifting(Model("Ace")).move("Ace", steps).option_ids


def ramming(ace=None, foe=None, *others, options=RAM):
    foe = foe or Model("Foe", out(E=2), tons=400, dr=2, skill=5)
    ace = ace or Model("Ace", tons=150, dr=1, gun="impulsegun")
    return Table([ace, *others], foe, options=options).move("Foe", "stop")


@rule("SD-43")
def test_a_ram_needs_the_option_a_point_in_hand_and_an_enemy_that_has_moved():
    assert "ram" in ramming().move("Ace", "ahead").option_ids
    assert "ram" not in ramming(options={}).move("Ace", "ahead").option_ids
    assert ramming(Model("Ace", drive=1)).move("Ace", "ahead").asked is None
    waiting = Table(Model("Ace"), Model("Foe", out(E=1)), options=RAM)
    assert "ram" not in waiting.move("Ace").option_ids


@rule("SD-43")
def test_a_rammer_who_rolls_higher_hurts_both_by_the_others_weight():
    table = ramming().move("Ace", "ahead ram", [4, 5, 10, 11, 1, 2, 3, 4])  # 11 against 10
    assert table.rolled == [10, 10] + [12] * (2 + 4)
    assert (table.crossed("Foe"), table.crossed("Ace")) == (21 - 2, 10 - 1)
    assert (table["Ace"].at, table.asked) == (out(E=1), None)


@rule("SD-43")
def test_a_tied_ram_misses_and_still_costs_the_cannon_fire():
    table = ramming().move("Ace", "ahead ram", [3, 5])
    assert (table.crossed("Foe"), table.crossed("Ace"), table["Ace"].at) == (0, 0, out(E=1))
    assert table.aim("Ace").asked is None


@rule("SD-43", "SD-40")
def test_a_ram_rolls_ten_dice_at_most():
    table = ramming(foe=gunboat("Foe", out(E=2))).move("Ace", "ahead ram", [9, 1] + [1] * 12)
    assert (table.crossed("Foe"), table.crossed("Ace")) == ([0, 0, 2, 0], 10 - 1)


@rule("SD-43")
def test_a_rammer_ends_in_its_last_empty_hex():
    table = ramming(None, None, Model("Pal", out(E=1))).move("Ace", "ahead ram", [1, 10])
    assert table["Ace"].at == MIDDLE
