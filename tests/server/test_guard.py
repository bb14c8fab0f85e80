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


def test_every_reply_forbids_framing_and_outside_content(client):
    for path in ["/", "/api/rules", "/nowhere"]:
        policy = client.http.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
        assert "frame-ancestors 'none'" in policy
