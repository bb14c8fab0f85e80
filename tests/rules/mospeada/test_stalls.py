"""Stalls, and what it takes to stay up without wings."""

import pytest

from starhex._games.silhouette.harm.hits import LIGHT
from tests.rules.mospeada.sortie import FUMBLED, PASSED, Plane, Sortie, aloft
from tests.rules.scripted import MIDDLE, out
from tests.rules.silhouette.table import Craft

rule = pytest.mark.rule


def stalled():
    """Ace has dropped from level 9 to level 7, with Foe in its sights."""
    table = Sortie(Plane("Ace"), Craft("Foe", out(E=5)), levels={"Ace": 9})
    return table.activate("Ace").answer("ahead stop", [2])


def hulk(**fit):
    return Craft("Ace", perks=["non-aerodynamic-flight"], **fit)


def hopper():
    return Craft("Ace", ground=6, perks=["limited-flight"])


def thresholds(table):
    return table.told("mos.control-kept", "mos.control-lost", fact="threshold")


@rule("SIL-20")
@pytest.mark.parametrize("path", ["ahead ahead ahead ahead", "climb ahead", "dive " * 4])
def test_mp_spent_in_any_way_keep_a_craft_flying(path):
    assert not aloft().answer(f"{path} stop")["Ace"].stalled


@rule("SIL-20")
def test_a_stall_drops_a_die_of_levels_and_silences_the_guns():
    table = stalled()
    assert (table["Ace"].stalled, table["Ace"].altitude) == (True, 7)
    assert "Stalled" in table.piece("Ace").badges
    assert table.ask.barred[0].why == "Gun: A craft that has stalled cannot attack."


@rule("SIL-20")
def test_the_chance_of_a_crash_is_shown_before_the_stall():
    table = aloft(level=5)
    assert "33% to crash" in table.plan("ahead").warning
    assert not table.plan("ahead ahead ahead ahead").warning
    assert "to crash" not in aloft(level=7).plan().warning
    assert not aloft(at_top=True).plan().warning


@rule("SIL-20")
def test_a_stall_is_never_the_safe_way_to_a_hex_nor_the_way_to_pass():
    table = aloft()
    sure = [each for each in table.plan(onward=True).waypoints if each.ending == "sure"]
    assert min(each.cost for each in sure) >= 4
    assert not {"pass", "band:stationary", "band:half"} & set(table.option_ids)


@rule("SIL-20")
def test_a_roll_above_four_pulls_out_of_a_stall():
    table = stalled().again("Ace", [5, 2])
    assert (table["Ace"].stalled, table["Ace"].altitude) == (False, 7)
    assert {"ahead", f"fire:0:{table['Foe'].id}"} <= set(table.option_ids)


@rule("SIL-20")
def test_a_roll_of_four_falls_further_and_has_no_move():
    table = stalled().again("Ace", [4, 2, 3])
    assert (table["Ace"].stalled, table["Ace"].altitude, table["Ace"].speed) == (True, 4, 0)
    assert "ahead" not in table.option_ids


@rule("SIL-20")
def test_a_fall_to_the_ground_destroys_the_craft():
    table = aloft(level=3).answer("stop", [3])
    assert (table["Ace"].status, table.outcome.winner) == ("destroyed", "red")


@rule("SIL-20")
@pytest.mark.parametrize(("level", "status"), [(9, "destroyed"), (0, "flying")])
def test_a_craft_that_loses_its_power_crashes_unless_it_has_landed(level, status):
    table = Sortie(Craft("Ace"), levels={"Ace": level})
    assert table.harm("Ace", LIGHT, [2, 5]).settle()["Ace"].status == status


@rule("MOS-4")
def test_a_non_aerodynamic_craft_tests_against_two_in_every_round():
    table = aloft(hulk(), dice=[2, 1])
    assert (table.told("mos.control-kept"), thresholds(table)) == (["Ace"], [2])
    assert thresholds(table.again("Ace", PASSED)) == [2]


@rule("MOS-4")
def test_its_failure_rolls_control_loss_plus_the_margin():
    table = aloft(hulk(), dice=[*FUMBLED, 3])
    assert table.told("mos.control-roll", fact="roll") == [5]
    assert table["Ace"].altitude == 5


@rule("MOS-4", "SIL-22")
@pytest.mark.parametrize(("manoeuvre", "total"), [(-3, "2"), (1, "3")])
def test_its_test_counts_manoeuvre_only_if_that_helps(manoeuvre, total):
    table = aloft(hulk(manoeuvre=manoeuvre), dice=[2, 2])
    assert table.told("mos.control-kept", fact="total") == [total]


@rule("MOS-4")
def test_it_is_not_tested_on_the_ground_until_it_takes_off():
    table = aloft(hulk(), level=0)
    assert "3% to lose control" in table.plan("climb").warning
    assert thresholds(table.answer("climb", PASSED)) == [2]


@rule("MOS-5")
def test_limited_flight_goes_one_hex_in_any_direction():
    table = aloft(hopper(), level=0).answer("climb", PASSED)
    reached = {each.at for each in table.plan(onward=True).waypoints if each.ending == "sure"}
    assert reached == {MIDDLE, *(MIDDLE.step(way) for way in range(6))}
    assert table.cost("left") - table.cost("") == 1


@rule("MOS-5")
def test_its_threshold_rises_by_one_in_each_round_aloft_until_it_lands():
    table = aloft(hopper(), level=0)
    assert thresholds(table.answer("climb", PASSED)) == [1]
    assert [thresholds(table.again("Ace", PASSED)) for _ in range(3)] == [[2], [3], [4]]
    table.answer("dive").again("Ace")
    assert thresholds(table.answer("climb", PASSED)) == [1]


@rule("MOS-5")
def test_a_hop_that_goes_on_too_long_ends_in_control_loss():
    table = aloft(hopper(), level=0).answer("climb", PASSED).again("Ace", PASSED)
    table.again("Ace", [2, 2, 4])
    assert table.told("mos.control-roll", fact="roll") == [5]
    assert table["Ace"].status == "destroyed"
