from random import Random

import pytest

from starhex._bots import Situation
from starhex._bots.cadet import Cadet
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._core.codec import encode
from starhex._core.hexes import distance
from starhex._games.silhouette.acting.activation import Activate
from starhex._games.silhouette.acting.declarations import Declare
from starhex._games.silhouette.initiative import PickUnit
from tests.bots.test_cadet import fight
from tests.contract.checks import begin
from tests.rules.mospeada.sortie import Plane, Sortie, aloft
from tests.rules.scripted import MIDDLE, out, spot
from tests.rules.silhouette.table import Craft, Model, Starship, Table

CADET = Cadet(Random(0))
MARKSMAN = {"skills": {"gunnery_turrets": 3}, "attributes": {"weapon_skill": 3}}


def answer(table):
    return CADET.choose(Situation(table.match, table.match.open[0]))


def play(table, name):
    """The cadet's answers through one activation, in which every die shows 3."""
    table.dice.faces = [3] * 500
    table.ref.then(Activate(table[name].id))
    table.match.advance()
    answers = []
    while table.match.open:
        answers.append(answer(table))
        table.match.answer(table.match.open[0].id, answers[-1])
    return answers


def shots(answers):
    return [each for each in answers if each.startswith("fire:")]


@pytest.mark.parametrize("scenario", ["nebula-duel", "border-patrol"])
def test_the_cadet_beats_random_from_either_side(scenario):
    for seed in range(2):
        assert fight(scenario, seed, "cadet", "random").outcome.winner == "blue"
        assert fight(scenario, seed, "random", "cadet").outcome.winner == "red"


def test_thinking_changes_nothing_and_always_comes_to_the_same_answer():
    match = begin("subspace-ambush", 1)
    while match.open and match.state.position.turn < 3:
        waiting, before = match.open[0], encode(match.state)
        chosen = CADET.choose(Situation(match, waiting))
        assert encode(match.state) == before
        assert Cadet(Random(1)).choose(Situation(match, waiting)) == chosen
        match.answer(waiting.id, chosen)


def test_it_closes_on_a_distant_enemy():
    table = Table(Craft("Ace"), Craft("Foe", out(E=20), "W", weapons=[{"br": 1}]))
    play(table, "Ace")
    assert distance(table["Ace"].at, table["Foe"].at) == 14


def test_it_turns_a_fixed_gun_on_an_enemy_astern():
    table = Table(Craft("Ace", weapons=[{"arc": "FF"}]), Craft("Foe", out(W=5), "W"))
    assert shots(play(table, "Ace"))


def test_it_shoots_at_the_enemy_that_it_can_hurt():
    foes = [Craft("Rock", out(E=2), armour=200), Craft("Egg", out(E=3), armour=5)]
    table = Table(Craft("Ace"), foes)
    assert shots(play(table, "Ace")) == [f"fire:0:{table['Egg'].id}"]


def test_it_holds_a_blast_that_would_fall_on_an_ally():
    mortar = Craft("Ace", weapons=[{"area": 1}])
    table = Table([mortar, Craft("Friend", out(E=5))], Craft("Foe", out(E=6)))
    assert not shots(play(table, "Ace"))


def test_it_goes_round_a_planet_for_a_clear_shot():
    planet = [{"kind": "planet", "at": [23, 17], "radius": 1}]
    blue = [Craft("Ace"), Craft("Lookout", out(E=6, NE=9))]
    table = Table(blue, Craft("Foe", out(E=6), "W"), terrain=planet)
    assert shots(play(table, "Ace"))


@pytest.mark.parametrize("options", [{}, {"vector": True}])
def test_it_does_not_fly_off_the_map(options):
    table = Table(Craft("Ace", (4, 17), "W"), Craft("Foe", out(E=9), "W"), options=options)
    table["Ace"].at_top = not options
    play(table, "Ace")
    assert table["Ace"].flying


def test_it_evades_when_it_is_outranged():
    sniper = Craft("Foe", out(E=20), "W", weapons=[{"br": 20, "dm": 30}])
    table = Table(Craft("Ace", weapons=[{"br": 1}]), sniper)
    table.run(Declare("blue", table["Ace"].id))
    assert answer(table) == "evade"


def test_it_declares_an_extra_action_for_a_second_gun_that_can_hardly_miss():
    hulk = Craft("Foe", out(E=2), "W", armour=25, weapons=[{"dm": 1}])
    table = Table(Craft("Ace", weapons=[{"accuracy": 3}, {"accuracy": 3, "dm": 11}]), hulk)
    table.run(Declare("blue", table["Ace"].id))
    assert answer(table) == "extra:1"


def test_it_keeps_an_action_for_the_shield_rather_than_fire_a_popgun():
    popguns = [{"dm": dm} for dm in (18, 17, 16)]
    foe = Starship("Foe", out(E=3), "W", weapons=["medium-turret"] * 3, **MARKSMAN)
    table = Table(Starship("Ace", weapons=popguns), foe, options={"nebula": True})
    play(table, "Ace")
    assert table["Ace"].actions


def test_it_sweeps_for_a_submerged_ship():
    raiders = {"ships": [Model("Foe", "nightjar", out(E=8))], "placement": "hidden"}
    table = Table(Model("Ace", "shrike"), raiders, options={"nebula": True})
    assert play(table, "Ace")[0] == "sweep"


def test_a_submarine_with_no_torpedo_left_comes_up_to_fight():
    raiders = {"ships": [Model("Ace", "nightjar")], "placement": "hidden"}
    table = Table(raiders, Model("Foe", "shrike", out(E=8)), options={"nebula": True})
    for gun in table["Ace"].guns:
        gun.ammunition = gun.ammunition and 0
    answers = play(table, "Ace")
    assert answers[0] == "depth:0"
    assert shots(answers)
    assert "depth:1" not in answers


def test_spent_bombers_fly_home_and_are_recalled():
    table = Table(Model("Ace", "pelican"), options={"nebula": True})
    bombers = table.board.squadrons(table["Ace"], "docked")[0]
    bombers.status, bombers.at, bombers.guns[0].ammunition = "flying", out(E=4), 0
    play(table, bombers.name)
    assert bombers.at == MIDDLE
    answers = play(table, "Ace")
    assert answers[0] == f"recall:{bombers.id}"
    assert sum(each.startswith("launch:") for each in answers) == 2


def test_a_raider_bombards_from_orbit():
    planet = [{"kind": "planet", "at": [31, 17], "radius": 1}]
    colony = [Model("Depot", "depot", out(E=10)), Craft("Guard", (44, 34))]
    raider = Starship("Ace", perks=["surface-bombardment"], **MARKSMAN)
    table = Table(raider, colony, terrain=planet, options={"nebula": True})
    assert shots(play(table, "Ace")) == [f"fire:0:{table['Depot'].id}"]


@pytest.mark.parametrize("level", [1, 6, 14])
@pytest.mark.parametrize("at_top", [False, True])
def test_a_bomber_with_its_target_right_under_its_nose_does_not_stall(level, at_top):
    table = Sortie(Model("Ace", "armo-bomber"), Craft("Foe", out(E=1), "W"), levels={"Ace": level})
    table["Ace"].at_top = at_top
    play(table, "Ace")
    ace = table["Ace"]
    assert (ace.flying, ace.stalled, ace.at_top) == (True, False, False)


def test_it_dives_on_an_enemy_far_below():
    table = Sortie(Plane("Ace", top=20), Craft("Foe", out(E=4), "W"), levels={"Ace": 12})
    assert shots(play(table, "Ace"))
    assert table["Ace"].altitude <= 9


def test_a_fighter_too_slow_for_its_wings_becomes_a_soldier():
    table = Sortie(Model("Ace", "armo-fighter"), Craft("Foe", out(E=6), "W"))
    table["Ace"].mp_lost[0] = 15
    assert play(table, "Ace")[0] == "mode:1"
    assert not table["Ace"].stalled


def test_ride_armour_comes_down_from_a_long_hop_and_a_landed_flier_takes_off():
    blue = [Model("Suit", "ride-armour"), Model("Crab", "gurab", out(W=2))]
    table = Sortie(blue, Craft("Foe", out(E=9), "W"), levels={"Suit": 1, "Crab": 0})
    table["Suit"].gear["limited-flight"].level = 2
    play(table, "Suit")
    play(table, "Crab")
    assert (table["Suit"].landed, table["Crab"].landed) == (True, False)


def test_a_soldier_lands_for_the_cover_of_ruins():
    ruins = [{"kind": "ruins", "at": spot(MIDDLE), "radius": 1}]
    foe = Craft("Foe", out(E=4), "W", top=0, weapons=[{"dm": 30, "accuracy": 2, "br": 9}])
    table = Sortie(Model("Ace", "armo-fighter"), foe, levels={"Ace": 1, "Foe": 0}, terrain=ruins)
    table["Ace"].mode, table["Ace"].mp_lost[0] = 1, 20
    play(table, "Ace")
    assert (table["Ace"].flying, table["Ace"].landed) == (True, True)


@pytest.mark.parametrize(("hexes", "level"), [(6, 12), (38, 13)])
def test_it_climbs_to_the_stratosphere_only_for_a_long_way(hexes, level):
    blue, foe = Model("Ace", "armo-bomber", (2, 17)), Craft("Foe", (2 + hexes, 17), "W")
    table = Sortie(blue, foe, levels={"Ace": 12, "Foe": 12})
    play(table, "Ace")
    assert table["Ace"].altitude == level


@pytest.mark.parametrize(("hexes", "shifts"), [(10, False), (38, True)])
def test_it_shifts_to_top_speed_only_for_a_long_way(hexes, shifts):
    table = Table(Craft("Ace", (2, 17)), Craft("Foe", (2 + hexes, 17), "W"))
    play(table, "Ace")
    assert table["Ace"].at_top == shifts


def test_it_fears_an_enemy_that_is_yet_to_act_more_than_one_that_has():
    table = Table(Craft("Ace"), Craft("Foe", out(E=4), "W"))
    before = Appraisal(table.ref, table["Ace"]).peril
    table["Foe"].doings.activated = True
    assert 0 < Appraisal(table.ref, table["Ace"]).peril < before


def test_it_concentrates_on_the_one_of_two_enemies_that_is_hurt():
    foes = [Craft("Fresh", out(E=2), "W", armour=8), Craft("Hurt", out(W=2), "E", armour=10)]
    table = Table(Craft("Ace", top=0), foes)
    table["Hurt"].hull.armour = 8
    assert shots(play(table, "Ace")) == [f"fire:0:{table['Hurt'].id}"]


def test_it_walks_a_burst_across_two_enemies_and_saturates_a_crowd_in_the_dust():
    foes = [Craft("One", out(E=2), "W"), Craft("Two", out(E=3), "W")]
    assert "walk:0" in play(Table(Craft("Ace", top=0, weapons=[{"rof": 2}]), foes), "Ace")
    dust = [{"kind": "dust", "at": spot(out(E=2)), "radius": 1}]
    table = Table(Craft("Ace", top=0, weapons=[{"rof": 2}]), foes, terrain=dust)
    table["Two"].at = table["One"].at
    assert "saturate:0" in play(table, "Ace")


def test_a_designator_goes_first_and_marks_a_target_for_an_allys_guided_weapon():
    blue = [Model("Big", "monitor"), Model("Eye", "picket", out(E=1))]
    table = Table(blue, Craft("Foe", out(E=8), "W", armour=24))
    table.run(PickUnit("blue"))
    assert answer(table) == table["Eye"].id
    table.match.state.agenda.clear()
    assert f"fire:1:{table['Foe'].id}" in play(table, "Eye")


def test_a_ship_with_no_gun_left_to_repair_withdraws():
    table = Table(Starship("Ace"), Starship("Foe", out(E=9), "W"), options={"nebula": True})
    table["Ace"].sections[2].lost = "wrecked"
    play(table, "Ace")
    assert table["Ace"].status == "left"


def test_it_flies_clear_of_a_friend_before_it_fires_the_synchro_cannon():
    blue = [Model("Ace", "synchro-bomber"), Craft("Friend", out(E=9))]
    table = Sortie(blue, Model("Hive", "hive", out(E=14)), levels={"Ace": 1, "Friend": 1})
    assert f"fire:1:{table['Hive'].id}" in play(table, "Ace")
    assert table["Friend"].hull.armour == 10


def test_it_aims_a_beam_through_one_enemy_at_another():
    foes = [Craft("Near", out(E=8), "W"), Craft("Far", out(E=9), "W")]
    table = Sortie(Plane("Ace", weapons=[{"path": 0, "br": 6}]), foes)
    play(table, "Ace")
    assert table.told("sil.caught") == ["Near"]


def test_a_craft_that_can_reverse_further_than_one_stage_of_the_search_still_moves():
    table = Table(Craft("Ace", top=30), Craft("Foe", out(E=20), "W"))
    play(table, "Ace")
    assert table["Ace"].speed > 5


@pytest.mark.parametrize("lost", [4, 6, 9])
def test_it_ends_a_move_in_which_damage_has_left_it_fewer_mp_than_it_has_spent(lost):
    table = aloft(Craft("Ace")).answer("ahead " * 5 + "pause")
    table["Ace"].mp_lost = [lost]
    table.dice.faces = [3] * 100
    while table.match.open:
        table.match.answer(table.match.open[0].id, answer(table))
    assert table["Ace"].at == out(E=5)
