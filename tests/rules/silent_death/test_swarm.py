"""DM-24: a swarm's turn, flight, fire and victory, and what the player is shown of them."""

import pytest
from msgspec import convert

from starhex._bots.silent_death import tactics
from starhex._core.catalogue import Entry
from starhex._core.hexes import column_row, hex_at
from starhex._games.silent_death.doomsday.deck import Deck, FaceDown
from starhex._games.silent_death.doomsday.play import PlayCard
from starhex._games.silent_death.doomsday.raiders import prospects
from starhex._games.silent_death.doomsday.turn import NextShip
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import GAME, Model, Solo, Table, bystander, gunboat

pytestmark = pytest.mark.rule("DM-24")
SWARM_FIRST, PLAYERS_FIRST = [10, 1], [1, 10]  # initiative dice
ONCE, TWICE = {"guns": {"pick": "all"}}, {"guns": {"pick": "all", "times": 2}}
MISS, HIT = [1, 1, 2], [6, 5, 4]
CONNECTS, AVOIDED = [10, 1], [1, 10]


class Raid(Table):
    """Raiders, heading east, against some players. `cards` is the deck from the top down."""

    def __init__(self, raiders, cards=(), players=None, *, options=None, numbers=None, **rest):
        stack = [{"title": f"Card {number}"} | card for number, card in enumerate(cards, 1)]
        stack += [{"title": "Idle", "copies": 9}, {"title": "Creep", "move": 1}]
        deck = convert({"name": "Stacked", "kind": "swarm", "cards": stack}, Deck)
        super().__init__(
            None,
            sides={"swarm": raiders, "players": players or bystander()},
            options={"swarm": {"deck": "stacked"} | (numbers or {})} | (options or {}),
            entries=[Entry("stacked", deck.name, "test", deck)],
            **rest,
        )
        numbered = enumerate(deck.cards)
        self.ref.memo(FaceDown).hand = [n for n, card in numbered for _ in range(card.copies)]

    def card(self, dice=(), name="Raider"):
        """Play the top card for a raider, outside any turn."""
        return self.run(PlayCard(self[name].id), dice=dice)

    @property
    def scene(self):
        return GAME.scene(self.match.sight("players"))


def raider(at=MIDDLE, facing="E", name="Raider", **fit):
    return Model(name, at, facing, **{"tons": 100, "gun": "impulsegun"} | fit)


def column_of(count, column=5, **fit):
    return [raider((column, 2 * n), name=f"R{n}", **fit) for n in range(1, count + 1)]


# The turn.


@pytest.mark.parametrize(
    ("dice", "raiders", "order"),
    [
        (SWARM_FIRST, 9, "R1 R2 R3 P1 R4 R5 R6 P2 R7 R8 R9 P3"),
        (PLAYERS_FIRST, 9, "P1 R1 R2 R3 P2 R4 R5 R6 P3 R7 R8 R9"),
        (SWARM_FIRST, 4, "R1 R2 P1 R3 P2 R4 P3"),
        (PLAYERS_FIRST, 1, "P1 R1 P2 P3"),
    ],
)
def test_three_even_waves_take_turns_with_the_players_ships(dice, raiders, order):
    table = Raid(column_of(raiders), players=[Model(f"P{n}", (40, n)) for n in (1, 2, 3)])
    tags = "dm.raider-card", "sd.held"
    assert " ".join(table.turn(dice).told(*tags) + table.hold().told(*tags)) == order


def test_each_raider_flips_its_own_card_and_the_nearest_to_the_goal_goes_first():
    raiders = [raider((5, 5), name="Last"), raider((9, 9), name="First")]
    table = Raid(raiders, [{"move": 3}, {"move": 1}]).turn(PLAYERS_FIRST)
    assert table.told("dm.dealt", fact="count") == [2]
    table.hold()
    assert [column_row(table[name].at) for name in ("First", "Last")] == [(12, 9), (6, 5)]


def test_no_card_is_dealt_to_a_wreck():
    table = Raid(column_of(4)).hit("R2", 100, by="players").turn(PLAYERS_FIRST)
    assert table.told("dm.dealt", fact="count") == [3]
    assert table.hold().told("dm.raider-card") == ["R1", "R3", "R4"]


# The flight plan.


@pytest.mark.parametrize(
    ("facing", "turn", "way"),
    [
        ("E", "left", "NE"),
        ("NE", "left", "NE"),
        ("SE", "right", "SE"),
        ("SE", "left", "E"),
        ("NE", None, "NE"),
        ("NE", "reorientate", "E"),
        ("NW", None, "NE"),
    ],
)
def test_a_raider_never_points_away_from_its_goal(facing, turn, way):
    table = Raid(raider(facing=facing), [{"turn": turn, "move": 3}])
    assert table.card().pose("Raider") == (out(**{way: 3}), way)


@pytest.mark.parametrize(("prey", "way"), [("NW", "NE"), ("SE", "SE"), ("E", "E")])
def test_a_card_may_turn_it_one_hexside_toward_the_nearest_ship(prey, way):
    players = [Model("Near", out(**{prey: 5})), Model("Far", out(SW=6))]
    table = Raid(raider(), [{"turn": "nearest", "move": 1}], players)
    assert table.card().pose("Raider")[1] == way


@pytest.mark.parametrize(("row", "facing", "end"), [(3, "NE", (24, 1)), (32, "SE", (24, 34))])
def test_at_a_side_edge_it_straightens_out_and_finishes_its_move(row, facing, end):
    table = Raid(raider((20, row), facing), [{"move": 5}]).card()
    assert table.pose("Raider") == (hex_at(*end), "E")


@pytest.mark.parametrize(("least", "hexes"), [(0, 4), (6, 6)])
def test_it_loses_a_hex_for_each_point_of_drive_down_to_the_cards_least(least, hexes):
    table = Raid(raider(track="D12 D8 . X"), [{"move": 8, "least": least}])
    assert table.hit("Raider", 1, by="players").card()["Raider"].at == out(E=hexes)


# Ramming and rocks.


@pytest.mark.parametrize("side", ["players", "swarm"])
def test_it_rams_the_first_ship_in_its_way_of_either_side_and_gives_up_its_fire(side):
    ships = {"swarm": [raider()], "players": [Model("Ace", out(E=4))]}
    ships[side].append(Model("Victim", out(E=3), tons=200))
    table = Raid(ships["swarm"], [{"move": 6} | ONCE], ships["players"]).card([*CONNECTS, 7, 2, 3])
    assert table.rolled == [10, 10, 12, 12, 12]
    assert (table["Raider"].at, table.crossed("Victim"), table.crossed("Raider")) == (
        out(E=2),
        7,
        5,
    )


def test_a_ram_that_misses_still_ends_its_move():
    table = Raid(raider(), [{"move": 3}], Model("Ace", out(E=3))).card(AVOIDED)
    assert (table["Raider"].at, table.crossed("Ace")) == (out(E=2), 0)


def test_its_rams_use_the_scenarios_numbers_for_ramming():
    options = {"ramming": {"most_dice": 2}}
    table = Raid(raider(), [{"move": 3}], Model("Ace", out(E=1)), options=options)
    assert table.card([*CONNECTS, 1, 1, 1]).crossed("Raider") == 2


def test_a_raider_that_a_torpedo_destroys_on_the_way_rams_nothing():
    table = Raid([raider(track="D12 X"), *column_of(3)], [{"move": 4}], Model("Ace", out(E=3)))
    table.torpedo("Raider", out(E=2))
    assert (table.card([9])["Raider"].status, table.crossed("Ace")) == ("destroyed", 0)


def test_it_neither_hunts_rams_nor_shoots_a_hidden_ship():
    players = [Model("Ahead", out(E=3)), Model("Beside", out(NW=2)), bystander()]
    table = Raid(raider(), [{"turn": "nearest", "move": 4} | ONCE], players)
    table["Ahead"].hidden = table["Beside"].hidden = True
    table["Bystander"].at = hex_at(44, 17)
    assert (table.card()["Raider"].at, table.rolled) == (out(E=4), [])


def test_a_rock_holds_it_up_until_a_card_leaps():
    table = Raid(raider(), [{"move": 5}, {"move": 5}, {"move": 5, "leap": True}])
    table.asteroid(out(E=3), out(E=5))
    assert [table.card()["Raider"].at for _ in range(3)] == [out(E=2), out(E=2), out(E=7)]
    assert (table.told("dm.leapt"), table.crossed("Raider")) == (["Raider"], 0)


def test_a_leap_clears_ships_too_and_comes_down_in_the_last_empty_hex():
    players = [Model("Ace", out(E=1)), Model("Pal", out(E=4))]
    table = Raid(raider(), [{"move": 5, "leap": True}], players).asteroid(out(E=5))
    assert table.card()["Raider"].at == out(E=3)


def test_a_gunboat_has_the_same_vocabulary():
    card = {"turn": "nearest", "move": 3, "leap": True} | TWICE
    machine = gunboat("Machine", gun="impulsegun")
    table = Solo(Model("Ace", out(NE=6)), [card], machine=machine).asteroid(out(NE=1))
    assert table.card(MISS * 2).pose("Machine") == (out(NE=3), "NE")


# Fire.


@pytest.mark.parametrize(("card", "shots"), [({}, 0), (ONCE, 1), (TWICE, 2)])
def test_it_fires_not_at_all_once_or_twice_at_the_nearest_ship_in_any_direction(card, shots):
    table = Raid(raider(), [card], [Model("Far", out(E=4)), Model("Near", out(W=3))])
    assert table.card(MISS * shots).told("sd.miss", fact="target") == ["Near"] * shots


def test_a_scenario_may_hold_its_guns_to_their_arcs():
    players = [Model("Far", out(E=4)), Model("Near", out(W=3))]
    table = Raid(raider(), [ONCE], players, numbers={"all_round": False})
    assert table.card(MISS).told("sd.miss", fact="target") == ["Far"]


def test_its_second_shot_finds_a_new_target():
    table = Raid(raider(), [TWICE], [Model("Far", out(E=4)), Model("Near", out(W=3), track="X")])
    assert table.card(HIT * 2).told("sd.hit", fact="target") == ["Near", "Far"]


def test_a_ship_in_range_comes_before_any_missile():
    table = Raid(raider(), [ONCE], Model("Ace", out(E=9)))
    table.torpedo("Raider", out(W=14), "E")
    assert table.card(MISS).told("sd.miss", fact="target") == ["Ace"]


def test_with_no_ship_in_range_it_shoots_the_nearest_torpedo_that_chases_it_even_on_arrival():
    table = Raid([raider(), raider((5, 5), name="Other")], [ONCE])
    far, others = table.torpedo("Raider", out(W=15), "E"), table.torpedo("Other", out(E=1))
    table.torpedo("Raider", out(W=2), "E")
    assert (table.card(HIT).torpedoes, table.crossed("Raider")) == ([far, others], 0)


@pytest.mark.parametrize(("shot", "missiles"), [([4, 3, 2], 9), ([4, 3, 3, 6], 3)])
def test_failing_that_a_hit_on_dv_10_takes_a_d6_of_missiles_from_a_salvo(shot, missiles):
    table = Raid(raider(), [ONCE])
    table.salvo("Raider", 10)
    table.card([*shot, 1, *[1] * missiles])  # it then jams one
    assert table.told("sd.salvo-missed", fact="count") == [missiles]


def test_a_salvo_waits_for_the_card_of_the_raider_that_it_is_aimed_at():
    ace = Model("Ace", out(W=5), mounts=[{"missiles": 5}])
    table = Raid([raider(), raider((5, 30), name="Other")], [{}, {"move": 9}], ace)
    table.run(NextShip()).answer("5 missiles at Raider", [1]).answer("stop").card(name="Other")
    assert len(table.board.salvos) == 1
    assert table.card([2, 6, 5, 4]).crossed("Raider") == 6 + 3


def test_a_raiders_own_salvo_arrives_with_the_card_that_fires_it():
    armed = raider(gun=None, mounts=[{"missiles": 5}])
    table = Raid(armed, [{"missiles": True}], Model("Ace", out(E=5)))
    assert table.card([1, 2, 6, 5, 4]).crossed("Ace") == 6 + 3


# Winning.


@pytest.mark.parametrize(("raiders", "quota"), [(9, 3), (10, 4), (3, 1)])
def test_the_swarm_wins_when_a_third_are_through(raiders, quota):
    table = Raid(column_of(raiders, column=43), [{"move": 2}] * quota)
    for number in range(1, quota + 1):
        assert table.outcome is None
        assert table.card(name=f"R{number}").told("dm.through", fact="count") == [number]
    assert table.outcome.winner == "swarm"


def test_a_swarm_from_the_east_heads_west():
    swarm = {"ships": [raider((2, 9), "SW")], "edge": "east"}
    assert Raid(swarm, [{"turn": "reorientate", "move": 2}]).card().outcome.winner == "swarm"


def test_the_players_win_as_soon_as_too_few_are_left():
    table = Raid(column_of(9))
    for number in range(1, 8):
        assert table.outcome is None
        table.hit(f"R{number}", 100, by="players").card(name="R9")
    assert table.outcome.winner == "players"


def test_the_swarm_wins_when_no_ship_is_left_unless_it_dies_in_the_same_crash():
    ace = Model("Ace", out(E=1), tons=100, track="D12 X")
    assert Raid(raider(), [ONCE], ace).card(HIT).outcome.winner == "swarm"
    crash = Raid(raider(track="D12 X"), [{"move": 1}], ace).card([*CONNECTS, 9, 9])
    assert (crash.board.flying(), crash.outcome.winner) == ([], "players")


def test_the_players_win_by_holding_out_to_the_turn_limit():
    assert Raid(raider(), turns=1).turn(PLAYERS_FIRST).hold().outcome.winner == "players"


# What is shown, and to the cadet.


def test_the_table_shows_the_goal_the_tally_and_the_latest_card_and_each_raider_its_own():
    table = Raid(column_of(9, column=40), [{"move": 5}, {"move": 1}, {"move": 2} | TWICE])
    table.hit("R9", 100, by="players").card(name="R1").card(name="R2").card(name="R3")
    scene = table.scene
    assert [(card.title, *card.lines) for card in scene.cards] == [
        (
            "The raid",
            "Through: 1. You lose at 3.",
            "Destroyed: 1. You win at 7.",
            "Still flying: 7.",
        ),
        ("R3: Card 3", "Move 2, minus Drive lost", "Fire all guns twice"),
    ]
    assert {column_row(at)[0] for at in scene.overlays[0].hexes} == {44}
    badges = {piece.name: piece.badges for piece in scene.pieces}
    assert (badges["R2"], badges["R4"]) == (("Card 2", "8% through"), ("8% through",))
    sheets = {sheet.name: sheet for sheet in scene.sheets}
    assert sheets["R1"].fate == "Got through"
    facts = [fact.value for fact in sheets["R2"].blocks[0].facts]
    assert facts == ["Card 2. Move 1, minus Drive lost.", "4"]


def test_a_raider_ends_where_its_prospects_say():
    cards = [{"turn": "left", "move": 9}, {"move": 6}, {"move": 6, "leap": True}]
    for number, card in enumerate(cards):
        foreseen = Raid(raider((20, 3)), cards).asteroid((23, 3))
        played = Raid(raider((20, 3)), [card]).asteroid((23, 3)).card()
        assert prospects(foreseen.ref, foreseen["Raider"])[number].end == played["Raider"].pose


def test_of_two_equal_shots_the_cadet_takes_the_raider_nearer_the_goal():
    raiders = [raider((38, 13), name="Straggler"), raider((42, 13), name="Leader")]
    ace = Model(
        "Ace", (40, 17), "NE", crew=2, mounts=[{"gun": "impulsegun", "crew": 1, "arcs": "all"}]
    )
    table = Raid(raiders, [{"move": 30}], ace).aim("Ace", 1)
    assert len({table.preview(label).average for label in table.options[:2]}) == 1
    assert table["Leader"].id in tactics.choose(table.match.open[0])
