"""Setting up, dropping out and winning."""

import pytest

from starhex._core.dice import Dice
from starhex._core.hexes import column_row, distance
from starhex._core.match import Match
from starhex._games.silhouette.harm.hits import HEAVY, LIGHT, OVERKILL
from tests.rules.scripted import out, spot
from tests.rules.silhouette.table import GAME, MISS, Craft, Starship, Table, duel, muster

pytestmark = pytest.mark.rule("SIL-13")
RAID = {"raid": {"raider": "blue", "defender": "red"}}


def begin(placement):
    sides = {
        side: {"ships": [Craft(name, None, None)], "placement": placement}
        for side, name in (("blue", "Ace"), ("red", "Foe"))
    }
    return Match.begin(GAME, GAME.kit(*muster(sides, columns=40, rows=40)), Dice.seeded(1))


def raid(perks=(), **rest):
    red = [Craft("Foe", out(E=2)), Craft("Base", out(E=5), kind="structure", top=0, weapons=())]
    return Table(Craft("Ace", perks=perks), red, options=RAID, **rest)


def test_lines_face_each_other_twenty_hexes_apart_at_combat_speed():
    ace, foe = begin("line").state.position.board.units.values()
    assert distance(ace.at, foe.at) == 20
    assert ace.at.step(ace.facing, 20) == foe.at
    assert foe.at.step(foe.facing, 20) == ace.at
    assert ace.speed == foe.speed == 6


def test_a_side_that_places_by_choice_has_its_own_quarter_and_any_facing():
    match = begin("edge")
    for columns in (range(1, 11), range(31, 41)):
        (placing,) = match.open
        assert {column_row(choice.hex)[0] for choice in placing.choices} == set(columns)
        match.answer(placing.id, placing.choices[0].id)
        assert len(match.open[0].choices) == 6
        match.answer(match.open[0].id, "NE")


def test_the_last_side_in_wins_at_once():
    table = duel({"dm": 30}).fire(dice=[4, 2, 4, 2])
    assert (table.outcome.winner, table.outcome.rule, table.asked) == ("blue", "SIL-13", None)


def test_with_three_sides_two_must_be_out():
    sides = {"blue": Craft("Ace"), "red": Craft("Foe", out(E=2)), "gold": Craft("Third", out(W=2))}
    table = Table(None, sides=sides)
    assert table.harm("Foe", OVERKILL).settle().outcome is None
    assert table.harm("Ace", OVERKILL).settle().outcome.winner == "gold"


def test_with_nobody_left_it_is_a_draw():
    assert duel().harm("Foe", OVERKILL).harm("Ace", OVERKILL).settle().outcome.winner is None


def test_a_unit_with_no_crew_is_out():
    table = duel().harm("Foe", HEAVY, [3]).settle()
    assert (table["Foe"].status, table.outcome.winner) == ("out", "blue")


def test_a_unit_that_leaves_the_map_is_out():
    table = Table(Craft("Ace", (2, 9), "W")).activate("Ace").answer("ahead pause")
    assert table.preview("ahead").summary == "Leaves the battle for good"
    assert table.answer("ahead").outcome.winner == "red"


def test_a_disarmed_unit_drops_out_in_the_end_phase():
    table = duel().harm("Foe", LIGHT, [1, 4]).settle()
    assert table.outcome is None
    assert table.end_round().outcome.winner == "blue"


def test_an_empty_weapon_or_a_designator_does_not_keep_a_unit_in():
    ace = Craft("Ace", weapons=[{"ammunition": 1}, "designator"])
    table = Table(ace, Craft("Foe", out(E=2))).fire(dice=MISS)
    assert table.end_round().outcome.winner == "red"


def test_a_recharging_weapon_does():
    assert duel({"recharge": 3}).fire(dice=MISS).end_round().outcome is None


def test_point_defences_are_weapons_except_in_nebula():
    foe = Craft("Foe", out(E=2), weapons=["sentry-gun"])
    assert Table(Craft("Ace"), foe).end_round().outcome is None
    assert Table(Starship("Ace"), foe).end_round().outcome.winner == "blue"


def test_a_carriers_squadrons_keep_her_in():
    carrier = Starship("Ace", role="carrier", squadrons=["fighters"], weapons=["flak-cannon"])
    assert Table(carrier).end_round().outcome is None


def test_it_is_a_draw_after_round_thirty():
    table = duel()
    table.ref.position.turn = 29
    assert table.end_round().outcome is None
    assert table.end_round().outcome.winner is None


def test_a_raider_wins_by_destroying_the_structures():
    assert raid().harm("Base", OVERKILL).settle().outcome.winner == "blue"


def test_an_unarmed_structure_cannot_hold_out_alone():
    assert raid().harm("Foe", OVERKILL).settle().outcome.winner == "blue"


@pytest.mark.parametrize(("perks", "winner"), [([], "red"), (["surface-bombardment"], "blue")])
def test_raiders_who_are_left_alone_with_a_planet_win_only_if_they_can_bombard_it(perks, winner):
    table = raid(perks, terrain=[{"kind": "planet", "at": spot(out(E=5))}])
    assert table.harm("Foe", OVERKILL).settle().outcome.winner == winner


def test_the_defender_wins_a_raid_when_time_is_up():
    assert raid(turns=1).end_round().outcome.winner == "red"


@pytest.mark.parametrize("defender", ["blue", "green"])
def test_a_raid_needs_two_of_the_scenarios_sides(defender):
    sides = {"blue": Craft("Ace"), "red": Craft("Foe", out(E=2))}
    assert GAME.muster(*muster(sides, {"raid": {"raider": "blue", "defender": defender}})).problems


def test_a_hidden_winner_is_shown_at_the_end():
    table = duel(stealth=5).harm("Ace", OVERKILL).settle()
    assert table["Foe"].id in table.match.sight("blue").board.units
