"""What a turn costs, and what it risks at top speed."""

from collections import Counter
from itertools import product

import pytest

from starhex._games.silhouette.mospeada.turns import hard_turn
from tests.rules.mospeada.sortie import FUMBLED, PASSED, Plane, Sortie, aloft
from tests.rules.scripted import out
from tests.rules.silhouette.table import Craft

rule = pytest.mark.rule
SHORT_BY_ONE = [3, 3]  # of a one-hexside turn's threshold


def turn(dice, path="ahead right", craft=None):
    """A turn at top speed. The dice are for control, for what its loss does, then for Fitness."""
    return aloft(craft, at_top=True).answer(path, dice)


def mishap(roll, *dice):
    """Ace turns to face south-east at level 6, and comes to this row of Control Loss."""
    control, die = (SHORT_BY_ONE, roll - 1) if roll <= 7 else (FUMBLED, roll - 4)
    table = turn([*control, die, *dice, *PASSED])
    assert table.told("mos.control-roll", fact="roll") == [roll]
    return table


@rule("MOS-1")
@pytest.mark.parametrize(("craft", "costs"), [(Plane, [0, 1, 1]), (Craft, [1, 2, 2])])
def test_the_first_hexside_is_free_with_control_surfaces_and_the_rest_cost_one(craft, costs):
    table = aloft(craft("Ace"))
    assert [table.cost("left " * sides) for sides in (1, 2, 3)] == costs


@rule("MOS-1")
def test_a_new_hex_or_a_new_level_begins_a_new_turn():
    table = aloft()
    assert table.cost("left ahead left") == table.cost("left dive left") == 1


@rule("MOS-2")
def test_below_top_speed_a_turn_needs_no_roll():
    table = aloft().answer("ahead right right right ahead ahead stop")
    assert table.pose("Ace") == (out(W=1), "W")


@rule("MOS-2", "MOS-3")
@pytest.mark.parametrize(("sides", "threshold"), [(1, 4), (2, 5), (3, 6)])
def test_both_rolls_are_against_four_and_one_more_for_each_further_hexside(sides, threshold):
    table = turn([threshold, 1] * 2, "ahead" + " right" * sides)
    assert (
        table.told("mos.control-kept", "mos.stayed-conscious", fact="threshold") == [threshold] * 2
    )
    assert (table["Ace"].facing, table["Ace"].actions) == (sides, 1)


@rule("MOS-2")
def test_the_path_stops_for_the_dice_and_goes_on_only_from_a_new_hex():
    table = turn(PASSED * 2, "ahead right ahead ahead")
    assert table.pose("Ace") == (out(E=1), "SE")
    assert table.plan().reminders == ("It must spend 6 more MP.",)
    assert not {"left", "right"} & set(table.steps())
    assert "right" in table.steps("ahead")


@rule("MOS-2")
def test_stratospheric_top_speed_needs_the_rolls_too():
    table = aloft(Plane("Ace", perks=["stratospheric-flight"]), 14, at_top=True)
    assert table.plan().points == 24
    assert table.answer("left", PASSED * 2).told("mos.control-kept") == ["Ace"]


@rule("MOS-2", "SIL-22")
def test_manoeuvre_adds_to_the_piloting_roll_and_not_to_fitness():
    table = turn(SHORT_BY_ONE * 2, craft=Plane("Ace", manoeuvre=1))
    assert table.told("mos.control-kept", "mos.blacked-out", fact="total") == ["4", "3"]


@rule("MOS-2")
def test_a_command_point_buys_no_turn_at_top_speed():
    for at_top in (False, True):
        table = Sortie(Plane("Ace"))
        table["Ace"].at_top, table.board.intel["blue"].command_points = at_top, 1
        assert ("command:turn" in table.activate("Ace").option_ids) != at_top


@rule("MOS-2", "MOS-3")
def test_the_risk_is_shown_before_the_turn_is_made():
    plan = aloft(at_top=True).plan("ahead right")
    assert plan.warning == (
        "Turns 1 hexside at top speed: 25% to lose control, 22% to black out, 3% to pass out"
    )
    (wider,) = plan.steps
    assert wider.preview.summary.startswith("Turns 2 hexsides at top speed: 44% to lose control")


@rule("MOS-2", "MOS-3")
def test_the_risk_that_is_shown_is_that_of_the_dice():
    table = aloft(at_top=True)
    risk, seen = hard_turn(table.ref, table["Ace"], 2), Counter()
    for faces in product(range(1, 7), repeat=2):
        result = risk.fitness.check.pool.result(faces)
        seen.update(failed=bool(risk.fitness.shortfall(result)), fumbled=result.fumbled)
    assert (seen["failed"], seen["fumbled"]) == (16, 1)
    assert (36 * risk.fitness.failure, 36 * risk.passing_out) == (16, 1)


@rule("MOS-3")
def test_a_blackout_takes_an_action_now_or_else_the_next():
    table = turn(PASSED + SHORT_BY_ONE)
    assert (table["Ace"].actions, table["Ace"].actions_lost) == (0, 0)
    assert table.answer("ahead right", PASSED + SHORT_BY_ONE)["Ace"].actions_lost == 1


@rule("MOS-3")
def test_a_fit_pilot_bears_more():
    assert turn(PASSED + SHORT_BY_ONE, craft=Plane("Ace", fitness=1))["Ace"].actions == 1


@rule("MOS-3")
def test_a_pilot_who_passes_out_flies_straight_on_and_is_helpless_until_the_round_ends():
    table = Sortie(Plane("Ace"), Craft("Foe", out(E=4)))
    table["Ace"].at_top = True
    table.activate("Ace").answer("ahead right", PASSED + FUMBLED)
    assert (table.pose("Ace"), table.ask) == ((out(E=1, SE=6), "SE"), None)
    shot = f"fire:0:{table['Ace'].id}"
    assert [each.label for each in table.activate("Foe").preview(shot).against] == ["Unconscious"]
    assert table.end_round()["Ace"].can_dodge


@rule("SIL-22")
def test_control_loss_2_loses_an_action():
    assert mishap(2)["Ace"].actions == 0


@rule("SIL-22")
@pytest.mark.parametrize(("die", "slip"), [(3, out(E=2)), (4, out(E=1, SW=1))])
def test_control_loss_3_slips_into_a_forward_flank_and_the_move_goes_on_from_there(die, slip):
    table = mishap(3, die)
    assert table.pose("Ace") == (slip, "SE")
    assert table.plan("ahead").trail[0].at == slip.step(1)


@rule("SIL-22")
@pytest.mark.parametrize(("die", "facing"), [(1, "E"), (6, "SW")])
def test_control_loss_4_veers_a_hexside(die, facing):
    table = mishap(4, die)
    assert table.pose("Ace") == (out(E=1), facing)
    assert table.plan("ahead").trail[0].facing == table["Ace"].facing


@rule("SIL-22")
@pytest.mark.parametrize(("roll", "dice", "level"), [(5, [], 5), (6, [1], 5), (6, [5], 3)])
def test_control_loss_5_and_6_lose_height(roll, dice, level):
    table = mishap(roll, *dice)
    assert (table["Ace"].altitude, table.plan().altitude) == (level, level)


@rule("SIL-22")
@pytest.mark.parametrize(("roll", "armour"), [(7, 9), (9, 8)])
def test_control_loss_7_and_9_do_damage(roll, armour):
    ace = mishap(roll, 4)["Ace"]
    assert ace.hull.armour == armour
    assert ace.top < 12


@rule("SIL-22")
def test_control_loss_8_stalls_and_ends_the_move():
    ace = mishap(8, 2)["Ace"]
    assert (ace.stalled, ace.altitude, ace.doings.moved, ace.at_top) == (True, 4, True, False)


@rule("SIL-22")
def test_control_loss_10_spins():
    table = mishap(10, 2, 4, 4)
    ace = table["Ace"]
    assert (ace.stalled, ace.altitude, table.pose("Ace")[1], ace.hull.armour) == (True, 4, "W", 9)
