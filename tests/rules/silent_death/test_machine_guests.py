"""Ships of other packs against the cards."""

import pytest

from starhex._games.silent_death.doomsday.turn import NextShip
from starhex._games.silent_death.turn import TorpedoPhase
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import Model, Solo, gunboat

pytestmark = pytest.mark.rule("DM-25")
UNARMED = gunboat("Machine")


def against(*players, cards=(), machine=UNARMED):
    return Solo(list(players), cards, machine=machine)


def test_inverse_motion_follows_the_ships_own_move_and_comes_before_its_guns():
    table = against(Model("Ace", out(E=1), design="viper"), Model("Pal", (2, 2)))
    table.run(NextShip()).answer("Ace").answer("ahead stop", [10]).answer("back-4")
    assert (table["Ace"].at, table.options[0]) == (out(W=2), "Twin laser torpedo at Machine")
    assert not table["Pal"].doings.moved


def test_inverse_motion_comes_after_the_chase_and_before_the_ship_defends_itself():
    table = against(Model("Ace", out(E=5), design="viper"))
    torpedo = table.torpedo("Ace", out(E=9))
    table.run(NextShip()).answer("stop", [10]).answer("back-2", [4])
    assert (torpedo.at, table["Ace"].at, table.crossed("Ace")) == (out(E=5), out(E=3), 0)


def test_a_mine_arms_when_its_layer_has_moved_and_the_machine_runs_on_to_it():
    table = against(Model("Ace", out(E=4), "NE", torpedoes={"mine": 1}), cards=[{"move": 5}])
    table.run(NextShip()).answer("drop-mine ahead ahead ahead stop")
    assert table.told("wc.mine-armed", fact="where") == ["24,17"]
    assert (table.card([9]).crossed("Machine"), table.machine.at) == ([9, 0, 0, 0], out(E=5))


def test_a_torpedo_is_launched_when_its_firer_has_moved():
    ace = Model("Ace", out(W=9), torpedoes={"torpedo": 1})
    table = against(ace, machine=gunboat("Machine", kind="warhound")).run(NextShip())
    assert table.answer("1 Torpedo at Machine").torpedoes == []
    assert table.answer("ahead stop").torpedoes[0].at == out(W=8)


def test_a_friend_or_foe_is_offered_after_the_ships_own_guns():
    ace = Model("Ace", out(W=4), gun="laser-cannon", torpedoes={"friend-or-foe": 1})
    table = against(ace).run(NextShip()).answer("pass").answer("stop")
    assert table.answer("Laser Cannon at Machine", [1, 1, 2]).asked[1] == "SD-29"


def test_the_cards_ignore_a_hidden_ship():
    machine = gunboat("Machine", gun="pulse-laser", torpedoes={"mk10": 2})
    ace = Model("Ace", out(E=8), "W", equipment=["stealth"])
    table = against(ace, cards=[{"torpedoes": True, "guns": {"pick": "all"}}], machine=machine)
    table.move("Ace", "stealth-on ahead ahead ahead ahead ahead stop").card()
    assert (table.rolled, table.torpedoes) == ([], [])


def test_a_leech_missile_holds_the_machine_still():
    table = against(Model("Ace", (2, 2)), cards=[{"move": 5}])
    table.torpedo("Machine", mark="leech")
    assert table.run(TorpedoPhase(), dice=[4]).card().machine.at == MIDDLE


def test_drive_that_is_drained_is_move_damage():
    table = against(Model("Ace", out(W=3), gun="leech-cannon"), cards=[{"move": 5}])
    assert table.fire("Ace", [2, 3, 6]).card().machine.at == out(E=2)
