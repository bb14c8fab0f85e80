"""Torpedoes: launch, chase, defences and explosion."""

import pytest

from starhex._core.hexes import COMPASS, distance, hex_at
from starhex._games.silent_death.turn import LaunchPhase, TorpedoPhase
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import GAME, Model, Table, bystander, muster

rule = pytest.mark.rule
PD = {"point_defence": {"kills_on": 6, "attacks": 2}}


def chase(start, facing, *, mark="mk10", options=None):
    """Where a torpedo ends when Ace, in the middle, stands still."""
    table = Table(Model("Ace"), options=options)
    torpedo = table.torpedo("Ace", start, facing, mark)
    table.move("Ace", "stop")
    return torpedo.at, COMPASS[torpedo.facing]


def under_attack(*marks, distant=(), options=None, **fit):
    """These torpedoes have reached Ace, whose player answers every question."""
    table = Table(Model("Ace", **fit), options=options).by_hand("blue")
    for mark in marks:
        table.torpedo("Ace", mark=mark)
    for mark in distant:
        table.torpedo("Ace", out(E=20), mark=mark)
    return table.run(TorpedoPhase())


def left(table):
    return [torpedo.warhead for torpedo in table.torpedoes]


@rule("SD-28")
@pytest.mark.parametrize("dice", range(1, 6))
def test_a_torpedo_does_a_d12_for_each_ten_of_its_mark_with_no_roll_to_hit(dice):
    table = (
        under_attack(f"mk{dice}0", dv=40).answer("Do nothing").answer("Take the hit", [2] * dice)
    )
    assert (table.rolled, table.crossed("Ace"), left(table)) == ([12] * dice, 2 * dice, [])


@rule("SD-28")
@pytest.mark.parametrize(("mark", "speed"), [(10, 18), (20, 16), (30, 14), (40, 12), (50, 10)])
def test_every_torpedo_has_12_points_unless_speeds_go_by_mark(mark, speed):
    assert chase(out(E=20), "W", mark=f"mk{mark}") == (out(E=8), "W")
    by_mark = chase(out(E=20), "W", mark=f"mk{mark}", options={"torpedo-speeds": True})
    assert by_mark == (out(E=20 - speed), "W")


@rule("SD-28")
def test_a_turn_costs_a_torpedo_three_unless_turns_are_free():
    assert chase(out(E=22), "NW")[0] == out(E=13)
    assert distance(chase(out(E=22), "NW", options={"free-torpedo-turns": True})[0], MIDDLE) == 10


@rule("SD-28", "SD-29")
def test_any_number_launch_at_any_enemy_at_any_range_from_the_launchers_hex_facing_any_way():
    blue = [Model("Ace", torpedoes={"mk10": 3, "mk30": 1}), Model("Pal", (2, 2))]
    table = Table(blue, [Model("Behind", (1, 17)), Model("Far", (44, 34))]).by_hand("blue")
    assert not any("Pal" in option for option in table.run(LaunchPhase()).options)
    assert table.answer("1 Mk10 at Behind").option_ids == list(COMPASS)
    table.answer("NE").answer("2 Mk10 at Far").answer("W").answer("Done")
    launched = [(each.at, COMPASS[each.facing], each.target) for each in table.torpedoes]
    assert launched == [(MIDDLE, "NE", "red.1"), (MIDDLE, "W", "red.2"), (MIDDLE, "W", "red.2")]
    assert table["Ace"].torpedoes == {"mk10": 0, "mk30": 1}


@rule("SD-29")
@pytest.mark.parametrize(("die", "first"), [(1, "blue"), (2, "red")])
def test_sides_declare_at_random_on_turn_1_and_then_in_the_last_move_order(die, first):
    fit = {"torpedoes": {"mk10": 1}}
    table = Table(Model("Ace", **fit), Model("Foe", (2, 2), **fit)).by_hand("blue", "red")
    table.board.move_order = []  # as it is before any turn
    assert table.turn([die]).ask.side == first
    assert table.hold([9, 1]).turn().ask.side == "red"
    assert table.hold([1, 9]).turn().ask.side == "blue"


@rule("SD-30")
def test_a_torpedo_moves_straight_after_its_own_target_and_stops_in_its_hex():
    table = Table([Model("Ace"), Model("Pal", (2, 2))])
    torpedo = table.torpedo("Ace", out(W=4), "E")
    assert table.move("Pal", "ahead stop").torpedoes[0].at == out(W=4)
    table.move("Ace", "ahead ahead")
    assert torpedo.at == out(W=4)
    table.answer("stop")
    assert (torpedo.at, table.crossed("Ace")) == (out(E=2), 0)


@rule("SD-30")
def test_it_chases_a_ship_that_cannot_move_through_other_ships_for_as_long_as_it_takes():
    table = Table([Model("Ace", (1, 17), drive=0), Model("Pal", (32, 17))])
    torpedo = table.torpedo("Ace", (44, 17))
    for column in (32, 20, 8, 1):
        table.move("Ace")
        assert torpedo.at == hex_at(column, 17)


@rule("SD-30")
def test_it_takes_the_cheapest_route_in():
    assert chase(out(E=4, SE=2), "W") == (MIDDLE, "NW")  # 4 ahead, a turn, 2 ahead


@rule("SD-30")
def test_it_turns_once_in_a_hex_and_a_tie_goes_to_the_left():
    # Three turns and three hexes bring it about, two rows aside and no nearer along the row.
    assert chase(out(E=20), "E") == (out(E=20, NE=1, NW=1, W=1), "W")


@rule("SD-30")
def test_of_equally_near_ends_it_takes_one_with_the_target_in_front():
    # Nine ahead leaves it 4 short, as would twelve; only with a turn does it face the target.
    assert chase(out(E=9, SE=4), "W") == (out(SE=4), "NW")


@rule("SD-30")
def test_it_ignores_the_edge_of_the_map():
    table = Table(Model("Ace", (20, 1)))
    torpedo = table.torpedo("Ace", (30, 1), "NE")
    table.move("Ace", "stop")
    assert torpedo.at not in table.match.kit.grid
    assert table.move("Ace", "stop").torpedoes[0].at == table["Ace"].at


@rule("SD-30", "SD-31")
@pytest.mark.parametrize("off_the_map", [(5, 0), (-2, 6), (48, 4), (5, 36)])
def test_a_torpedo_off_the_map_is_in_no_ships_way(off_the_map):
    for ace in (Model("Ace", (4, 5), "W"), Model("Ace", (41, 5))):
        clear, chased = Table(ace), Table(ace)
        chased.torpedo("Ace", off_the_map)
        assert chased.move("Ace").ask.plan == clear.move("Ace").ask.plan


@rule("SD-30")
def test_it_vanishes_with_its_target():
    table = Table([Model("Ace"), Model("Runner", (1, 5), "W")])
    table.torpedo("Ace", (2, 30))
    table.torpedo("Runner", (2, 30), mark="mk20")
    assert left(table.hit("Ace", 100)) == ["mk20"]
    assert left(table.move("Runner", "ahead")) == []


@rule("SD-31")
def test_a_ship_that_flies_into_its_torpedo_takes_it_at_once_with_no_defence_and_flies_on():
    table = Table(Model("Ace", decoys=2, dr=1, **PD)).by_hand("blue")
    table.torpedo("Ace", out(E=2))
    table.move("Ace", "ahead ahead ahead", [9])
    assert (table.rolled, table.crossed("Ace"), table["Ace"].at) == ([12], 8, out(E=2))
    assert table.answer("ahead " * 10)["Ace"].at == out(E=12)


@rule("SD-31")
def test_another_ships_torpedo_is_harmless():
    table = Table([Model("Ace"), Model("Pal", (2, 2))])
    table.torpedo("Pal", out(E=1))
    assert table.move("Ace", "ahead stop").run(TorpedoPhase(), dice=[4]).crossed("Ace") == 0


@rule("SD-31", "SD-12")
def test_a_drifting_ship_sets_off_its_torpedo():
    table = Table(Model("Ace"), Model("Foe", (40, 30), drive=5), options={"drift": True})
    table.torpedo("Ace", out(E=2))
    table.turn([4, 9, 1, 9])
    assert (table["Ace"].at, table.crossed("Ace")) == (out(E=4), 9)


@rule("SD-32")
def test_jam_or_decoy_then_dodge_or_point_defence_then_the_blast():
    table = under_attack("mk10", distant=["mk20"], decoys=1, **PD)
    jams = ["Jam the Mk10 here", "Jam the Mk20 at range 20"]
    assert table.options == [*jams, "Drop a decoy (1 left)", "Do nothing"]
    assert table.answer(jams[0], [2]).option_ids == ["point-defence", "dodge", "pass"]
    table.answer("Point defence").answer("Shoot the Mk10 here", [7, 5])
    assert (table.asked, table.crossed("Ace"), left(table)) == (None, 5, ["mk20"])


@rule("SD-32")
def test_a_failed_dodge_leaves_no_point_defence():
    table = under_attack("mk10", **PD).answer("Do nothing").answer("dodge", [1, 5])
    assert (table.asked, table.crossed("Ace")) == (None, 5)


@rule("SD-33")
@pytest.mark.parametrize(("die", "remain"), [(1, ["mk10"]), (2, ["mk10", "mk50"])])
def test_a_1_on_a_d4_jams_one_torpedo_anywhere(die, remain):
    table = under_attack(distant=["mk10", "mk50"]).answer("Jam the Mk50 at range 20", [die])
    assert (table.rolled, left(table), table.asked) == ([4], remain, None)


@rule("SD-34")
def test_a_decoy_rolls_for_every_torpedo_and_draws_it_off_on_1_or_2():
    table = under_attack("mk10", distant=["mk20", "mk30", "mk40"], decoys=2)
    table.answer("decoy", [2, 3, 1, 4])
    assert (table.rolled, left(table), table["Ace"].decoys) == ([4] * 4, ["mk20", "mk40"], 1)
    assert table.run(TorpedoPhase()).asked is None  # one a turn, and no jam as well


@rule("SD-34")
@pytest.mark.parametrize(("decoys", "on"), [(0, True), (2, False)])
def test_no_decoy_with_none_aboard_or_the_option_off(decoys, on):
    assert "decoy" not in under_attack("mk10", decoys=decoys, options={"decoys": on}).option_ids


@rule("SD-35")
@pytest.mark.parametrize(("die", "hits"), [(1, 3), (3, 3), (4, 2), (5, 1), (6, 0), (10, 0)])
def test_a_dodge_removes_d10_plus_piloting_less_10(die, hits):
    table = under_attack("mk10", "mk10", "mk10", distant=["mk20"]).answer("Do nothing")
    table.answer("dodge", [die] + [1] * hits)
    assert (table.crossed("Ace"), left(table)) == (hits, ["mk20"])


@rule("SD-35")
def test_the_defender_picks_what_it_dodges():
    table = under_attack("mk10", "mk50").answer("Do nothing").answer("dodge", [4])
    assert table.answer("Dodge the Mk50 here", [7]).crossed("Ace") == 7


@rule("SD-35")
def test_dodging_costs_the_pilots_shot_for_the_turn_but_not_the_gunners():
    mounts = [{"gun": "impulsegun"}, {"gun": "splattergun", "crew": 1}]
    table = Table(Model("Ace", crew=2, mounts=mounts), Model("Foe", out(E=2)))
    table.torpedo("Ace")
    assert table.run(TorpedoPhase(), dice=[4, 10]).aim("Ace").asked is None
    assert table.aim("Ace", member=1).options == ["Splattergun at Foe", "Hold fire"]
    table.hold().turn([1, 9]).answer("stop").answer("stop").answer("Hold fire")
    assert table.options == ["Impulsegun at Foe", "Hold fire"]


@rule("SD-35")
def test_a_dodge_needs_drive():
    assert "dodge" not in under_attack("mk10", drive=0, **PD).answer("Do nothing").option_ids


@rule("SD-36")
def test_point_defence_has_so_many_attacks_one_to_a_torpedo_in_its_hex():
    table = under_attack("mk10", "mk20", "mk30", distant=["mk50"], **PD).answer("Do nothing")
    shots = [f"Shoot the Mk{mark} here" for mark in (30, 20, 10)]
    assert table.answer("Point defence").options == [*shots, "Hold fire"]
    assert table.answer(shots[0], [7]).options == [*shots[1:], "Hold fire"]
    table.answer(shots[1], [6] + [1] * (1 + 3))
    assert (table.rolled[0], table.crossed("Ace"), left(table)) == (10, 4, ["mk50"])


@rule("SD-36")
def test_point_defence_and_jamming_come_back_each_turn():
    table = Table(Model("Ace", point_defence={"kills_on": 9, "attacks": 1}))
    for _ in range(2):
        table.torpedo("Ace", out(E=3))
        assert left(table.turn([1, 9]).hold([4, 9])) == []


@rule("SD-36")
def test_point_defence_can_be_switched_off():
    table = under_attack("mk10", options={"point-defence": False}, **PD).answer("Do nothing")
    assert table.option_ids == ["dodge", "pass"]


@rule("SD-37")
@pytest.mark.parametrize(("singly", "boxes"), [(False, 5 + 6 - 3), (True, (5 - 3) + (6 - 1))])
def test_dr_counts_once_against_all_or_by_option_as_it_stands_against_each(singly, boxes):
    fit = {"track": "R3" + " ." * 20 + " R1 D12 X", "options": {"single-torpedoes": singly}}
    table = under_attack("mk10", "mk10", **fit).answer("Do nothing").answer("Take the hit", [5, 6])
    assert table.crossed("Ace") == boxes


@rule("SD-28")
@pytest.mark.parametrize("name", ["mk10", "Mk10"])
def test_a_scenario_may_give_its_own_speeds_by_id_or_by_name(name):
    assert chase(out(E=20), "W", options={"torpedo-speeds": {"speeds": {name: 5}}})[0] == out(E=15)


def test_a_speed_for_a_misspelt_torpedo_is_a_problem():
    options = {"torpedo-speeds": {"speeds": {"mk01": 5}}}
    (problem,) = GAME.muster(*muster({"blue": Model("Ace"), "red": bystander()}, options)).problems
    assert "There is no torpedo 'mk01'. Did you mean" in problem.message
