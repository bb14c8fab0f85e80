"""Bots think aside: nobody waits for one, and a late or dead ace is answered for."""

import asyncio
import os
import signal
import sys
import threading

import pytest
from msgspec import structs

from starhex import Battle
from starhex._bots import Cadet
from starhex._bots.ace import Advice
from starhex._bots.doctrines import doctrine_for
from starhex._games.silent_death.doomsday.deck import FaceDown
from starhex._saves import dumps, loads
from starhex._server.playing import bot_pool, errands
from starhex._server.playing.bot_pool import BotPool
from starhex._server.playing.errands import Errand
from starhex._server.playing.shares import Share
from starhex._server.playing.table import Table
from tests.server.client import PATIENCE


class Hold:
    """Keeps whoever calls it waiting until it is let go."""

    def __init__(self):
        self.reached, self.let_go = threading.Event(), threading.Event()

    def __call__(self):
        self.reached.set()
        assert self.let_go.wait(PATIENCE)


@pytest.fixture
def hold(client):
    hold = Hold()
    yield hold
    hold.let_go.set()


@pytest.fixture
def cadet_for_ace(monkeypatch):
    """Hints that start no process."""

    async def in_a_worker(bot_pool, errand):
        return None

    monkeypatch.setattr(BotPool, "_in_a_worker", in_a_worker)


def hold_the_cadet(monkeypatch, hold):
    choose = Cadet.choose
    monkeypatch.setattr(Cadet, "choose", lambda *arguments: hold() or choose(*arguments))


def test_a_room_answers_while_its_bot_thinks_and_drops_an_answer_that_is_overtaken(
    client, hold, monkeypatch
):
    battle = client.start()
    tab = client.tab(battle).play_to_a_move()
    ask, ship = tab.ask, tab.ask["unit"]
    hold_the_cadet(monkeypatch, hold)
    assert tab.hand_over(ship)["thinking"] == {"bot": "cadet", "unit": ship}
    assert hold.reached.wait(PATIENCE)

    assert (
        "The cadet is answering"
        in tab.send(type="answer", question=ask["id"], answer="stop")["message"]
    )
    assert client.tab(battle).update["stand_ins"] == {"players": {ship: "cadet"}}
    assert client.tab(client.start()).answer()["type"] == "update"
    assert tab.hand_over(ship, to="person")["decisions"] == [ask]

    before = client.save(battle)
    hold.let_go.set()
    client.wait_until(lambda: not client.lobby.rooms[battle].bots_are_playing)
    assert client.save(battle) == before


@pytest.mark.usefixtures("cadet_for_ace")
def test_a_hint_changes_nothing_and_goes_only_to_the_tab_that_asked(client):
    battle = client.start()
    tab = client.tab(battle).play_to_a_move()
    other, before = client.tab(battle), client.save(battle)
    hint = tab.hint()
    assert hint["reason"]
    assert (hint, client.save(battle)) == (tab.hint(), before)

    tab.answer(hint["answer"])
    assert other.receive()["type"] == "update"
    flown = [cue for moment in tab.moments for line in moment["lines"] for cue in line["cues"]]
    assert hint["plan"]["trail"][-1] in [cue["path"][-1] for cue in flown if cue.get("path")]


@pytest.mark.usefixtures("cadet_for_ace")
def test_a_hint_for_a_question_that_has_closed_is_dropped(client, hold, monkeypatch):
    tab = client.tab(client.start()).play_to_a_move()
    hold_the_cadet(monkeypatch, hold)
    (room,) = client.lobby.rooms.values()
    tab.socket.send(f'{{"type": "ask-hint", "question": "{tab.ask["id"]}"}}')
    assert hold.reached.wait(PATIENCE)
    assert tab.answer("ahead")["type"] == "update"
    hold.let_go.set()
    client.wait_until(lambda: all(screen.hinting.done() for screen in room.screens))
    assert tab.hint()["question"] == tab.ask["id"]


def test_the_aces_hint_is_the_same_whichever_cards_lie_face_down(client, monkeypatch):
    battle = client.start()
    question = client.tab(battle).play_to_a_move().ask["id"]
    table = Table(*loads(client.save(battle)))
    monkeypatch.setattr(doctrine_for(table.match.open[0]), "effort", 8)
    monkeypatch.setattr(errands, "THINKING_SECONDS", PATIENCE)
    cards, hints = table.match.ref.memo(FaceDown), set()
    for _ in range(3):
        hints.add(table.errand_for_a_hint(question, table.seat("host")).run())
        deck, dealt = cards.undealt + cards.hand, len(cards.hand)
        cards.hand, cards.undealt = deck[:dealt], deck[dealt:]
    assert len(hints) == 1


def test_nobody_gets_a_hint_for_another_side(client):
    tab = client.tab(client.start("guns-only", ["person", "cadet"])).wait_for_bots()
    assert "Nobody at this screen" in tab.send(type="ask-hint", question="red:1")["message"]


def test_a_save_or_a_request_never_makes_the_server_import_a_bot(client, tmp_path, monkeypatch):
    (tmp_path / "intruder.py").write_text("class Bot: pass")
    monkeypatch.syspath_prepend(tmp_path)
    request = {"scenario": client.scenario("doomsday"), "players": {"players": "intruder:Bot"}}
    assert client.http.post("/api/battles", json=request).status_code == 400

    match, _ = loads(client.save(client.start()))
    players = {"players": "intruder:Bot", "players.1": "intruder:Bot", "players.2": "cadet"}
    imported = client.http.post("/api/import", content=dumps(match, players)).json()["id"]
    assert loads(client.save(imported))[1] == {"players": "person", "players.2": "cadet"}
    assert "intruder" not in sys.modules


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot suspend a process by a signal")
def test_the_ace_thinks_in_a_process_and_the_cadet_answers_if_that_is_late_or_dead(monkeypatch):
    match = Battle.new("guns-only", seed=1)._match
    errand = Errand.of(match, Share("ace", match.open[0]))
    cadets = Advice("stop", "The cadet's.")
    monkeypatch.setattr(Errand, "run", lambda errand: cadets if errand.bot == "cadet" else None)

    async def consult(thinkers):
        monkeypatch.setattr(bot_pool, "LATE_SECONDS", PATIENCE)
        assert await thinkers.think(errand) != cadets
        worker = thinkers.workers[0].process
        assert await thinkers.think(structs.replace(errand, question="none")) == cadets

        worker.send_signal(signal.SIGSTOP)
        monkeypatch.setattr(bot_pool, "LATE_SECONDS", 0.01)
        assert await thinkers.think(errand) == cadets

        worker.kill()
        while thinkers.workers[0].process or thinkers._idle.qsize() < len(thinkers.workers):
            await asyncio.sleep(0.01)
        monkeypatch.setattr(bot_pool, "LATE_SECONDS", PATIENCE)
        assert await thinkers.think(errand) != cadets

    async def main():
        thinkers = BotPool()
        try:
            await consult(thinkers)
        finally:
            await thinkers.close()

    asyncio.run(main())
