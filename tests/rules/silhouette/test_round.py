"""The round: declarations, initiative, command points and actions."""

import pytest

from starhex._games.silhouette.acting.command import Seize
from starhex._games.silhouette.harm.hits import LIGHT
from starhex._games.silhouette.initiative import SideInitiative
from starhex._games.silhouette.setup.deployment import TakeCommand
from tests.rules.scripted import out
from tests.rules.silhouette.table import MISS, Craft, Starship, Table, duel

rule = pytest.mark.rule


def fleets(blue, red, **flagship):
    """B1, B2 and so on against R1, R2. `flagship` fits out each side's last."""

    def fleet(letter, count, column):
        return [
            Craft(f"{letter}{n}", (column, 10 + n), **(flagship if n == count else {}))
            for n in range(1, count + 1)
        ]

    return Table(fleet("B", blue, 10), fleet("R", red, 14))


def steady(table, dice):
    """Begin a round in which nobody declares anything. The dice are for initiative."""
    table.round()
    while len(table.match.open) > 1:
        table.answer("steady")
    return table.answer("steady", dice)


def activations(table):
    """Let the round run out, and say who went in what order."""
    table.hold()
    return [e.facts["ship"] for e in table.match.history.events if e.tag == "sil.activated"]


def with_points(table, side="blue", points=1):
    table.board.intel[side].command_points = points
    return table


@rule("SIL-7")
def test_a_round_is_declarations_then_initiative_then_one_activation_each():
    table = duel().round()
    assert table.ref.position.phase == "Declarations"
    table.answer("steady").answer("steady", [5, 2, 3, 2])
    assert table.asked == ("blue", "SIL-8", None)
    assert activations(table.answer("red")) == ["Foe", "Ace"]


@rule("SIL-7")
def test_declarations_are_made_at_once_and_in_secret():
    table = duel().round()
    assert [waiting.question.side for waiting in table.match.open] == ["blue", "red"]
    before = table.view("red")
    assert table.answer("evade").view("red") == before
    table.answer("extra:2", [5, 2, 3, 2])
    assert table.log[:2] == ["Ace evades this round.", "Foe declares 2 extra actions."]


@rule("SIL-7")
def test_nobody_is_asked_to_declare_with_no_enemy_in_sight():
    table = duel(ace={"stealth": 3}, stealth=3).round([5, 2, 3, 2])
    assert table.asked == ("blue", "SIL-8", None)


@rule("SIL-7")
def test_a_unit_acts_before_during_and_after_its_move():
    guns = [{"name": name} for name in ("First", "Second", "Third")]
    table = Table(Craft("Ace", crew=4, weapons=guns), Craft("Foe", out(E=3)))
    table.fire("First at Foe", MISS).answer("ahead pause")
    table.fire("Second at Foe", MISS).answer("ahead stop")
    assert "ahead" not in table.option_ids
    table.fire("Third at Foe", MISS)
    assert table.pose("Ace") == (out(E=2), "E")
    assert table.asked is None


@rule("SIL-8")
def test_with_one_unit_each_initiative_is_piloting_without_manoeuvre():
    table = duel(ace={"quality": 3, "manoeuvre": -3}).run(SideInitiative(), dice=[4, 2, 2, 4, 2])
    assert table.told("sil.initiative", fact="total") == ["5", "4"]


@rule("SIL-8")
def test_otherwise_the_best_leader_rolls_leadership():
    table = fleets(2, 1, quality=3).run(SideInitiative(), dice=[4, 2, 2, 3, 2, 2])
    assert table.told("sil.initiative", fact="total") == ["4", "3"]


@rule("SIL-8")
@pytest.mark.parametrize(
    ("dice", "winner"),
    [
        ([3, 2, 4, 2], "red"),
        ([4, 2, 4, 4, 5, 2, 2, 2], "blue"),
        ([1, 1, 2, 1], "red"),
        ([1, 1, 1, 1, 3, 3, 2, 2], "blue"),
    ],
)
def test_ties_are_rolled_again_and_the_winner_says_who_starts(dice, winner):
    assert fleets(2, 2).run(SideInitiative(), dice=dice).asked == (winner, "SIL-8", None)


@rule("SIL-8")
def test_the_smaller_side_says_who_starts_and_then_the_sides_alternate():
    table = steady(fleets(3, 2), [6, 2, 3, 2])
    assert table.asked == ("red", "SIL-8", None)
    table.answer("blue").answer("B2")
    assert activations(table) == ["B2", "R1", "B1", "R2", "B3"]


@rule("SIL-8")
def test_a_structure_does_not_command_while_there_is_a_ship():
    blue = [Craft("Base", out(W=2), kind="structure", top=0, quality=4), Craft("Ace")]
    table = Table(blue).run(TakeCommand(), dice=[3, 2, 3, 2])
    assert table.log_of("blue") == ["Ace takes command, with 3 command points."]


@rule("SIL-8")
def test_initiative_says_nothing_of_a_hidden_commander():
    table = duel(ace={"quality": 3, "stealth": 5}).run(SideInitiative(), dice=[4, 2, 2, 3, 2])
    assert not any(line.modifiers for line in table.view("red").log)


@rule("SIL-9")
@pytest.mark.parametrize(
    ("dice", "order"),
    [
        ([3, 5, 4], ["Two", "Foe", "One"]),
        ([1, 2, 6], ["Foe", "Two", "One"]),
        ([4, 2, 4, 3, 5], ["Foe", "One", "Two"]),
    ],
)
def test_nebula_ships_go_in_the_order_of_their_combat_sense(dice, order):
    gifted = dict.fromkeys(("weapon_skill", "agility", "electronics"), 3)
    blue = [Starship("One", attributes=gifted), Starship("Two", out(W=2))]
    assert activations(steady(Table(blue, Starship("Foe", out(E=4))), dice)) == order


@rule("SIL-10")
def test_the_commanders_roll_gives_the_pool_and_a_fumble_gives_one():
    table = fleets(2, 2, quality=3).run(TakeCommand(), dice=[6, 6, 2, 1, 1, 1])
    assert [intel.command_points for intel in table.board.intel.values()] == [7, 1]
    assert table.log_of("red") == ["R2 takes command, with 1 command point."]


@rule("SIL-10")
def test_in_nebula_a_side_with_no_leadership_has_no_points():
    table = Table(Starship("Ace", skills={"leadership": 0}), Starship("Foe", out(E=4)))
    table.run(TakeCommand(), dice=[4])
    assert [intel.command_points for intel in table.board.intel.values()] == [0, 4]


@rule("SIL-10")
def test_the_margin_of_initiative_is_points_that_are_spent_first_and_last_one_round():
    table = steady(with_points(duel()), [6, 2, 3, 2]).answer("blue")
    blue = table.board.intel["blue"]
    assert (blue.command_points, blue.round_points) == (1, 3)
    table.answer("command:turn").answer("W")
    assert (blue.command_points, blue.round_points) == (1, 2)
    table.end_round()
    assert (blue.command_points, blue.round_points) == (1, 0)


@rule("SIL-10")
def test_a_point_buys_an_action_with_no_penalty():
    ace = Craft("Ace", weapons=[{}, {"name": "Spare"}])
    table = with_points(Table(ace, Craft("Foe", out(E=2)))).fire(dice=MISS)
    assert "Spare at Foe" not in table.options
    assert table.answer("command:action").modifiers("Spare at Foe") == {"SIL-6": 1}
    assert table.board.intel["blue"].command_points == 0


@rule("SIL-10")
def test_a_point_buys_two_on_one_defence():
    ace = Craft("Ace", crew=2, weapons=[{}, {"name": "Spare"}])
    table = with_points(Table(ace, Craft("Foe", out(E=2), "W", armour=99)), "red").by_hand("red")
    assert table.fire().asked == ("red", "SIL-10", "Foe")
    assert table.answer("command:defence", [5, 2, 3, 2]).margins == [1]
    assert table.fire("Spare at Foe", [5, 2, 3, 2]).margins == [3]


@rule("SIL-10")
def test_there_is_no_bracing_against_an_unseen_attacker():
    table = with_points(duel(ace={"stealth": 5}), "red").by_hand("red").fire(dice=MISS)
    assert table.asked[0] == "blue"


@rule("SIL-7", "SIL-10")
@pytest.mark.parametrize(("dm", "left"), [(5, 1), (30, 0)])
def test_the_standing_order_braces_only_against_a_grave_shot(dm, left):
    table = with_points(duel({"dm": dm}), "red").fire(dice=MISS)
    assert table.board.intel["red"].command_points == left


@rule("SIL-10")
@pytest.mark.parametrize("facing", ["NE", "SW", "W"])
def test_a_point_buys_a_turn_that_costs_no_mp(facing):
    table = with_points(Table(Craft("Ace"))).activate("Ace").answer("ahead pause")
    table.answer("command:turn").answer(facing).answer("ahead " * 5 + "stop")
    assert table.pose("Ace") == (out(E=1).plus(out(**{facing: 5}).since(out())), facing)


@rule("SIL-10")
def test_a_point_buys_the_first_activation():
    table = with_points(fleets(2, 2), "red").by_hand("red")
    steady(table, [6, 2, 3, 2]).answer("blue").answer("Command: R2 first")
    assert activations(table) == ["R2", "B1", "R1", "B2"]


@rule("SIL-10")
@pytest.mark.parametrize(("due", "other"), [("blue", "red"), ("red", "blue")])
def test_the_side_that_is_due_to_go_first_has_the_last_word_on_buying_that(due, other):
    table = with_points(with_points(fleets(2, 2), "red"), "blue").by_hand("blue", "red")
    steady(table, [6, 2, 3, 2]).answer(due)
    table.answer(f"early:{other}.2").answer(f"early:{due}.2")
    assert table.asked == (due, "SIL-7", table.ships[f"{due}.2"].name)


@rule("SIL-10")
def test_a_point_lets_an_ally_go_next():
    table = steady(fleets(2, 2), [4, 2, 3, 2]).answer("blue").answer("B1")
    assert activations(table.answer("Command: B2 acts next")) == ["B1", "B2", "R1", "R2"]


@rule("SIL-10")
def test_a_unit_with_no_comms_cannot_use_a_point():
    table = with_points(duel()).by_hand("blue")
    table["Ace"].hull.comms.destroyed = True
    assert table.run(Seize("blue")).asked is None
    assert not [each for each in table.fire(dice=MISS).option_ids if each.startswith("command")]


@rule("SIL-11")
@pytest.mark.parametrize(("crew", "actions"), [(1, 1), (2, 2), (3, 2), (4, 3), (7, 3), (16, 5)])
def test_each_doubling_of_the_crew_gives_an_action(crew, actions):
    assert Table(Craft("Ace", crew=crew)).activate("Ace")["Ace"].actions == actions


@rule("SIL-11")
def test_a_nebula_ship_has_an_action_for_each_point_of_processing():
    table = Table(Starship("Ace", attributes={"processing": 5}))
    assert table.activate("Ace")["Ace"].actions == 5


@rule("SIL-11")
@pytest.mark.parametrize("extras", [1, 2, 3])
def test_each_extra_action_is_minus_one_on_actions_but_not_on_defence(extras):
    table = duel().declare("Ace", f"extra:{extras}").declare("Foe", "extra:3")
    assert table.modifiers()["SIL-11"] == table.modifiers("sweep")["SIL-11"] == -extras
    assert table["Ace"].actions == 1 + extras
    assert table.defences() == {}


@rule("SIL-11")
def test_three_extras_is_the_most_and_the_offer_allows_for_lost_actions():
    table = duel().harm("Ace", LIGHT, [3]).round()
    assert [(c.id, c.label[:9]) for c in table.match.open[0].choices[:-1]] == [
        ("steady", "0 actions"),
        ("extra:1", "1 action,"),
        ("extra:2", "2 actions"),
        ("extra:3", "3 actions"),
    ]


@rule("SIL-11")
def test_a_weapon_fires_once_a_round_and_moving_takes_no_action():
    table = duel(ace={"crew": 4}).fire(dice=MISS).answer("ahead stop")
    assert table["Ace"].actions == 2
    assert "Gun at Foe" not in table.options
    assert "Gun at Foe" in steady(table.hold(), [5, 2, 3, 2]).answer("blue").options


@rule("SIL-11")
def test_unspent_actions_last_until_the_next_activation_and_do_not_add_up():
    table = duel(ace={"crew": 2}).activate("Ace").hold().end_round()
    assert table["Ace"].actions == 2
    assert table.activate("Ace")["Ace"].actions == 2


@rule("SIL-12")
def test_evasion_is_three_on_every_defence_for_one_round():
    table = duel().declare("Foe", "evade")
    assert table.defences() == {"SIL-12": 3}
    assert table.end_round().defences() == {}


@rule("SIL-12")
def test_an_evading_unit_moves_but_has_no_action_even_for_a_point():
    table = with_points(duel()).declare("Ace", "evade")
    assert table["Ace"].actions == 0
    offered = set(table.activate("Ace").option_ids)
    assert "ahead" in offered
    assert offered.isdisjoint({"fire:0:red.1", "sweep", "command:action"})


@rule("SIL-12")
def test_a_unit_that_cannot_move_is_not_offered_evasion():
    assert "evade" not in duel(ace={"top": 0}, top=0).round().option_ids


@rule("SIL-11")
def test_an_option_says_when_it_takes_no_action():
    table = with_points(duel(ace={"modes": [{"name": "Sprint", "top": 16}]}))
    options = ("band:half", "mode:1", "command:turn", "sweep", "Gun at Foe")
    free = [each for each in options if table.odds(each).summary.endswith("Takes no action.")]
    assert free == ["band:half", "mode:1", "command:turn"]
