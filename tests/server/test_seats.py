"""People with secrets at one screen, and a person with secrets from a bot."""

import json

import pytest

from starhex._games.silent_death.game import SilentDeath

DUEL = "dogfight"


@pytest.fixture(autouse=True)
def secrets(monkeypatch):
    monkeypatch.setattr(SilentDeath, "secrets", lambda game, kit: True)


@pytest.fixture
def battle(client):
    return client.start(DUEL, ["person", "person"])


@pytest.fixture
def tab(client, battle):
    """The first side to be asked has sat down."""
    tab = client.tab(battle)
    tab.take_seat(tab.greeting["pass_to"])
    return tab


def play_to_a_change_of_seat(tab):
    while not tab.update["pass_to"]:
        tab.answer()
    return tab.update["side"], tab.update["pass_to"]


def test_a_battle_opens_covered_and_so_does_a_reload(client, battle, tab):
    tab.answer()
    for cover in (tab.greeting, client.tab(battle).greeting):
        assert cover.keys() == {"type", "name", "sides", "pass_to"}


def test_the_next_side_is_sent_nothing_until_it_takes_the_seat(client, tab):
    first, second = play_to_a_change_of_seat(tab)
    updates = [reply for reply in map(json.loads, client.heard) if reply.get("type") == "update"]
    assert {update["side"] for update in updates} == {first}
    assert tab.update["decisions"] == []

    tab.take_seat(second)
    assert (tab.update["side"], tab.ask["side"], tab.update["pass_to"]) == (second, second, None)


def test_a_side_that_sits_down_again_has_its_own_replay(client, battle, tab):
    for _ in range(3):
        _, side = play_to_a_change_of_seat(tab)
        tab.take_seat(side)
    fresh = client.tab(battle)
    fresh.take_seat(side)
    assert tab.moments == fresh.moments


def test_nothing_is_done_or_shown_for_a_side_that_is_not_seated(client, battle, tab):
    _, other = play_to_a_change_of_seat(tab)
    url, before = f"/api/battles/{battle}", client.save(battle)
    refusals = [
        tab.send(type="answer", question=f"{other}:1", answer="pass"),
        tab.send(type="order", side=other, order=tab.update["orders"][0]["id"], on=False),
        client.http.post(f"{url}/plan", json={"question": f"{other}:1", "steps": []}).json(),
        client.http.get(f"{url}/layers/{other}.1?side={other}").json(),
    ]
    assert all("has not taken the seat" in refusal["message"] for refusal in refusals)
    assert client.save(battle) == before


def test_only_the_side_that_gave_an_answer_can_undo_it(tab):
    while True:
        first, second = play_to_a_change_of_seat(tab)
        if tab.update["can_undo"]:
            break
        tab.take_seat(second)

    assert not tab.take_seat(second)["can_undo"]
    assert tab.send(type="undo")["type"] == "refusal"
    tab.take_seat(first)
    tab.send(type="undo")
    assert (tab.update["side"], tab.ask["side"], tab.update["pass_to"]) == (first, first, None)


def test_a_bots_view_is_kept_back_until_the_battle_is_over(client):
    tab = client.tab(client.start(DUEL, ["person", "cadet"], turns=1)).wait_for_bots()
    person, bot = tab.update["players"]
    assert (tab.greeting["type"], tab.greeting["side"]) == ("update", person)
    assert "does not show" in tab.take_seat(bot)["message"]

    tab.play_until(lambda update: update["outcome"])
    assert tab.take_seat(bot)["side"] == bot


def test_a_side_is_not_told_of_the_others_stand_ins_and_can_come_back_for_its_ships(client, tab):
    first, second = play_to_a_change_of_seat(tab)
    assert "has not taken the seat" in tab.hand_over(f"{second}.1")["message"]
    tab.take_seat(second)
    ships = [f"{second}.{number}" for number in (1, 2, 3)]
    tab.hand_over(*ships)
    while tab.update["pass_to"] != first:
        tab.receive()

    client.heard.clear()
    assert tab.take_seat(first)["stand_ins"] == {first: {}}
    client.home()
    assert not [text for text in client.heard if f'"{ships[0]}":"cadet"' in text]
    assert "takes over" not in json.dumps(tab.moments)
    tab.take_seat(second)
    assert tab.hand_over(*ships, to="person")["stand_ins"] == {second: {}}
