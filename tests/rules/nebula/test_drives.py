"""Overboost, hyperspace, and the fields that hold or move a ship."""

import pytest

from starhex import IllegalAnswer
from starhex._core.hexes import distance, hex_name
from starhex._games.silhouette.harm.hits import OVERKILL
from tests.rules.nebula.skirmish import CREW, DRIVE, MISS, Skirmish, duel, having
from tests.rules.scripted import MIDDLE, as_hex, out, spot
from tests.rules.silhouette.table import Starship

rule = pytest.mark.rule
JUMPER = having("tactical-hyperspace")


def ahead(hexes):
    return "ahead " * hexes + "stop"


@rule("NEB-24")
def test_overboost_goes_straight_to_top_speed():
    with pytest.raises(IllegalAnswer):
        duel(perks=["overboost"]).answer(ahead(10))
    table = duel(12, perks=["overboost"]).do("surge").answer(ahead(10))
    assert (table["Ada"].at, table["Ada"].actions, table.bonus("fire")) == (out(E=10), 3, -3)


@rule("NEB-24")
def test_overboost_adds_2_to_combat_speed_for_one_round():
    table = duel(9, perks=["overboost"]).do("boost").answer(ahead(7))
    assert (table["Ada"].at, table.bonus("fire")) == (out(E=7), 0)
    assert table.wait(1)["Ada"].combat == 5


def boosted(rounds):
    table = duel(perks=["overboost"]).by_hand("blue")
    for boosts in rounds:
        table.again("Ada").do("boost" if boosts else "pass").end_round()
    return table


@rule("NEB-24")
def test_three_rounds_running_are_safe_and_a_rest_starts_the_count_again():
    assert boosted([1, 1, 1, 0, 1, 1, 1])["Ada"].top == 10


@rule("NEB-24", "NEB-19")
def test_a_fourth_round_shuts_it_down_and_costs_1_mp_until_it_is_repaired():
    table = boosted([1, 1, 1, 1])
    assert (table["Ada"].top, table.again("Ada").offered("boost")) == (9, [])
    assert table.pause().end_round().option_ids == ["pass", "overboost"]
    table.answer("overboost", [6, 6])
    assert (table["Ada"].top, table.again("Ada").offered("boost")) == (10, ["boost"])


def jump(table, to, dice):
    return table.do("jump").answer(hex_name(to), dice)


@rule("NEB-39", "NEB-8", "SIL-53")
@pytest.mark.parametrize(
    ("hexes", "dice", "arrival"),
    [
        (8, [5], out(W=8)),
        (8, [4], out(W=8)),
        (9, [4, 1], out(W=8)),
        (12, [3, 6], out(W=12, NE=3)),
    ],
)
def test_a_jump_is_astrogation_against_half_the_distance_and_scatters_by_the_margin(
    hexes, dice, arrival
):
    assert jump(duel(**JUMPER), out(W=hexes), dice).pose("Ada") == (arrival, "E")


@rule("NEB-39")
def test_a_jump_takes_her_move_but_no_action_and_counts_as_combat_speed():
    table = duel(**JUMPER)
    table["Ada"].speed = 0
    jump(table, out(W=1), [4])
    assert (table["Ada"].actions, table["Ada"].speed, table.bonus("fire")) == (3, 5, 0)
    assert not table.offered("ahead")


@rule("NEB-39")
def test_she_may_jump_16_hexes_and_is_told_her_chance():
    table = duel(**JUMPER).do("jump")
    assert max(distance(MIDDLE, choice.hex) for choice in table.match.open[0].choices) == 16
    assert table.preview(hex_name(out(W=8))).chance == "1/2"


@rule("NEB-39")
@pytest.mark.parametrize("first", ["band:half", "band:stationary", "ahead pause"])
def test_she_cannot_jump_after_slowing_or_moving(first):
    assert not duel(**JUMPER).answer(first).offered("jump")


@rule("NEB-39", "SIL-53")
def test_a_fumbled_jump_scatters_by_a_die_and_damages_the_drive():
    ada = jump(duel(**JUMPER), out(W=2), [1, 5, 4, CREW])["Ada"]
    assert (ada.at, ada.sections[DRIVE].armour) == (out(W=7), 57)


@rule("NEB-39")
def test_she_comes_out_short_of_a_planet_or_the_edge_and_passes_through_one():
    planet = {"terrain": [{"kind": "planet", "at": spot(out(W=10)), "radius": 1}]}
    assert jump(duel(table=planet, **JUMPER), out(W=8), [2, 4])["Ada"].at == out(W=8)
    assert jump(duel(table=planet, **JUMPER), out(W=12), [6])["Ada"].at == out(W=12)
    assert jump(duel(**JUMPER), out(W=16), [2, 4])["Ada"].at == as_hex((1, 17))


@rule("NEB-39", "NEB-15")
def test_after_a_jump_the_drive_recharges_for_three_rounds():
    table = jump(duel(**JUMPER), out(W=2), [4]).wait(3).activate("Ada")
    assert not (table.offered("jump"))
    assert not (table.offered("withdraw"))
    assert table.wait(1).activate("Ada").offered("jump")
    assert table.offered("withdraw")


@rule("NEB-39", "SIL-53")
@pytest.mark.parametrize(("perks", "option"), [(["tactical-hyperspace"], "jump"), ([], "withdraw")])
def test_a_ship_that_arrives_by_ftl_is_recharged_in_round_4(perks, option):
    blue = {"ships": [Starship("Ada", perks=perks)], "placement": "arriving"}
    table = Skirmish(None, sides={"blue": blue, "red": Starship("Bea", out(E=3))})
    assert not table.wait(2).activate("Ada").offered(option)
    assert table.wait(1).activate("Ada").offered(option)


@rule("NEB-39")
def test_the_system_is_lost_with_the_drive():
    table = duel(**JUMPER).harm("Ada", section=DRIVE, severity=OVERKILL)
    assert not table.again("Ada").offered("jump")


def inhibited(hexes, *perks):
    table = duel(hexes, bea=having("hyperspace-inhibitor", *perks), **JUMPER).then("Bea")
    for option in table.offered("toggle"):
        table.answer(option)
    return table.again("Ada")


@rule("NEB-43", "NEB-15")
@pytest.mark.parametrize(("hexes", "free"), [(5, False), (6, True)])
def test_an_inhibitor_keeps_ships_within_5_hexes_out_of_hyperspace(hexes, free):
    table = inhibited(hexes)
    assert bool(table.offered("jump")) == bool(table.offered("withdraw")) == free


@rule("NEB-43")
def test_it_does_nothing_while_off_and_holds_its_own_ship_while_on():
    table = duel(perks=["hyperspace-inhibitor", "tactical-hyperspace"])
    assert table.offered("jump")
    assert not table.do("toggle").offered("jump")


@rule("NEB-43")
def test_a_jump_ends_where_it_meets_the_field():
    assert jump(inhibited(8), out(E=12), [6])["Ada"].at == out(E=3)


@rule("NEB-43")
@pytest.mark.parametrize(("attempt", "actions"), [("jump", 3), ("withdraw", 0)])
def test_a_hidden_inhibitor_is_a_surprise(attempt, actions):
    table = inhibited(4, "cloaking-field").do(attempt)
    if attempt == "withdraw":
        table.answer("Withdraw")
    assert (table.told("neb.inhibited"), table["Ada"].actions) == (["Ada"], actions)
    assert table.offered("ahead")
    assert not (table.offered(attempt))
    assert not (table.sees("blue", "Bea"))


WALL = [out(E=2, NW=1), out(E=2), out(E=2, SE=1), out(E=2, SE=2)]


def raise_screen(table, hexes=WALL, defence=2):
    table.do("screen")
    for at in hexes:
        table.answer(hex_name(at), [defence] if at == hexes[-1] else [])
    return table


def screened(**more):
    return raise_screen(duel(4, perks=["force-screen"], **more))


def screens(table):
    return [(zone.hexes, zone.strength) for zone in table.board.zones]


@rule("NEB-42")
def test_a_screen_is_four_joined_hexes_within_four_of_her_with_her_shields_dm():
    table = duel(4, perks=["force-screen"]).do("screen")
    room = {choice.hex for choice in table.match.open[0].choices}
    assert max(distance(MIDDLE, at) for at in room) == 4
    assert out(E=4) not in room
    table.answer(hex_name(out(W=2)))
    assert {distance(out(W=2), choice.hex) for choice in table.match.open[0].choices} == {1}
    assert screens(screened()) == [(WALL, 24)]


@rule("NEB-42")
def test_a_screen_stops_shots_and_ships_from_both_sides_but_not_sight():
    table = screened()
    for name in ("Ada", "Bea"):
        assert not table.again(name).offered("fire")
        with pytest.raises(IllegalAnswer):
            table.answer(ahead(2))
    assert table.sees("red", "Ada")


@rule("NEB-42")
def test_indirect_fire_with_a_spotter_goes_round_a_screen():
    red = [Starship("Bea", out(E=4), "W", weapons=["missile-battery"]), Starship("Bel", out(W=3))]
    table = raise_screen(Skirmish(Starship("Ada", perks=["force-screen"]), red).activate("Ada"))
    assert not table.then("Bea").offered("fire")
    assert table.then("Bel").do("spot").again("Bea").offered("fire")


@rule("NEB-42")
@pytest.mark.parametrize(
    ("attack", "left"), [(2, [(WALL, 24)]), (4, [(WALL, 24)]), (5, [(WALL, 12)]), (6, [])]
)
def test_heavy_damage_halves_a_screen_and_overkill_destroys_it(attack, left):
    assert screens(screened().then("Bea").do("shell", [attack])) == left


@rule("NEB-42", "MOS-7")
def test_a_beam_at_a_screen_hits_what_is_in_its_path_and_nothing_behind():
    red = [Starship("Bea", out(E=5), "W", weapons=[{"path": 1}]), Starship("Bel", out(E=4))]
    blue = [Starship("Ada", perks=["force-screen"]), Starship("Amy", out(E=1))]
    table = raise_screen(Skirmish(blue, red).activate("Ada")).then("Bea")
    assert table.outlook("shell").warning == "It also falls on Bel (friend)."
    assert table.do("shell", [2, 1]).told("sil.struck") == ["Bel"]


@rule("NEB-42")
def test_a_screen_stands_until_she_raises_another_five_rounds_later():
    table = screened().wait(4).activate("Ada")
    assert (table.offered("screen"), screens(table)) == ([], [(WALL, 24)])
    moved = [out(E=1), *WALL[1:]]
    assert screens(raise_screen(table.wait(1).activate("Ada"), moved)) == [(moved, 24)]


@rule("NEB-42")
def test_a_screen_falls_with_its_projector_and_leaves_no_room_for_another():
    table = screened(bea=having("force-screen")).then("Bea").do("screen")
    assert not {hex_name(at) for at in WALL} & set(table.option_ids)
    table["Ada"].gear["force-screen"].destroyed = True
    assert not screens(table.pause().settle())


@rule("NEB-47", "SIL-51")
@pytest.mark.parametrize(
    ("hull", "way", "dice", "ada", "bea"),
    [
        ("cruiser", "push", [3, 4], 0, 4),
        ("cruiser", "push", [6, 2], 0, 5),
        ("cruiser", "pull", [2, 4], 0, 1),
        ("cruiser", "pull", [6, 2], 0, 0),
        ("cruiser", "pull", MISS, 0, 2),
        ("destroyer", "push", [3, 4], 0, 3),
        ("battleship", "pull", [2, 5], 1, 2),
        ("battleship", "push", [3, 5], -2, 2),
    ],
)
def test_a_tractor_beam_moves_the_smaller_ship_by_the_margin_up_to_3(hull, way, dice, ada, bea):
    target = {"hull": hull, "weapons": ["torpedoes"]}
    table = duel(2, perks=["tractor-beam"], bea=target).do(way, dice)
    assert (table.pose("Ada"), table.pose("Bea")) == ((out(E=ada), "E"), (out(E=bea), "W"))
    assert not (table.damage)
    assert not (table.offered(way))


@rule("NEB-47")
def test_her_own_move_goes_on_from_where_the_beam_took_her():
    table = duel(3, perks=["tractor-beam"], bea={"hull": "battleship"}).answer("ahead pause")
    assert table.do("push", [3, 5]).answer(ahead(1))["Ada"].at == out(E=1 - 2 + 1)


@rule("NEB-47")
def test_a_beam_cannot_push_a_ship_into_a_planet_or_off_the_map():
    planet = {"terrain": [{"kind": "planet", "at": spot(out(E=4))}]}
    assert duel(2, table=planet, perks=["tractor-beam"]).do("push", [6, 2])["Bea"].at == out(E=3)
    edge = Skirmish(Starship("Ada", (4, 17), perks=["tractor-beam"]), Starship("Bea", (2, 17)))
    assert edge.activate("Ada").do("push", [6, 2])["Bea"].at == as_hex((1, 17))
