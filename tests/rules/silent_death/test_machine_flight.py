"""How cards move the Doomsday Machine."""

import pytest

from starhex._core.hexes import hex_at
from starhex._games.silent_death.doomsday.turn import NextShip
from starhex._games.silent_death.options.asteroids import DriftAsteroids
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import Model, Solo, gunboat

rule = pytest.mark.rule
REAR, PLAYERS_WIN = 2, [1, 10]
REORIENTATE = {"turn": "reorientate", "move": 2, "draw": True}
FIRE, MISS = {"guns": {"pick": "all"}}, [1, 1, 2]
TURRET = {"mounts": [{"gun": "pulse-laser", "crew": 1, "arcs": "all"}]}


def flying(*cards, at=MIDDLE, facing="E", players=None, options=None, **fit):
    return Solo(players, cards, machine=gunboat("Machine", at, facing, **fit), options=options)


@rule("DM-15")
@pytest.mark.parametrize(("turn", "way"), [(None, "E"), ("left", "NE"), ("right", "SE")])
def test_a_card_turns_it_and_then_moves_it_whatever_its_drive(turn, way):
    assert flying({"turn": turn, "move": 9}, drive=2).card().pose("Machine") == (
        out(**{way: 9}),
        way,
    )


@rule("DM-15")
@pytest.mark.parametrize(
    ("card", "hexes"), [({"move": 5}, 3), ({"move": 1}, 0), ({"move": 3, "least": 2}, 2)]
)
def test_each_drive_hit_takes_a_hex_off_down_to_the_cards_least(card, hexes):
    table = flying(card).hit("Machine", 16, track=REAR, by="players")  # two Drive boxes
    assert table.card().machine.at == out(E=hexes)


@rule("DM-15")
@pytest.mark.parametrize(("move", "end"), [(5, 5), (4, 2), (3, 2)])
def test_it_passes_through_ships_and_stops_in_the_last_empty_hex(move, end):
    players = [Model("Ace", out(E=3)), Model("Pal", out(E=4))]
    assert flying({"move": move}, players=players).card().machine.at == out(E=end)


@rule("DM-15")
def test_pilot_and_turn_criticals_never_alter_a_cards_move():
    table = flying({"turn": "left", "move": 3}).critical("Machine", 1, 1).critical("Machine", 3, 3)
    assert table.card().pose("Machine") == (out(NE=3), "NE")


@rule("DM-15", "SD-12")
def test_the_machine_does_not_drift_but_the_players_do():
    table = flying(players=Model("Ace", (5, 5)), options={"drift": True}).turn([2, *PLAYERS_WIN])
    assert (table.machine.at, table["Ace"].at) == (MIDDLE, hex_at(7, 5))


@rule("DM-16")
def test_reorientate_faces_the_far_edge_outright_moves_and_plays_another_card():
    table = flying(REORIENTATE, {"turn": "left", "move": 1}, facing="W").card()
    assert table.pose("Machine") == (out(E=2, NE=1), "NE")


@rule("DM-16")
def test_extra_cards_come_from_the_undealt_ones_and_may_chain():
    table = flying(REORIENTATE, {}, {}, REORIENTATE, {}).turn(PLAYERS_WIN).hold()
    assert table.told("dm.card", fact="title") == [f"Card {n}" for n in (1, 4, 5, 2, 3)]


@rule("DM-16", "DM-22")
def test_a_machine_that_enters_from_the_east_heads_west():
    machine = {"ships": [gunboat("Machine", (2, 9), "SE")], "edge": "east"}
    assert Solo(cards=[REORIENTATE], machine=machine).card().outcome.winner == "machine"


@rule("DM-18")
def test_it_stops_before_an_asteroid_and_waits_there_firing_until_a_card_takes_it_round():
    cards = [{"move": 5}, {"move": 5} | FIRE, {"turn": "left", "move": 2}]
    table = flying(*cards, players=Model("Ace", out(SW=4)), **TURRET).asteroid(out(E=3))
    assert (table.card().machine.at, table.crossed("Machine")) == (out(E=2), [0] * 4)
    assert (table.card(MISS).machine.at, table.told("sd.miss")) == (out(E=2), ["Machine"])
    assert table.card().pose("Machine") == (out(E=2, NE=2), "NE")


@rule("DM-18")
def test_while_blocked_it_does_not_turn_toward_a_second_asteroid():
    table = flying({"turn": "left", "move": 2}).asteroid(out(E=1), out(NE=1))
    assert table.card().pose("Machine") == (MIDDLE, "E")


@rule("DM-18")
def test_it_goes_on_once_the_asteroid_has_drifted_away():
    table = flying({"move": 2}, {"move": 2}).asteroid(out(E=1)).card()
    table.board.asteroid_heading = 1
    assert table.run(DriftAsteroids()).card().machine.at == out(E=2)


@rule("DM-19")
def test_asteroids_drift_once_a_turn_and_do_5d12_to_the_machine_and_the_players_alike():
    rocks = {"asteroids": {"count": 0, "at": [[19, 17], [6, 5]], "heading": "E"}}
    table = flying(players=Model("Ace", (5, 5)), options=rocks, dr=3)
    table.turn([1, 2, 3, 2, 1, *PLAYERS_WIN])
    assert (table.rolled[:5], table.crossed("Machine")) == ([12] * 5, [0, 0, 9 - 3, 0])
    assert table.answer("ahead ahead", [2] * 5).crossed("Ace") == 10


@rule("DM-20")
@pytest.mark.parametrize("facing", ["W", "NW", "SW"])
def test_leaving_by_its_entry_edge_is_a_win_for_the_players(facing):
    table = flying({"move": 5}, at=(2, 17), facing=facing).card()
    assert (table.outcome.winner, table.machine.status) == ("players", "fled")


def at_the_edge(*cards, facing="NE", **fit):
    """The Machine has just run into the north edge, or the south."""
    row = 2 if "N" in facing else 33
    return flying({"move": 5}, *cards, at=(20, row), facing=facing, **fit).card()


@rule("DM-21")
def test_it_stops_at_a_side_edge_and_still_fires():
    ace = Model("Ace", (20, 7))
    table = flying({"move": 5} | FIRE, at=(20, 3), facing="NE", players=ace, **TURRET).card(MISS)
    assert (table.pose("Machine"), table.outcome) == ((hex_at(21, 1), "NE"), None)


@rule("DM-21")
@pytest.mark.parametrize("facings", [("NW", "NE", "E"), ("SW", "SE", "E")])
def test_each_later_card_turns_it_a_hexside_toward_its_goal_until_it_can_move(facings):
    table = at_the_edge(*[{"move": 3}] * 3, facing=facings[0])
    spot = table.machine.at
    assert [table.card().pose("Machine") for _ in range(2)] == [(spot, way) for way in facings[1:]]
    assert table.card().machine.at == spot.step(0, 3)


@rule("DM-21")
@pytest.mark.parametrize(
    ("facing", "card", "hexes", "then"),
    [
        ("NE", {"turn": "right", "move": 3}, 3, "E"),
        ("NE", {"turn": "left", "move": 3}, 0, "E"),
        ("NW", {"turn": "left", "move": 3}, 0, "NE"),  # on the map, but away from its goal
        ("NW", {"turn": "reorientate", "move": 3}, 3, "E"),
        ("NE", {"move": 0}, 0, "E"),
    ],
)
def test_only_a_card_that_takes_it_toward_its_goal_frees_it(facing, card, hexes, then):
    table = at_the_edge(card, facing=facing)
    spot = table.machine.at
    assert table.card().pose("Machine") == (spot.step(0, hexes), then)


@rule("DM-21")
def test_once_free_it_obeys_its_cards_again():
    table = at_the_edge({"turn": "right", "move": 1}, *[{"turn": "right", "move": 1}] * 2)
    assert table.card().card().card().pose("Machine")[1] == "SW"


@rule("DM-21")
def test_at_the_edge_it_still_repairs_launches_and_locks_on_but_draws_no_card():
    card = {"move": 3, "repair": True, "torpedoes": True, "missiles": True, "draw": True}
    fit = {"mounts": [{"missiles": 5, "crew": 1, "arcs": "all"}], "torpedoes": {"mk10": 1}}
    table = at_the_edge(card, players=Model("Ace", (20, 7)), **fit).critical("Machine", 4, 4)
    table.card([10])
    assert table.told("dm.card", "dm.repaired", "sd.launched", "sd.no-lock") == ["Machine"] * 4


@rule("DM-9", "SD-43")
def test_the_machine_can_be_rammed_once_it_has_played_a_card():
    table = flying(players=Model("Ace", out(W=1)), options={"ramming": True})
    assert "ram" not in table.move("Ace").option_ids
    table.hold()["Ace"].doings.moved = False
    assert "ram" in table.card().run(NextShip()).option_ids
