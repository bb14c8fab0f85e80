"""Levels, the ground and the stratosphere."""

import pytest

from starhex._core.errors import IllegalAnswer
from tests.rules.mospeada.sortie import Plane, Sortie, aloft
from tests.rules.scripted import MIDDLE, out, spot
from tests.rules.silhouette.table import Craft, Model, Table

rule = pytest.mark.rule
RUINS = [{"kind": "ruins", "at": spot(out(E=1)), "radius": 0}]


def walker():
    return Craft("Ace", ground=6)


@rule("SIL-19")
def test_craft_start_at_level_six_and_whatever_cannot_fly_on_the_ground():
    tank, hive = Craft("Tank", out(E=1), top=0, ground=6), Model("Hive", "hive", out(E=2))
    table = Sortie([Plane("Ace"), tank, hive, Model("Suit", "ride-armour", out(E=3))])
    assert [table[name].altitude for name in ("Ace", "Tank", "Hive", "Suit")] == [6, 0, 0, 0]
    assert table.piece("Ace").altitude == 6


@rule("SIL-19")
def test_a_side_may_start_at_a_level_of_its_own_but_not_above_its_ceiling():
    high = Plane("High", out(E=1), perks=["stratospheric-flight"])
    table = Sortie([Plane("Ace"), high], sky={"starts": {"blue": 15}})
    assert [table[name].altitude for name in ("Ace", "High", "Bystander")] == [12, 15, 6]


@rule("SIL-19")
def test_there_are_no_levels_without_a_sky():
    table = Table(Plane("Ace")).activate("Ace")
    assert table["Ace"].altitude is None
    assert not {"climb", "dive"} & set(table.option_ids)


@rule("SIL-19")
def test_a_climb_costs_three_mp_a_level_and_a_dive_one():
    table = aloft()
    assert (table.cost("climb"), table.cost("dive dive")) == (3, 2)
    assert table.plan("climb ahead dive dive").altitude == 5
    assert "climb" not in table.steps("climb ahead")
    table.answer("dive dive ahead ahead stop")
    assert (table["Ace"].altitude, table["Ace"].at, table["Ace"].speed) == (4, out(E=2), 2)
    assert "Ace dives to level 4." in table.log_of("blue")


@rule("SIL-19")
def test_nothing_climbs_past_the_ceiling():
    table = aloft(level=11)
    with pytest.raises(IllegalAnswer, match="Step 2, 'climb', is not allowed"):
        table.answer("climb climb")
    assert table["Ace"].altitude == 11


@rule("SIL-19")
def test_only_a_craft_with_no_stall_speed_can_reverse():
    assert "back" in aloft(Craft("Ace")).steps()
    assert "back" not in aloft().steps()


@rule("SIL-19")
@pytest.mark.parametrize(("level", "modifier"), [(6, 0), (5, 0), (4, -1), (11, -2)])
def test_each_level_between_two_units_adds_one_to_the_range(level, modifier):
    table = Sortie(Plane("Ace"), Craft("Foe", out(E=2), "W"), levels={"Foe": level})
    assert table.modifiers().get("SIL-24", 0) == modifier


@rule("SIL-19")
def test_height_can_put_a_target_out_of_reach():
    table = Sortie(Plane("Ace", weapons=[{"br": 1}]), Craft("Foe", out(E=4)), levels={"Foe": 1})
    (barred,) = table.activate("Ace").ask.barred
    assert barred.why == "It is 9 hexes away, counting height, and Gun can reach 8."


@rule("SIL-19", "SIL-31")
def test_a_ram_needs_the_same_level():
    def can_ram(path):
        table = Sortie(Craft("Ace"), Craft("Foe", out(E=2), "W"), levels={"Foe": 5})
        return "Ram Foe" in table.activate("Ace").answer(path).options

    assert not can_ram("ahead ahead pause")
    assert can_ram("dive ahead ahead pause")


@rule("SIL-19", "SIL-29")
def test_a_barrage_fills_only_its_firers_level():
    foes = [Craft("Level", out(E=2)), Craft("Below", out(E=3))]
    table = Sortie(Craft("Ace", weapons=[{"rof": 2}]), foes, levels={"Below": 5})
    table.put({"Below": out(E=2)}).activate("Ace").answer("saturate:0")
    table.answer("22,17", [2, 2, 6, 6])
    assert table.told("sil.under-fire") == ["Level"]
    assert "at level 6" in table.view("red").scene.overlays[0].label
    table.again("Below")
    assert table.plan("climb").warning == "Flies into a barrage"


@rule("SIL-19")
def test_a_landing_costs_one_mp_and_ends_the_move():
    table = aloft(walker(), level=1)
    assert table.cost("dive") == 1
    table.answer("ahead ahead ahead ahead ahead dive")
    assert (table["Ace"].altitude, table["Ace"].doings.moved) == (0, True)
    assert table.fact("Altitude") == "on the ground"
    assert "shift" not in table.option_ids


@rule("SIL-19")
def test_a_craft_with_a_stall_speed_needs_ground_mp_to_land_and_none_lands_at_top_speed():
    assert "dive" not in aloft(level=1).steps()
    assert "dive" not in aloft(walker(), level=1, at_top=True).steps()
    table = aloft(Plane("Ace", ground=2), level=1).answer("dive")
    assert (table["Ace"].landed, table["Ace"].stalled) == (True, False)


@rule("SIL-19")
def test_on_the_ground_a_unit_has_its_ground_mp_and_turns_as_any_vehicle_does():
    table = aloft(walker(), level=0)
    assert table.plan().points == 3
    assert (table.cost("left"), table.cost("left left")) == (0, 1)
    assert "ahead" not in aloft(Craft("Ace"), level=0).steps()


@rule("SIL-19")
def test_a_take_off_begins_the_move_and_the_rest_is_flown_with_air_mp():
    table = aloft(walker(), level=0)
    assert "climb" not in table.steps("ahead")
    table.answer("climb")
    assert (table["Ace"].altitude, table.plan().cost, table.plan().points) == (1, 1, 6)


@rule("SIL-19")
def test_ruins_slow_and_hide_only_what_is_on_the_ground():
    assert aloft(walker(), level=0, terrain=RUINS).cost("ahead") == 2
    assert aloft(walker(), level=1, terrain=RUINS).cost("ahead") == 1
    for level, cover in ((0, -1), (1, 0)):
        table = Sortie(Craft("Ace"), Craft("Foe", out(E=1)), levels={"Foe": level}, terrain=RUINS)
        assert table.modifiers().get("SIL-39", 0) == cover


@rule("SIL-19")
def test_the_sky_overrules_vector_movement():
    table = aloft(options={"vector": True}).answer("ahead ahead ahead ahead stop")
    assert table["Ace"].velocity is None
    assert table.again("Ace").plan().trail == []
    assert table["Ace"].at == MIDDLE.step(0, 4)


@rule("SIL-21")
def test_stratospheric_flight_lifts_the_ceiling_to_twenty():
    def can_climb(level):
        return "climb" in aloft(Plane("Ace", perks=["stratospheric-flight"]), level).steps()

    assert [can_climb(level) for level in (12, 19, 20)] == [True, True, False]


@rule("SIL-21")
def test_mp_are_doubled_in_an_activation_that_begins_at_level_thirteen_or_above():
    table = aloft(Plane("Ace", perks=["stratospheric-flight"]), 12)
    assert table.answer("climb pause").plan().points == 6
    assert table.again("Ace").answer("dive pause").plan().points == 12
    assert table["Ace"].top == 24
    assert table.again("Ace").plan().points == 6


@rule("SIL-21")
def test_a_craft_above_its_ceiling_can_come_down():
    steps = aloft(level=15).steps()
    assert ("dive" in steps, "climb" in steps) == (True, False)
