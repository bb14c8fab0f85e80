"""Presence, chat and pings."""

import pytest

from starhex._server.storage import chat


@pytest.fixture
def battle(host):
    return host.start("strakha-ambush", ["person", "person"])


@pytest.fixture
def guests(host, battle):
    return {
        "Ann": host.invite(battle, "Ann", "confed", "confed.1"),
        "Bob": host.invite(battle, "Bob", "confed"),
        "Cy": host.invite(battle, "Cy", "kilrathi"),
        "Sam": host.invite(battle, "Sam", role="spectator"),
        "Ref": host.invite(battle, "Ref", role="referee"),
    }


def people(tab):
    return {person["name"]: person for person in tab.company["people"]}


def said(tab):
    return [line["text"] for line in tab.caught_up().chat]


def test_everyone_sees_who_comes_and_goes_but_not_who_flies_the_enemys_ships(guests, battle):
    ann, cy = guests["Ann"].tab(battle), guests["Cy"].tab(battle)
    ann.hear_until(lambda: ann.company and people(ann)["Cy"]["is_here"])
    assert [name for name, person in people(ann).items() if person["is_here"]] == ["Ann", "Cy"]
    assert [people(ann)[name]["ships"] for name in ("Ann", "Bob", "Cy")] == [
        ["confed.1"],
        ["confed.2"],
        None,
    ]
    cy.socket.close()
    ann.hear_until(lambda: not people(ann)["Cy"]["is_here"])


def test_a_side_is_heard_by_itself_and_the_referee_then_and_later(guests, battle):
    tabs = {name: guest.tab(battle) for name, guest in guests.items()}
    remarks = [("Ann", "confed", "Flank left"), ("Sam", "(spectator)", "Dull"), ("Cy", "", "<b>Hi")]
    for name, to, text in remarks:
        tabs[name].post(type="say", text=f" {text}\n", to=to)
        tabs[name].caught_up()
    tabs["Ann"].post(type="ping", at=[3, 3], to="confed")
    heard = {
        "Ann": ["Flank left", "<b>Hi"],
        "Bob": ["Flank left", "<b>Hi"],
        "Cy": ["<b>Hi"],
        "Sam": ["Dull", "<b>Hi"],
        "Ref": ["Flank left", "Dull", "<b>Hi"],
    }
    assert {name: said(tab) for name, tab in tabs.items()} == heard
    assert {name: said(guest.tab(battle)) for name, guest in guests.items()} == heard
    assert [name for name, tab in tabs.items() if tab.pings] == ["Ann", "Bob", "Ref"]


def test_bad_remarks_are_refused_and_a_flood_pushes_out_only_its_own_channel(
    guests, battle, monkeypatch
):
    monkeypatch.setattr(chat, "MOST_LINES", 2)
    ann = guests["Ann"].tab(battle)
    assert "nothing to say" in ann.send(type="say", text=" \0", to="")["message"]
    assert "length <= 500" in ann.send(type="say", text="x" * 501, to="")["message"]
    assert "off the map" in ann.send(type="ping", at=[-99, 0], to="")["message"]
    for to, text in [("confed", "Plan"), ("", "1"), ("", "2"), ("", "3")]:
        ann.post(type="say", text=text, to=to)
    ann.caught_up()
    assert said(guests["Bob"].tab(battle)) == ["Plan", "2", "3"]
