"""Turbos and inverse motion, with the conversion's own examples."""

import pytest

from starhex import IllegalAnswer
from starhex._core import showing
from starhex._core.hexes import hex_at
from starhex._games.silent_death.moving.movement import AfterMovement
from starhex._games.silent_death.turn import TorpedoPhase
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import Model, Table

rule = pytest.mark.rule


def viper(name="Ace", at=MIDDLE, facing="E", **more):
    return Model(name, at, facing, "viper", **more)


def ahead(hexes):
    return " ahead " * hexes


def distances(table):
    """How far Ace may fly straight ahead on turbos."""
    legal = []
    for hexes in range(24):
        try:
            table.match.copy().answer(table.match.open[0].id, f"turbos {ahead(hexes)} stop")
        except IllegalAnswer:
            continue
        legal.append(hexes)
    return legal


@rule("BSG-4")
def test_a_viper_on_turbos_must_fly_15_to_21():
    table = Table(viper()).move("Ace")
    assert distances(table) == list(range(15, 22))
    assert table.answer(f"turbos {ahead(21)} stop")["Ace"].at == out(E=21)


@rule("BSG-4")
def test_half_a_point_is_dropped():
    assert distances(Table(Model("Ace", design="scarab")).move("Ace")) == list(range(14, 20))


@rule("BSG-4")
def test_turbos_are_declared_before_the_move_and_last_one_turn():
    assert "turbos" not in Table(viper()).move("Ace", "ahead").option_ids
    table = Table(viper()).move("Ace", f"turbos {ahead(15)} stop").turn([1, 9])
    assert (table.ask.prompt, "stop" in table.option_ids) == ("Move Ace: 14 MP.", True)


@rule("BSG-5")
@pytest.mark.parametrize(("dice", "hit"), [([3, 4, 6], False), ([3, 5, 6], True)])
def test_turbos_are_minus_5_to_hit(dice, hit):
    table = Table(viper(), Model("Foe", out(E=20))).move("Ace", f"turbos {ahead(15)} stop")
    assert bool(table.fire("Ace", dice).crossed("Foe")) == hit  # +1 for twin guns, against DV 10


@rule("BSG-5")
@pytest.mark.parametrize(("first", "cost"), [("", 3 + 2), ("turbos", 3 + 2 + 4)])
def test_a_tight_turn_costs_4_more(first, cost):
    table = Table(viper()).move("Ace", f"{first} tight-left", [2])
    assert table.told("sd.tight-turn", fact="cost") == [cost]


@rule("BSG-6")
def test_turbos_have_no_box_and_shrink_with_the_drive():
    plain, fitted = (
        Table(Model("Ace", tons=200, drive=14, track="printed", equipment=equipment))
        for equipment in ([], ["turbos"])
    )
    assert plain["Ace"].sheet.tracks == fitted["Ace"].sheet.tracks
    table = Table(Model("Ace", drive=14, track="D14 . D10 X", equipment=["turbos"])).hit("Ace", 1)
    assert distances(table.move("Ace")) == list(range(11, 16))


@rule("BSG-7")
def test_a_viper_drifts_as_drive_21_after_turbos_and_as_14_after_that():
    table = Table(viper(at=(2, 17)), Model("Hulk", (44, 34), drive=5), options={"drift": True})
    table.move("Ace", f"turbos {ahead(15)} stop")
    assert table.turn([9, 1, 9]).rolled[0] == 10
    assert table["Ace"].at == hex_at(2 + 15 + 9, 17)
    assert table.hold().turn([1, 1, 9]).rolled[0] == 6


def chased(spent=10, *others, **more):
    """The conversion's example: Ace, with Piloting 6, ends with a Raider two hexes behind."""
    raider = Model("Raider", out(E=spent - 2), design="cylon-raider")
    table = Table([viper(skill=6), *others], raider, **more).by_hand("blue")
    return table.move("Ace", f"{ahead(spent)} stop").run(AfterMovement())


@rule("BSG-9", "BSG-10")
def test_the_example_rolls_9_for_5_points_cut_to_4_and_ends_behind_the_raider():
    table = chased().answer("try", [9])
    assert table.told("bsg.inverse", fact="points") == [4]
    assert table.option_ids == ["back-1", "back-3", "back-4", "pass"]
    assert table.answer("back-4").pose("Ace") == (out(E=6), "E")
    assert table.aim("Ace").options[0] == "Twin laser torpedo at Raider"


@rule("BSG-9")
@pytest.mark.parametrize(("die", "points"), [(1, 0), (4, 0), (5, 1), (7, 3), (10, 4)])
def test_the_points_are_a_d10_and_piloting_less_10(die, points):
    table = chased()
    assert table.preview("try").chance == "3/5"
    assert table.answer("try", [die]).told("bsg.inverse", fact="points") == [points]
    assert bool(table.asked) == bool(points)


@rule("BSG-10")
def test_points_that_are_not_used_are_lost():
    table = chased().answer("try", [9]).answer("back-1")
    assert (table["Ace"].at, table.asked) == (out(E=9), None)
    assert table.turn([1, 9]).ask.prompt == "Move Ace: 14 MP."


@rule("BSG-10")
def test_it_cannot_back_off_the_map_or_into_an_asteroid():
    def choices(table):
        table.by_hand("blue").move("Ace", "stop").run(AfterMovement())
        return table.answer("try", [10]).option_ids

    assert choices(Table(viper(at=(2, 17)))) == ["back-1", "pass"]
    assert choices(Table(viper()).asteroid(out(W=3))) == ["back-1", "back-2", "pass"]


@rule("BSG-10")
def test_it_can_back_away_from_a_torpedo_that_has_reached_it():
    table = Table(viper()).by_hand("blue")
    table.torpedo("Ace", out(E=3))
    table.move("Ace", "stop").run(AfterMovement()).answer("try", [10]).answer("back-2")
    assert (table.run(TorpedoPhase()).hold().crossed("Ace"), len(table.torpedoes)) == (0, 1)


@rule("BSG-8")
@pytest.mark.parametrize("steps", [ahead(14), f"turbos {ahead(15)}"])
def test_it_needs_drive_left_and_no_turbos(steps):
    table = Table(viper()).by_hand("blue").move("Ace", f"{steps} stop")
    assert table.run(AfterMovement()).asked is None


@rule("BSG-8")
def test_it_comes_after_all_movement_with_the_worst_pilot_first():
    blue = [viper(skill=9), viper("Cub", out(SW=3), skill=4)]
    table = Table(blue, viper("Foe", out(W=5), skill=6)).by_hand("blue", "red").turn([1, 9])
    table.answer("Ace").answer("stop").answer("stop").answer("stop")
    order = []
    while table.asked and table.asked[1] == "BSG-8":
        order.append(table.asked[2])
        table.answer("pass")
    assert order == ["Cub", "Foe", "Ace"]


@rule("BSG-8")
@pytest.mark.parametrize(("hexes", "dice"), [(10, [1]), (11, [])])
def test_the_standing_order_rolls_only_with_an_enemy_close(hexes, dice):
    table = Table(viper(), Model("Foe", out(W=hexes))).move("Ace", "stop")
    assert len(table.run(AfterMovement(), dice=dice).told("bsg.inverse")) == len(dice)


@rule("BSG-4")
def test_the_plan_says_that_turbos_are_on_and_how_far_it_must_still_fly():
    waiting = Table(viper()).move("Ace").match.open[0]
    assert showing.plan(waiting, [], False).steps[0].id == "turbos"
    plan = showing.plan(waiting, ["turbos", "ahead"], False)
    assert plan.reminders == ("✓ Turbos: 15 to 21 MP", "It must spend 14 more MP.")
