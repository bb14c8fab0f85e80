import socket
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

FOREIGN_ORIGINS = ["http://elsewhere.invalid", "null", "http://127.0.0.1:1", "http://127.0.0.1"]


def status_for(client, host):
    return client.http.get("/api/rules", headers={"host": host}).status_code


def test_only_loopback_names_are_answered(client):
    ours = ["localhost", "LOCALHOST:9", "127.0.0.1:9", "[::1]:9"]
    theirs = ["elsewhere.invalid", "localhost.elsewhere.invalid", "192.0.2.7", "a@localhost", "[:"]
    assert {status_for(client, host) for host in ours} == {200}
    assert {status_for(client, host) for host in theirs} == {403}


def test_another_host_is_answered_when_the_server_listens_there(serve):
    client = serve(as_if_on="Table.invalid")
    assert status_for(client, "table.invalid:8642") == 200
    assert status_for(client, "elsewhere.invalid") == 403


def test_a_wildcard_answers_to_addresses_but_not_to_names(serve):
    client = serve(as_if_on="0.0.0.0")
    assert status_for(client, "192.0.2.7:8642") == status_for(client, "[2001:db8::7]") == 200
    assert status_for(client, "elsewhere.invalid") == 403


def test_a_foreign_page_cannot_change_anything(client):
    battle = client.start()
    for origin in FOREIGN_ORIGINS:
        headers = {"origin": origin}
        deleted = client.http.delete(f"/api/battles/{battle}", headers=headers)
        imported = client.http.post("/api/import", content=client.save(battle), headers=headers)
        assert deleted.status_code == imported.status_code == 403
        assert "its own page only" in deleted.json()["message"]
    assert [listed["id"] for listed in client.home()["battles"]] == [battle]


def test_only_our_own_page_can_open_a_socket(client):
    battle = client.start()
    for origin in FOREIGN_ORIGINS:
        with pytest.raises(InvalidStatus, match="403"):
            client.socket(battle, origin=origin)
    assert '"update"' in client.socket(battle, origin=client.url.rstrip("/")).recv()


def test_a_name_pointed_at_loopback_cannot_open_a_socket(client):
    url = f"ws://elsewhere.invalid/api/battles/{client.start()}/socket"
    with (
        socket.create_connection(("127.0.0.1", urlsplit(client.url).port)) as to_our_server,
        pytest.raises(InvalidStatus, match="403"),
        connect(url, sock=to_our_server, origin="http://elsewhere.invalid", proxy=None),
    ):
        pass


def test_a_proxy_may_pass_on_its_own_name_or_ours(serve):
    client = serve(public_url="https://table.invalid/")
    for host in ["table.invalid", "127.0.0.1:8642"]:
        for origin, status in [("https://table.invalid", 200), ("https://table.invalid:8", 403)]:
            reply = client.http.get("/api/me", headers={"host": host, "origin": origin})
            assert reply.status_code == status


def test_a_proxy_that_was_not_declared_lets_nobody_in_as_the_host(client):
    refused = client.http.get("/api/home", headers={"x-forwarded-for": "192.0.2.7"})
    assert (refused.status_code, refused.headers["www-authenticate"]) == (401, "Bearer")
    assert "--public-url" in refused.json()["message"]


def test_every_reply_forbids_framing_and_outside_content(client):
    for path in ["/", "/api/rules", "/nowhere"]:
        headers = client.http.get(path).headers
        policy = dict(p.partition(" ")[::2] for p in headers["content-security-policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert policy.get("script-src", "'self'") == "'self'"
        assert headers["referrer-policy"] == "same-origin"


def test_what_the_api_says_is_neither_stored_nor_run(host):
    for caller in (host, host.holding(None)):
        headers = caller.http.get("/api/me").headers
        assert headers["cache-control"] == "no-store"
        assert "sandbox" in headers["content-security-policy"]
