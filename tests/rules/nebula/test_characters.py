"""What every ship brings to a battle: her attributes, skills and Luck."""

import pytest

from starhex._games.silhouette.acting import command
from tests.rules.nebula.skirmish import (
    CREW,
    MISS,
    MOVEMENT,
    STRUCTURE,
    Skirmish,
    duel,
    having,
)
from tests.rules.scripted import MIDDLE, out, spot
from tests.rules.silhouette.table import Starship

rule = pytest.mark.rule
LUCKY = {"attributes": {"luck": 1}}


@rule("NEB-1")
@pytest.mark.parametrize(("attributes", "actions"), [({}, 3), ({"processing": 4}, 4)])
def test_processing_is_her_actions_a_round(attributes, actions):
    table = duel(attributes=attributes)
    for _ in range(actions):
        table.do("sweep", [3])
    assert not table.offered("sweep")


@rule("NEB-3")
def test_each_attribute_adds_to_its_own_rolls():
    attributes = {"weapon_skill": 1, "agility": 2, "electronics": 3}
    table = duel(attributes=attributes, perks=["ecm", "tactical-hyperspace"])
    added = {option: table.bonus(option) for option in ("fire", "silent", "sweep", "tune", "study")}
    assert added == {"fire": 1, "silent": 2, "sweep": 3, "tune": 3, "study": 0}
    assert table.then("Bea").do("fire", [1, 5]).total("sil.missed") == 5 - 3 + 2


@rule("NEB-4", "SIL-53")
@pytest.mark.parametrize(("luck", "points"), [(-3, 0), (-1, 0), (0, 1), (2, 3)])
def test_she_has_one_more_point_than_her_luck(luck, points):
    table = duel(attributes={"luck": luck})
    assert table.fact("Luck") == str(points)
    assert bool(table.offered("luck")) == bool(points)


@rule("NEB-4")
def test_luck_buys_one_die_for_one_roll():
    table = duel(**LUCKY).do("luck:die")
    assert (table.fact("Luck"), table.offered("luck:die")) == ("1", [])
    assert table.do("sweep", [2, 5]).total("sil.swept") == 5
    assert table.do("sweep", [2]).total("sil.swept") == 2


@rule("NEB-4")
def test_luck_buys_an_action_with_no_penalty_once_hers_are_spent():
    table = duel(attributes={"luck": 0, "processing": 1})
    assert not table.offered("luck:action")
    assert table.do("sweep", [3]).do("luck:action").bonus("fire") == 0
    assert not table.do("fire", MISS).offered("luck")


@rule("NEB-4")
def test_luck_buys_a_die_in_defence():
    table = duel(bea=LUCKY).by_hand("red").do("fire")
    assert table.do("luck:die", [3, 2, 6]).total("sil.missed") == 6 - 3


@rule("NEB-4")
def test_only_the_ship_that_is_hit_may_roll_damage_again():
    table = duel(bea=LUCKY, **LUCKY).by_hand("blue", "red").bare("Bea")
    table.do("fire").do("pass", [6, 2, 1, MOVEMENT])
    assert table.asked == ("red", "NEB-4", "Bea")
    table.do("reroll", [CREW]).do("pass")
    assert (table["Bea"].top, table["Bea"].actions_lost) == (10, 1)
    assert table.fact("Luck") == "2"


@rule("NEB-4")
def test_her_standing_order_rolls_again_only_what_would_cripple_her():
    table = duel(**LUCKY).bare("Ada")
    assert not table.harm("Ada", [STRUCTURE, 1]).told("neb.luck")
    assert table.harm("Ada", [STRUCTURE, 5, 1]).told("neb.luck")
    assert table["Ada"].top == 8


@rule("NEB-7")
@pytest.mark.parametrize(("hexes", "bonus"), [(3, 1), (8, -1)])
def test_a_specialization_adds_one_in_its_situation(hexes, bonus):
    table = duel(hexes, specializations=[{"skill": "gunnery_turrets", "when": "short-range"}])
    assert (table.bonus("fire"), table.bonus("sweep")) == (bonus, 0)


@rule("NEB-7")
def test_only_one_specialization_counts():
    both = [{"skill": "gunnery_turrets", "when": when} for when in ("short-range", "called-shot")]
    assert duel(specializations=both).do("call").bonus("section") == -2 + 1


@rule("NEB-8")
@pytest.mark.parametrize(
    ("skill", "option"),
    [
        ("perception", "sweep"),
        ("electronic_warfare", "tune"),
        ("stealth", "silent"),
        ("tactics", "study"),
    ],
)
def test_a_skill_is_the_dice_for_its_action(skill, option):
    assert duel(skills={skill: 3}, perks=["ecm"]).do(option, [2, 2, 2]).rolled == [6] * 3


@rule("NEB-8")
def test_gunnery_is_a_skill_for_each_kind_of_weapon():
    table = duel(skills={"gunnery_torpedoes": 3}, weapons=["torpedoes", "medium-turret"])
    assert table.do("fire:0", [1, 1, 1, 6]).do("fire:1", MISS).told("sil.missed") == ["Bea"]


@rule("NEB-8")
@pytest.mark.parametrize(("kind", "dice"), [("atmosphere", 3), ("asteroids", 2)])
def test_she_dodges_with_the_pilot_skill_for_where_she_is(kind, dice):
    terrain = {"terrain": [{"kind": kind, "at": spot(out(E=3))}]}
    table = duel(bea={"skills": {"pilot_space": 2, "pilot_air": 3}}, table=terrain)
    assert len(table.do("fire", [1, *[5] * dice]).rolled) == 1 + dice


@rule("NEB-8")
def test_combat_sense_is_initiative_and_leadership_command_points():
    ada = Starship("Ada", skills={"combat_sense": 2, "leadership": 3})
    table = Skirmish(ada, Starship("Bea", out(E=3), "W"))
    table.dice.faces = [2, 4, 3]
    command.roll_pool(table.ref, "blue")
    table.round().answer("steady").answer("steady", [2, 6, 5])
    assert (table.asked[2], table.fact("Command points")) == ("Ada", "4")


@rule("NEB-8")
def test_running_silent_adds_the_margin_over_4_to_her_concealment():
    table = duel(attributes={"agility": 1}).do("silent", [6])
    assert table.concealment("Bea", "Ada") == 3
    assert not table.sees("red", "Ada")
    assert not table.offered("silent")


@rule("NEB-8")
def test_a_failure_to_run_silent_gains_nothing():
    table = duel().do("silent", [4])
    assert (table.concealment("Bea", "Ada"), table.log) == (
        0,
        ["Ada tries to run silent: 4, in vain."],
    )


@rule("NEB-8")
@pytest.mark.parametrize(("noise", "dice"), [("fire", MISS), ("sweep", [3])])
def test_firing_or_sweeping_ends_the_silence(noise, dice):
    table = duel(attributes={"agility": 1}).do("silent", [6]).wait(1).activate("Ada")
    assert not table.sees("red", "Ada")
    assert table.do(noise, dice).sees("red", "Ada")


@rule("NEB-8")
@pytest.mark.parametrize(("look", "found"), [([2, 2], True), ([1, 1], False)])
def test_a_ship_fired_on_unseen_looks_for_her_attacker_with_her_better_skill(look, found):
    sub = having("subspace-dive", weapons=["torpedoes"])
    table = duel(bea={"skills": {"combat_sense": 2}}, **sub).do("depth:1")
    assert table.do("fire", [*look, *MISS]).sees("red", "Ada") == found
    assert found or "Ada" not in " ".join(table.log_of("red"))


@rule("NEB-15")
def test_three_back_ups_absorb_the_first_three_systems_hits_on_her_hull():
    table = duel()
    tops = [table.harm("Ada", [MOVEMENT])["Ada"].top for _ in range(4)]
    assert (tops, table["Ada"].hull.armour) == ([10, 10, 10, 9], 61)


@rule("NEB-15")
def test_a_destroyed_ship_ejects_her_core():
    assert duel().harm("Ada", severity=3).told("neb.ejected") == ["Ada"]


@rule("NEB-15")
def test_she_may_leave_by_ftl_as_her_whole_activation():
    assert not duel().do("sweep", [3]).offered("withdraw")
    assert not duel().answer("ahead pause").offered("withdraw")
    stayed = duel().do("withdraw").answer("Stay")
    assert (stayed["Ada"].actions, stayed.offered("withdraw")) == (3, [])
    table = duel().do("withdraw").answer("Withdraw")
    assert (table["Ada"].status, table["Ada"].at, table.outcome.winner) == ("left", MIDDLE, "red")


@rule("NEB-3", "NEB-8")
def test_combat_sense_in_place_of_perception_is_a_sensor_roll_and_adds_electronics():
    bea = {"skills": {"combat_sense": 2}, "attributes": {"electronics": 2}}
    table = duel(bea=bea, perks=["subspace-dive"], weapons=["torpedoes"]).do("depth:1")
    assert table.do("fire", [2, 3, *MISS]).total("neb.noticed") == 3 + 2
