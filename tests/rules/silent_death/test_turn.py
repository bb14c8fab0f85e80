"""Crews, the sequence of play, set-up and victory."""

import pytest

from starhex._core.hexes import column_row
from starhex._games.silent_death.moving.movement import MovementPhase
from starhex._games.silent_death.turn import Initiative
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import GAME, Model, Table, bystander, muster

rule = pytest.mark.rule


def problems(*ships, **scenario):
    sides = {"blue": list(ships), "red": [bystander()]}
    return " ".join(map(str, GAME.muster(*muster(sides, **scenario)).problems))


@rule("SD-1")
def test_a_ship_is_worth_its_hull_and_every_skill_level():
    skills = [{"piloting": 9, "gunnery": 4}, {"gunnery": 6}]
    table = Table(Model("Ace", design="salamander", skills=skills))
    assert table["Ace"].tpv == 58 + 9 + 4 + 6


@rule("SD-1")
@pytest.mark.parametrize(
    ("skills", "complaint"),
    [
        ([{"piloting": 0}], "from 1 to 10, not 0"),
        ([{"gunnery": 11}], "from 1 to 10, not 11"),
        ([{}, {"piloting": 5}], "no skill 'piloting'"),
    ],
)
def test_skills_run_from_1_to_10_and_a_gunner_has_only_gunnery(skills, complaint):
    assert complaint in problems(Model("Ace", design="salamander", skills=skills))


@rule("SD-2")
@pytest.mark.parametrize(
    ("skill", "tight_turn", "attack"),
    [
        (1, 10, 4),
        (2, 10, 4),
        (3, 8, 4),
        (4, 8, 4),
        (5, 6, 6),
        (6, 6, 6),
        (7, 4, 8),
        (8, 4, 8),
        (9, 4, 10),
        (10, 4, 10),
    ],
)
def test_skill_sets_the_dice(skill, tight_turn, attack):
    table = Table(Model("Ace", gun="splattergun", skill=skill), Model("Foe", out(E=3)))
    assert table.fire("Ace", [1, 1, 2]).rolled == [6, 6, attack]
    assert table.move("Ace", "tight-about", [1]).rolled == [tight_turn]


@rule("SD-3")
def test_the_phases_come_in_order():
    mounts = [{"gun": "impulsegun"}, {"missiles": 5}]
    ace = Model("Ace", mounts=mounts, torpedoes={"mk10": 1})
    table = Table([ace, Model("Medic", (2, 2), damage_control=1)], Model("Foe", out(E=5), "W"))
    table.hit("Medic", 1).turn()
    table.answer("1 Mk10 at Foe").answer("5 missiles at Foe", [1, 2, 9])
    table.answer("Ace").answer("stop").answer("stop")
    table.answer("stop", [4, 1, 3])  # the jam and the dodge fail, and the torpedo does 3
    table.answer("Impulsegun at Foe", [1, 1, 2, 4, 1, 10])  # 4 jammed, 1 misses; no repair
    landmarks = ["launched", "locked-on", "initiative-won", "held", "exploded", "miss"]
    landmarks += ["salvo-missed", "repair-failed"]
    tags = [event.tag.removeprefix("sd.") for event in table.match.history.events]
    assert list(dict.fromkeys(tag for tag in tags if tag in landmarks)) == landmarks


@rule("SD-3")
def test_asteroids_and_then_ships_drift_between_launch_and_initiative():
    rocks = {"count": 0, "at": [[5, 5]], "heading": "E"}
    table = Table(
        Model("Ace", torpedoes={"mk10": 1}),
        Model("Foe", (40, 30), drive=5),
        options={"drift": True, "asteroids": rocks},
    )
    table.by_hand("blue").turn().answer("pass", [2, 1, 9])
    assert table.log[:3] == [
        "The asteroids drift E.",
        "Ace drifts 2 hexes to 22,17.",
        "Initiative for Blue: 8.",
    ]


@rule("SD-4")
def test_a_side_rolls_once_and_adds_its_best_active_pilot():
    blue = [Model("Ace", skill=9), Model("Cub", (2, 2), skill=3)]
    table = Table(blue, Model("Foe", (9, 9), skill=6))
    table.run(Initiative(), dice=[4, 6])
    assert (table.rolled, table.told("sd.initiative", fact="total")) == ([10, 10], [13, 12])
    assert table.board.move_order == ["red", "blue"]
    table.critical("Ace", 5, 5).run(Initiative(), dice=[4, 6])  # dazed
    assert table.told("sd.initiative", fact="total") == [7, 12]
    assert table.board.move_order == ["blue", "red"]


@rule("SD-4")
def test_only_the_tied_sides_roll_again():
    sides = {side: Model(side.upper(), (n, n)) for n, side in enumerate("abc", 1)}
    table = Table(None, sides=sides).run(Initiative(), dice=[5, 9, 5, 3, 3, 10, 1])
    assert table.board.move_order == ["c", "a", "b"]


@rule("SD-5")
@pytest.mark.parametrize(
    ("low", "high", "order"),
    [(1, 1, "LH"), (2, 2, "LHLH"), (4, 2, "LHLLLH"), (3, 1, "LLLH"), (1, 3, "LHHH")],
)
def test_sides_alternate_and_the_winner_keeps_its_last_ship_back(low, high, order):
    blue = [Model(f"L{n}", (n + 1, 1)) for n in range(low)]
    red = [Model(f"H{n}", (n + 1, 9)) for n in range(high)]
    table = Table(blue, red).run(MovementPhase()).hold()
    assert "".join(name[0] for name in table.told("sd.held")) == order


@rule("SD-5")
def test_a_side_picks_which_ship_moves():
    table = Table([Model("Ace"), Model("Cub", (2, 2))]).run(MovementPhase())
    assert table.options == ["Ace", "Cub"]
    assert table.answer("Cub").asked == ("blue", "SD-7", "Cub")


@rule("SD-6")
def test_the_default_game_is_30_turns_on_44_by_34_from_opposite_short_edges():
    table = Table([Model(f"B{n}", None, None) for n in range(3)], Model("Foe", None, None))
    scenario = table.match.kit.scenario
    assert (scenario.columns, scenario.rows, scenario.turns) == (44, 34, 30)
    for ship in table.board.flying():
        columns, facing = ((1, 2, 3), "E") if ship.side == "blue" else ((42, 43, 44), "W")
        assert column_row(ship.at)[0] in columns
        assert table.pose(ship.name)[1] == facing


@rule("SD-6")
def test_a_side_may_choose_empty_hexes_within_three_of_its_edge():
    table = Table({"ships": [Model("Ace", None), Model("Cub", None)], "placement": "edge"})
    assert set(table.option_ids) == {f"{c},{r}" for c in (1, 2, 3) for r in range(1, 35)}
    table.answer("3,9").answer("SW")
    assert (column_row(table["Ace"].at), table.pose("Ace")[1]) == ((3, 9), "SW")
    assert "3,9" not in table.option_ids


def test_a_map_too_small_for_the_ships_is_refused():
    swarm = [Model(f"S{n}", None, design="tinker") for n in range(70)]
    assert "too small" in problems(*swarm, columns=8, rows=8)


@rule("SD-6")
def test_the_last_side_on_the_map_wins_at_once():
    table = Table(Model("Ace", (1, 5), "W")).turn([1, 9]).answer("ahead")
    assert table.outcome.winner == "red"


@rule("SD-6", "SD-42")
def test_a_side_left_alone_by_an_asteroid_wins_before_it_must_move():
    rocks = {"count": 0, "at": [[19, 17]], "heading": "E"}
    table = Table(Model("Ace", MIDDLE, track="D12 X"), options={"asteroids": rocks})
    assert table.turn([1] * 5).outcome.winner == "red"


@rule("SD-6", "SD-15")
def test_mutual_destruction_is_a_draw():
    fit = {"gun": "impulsegun", "track": "D12 X"}
    table = Table(Model("Ace", **fit), Model("Foe", out(E=2), "W", **fit)).turn([1, 9])
    table.answer("stop").answer("stop")
    table.answer("Impulsegun at Foe", [8, 7, 6]).answer("Impulsegun at Ace", [8, 7, 6])
    assert table.outcome.winner is None


@rule("SD-6")
def test_a_turn_is_played_out_while_the_losers_ordnance_flies():
    table = Table(Model("Ace", (1, 5), "W"), Model("Foe", track="D12 X"))
    table.salvo("Foe", 5)
    assert table.turn([1, 9]).answer("ahead").outcome is None
    assert table.answer("stop", [1, 6, 6, 6, 6]).outcome.winner is None


@rule("SD-6")
@pytest.mark.parametrize(("runner_bpv", "winner"), [(112, "blue"), (114, None), (116, "red")])
def test_on_time_destroyed_ships_count_whole_and_fled_ships_half(runner_bpv, winner):
    blue = [Model("Ace"), Model("Runner", (1, 5), "W", bpv=runner_bpv)]  # half of 114 + 14 is 64
    table = Table(blue, [bystander(), Model("Wreck", (9, 9), bpv=50)], turns=2)  # 50 + 14
    table.hit("Wreck", 100).move("Runner", "ahead")
    assert table.turn([1, 9]).hold().outcome is None
    outcome = table.turn([1, 9]).hold().outcome
    assert (outcome.winner, outcome.turns) == (winner, 2)


@rule("SD-6")
def test_among_three_sides_the_one_that_lost_least_wins_on_time():
    sides = {
        side: [Model(side.upper(), (n, 1)), Model(f"Wreck{n}", (n, 9), bpv=bpv)]
        for n, (side, bpv) in enumerate({"a": 30, "b": 10, "c": 20}.items(), 1)
    }
    table = Table(None, sides=sides, turns=1)
    for n in (1, 2, 3):
        table.hit(f"Wreck{n}", 100, by=None)
    outcome = table.turn([1, 2, 3]).hold().outcome
    assert outcome.winner == "b"
    assert "destroyed" not in outcome.reason  # nobody knows who destroyed what
