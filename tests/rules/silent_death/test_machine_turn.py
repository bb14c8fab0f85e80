"""The Doomsday Machine: set-up, the solo turn, and who wins."""

import msgspec
import pytest

from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.hexes import column_row, distance
from starhex._core.match import Match
from starhex._games.silent_death.doomsday.deck import Deck, FaceDown
from starhex._games.silent_death.doomsday.turn import NextShip
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import GAME, PACKS, Model, Solo, bystander, gunboat, muster

rule = pytest.mark.rule
MACHINE_WINS, PLAYERS_WIN = [5, 1], [1, 10]  # initiative dice, against pilots of 7
REAR, HARMLESS = 2, [3, 3]
ONE_SHOT_DEFENCE = {"point_defence": {"kills_on": 5, "attacks": 1}}


def shipped(seed=1):
    return Match.begin(*library().kit(library().scenario("doomsday")), Dice.seeded(seed))


def shipped_cards():
    deck = next(entry.value for entry in PACKS.all(Deck) if entry.id == "doomsday")
    return deck.cards


def squadron(count):
    return [Model(f"P{n}", (40, n)) for n in range(1, count + 1)]


@rule("DM-1")
def test_the_machine_is_a_betafortress_with_robots_at_skill_10_for_290_points():
    machine = Solo(machine=Model("Machine", design="betafortress-beta", skill=2)).machine
    assert [(member.piloting, member.gunnery) for member in machine.crew] == [(10, 10)] + [
        (0, 10)
    ] * 5
    assert [bool(mount.gun) for mount in machine.sheet.mounts] == [True] * 6 + [False] * 3
    assert (machine.torpedoes, machine.sheet.bpv, machine.tpv) == (
        {"mk50": 5, "mk10": 10},
        220,
        290,
    )


@rule("DM-1")
def test_any_other_gunboat_can_stand_in_but_no_fighter():
    table = Solo(cards=[{"move": 2}], machine=Model("Machine", design="corvid")).card()
    assert table.machine.at == out(E=2)
    sides = {"machine": [Model("Machine", design="seraph")], "players": [bystander()]}
    [problem] = GAME.muster(*muster(sides, {"doomsday": True})).problems
    assert "cannot field a Seraph" in problem.message


@rule("DM-4")
def test_the_shipped_scenario_sets_about_300_points_within_three_hexes_of_the_far_edge():
    board = shipped().state.position.board
    assert 285 <= sum(ship.tpv for ship in board.ships.values() if ship.side == "players") <= 315
    table = Solo(
        [Model("Ace", None, None)], machine=Model("Machine", None, None, "betafortress-beta")
    )
    assert (column_row(table.machine.at)[0] <= 3, table.pose("Machine")[1]) == (True, "E")
    assert (column_row(table["Ace"].at)[0] >= 42, table.pose("Ace")[1]) == (True, "W")


@rule("DM-4")
@pytest.mark.parametrize(("placement", "hexes"), [("edge", 3 * 34), ("anywhere", 44 * 34 - 1)])
def test_players_may_place_their_ships_by_choice(placement, hexes):
    table = Solo({"ships": [Model("Ace", None)], "placement": placement})
    assert len(table.option_ids) == hexes
    assert table.answer("42,3").answer("SW").pose("Ace")[1] == "SW"


@rule("DM-4")
def test_a_d4_picks_each_ships_corner():
    ships = [Model(f"P{n}", None) for n in range(5)]
    table = Solo({"ships": ships, "placement": "corners"}, dice=[1, 2, 3, 4, 4])
    assert table.rolled == [4] * 5
    assert [column_row(table[f"P{n}"].at) for n in range(4)] == [(1, 1), (44, 1), (44, 34), (1, 34)]
    assert [table.pose(f"P{n}")[1] for n in range(4)] == ["E", "W", "W", "E"]
    assert distance(table["P4"].at, table["P3"].at) == 1


@rule("DM-4", "SD-42")
def test_no_asteroid_starts_next_to_a_ship_in_a_corner():
    rocks = {"asteroids": {"count": 700, "heading": "E"}}
    ships = [Model(f"P{n}", None) for n in range(4)]
    table = Solo({"ships": ships, "placement": "corners"}, options=rocks, dice=[1, 2, 3, 4])
    gaps = (
        distance(at, s.at) for at in table.board.asteroids.values() for s in table.board.flying()
    )
    assert min(gaps) == 2


@rule("DM-5", "SD-52")
def test_a_rolled_skill_is_2d4_plus_2():
    players = {"ships": [Model("Ace", (40, 5), design="salamander")], "crews": "rolled"}
    table = Solo(players, dice=[1, 1, 4, 4, 2, 3])
    assert table.rolled == [4] * 6
    assert [(member.piloting, member.gunnery) for member in table["Ace"].crew] == [(4, 10), (0, 7)]


@rule("DM-6")
def test_each_turn_three_cards_are_dealt_face_down_from_the_whole_deck():
    table = Solo(cards=[{}] * 5)
    for _ in range(2):
        table.turn(PLAYERS_WIN)
        assert [card.title for card in GAME.scene(table.match.sight("players")).cards] == [""] * 3
        assert table.hold().told("dm.card", fact="title") == ["Card 1", "Card 2", "Card 3"]


@rule("DM-6")
def test_the_deck_is_really_shuffled():
    deals = set()
    for seed in range(5):
        match = shipped(seed)
        face_down = match.ref.memo(FaceDown)
        deals.add(tuple(face_down.undealt))
        assert 20 < len(face_down.undealt) <= 27
    assert len(deals) == 5


@rule("DM-7", "SD-52")
@pytest.mark.parametrize(("dice", "played"), [([1, 3], 1), ([1, 5], 0), ([1, 4, 1, 5], 0)])
def test_the_winner_of_the_initiative_goes_first(dice, played):
    table = Solo().turn(dice)
    assert table.told("sd.initiative", fact="total")[:2] == [dice[0] + 10, dice[1] + 7]
    assert len(table.told("dm.card")) == played


@rule("DM-8")
@pytest.mark.parametrize(
    ("dice", "ships", "order"),
    [
        (MACHINE_WINS, 4, "card P1 card P2 card P3 P4"),
        (PLAYERS_WIN, 4, "P1 card P2 card P3 P4 card"),
        (MACHINE_WINS, 1, "card P1 card card"),
        (PLAYERS_WIN, 1, "P1 card card card"),
    ],
)
def test_cards_and_ships_take_turns(dice, ships, order):
    table = Solo(squadron(ships)).turn(dice)
    acted = table.told("dm.card", "sd.held") + table.hold().told("dm.card", "sd.held")
    assert " ".join(acted).replace("Machine", "card") == order


@rule("DM-8")
def test_the_players_choose_their_order():
    table = Solo(squadron(3)).turn(PLAYERS_WIN)
    assert table.answer("P3").answer("stop").options == ["P1", "P2"]


def landmarks(table, *tags):
    told = [event.tag for event in table.match.history.events if event.tag in tags]
    return tuple(dict.fromkeys(told))


@rule("DM-9")
def test_a_card_launches_locks_moves_meets_torpedoes_fires_and_then_its_missiles_arrive():
    mounts = [{"gun": "impulsegun"}, {"missiles": 5}]
    machine = gunboat("Machine", mounts=mounts, torpedoes={"mk10": 1})
    card = {"torpedoes": True, "missiles": True, "move": 2, "guns": {"pick": "all"}}
    table = Solo(Model("Ace", out(E=8)), [card], machine=machine)
    table.torpedo("Machine", out(W=3), "E")
    table.card([9, 4, 5, 1, 2, 3, 4, 6])
    order = ("sd.launched", "sd.locked-on", "dm.moved", "sd.exploded", "sd.miss", "sd.salvo-missed")
    assert landmarks(table, *order) == order


@rule("DM-9", "SD-52")
def test_a_ship_does_the_same_in_one_go_and_each_shot_lands_at_once():
    mounts = [{"gun": "impulsegun"}, {"missiles": 5}, {"gun": "pulse-laser", "crew": 1}]
    ace = Model("Ace", out(W=5), crew=2, mounts=mounts, torpedoes={"mk10": 1}, **ONE_SHOT_DEFENCE)
    table = Solo(ace, machine=gunboat("Machine"))
    table.torpedo("Ace", out(W=9), "E")
    table.run(NextShip()).answer("1 Mk10 at Machine").answer("5 missiles at Machine", [1])
    assert table.answer("ahead stop", [4, 10, 2]).crossed("Ace") == 2
    assert table.answer("Pulse laser at Machine", [3, 4, 5]).crossed("Machine") == [0, 0, 3, 0]
    table.answer("Impulsegun at Machine", [3, 4, 5, 3, 4, 6])
    assert table.crossed("Machine") == [0, 0, 3 + 5 + (6 + 2), 0]


@rule("DM-9")
def test_a_players_defences_last_the_turn_however_many_cards_attack():
    machine = gunboat("Machine", mounts=[{"missiles": 20}])
    ace = Model("Ace", out(E=5), dv=40, **ONE_SHOT_DEFENCE)
    table = Solo(ace, [{"missiles": True}] * 2, machine=machine).turn(PLAYERS_WIN)
    first, second = [1, 4, 10] + [1] * 6, [1] + [1] * 10
    assert table.hold(first + second).rolled == [10, 4, 10] + [6] * 6 + [10] + [6] * 10
    table.machine.mounts[0].ammunition = 10
    assert table.turn(PLAYERS_WIN).hold(first).rolled == [10, 4, 10] + [6] * 6


def test_the_log_says_why_a_ship_near_the_machine_has_no_shot():
    table = Solo(Model("Ace", out(W=3), "W", gun="impulsegun")).run(NextShip()).answer("stop")
    assert table.told("dm.no-shot", fact="why") == ["It is outside the arc (F)."]


@rule("DM-10")
def test_torpedoes_chase_at_full_speed_after_every_card_and_strike_on_arrival():
    table = Solo(cards=[{}, {"move": 1}], machine=gunboat("Machine"))
    torpedo = table.torpedo("Machine", out(W=18), "E")
    assert (table.card().rolled, torpedo.at) == ([], out(W=6))  # it jams only an arrival
    assert table.card([2, 9]).crossed("Machine") == [0, 0, 9, 0]


@rule("DM-10")
def test_the_machines_torpedoes_wait_for_their_target_to_move():
    table = Solo(
        Model("Ace", out(E=20)),
        [{"torpedoes": True}],
        machine=gunboat("Machine", torpedoes={"mk10": 1}),
    )
    assert table.card().torpedoes[0].at == MIDDLE
    assert table.run(NextShip()).answer("stop", [4]).torpedoes[0].at == out(E=12)


@rule("DM-10")
def test_the_machines_jam_and_point_defence_come_back_with_every_card():
    machine = gunboat("Machine", point_defence={"kills_on": 6, "attacks": 1})
    table = Solo(machine=machine)
    for _ in range(2):
        table.torpedo("Machine", out(E=3))
        assert (table.card([2, 6]).rolled, table.torpedoes) == ([4, 10], [])


@rule("DM-10")
@pytest.mark.parametrize(
    ("marks", "hexes", "dice", "decoys"),
    [
        (["mk10", "mk20"], 20, [], 2),
        (["mk10", "mk30"], 20, [1, 1], 1),
        (["mk10"], 3, [1], 2),
        (["mk10", "mk10"], 3, [2, 2], 1),
    ],
)
def test_it_decoys_against_four_dice_or_two_arrivals_and_else_jams(marks, hexes, dice, decoys):
    table = Solo(machine=gunboat("Machine", decoys=2))
    for mark in marks:
        table.torpedo("Machine", out(E=hexes), mark=mark)
    assert table.card(dice).machine.decoys == decoys
    assert len(table.torpedoes) == len(marks) - len(dice)


@rule("DM-9", "SD-44")
def test_the_machine_has_its_damage_control_at_the_end_of_a_quiet_turn():
    table = Solo(machine=gunboat("Machine", damage_control=6)).hit("Machine", 5, by="players")
    assert table.turn(PLAYERS_WIN).hold([6, 2]).crossed("Machine") == [3, 0, 0, 0]


def on_its_last_box(players, **rest):
    table = Solo(players, machine=gunboat("Machine"), **rest)
    return table.hit("Machine", 69, HARMLESS * 2, track=REAR, by="players")


@rule("DM-22")
def test_the_players_win_with_the_shot_that_destroys_it():
    mounts = [{"gun": "impulsegun"}, {"gun": "pulse-laser", "crew": 1}]
    table = on_its_last_box([Model("Ace", out(W=3), crew=2, mounts=mounts), Model("Pal", (40, 2))])
    table.torpedo("Pal", out(W=1))
    table.run(NextShip()).answer("Ace").answer("stop").answer("Pulse laser at Machine", [3, 4, 5])
    assert (table.outcome.winner, table.asked) == ("players", None)


@rule("DM-22")
@pytest.mark.parametrize(("move", "winner"), [(2, None), (3, "machine")])
def test_the_machine_wins_by_leaving_the_far_edge(move, winner):
    table = Solo(cards=[{"move": move}], machine=gunboat("Machine", (42, 9))).card()
    assert (table.outcome and table.outcome.winner) == winner


@rule("DM-22", "SD-31")
def test_a_torpedo_in_its_way_out_can_still_stop_it():
    table = Solo(cards=[{"move": 5}], machine=gunboat("Machine", (42, 9)))
    table.hit("Machine", 129, HARMLESS * 2, by="players").torpedo("Machine", (44, 9))
    assert table.card([1]).outcome.winner == "players"


@rule("DM-22")
def test_the_machine_wins_when_no_ship_is_left_destroyed_or_fled():
    machine = gunboat("Machine", gun="impulsegun")
    shot = Solo(Model("Ace", out(E=2), track="D12 X"), [{"guns": {"pick": "all"}}], machine=machine)
    assert shot.card([5, 6, 7]).outcome.winner == "machine"
    assert Solo().turn(PLAYERS_WIN).answer("left ahead").outcome.winner == "machine"


@rule("DM-22", "DM-19")
def test_the_machine_loses_if_both_are_destroyed():
    rocks = {"asteroids": {"count": 0, "at": [[19, 17], [4, 5]], "heading": "E"}}
    table = on_its_last_box(Model("Ace", (5, 5), track="D12 X"), options=rocks).turn([1] * 10)
    assert (table.board.flying(), table.outcome.winner) == ([], "players")


@rule("DM-22")
def test_the_last_ships_missiles_arrive_though_it_does_not_live_to_see_them():
    table = on_its_last_box(Model("Ace", out(W=3), track="D12 X", mounts=[{"missiles": 5}]))
    table.torpedo("Ace", out(W=2))
    table.run(NextShip()).answer("5 missiles at Machine", [1]).answer("ahead", [9, 4, 6])
    assert (table["Ace"].status, table.outcome.winner) == ("destroyed", "players")


@rule("DM-22")
def test_time_brings_a_draw():
    assert library().scenario("doomsday").turns == 30
    table = Solo([bystander(), Model("Wreck", (9, 9))], turns=2).hit("Wreck", 100, by="machine")
    assert table.turn(PLAYERS_WIN).hold().outcome is None
    assert table.turn(PLAYERS_WIN).hold().outcome.winner is None


@rule("DM-23", "SD-51")
def test_the_shipped_deck_has_30_cards_that_use_every_instruction():
    cards = shipped_cards()
    assert sum(card.copies for card in cards) == 30
    for instruction in ("repair", "reload", "torpedoes", "missiles", "move", "draw"):
        assert any(getattr(card, instruction) for card in cards), instruction
    assert {card.turn for card in cards} >= {"left", "right", "reorientate"}
    assert {card.guns.pick for card in cards if card.guns} == {"biggest", "smallest", "all"}


@rule("DM-23", "SD-51")
@pytest.mark.parametrize("card", shipped_cards(), ids=lambda card: card.title)
def test_every_shipped_card_can_be_played(card):
    table = Solo([Model("Ace", out(E=8)), bystander()], [msgspec.to_builtins(card)])
    table.match.state.dice = Dice.seeded(1)
    assert table.card().told("dm.card", fact="title")[0] == card.title
    assert (table.asked, table.match.state.agenda) == (None, [])


def test_the_log_says_why_a_launcher_near_the_machine_cannot_try_to_lock_on():
    table = Solo(Model("Ace", out(W=11), mounts=[{"missiles": 10}] * 2)).run(NextShip())
    assert table.told("dm.no-shot", fact="why") == ["It is 11 hexes away, and the range is 10."]
