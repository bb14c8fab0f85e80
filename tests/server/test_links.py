"""No route and no message lets one seat act for, or read as, another."""

import json
import re
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from starhex._server.app import application
from starhex._server.playing.screens import GONE

DUEL = "subspace-ambush"


class Duel:
    def __init__(self, host):
        self.host, self.id = host, host.start(DUEL, ["person", "person"], turns=1)
        self.url = f"/api/battles/{self.id}"
        self.ann = host.invite(self.id, "Ann", "patrol")
        self.bob = host.invite(self.id, "Bob", "raiders")
        self.sam = host.invite(self.id, "Sam", role="spectator")
        self.ref = host.invite(self.id, "Ref", role="referee")


@pytest.fixture
def duel(host):
    return Duel(host)


def idle(*tabs):
    """Whoever is asked does as little as she can."""
    tab = next(tab for tab in tabs if tab.caught_up().update["decisions"])
    ids = [option["id"] for option in tab.ask["options"]]
    tab.answer(next((each for each in ("stop", "pass") if each in ids), ids[0]))


def closing_words(tab):
    *_, last = map(json.loads, iter_until_closed(tab.socket))
    assert tab.socket.close_code == GONE
    return last["message"]


def iter_until_closed(socket):
    with suppress(ConnectionClosed):
        yield from socket


def every_route(host):
    """Found in the application itself, so that a new route cannot be forgotten here."""
    app = application(host.lobby, "0.0.0.0").app
    for route in app.routes:
        for handler in getattr(route, "route_handlers", ()):
            for method in handler.http_methods - {"OPTIONS", "HEAD"}:
                yield method, route.path_format, handler.opt.get("open_to", "the host")


def test_a_route_is_the_hosts_unless_it_is_listed_here(duel):
    open_routes = {(m, path) for m, path, to in every_route(duel.host) if to != "the host"}
    elsewhere = re.compile(r"/(assets|api/(campaigns|tabletop|docs|openapi))\b")
    assert {route for route in open_routes if not elsewhere.match(route[1])} == {
        ("GET", "/"),
        ("GET", "/api"),
        ("GET", "/api/me"),
        ("GET", "/api/rules"),
        ("GET", "/api/rules/search"),
        ("GET", "/api/battles/{battle}/save"),
        ("GET", "/api/battles/{battle}/replay"),
        ("GET", "/api/battles/{battle}/layers/{piece}"),
        ("GET", "/api/battles/{battle}/interventions"),
        ("POST", "/api/battles/{battle}/plan"),
    }


def test_every_route_refuses_a_stranger_and_a_guest_who_is_out_of_her_place(duel):
    host, other = duel.host, duel.host.start()
    strangers = host.holding(None), host.holding("x" * 32), host.holding(duel.ann.key[:-1])
    before = host.save(duel.id), host.save(other)
    for method, path, open_to in every_route(host):
        if open_to == "anyone":
            continue
        # A guest tries the host's routes on her own battle, and the guests' routes on another.
        names = {"battle": other if open_to == "guests" else duel.id}
        names |= {"guest": duel.bob.id, "link": duel.bob.id}
        url = re.sub(r"{(\w+)}", lambda found, names=names: names.get(found[1], "x"), path)
        request = {"params": {"side": "players"}, "json": {"question": "players:1", "steps": []}}
        for caller in strangers:
            assert caller.http.request(method, url, **request).status_code == 401, path
        is_anyones = path in ("/api/me", "/api/rules", "/api/rules/search")
        for caller in () if is_anyones else (duel.ann, duel.ref):
            assert caller.http.request(method, url, **request).status_code == 403, path
    assert (host.save(duel.id), host.save(other)) == before


def test_a_socket_needs_a_link_to_that_battle_and_tells_nothing_of_others(duel):
    real, unreal = duel.host.start(), "0" * 12
    assert "need a link" in duel.host.holding(None).tab(duel.id).greeting["message"]
    assert {duel.ann.tab(each).greeting["message"] for each in (real, unreal)} == {
        "Your link is not for that."
    }


def test_no_message_or_route_acts_for_another_side_or_shows_its_view(duel):
    anns, bobs = duel.ann.tab(duel.id), duel.bob.tab(duel.id)
    while not (bobs.caught_up().update["decisions"] and bobs.ask["plan"]):
        idle(anns, bobs)
    bobs.answer("left")
    question, before = bobs.ask["id"], duel.host.save(duel.id)
    commands = [
        {"type": "answer", "question": question, "answer": "ahead"},
        {"type": "ask-hint", "question": question},
        {"type": "undo", "question": bobs.update["undoes"]},
        {"type": "order", "side": "raiders", "order": "declaring", "on": False},
        {"type": "hand-over", "side": "raiders", "ships": ["raiders.1"], "player": "cadet"},
        {"type": "run-side", "side": "raiders", "player": "referee"},
        {"type": "take-seat", "side": "raiders"},
    ]
    for caller in (duel.ann, duel.sam, duel.ref, duel.host):
        tab, more = caller.tab(duel.id), []
        if caller is not duel.ref:
            more += [
                {"type": "take-seat", "side": "(referee)"},
                {"type": "intervene", "made": 0, "form": "remove", "piece": "raiders.1"},
                {"type": "say", "text": "Hello", "to": "raiders"},
                {"type": "ping", "at": [1, 1], "to": "raiders"},
                {"type": "propose-rewind", "question": bobs.update["landmarks"][0]["question"]},
            ]
        if caller in (duel.ann, duel.sam):
            more += [{"type": "stand-in", "guest": duel.bob.id, "player": "random"}]
        for command in commands + more:
            reply = tab.send(**command)
            assert reply["type"] == "refusal", command
            assert "not understood" not in reply["message"]
        replies = [
            caller.http.post(f"{duel.url}/plan", json={"question": question, "steps": []}),
            caller.http.get(f"{duel.url}/layers/raiders.1?side=raiders"),
            caller.http.get(f"{duel.url}/replay?side=raiders"),
        ]
        assert [reply.status_code for reply in replies] == [400] * 3
    assert duel.host.save(duel.id) == before
    assert duel.bob.http.post(f"{duel.url}/plan", json={"question": question, "steps": []}).json()
    for guest in (duel.ann, duel.sam):
        heard = "".join(guest.heard)
        assert not [
            secret for secret in ("Nightjar", duel.bob.key, duel.host.key) if secret in heard
        ]


def test_mid_battle_a_seat_exports_only_its_own_replay(duel):
    tabs = [guest.tab(duel.id) for guest in (duel.ann, duel.bob)]
    for guest in (duel.ann, duel.sam, duel.ref):
        assert "only its own replay" in guest.http.get(f"{duel.url}/save").json()["message"]
    replay = duel.ann.http.get(f"{duel.url}/replay")
    assert "patrol-replay.json" in replay.headers["content-disposition"]
    watched = duel.host.http.post("/api/replays", content=replay.content).json()
    assert (watched["view"], watched["moments"]) == ("patrol", tabs[0].moments)

    while not tabs[0].update["outcome"]:
        idle(*tabs)
        tabs[0].caught_up()
    assert duel.sam.save(duel.id) == duel.host.save(duel.id)
    assert duel.sam.http.get(f"{duel.url}/replay?side=raiders").json()["view"] == "raiders"


def test_a_renewed_link_closes_its_screens_and_keeps_its_seat(duel):
    tab = duel.bob.tab(duel.id)
    key = duel.host.http.post(f"/api/links/{duel.bob.id}/renew").json()["key"]
    assert "no longer works" in closing_words(tab)
    assert duel.bob.http.get("/api/me").status_code == 401
    assert duel.host.holding(key).tab(duel.id).ask == tab.ask


def test_a_revoked_link_closes_its_screens_and_its_side_goes_to_the_host(duel):
    tab, hosts = duel.bob.tab(duel.id), duel.host.tab(duel.id)
    assert duel.host.http.delete(f"{duel.url}/links/{duel.bob.id}").is_success
    assert "no longer works" in closing_words(tab)
    assert "no longer does" in duel.bob.tab(duel.id).greeting["message"]
    assert (hosts.caught_up().ask, hosts.moments) == (tab.ask, tab.moments)
    names = [
        each["guest"]["name"] for each in duel.host.http.get(f"{duel.url}/links").json()["links"]
    ]
    assert names == ["Ann", "Sam", "Ref"]


def test_links_are_long_outlast_a_restart_and_go_with_their_battle(duel, serve):
    assert min(len(each.key) for each in (duel.ann, duel.host)) >= 32
    again = serve(as_if_on="0.0.0.0")
    assert again.key == duel.host.key
    ann = again.holding(duel.ann.key)
    assert ann.http.get("/api/me").json() == {
        "ticket": {
            "id": duel.ann.id,
            "name": "Ann",
            "place": "battle",
            "at": duel.id,
            "is_referee": False,
        },
        "addresses": [],
    }
    again.http.delete(duel.url)
    assert ann.http.get("/api/me").status_code == 401


def test_a_refused_invitation_leaves_no_link(duel):
    reply = duel.host.http.post(f"{duel.url}/links", json={"name": "Ann", "role": "spectator"})
    assert "already has a seat" in reply.json()["message"]
    assert len(duel.host.lobby.store.tickets.keys("battle", duel.id)) == 4


def test_on_loopback_a_bad_key_is_not_taken_for_the_host_and_nor_is_a_proxys_caller(client):
    assert client.http.get("/api/me").json()["ticket"]["place"] == "server"
    assert client.holding("stale").http.get("/api/home").status_code == 401
    proxied = client.http.get("/api/home", headers={"x-forwarded-for": "192.0.2.7"})
    assert "--public-url" in json.loads(proxied.text)["message"]
