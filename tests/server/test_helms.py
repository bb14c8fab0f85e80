"""Ships that are handed to a bot: who is asked what."""

import pytest

from starhex import IllegalAnswer, StarhexError
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._games.silent_death.orders import HOLDING
from starhex._saves import dumps, loads
from starhex._server.playing.drawing import Easel, Shown
from starhex._server.playing.helms import players_for_import
from starhex._server.playing.messages import Answer, CarryOn, HandOver, Undo
from starhex._server.playing.party import HOST
from starhex._server.playing.table import Table


class Game:
    """Blue is a person, at a table with no server."""

    def __init__(self, *handed, scenario="dogfight", red="cadet"):
        match = Match.begin(*library().kit(library().scenario(scenario)), Dice.seeded(1))
        self.table = Table(match, {"blue": "person", "red": red})
        self.by_bots = []  # Blue's questions that a bot answered, with each answer
        self.give(*handed)

    @property
    def update(self):
        return Easel(self.table).update(Shown(HOST, "blue"))[0]

    @property
    def ask(self):
        return self.update.decisions[0]

    def give(self, *ships, to="cadet"):
        self.table.obey(HandOver("blue", list(ships), to), self.table.seat(HOST))

    def answer(self, answer):
        self.table.obey(Answer(self.ask.id, answer), self.table.seat(HOST))

    def let_bots_play(self):
        while errand := self.table.errand():
            answer = errand.run().answer
            if (question := self.table.match.question(errand.question).question).side == "blue":
                self.by_bots.append((question, answer))
            self.table.deliver(errand, answer)
        return self

    def play_to(self, prompt):
        while prompt not in (ask := self.let_bots_play().ask).prompt:
            self.answer("stop" if ask.plan else ask.options[-1].id)
        return self


def actors(ask):
    return {option.unit for option in ask.options} - {None}


def test_a_bot_flies_its_ships_and_the_person_orders_them_among_her_own():
    game = Game("blue.1", "blue.2").play_to("Which ship")
    assert [option.piece for option in game.ask.options] == ["blue.1", "blue.2", "blue.3"]
    game.answer("blue.3")
    assert game.let_bots_play().ask.unit == "blue.3"
    assert game.by_bots == []
    game.answer("stop")
    game.let_bots_play()
    assert {question.unit() for question, _ in game.by_bots} == {None, "blue.1", "blue.2"}


@pytest.fixture
def launching():
    """Every one of Blue's ships has torpedoes, and Blue is asked whether to launch any."""
    game = Game()
    game.table.match.set_order("blue", HOLDING.id, False)
    return game.play_to("Launch torpedoes?")


def test_a_launch_is_put_to_the_bot_for_its_ships_and_then_to_the_person_for_hers(launching):
    game, whole = launching, launching.ask
    game.give("blue.1")
    assert (game.update.decisions, game.update.thinking.bot) == ([], "cadet")
    errand = game.table.errand()
    assert errand.withheld == {o.id for o in whole.options if o.unit in ("blue.2", "blue.3")}

    game.table.deliver(errand, "pass")
    assert (game.ask.id, actors(game.ask)) == (whole.id, {"blue.2", "blue.3"})
    with pytest.raises(IllegalAnswer, match="a ship that you do not fly"):
        game.answer(next(option.id for option in whole.options if option.unit == "blue.1"))
    game.give("blue.1", to="person")
    assert game.ask == whole


def test_a_bot_never_spends_a_command_point_on_the_persons_ship():
    game = Game("blue.1", "blue.2", scenario="border-patrol")
    withheld = set()
    while not withheld:
        if errand := game.table.errand():
            withheld = errand.withheld
            game.table.deliver(errand, errand.run().answer)
        else:
            options = [option.id for option in game.ask.options]
            game.answer(next((each for each in ("blue.1", "pass") if each in options), options[0]))
    assert withheld == {"early:blue.3"}


def test_a_side_of_bots_goes_one_answer_at_a_time_and_can_be_taken_back():
    game = Game("blue.1", "blue.2", "blue.3").let_bots_play()
    for answers in range(4):
        assert (game.update.paused, len(game.by_bots)) == (True, answers)
        game.table.obey(CarryOn(), game.table.seat(HOST))
        game.let_bots_play()
    game.give("blue.1", "blue.2", "blue.3", to="person")
    assert (game.update.paused, game.ask.side, game.table.errand()) == (False, "blue", None)


def test_undo_goes_back_past_a_stand_in_to_the_persons_answer_and_never_past_a_hand_over():
    game = Game("blue.1").play_to("Which ship")
    before = game.update.moments
    game.answer("blue.1")
    game.table.deliver(game.table.errand(), "ahead stop")
    game.table.obey(Undo(), game.table.seat(HOST))
    assert (game.update.moments, game.ask.prompt) == (before, "Which ship moves next?")

    game.answer("blue.2")
    game.give("blue.3")
    assert not game.update.can_undo


def test_a_hand_over_is_saved_and_logged_for_its_own_side_alone():
    game = Game("blue.2", red="person")
    game.give("blue.2", "blue.3")
    game.give("blue.2", to="person")
    game.table = Table(*loads(dumps(game.table.match, game.table.players)))
    assert game.update.stand_ins == {"blue": {"blue.3": "cadet"}, "red": {}}
    notes = game.table.match.history.events[-3:]
    assert [(note.line().text, note.audience) for note in notes] == [
        ("The cadet takes over Sleet.", ("blue",)),
        ("The cadet takes over Indigo.", ("blue",)),
        ("The bot hands back Sleet.", ("blue",)),
    ]


def test_a_carriers_squadrons_go_with_it_and_stay_with_the_bot_when_imported():
    game = Game("blue.1", scenario="carrier-action")
    handed, table = game.update.stand_ins["blue"], game.table
    assert len(handed) == 4
    assert "blue.2" not in handed
    assert players_for_import(table.match, table.players) == table.players


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (HandOver("red", ["red.1"], "person"), "Nobody at this screen"),
        (HandOver("blue", ["blue.1", "red.1"], "cadet"), "no ship 'red.1'"),
        (HandOver("blue", ["blue.1"], "mine:Mine"), "no player 'mine:Mine'"),
    ],
)
def test_a_bad_hand_over_changes_nothing(command, message):
    table = Game().table
    before = dumps(table.match, table.players)
    with pytest.raises(StarhexError, match=message):
        table.obey(command, table.seat(HOST))
    assert dumps(table.match, table.players) == before
