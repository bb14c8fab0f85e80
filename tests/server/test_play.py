import json

import pytest
from websockets.exceptions import ConnectionClosed

from starhex._games.silent_death.doomsday.deck import FaceDown
from starhex._saves import dumps, loads
from starhex._server import lobby
from starhex._server.playing.sockets import GONE


def over(update):
    return update["outcome"]


def test_a_battle_is_played_to_its_end_and_the_updates_add_up_to_its_replay(client):
    battle = client.start(turns=2)
    tab = client.tab(battle).play_until(over)
    assert tab.moments == client.tab(battle).moments
    assert client.home()["battles"][0]["outcome"] == tab.update["outcome"]


def test_two_tabs_both_hear_of_an_answer_and_the_slower_click_is_refused(client):
    battle = client.start()
    quick, slow = client.tab(battle), client.tab(battle)
    update = quick.answer()
    after = client.save(battle)
    assert slow.answer() == update
    assert slow.receive() == {"type": "refusal", "message": "That question is no longer open."}
    assert client.save(battle) == after


def test_an_illegal_or_malformed_command_changes_nothing(client):
    battle = client.start()
    tab = client.tab(battle).play_to_a_move()
    before = client.save(battle)
    replies = [
        tab.answer("warp"),
        tab.answer("ahead " * 99),
        tab.send(type="order", side="players", order="nonsense", on=False),
        tab.send(type="order", side="machine", order=tab.update["orders"][0]["id"], on=False),
        tab.send(type="answer", question=3),
        tab.send(type="surrender"),
    ]
    for junk in ["", "{", "[" * 9000, b"\xff"]:
        tab.socket.send(junk)
        replies.append(tab.receive())
    assert {reply["type"] for reply in replies} == {"refusal"}
    assert "at most 64 KB" in tab.answer("a" * 70_000)["message"]
    assert client.save(battle) == before
    assert tab.answer()["type"] == "update"


def test_at_one_screen_the_view_follows_the_side_that_is_asked(client):
    tab = client.tab(client.start("dogfight", ["person", "person"]))
    first = tab.update["side"]
    tab.play_until(lambda update: update["side"] != first)
    assert tab.ask["side"] == tab.update["side"] != first


def test_a_bot_takes_its_turns_and_nobody_can_act_for_it(client):
    battle = client.start("dogfight", ["person", "cadet"])
    tab = client.tab(battle)
    person, bot = tab.update["players"]
    tab.play_until(lambda _: tab.moments and tab.moments[-1]["scene"]["turn"] == 2)
    assert tab.update["side"] == person
    order = tab.update["orders"][0]["id"]
    refusals = [
        tab.send(type="answer", question=f"{bot}:1", answer="ahead"),
        tab.send(type="order", side=bot, order=order, on=False),
        client.http.post(
            f"/api/battles/{battle}/plan", json={"question": f"{bot}:1", "steps": []}
        ).json(),
    ]
    assert all("Nobody at this screen" in refusal["message"] for refusal in refusals)


def test_bots_alone_play_a_seeded_battle_out_the_same_way_twice(client):
    battles = [client.start("guns-only", ["cadet", "random"], turns=3) for _ in "12"]
    first, second = (client.tab(battle).wait_for_bots() for battle in battles)
    assert first.update["outcome"]
    assert first.moments == second.moments


def test_undo_takes_back_a_step(client):
    tab = client.tab(client.start()).play_to_a_move()
    moments, plan = list(tab.moments), tab.ask["plan"]
    assert tab.answer("ahead")["can_undo"]
    tab.send(type="undo")
    assert (tab.moments, tab.ask["plan"]) == (moments, plan)


def test_undo_takes_back_a_bots_reply_as_well(client):
    tab = client.tab(client.start("dogfight", ["person", "cadet"]))
    while True:
        moments = list(tab.wait_for_bots().moments)
        bot_replies = not tab.answer()["decisions"]
        if bot_replies and tab.wait_for_bots().update["can_undo"]:
            break
    tab.send(type="undo")
    assert tab.moments == moments


def test_a_standing_order_stays_as_it_is_set(client):
    battle = client.start()
    tab = client.tab(battle)
    tab.send(type="order", side="players", order=tab.update["orders"][0]["id"], on=False)
    assert client.tab(battle).update["orders"][0]["on"] is False


def test_deleting_a_battle_closes_its_tabs(client):
    battle = client.start()
    tab = client.tab(battle)
    assert client.http.delete(f"/api/battles/{battle}").status_code == 204
    assert "deleted" in tab.receive()["message"]
    with pytest.raises(ConnectionClosed, match=str(GONE)):
        tab.receive()
    assert "no such battle" in client.tab(battle).greeting["message"]
    assert client.home()["battles"] == []


def test_an_idle_battle_leaves_memory_and_comes_back_as_it_was(client, monkeypatch):
    monkeypatch.setattr(lobby, "IDLE_SECONDS", 0)
    battle = client.start()
    tab = client.tab(battle).play_to_a_move()
    assert battle in client.lobby.rooms
    tab.socket.close()
    client.wait_until(lambda: not client.lobby.rooms)
    assert client.tab(battle).ask == tab.ask


def test_nothing_but_the_download_holds_the_dice_key(client):
    battle = client.start(turns=1)
    tab = client.tab(battle).play_to_a_move()
    url = f"/api/battles/{battle}"
    client.http.post(f"{url}/plan", json={"question": tab.ask["id"], "steps": [], "onward": True})
    client.http.get(f"{url}/layers/{tab.ask['unit']}?side=players")
    tab.answer("warp")
    tab.play_until(over)
    client.home()
    heard = "".join(client.heard)
    assert json.loads(client.save(battle))["battle"]["state"]["dice"]["key"] not in heard


def test_what_is_sent_is_the_same_whichever_cards_lie_face_down(client):
    battle = client.start()
    client.tab(battle).play_to_a_move()
    match, players = loads(client.save(battle))
    cards = match.ref.memo(FaceDown)
    others = [card for card in cards.undealt if card not in cards.hand][: len(cards.hand)]
    assert cards.hand

    def heard_with(hand):
        cards.hand, cards.undealt = hand, cards.undealt[::-1]
        copy = client.http.post("/api/import", content=dumps(match, players)).json()["id"]
        client.heard.clear()
        tab, url = client.tab(copy), f"/api/battles/{copy}"
        client.http.post(f"{url}/plan", json={"question": tab.ask["id"], "steps": ["ahead"]})
        for ship in match.ref.board.ships:
            client.http.get(f"{url}/layers/{ship}?side=players")
        tab.answer("warp")
        tab.answer("ahead")
        tab.send(type="undo")
        return list(client.heard)

    assert heard_with(cards.hand) == heard_with(others)
