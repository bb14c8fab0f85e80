"""The craft of the pack, by themselves and among Nebula's starships."""

import pytest

from starhex import _bots
from starhex._core.dice import Dice
from starhex._core.match import Match
from tests.rules.mospeada.sortie import PASSED, Sortie, aloft
from tests.rules.scripted import out
from tests.rules.silhouette.table import GAME, MISS, Craft, Model, Table, muster

rule = pytest.mark.rule


def fighter():
    return Model("Ace", "armo-fighter")


@rule("MOS-8", "MOS-1")
def test_an_armo_fighter_gives_up_speed_and_free_turns_to_hover_as_a_soldier():
    table = aloft(fighter())
    as_fighter = table.piece("Ace").art
    assert (table.plan().points, table.cost("left"), table.fact("Stall speed")) == (10, 0, "4 MP")
    assert "8 top. Stall speed: none. Turn: 1 MP." in table.preview("mode:1").summary
    table.answer("mode:1")
    assert (table.plan().points, table.cost("left"), table.fact("Stall speed")) == (4, 1, "none")
    art = table.view("blue").chart.art
    assert art[table.piece("Ace").art] != art[as_fighter]
    ace = table.answer("stop")["Ace"]
    assert (ace.stalled, ace.altitude, ace.manoeuvre) == (False, 6, 2)


@rule("MOS-8", "SIL-15")
def test_it_changes_mode_once_a_round_before_it_moves_and_not_at_top_speed():
    assert "mode:0" not in aloft(fighter()).answer("mode:1").option_ids
    assert "mode:1" not in aloft(fighter()).answer("ahead pause").option_ids
    assert "mode:1" not in aloft(fighter(), at_top=True).option_ids


@rule("MOS-8", "SIL-19")
def test_it_lands_and_walks_as_a_soldier_and_is_a_fighter_only_in_the_air():
    table = aloft(fighter(), level=1)
    assert "dive" not in table.steps()
    table.answer("mode:1").answer("dive").again("Ace")
    assert (table.plan().points, "mode:0" in table.option_ids) == (3, False)
    assert "mode:0" in table.answer("climb").again("Ace").option_ids


@rule("MOS-8", "MOS-4")
@pytest.mark.parametrize("ship", ["garfish", "ikazuchi", "synchro-garfish", "synchro-ikazuchi"])
def test_the_great_ships_fly_on_thrust_and_fire_beams(ship):
    table = Sortie(Model("Ace", ship), Craft("Foe", out(E=4))).activate("Ace", PASSED)
    assert table.told("mos.control-kept") == ["Ace"]
    heaviest = next(each for each in table.ask.options if each.id.startswith("fire:"))
    assert heaviest.preview.overlays[0].label.startswith("Path of")


@rule("SIL-54")
def test_the_synchro_cannon_fires_one_round_in_three():
    table = Sortie(Model("Ace", "synchro-bomber"), Craft("Foe", out(E=4)))
    shot = f"fire:1:{table['Foe'].id}"
    table.fire(shot, MISS)
    ready = [shot in table.end_round().again("Ace").option_ids for _ in range(3)]
    assert ready == [False, False, True]


@rule("SIL-54")
def test_in_space_nothing_stalls_or_is_tested_and_all_turn_alike():
    table = Table([fighter(), Model("Ship", "garfish", out(W=2))])
    assert not table.activate("Ace").answer("stop")["Ace"].stalled
    assert table.again("Ship").answer("left ahead stop")["Ship"].doings.leg.spent == 1


@rule("SIL-54", "SIL-44")
def test_a_fighter_throws_off_a_starships_torpedo_with_chaff():
    table = Table(Model("Ace", "kestrel"), Model("Foe", "armo-fighter", out(E=3), "W"))
    (shot,) = (o for o in table.activate("Ace").ask.options if o.label == "Torpedoes at Foe")
    assert ("Chaff and flares", 2) in [(each.label, each.value) for each in shot.preview.against]


@rule("SIL-19", "NEB-46")
def test_a_carrier_launches_at_her_own_level_and_recalls_only_from_it():
    table = aloft(Model("Ace", "pelican"), level=9)
    squadron = table.board.squadrons(table["Ace"], "docked")[0]
    table.answer(f"launch:{squadron.id}")
    assert squadron.altitude == 9
    assert f"recall:{squadron.id}" in table.again("Ace").option_ids
    squadron.altitude = 8
    assert f"recall:{squadron.id}" not in table.again("Ace").option_ids


@pytest.mark.parametrize("options", [{}, {"sky": True}])
@pytest.mark.parametrize("bot", ["cadet", "random"])
def test_mospeada_craft_fight_nebula_starships_to_the_end_in_space_or_in_the_sky(options, bot):
    craft = [Model("Lark", "armo-fighter", out(W=4)), Model("Pike", "synchro-garfish", out(W=5))]
    sides = {"blue": craft, "red": Model("Pelican", "pelican", out(E=5), "W")}
    match = Match.begin(GAME, GAME.kit(*muster(sides, options, turns=3)), Dice.seeded(1))
    bots = _bots.seat(dict.fromkeys(sides, bot), 1)
    while _bots.answer_one(match, bots):
        pass
    tags = {event.tag for event in match.history.events}
    assert match.outcome
    assert "neb.initiative" in tags
    assert ("mos.control-kept" in tags) == bool(options)
    assert bot == "random" or "sil.fired" in tags
