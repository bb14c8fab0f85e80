"""The referee sees everything, and a side learns of her doings only what it may see."""

from random import Random

import pytest

from starhex._bots import BOTS, Situation
from starhex._core import showing
from starhex._core.codec import encode
from starhex._core.hexes import COMPASS
from starhex._core.imagining import imagine
from starhex._core.showing import Reel
from starhex._core.viewpoints import REFEREE, SPECTATOR
from starhex._games.silent_death.doomsday.deck import FaceDown
from starhex._games.silent_death.doomsday.setting import setting
from tests.contract.checks import begin
from tests.refereeing.meddling import intervene

HIDERS = [("guns-only", "strakha", "22,3"), ("nebula-duel", "nightjar", "38,2")]


def shown_to(match, view):
    imagined = imagine(match, view, Random(0)).state if view in match.sides else None
    return encode([showing.view(match, view), Reel(view).moments(match), imagined])


def play_to(match, side):
    while not any(waiting.question.side == side for waiting in match.open):
        waiting = match.open[0]
        ids = [choice.id for choice in waiting.choices]
        match.answer(waiting.id, next((each for each in ("stop", "pass") if each in ids), ids[0]))


@pytest.mark.parametrize(("scenario", "design", "at"), HIDERS)
def test_nothing_done_to_a_hidden_newcomer_reaches_her_enemy(scenario, design, at):
    match = begin(scenario, 1)
    for outsider in (REFEREE, SPECTATOR):
        match.watch_as(outsider)
    play_to(match, "blue")
    before = [shown_to(match, view) for view in ("blue", SPECTATOR)]
    ship = f"red.{len(match.kit.scenario.side('red').ships) + 1}"
    deeds = [
        ("add", "", {"design": design, "side": "red", "at": at, "hidden": True, "name": "Ghost"}),
        ("move", ship, {"at": "30,2"}),
        ("modifier", ship, {"label": "Ambush", "value": 2}),
        ("test", ship, {}),
        ("refit", ship, {}),
        ("lift", "", {}),
        ("xp", ship, {}),
        ("remove", ship, {}),
        ("return", ship, {"at": at}),
    ]
    for form, piece, values in deeds:
        intervene(match, form, piece, [ship], **values)
        assert [shown_to(match, view) for view in ("blue", SPECTATOR)] == before, form
    for view in ("red", REFEREE):
        told = [line for line in showing.view(match, view).log if line.kind.startswith("referee.")]
        assert ["Ghost" in line.text for line in told] == [True] * len(deeds)


@pytest.mark.parametrize(("scenario", "design", "at"), HIDERS)
def test_a_hidden_ship_is_moved_at_any_question_without_a_trace(scenario, design, at):
    match = begin(scenario, 2, turns=2)
    intervene(match, "add", design=design, side="red", at=at, hidden=True, name="Ghost")
    ship, moves = f"red.{len(match.kit.scenario.side('red').ships) + 1}", 0
    cadet = BOTS["cadet"](Random(2))
    while match.open and b"Ghost" not in (before := shown_to(match, "blue")) and moves < 16:
        intervene(match, "move", ship, at=at, facing=COMPASS[moves % 6])
        assert shown_to(match, "blue") == before
        waiting, moves = match.open[0], moves + 1
        if waiting.question.unit() == ship:
            ids = [choice.id for choice in waiting.choices]
            match.answer(waiting.id, next(each for each in ("stop", "pass", ids[0]) if each in ids))
        else:
            match.answer(waiting.id, cadet.choose(Situation(match, waiting)))
    assert moves > 8


@pytest.mark.rule("SD-53")
def test_a_ship_that_arrives_hidden_is_unheard_of_until_she_shows_herself():
    match = begin("guns-only", 1)
    intervene(match, "add", design="strakha", side="red", at="22,3", hidden=True, name="Ghost")
    for _ in range(2):
        while "Move Ghost" not in (waiting := match.open[0]).question.prompt(waiting.sight):
            ids = [choice.id for choice in waiting.choices]
            match.answer(waiting.id, "stop" if "stop" in ids else ids[-1])
        assert b"Ghost" not in shown_to(match, "blue")
        assert b"strakha" not in shown_to(match, "blue")
        match.answer(waiting.id, "stop" if match.state.position.turn == 1 else "stealth-off stop")
    view = showing.view(match, "blue")
    assert next(piece for piece in view.scene.pieces if piece.name == "Ghost").art in view.chart.art


def test_an_opposed_roll_does_not_name_a_hidden_rival():
    match = begin("guns-only", 1)
    intervene(match, "add", design="strakha", side="red", at="22,3", hidden=True, name="Ghost")
    intervene(match, "contest", "blue.1", rival="red.3")
    assert showing.view(match, "blue").log[-1].kind == "referee.opposed"
    assert "Ghost" in showing.view(match, "red").log[-1].text
    assert b"Ghost" not in shown_to(match, "blue")


@pytest.mark.parametrize("scenario", ["doomsday", "swarm"])
def test_only_the_referee_reads_the_cards_that_lie_face_down(scenario):
    match = begin(scenario, 1)
    hand = [setting(match.ref).cards[number].title for number in match.ref.memo(FaceDown).hand]
    peeked = [card for card in showing.view(match, REFEREE).scene.cards if card.peeked]
    read = peeked[0].lines[0].split(", ") if scenario == "swarm" else [c.title for c in peeked]
    assert read == hand != []
    for view in ("players", SPECTATOR):
        assert not any(card.peeked for card in showing.view(match, view).scene.cards)
