"""The shipyard's routes."""

import pytest

from tests.content.samples import SHIP

YARD = "/api/shipyard"


def test_an_uploaded_ship_can_be_fielded_changed_flown_and_deleted(client):
    work = client.http.post(
        f"{YARD}/upload?name=x.toml", content=SHIP.replace("pea-shooter", "minigun")
    ).json()["work"]
    assert "gnat" in client.home()["scenarios"][0]["muster"]["forces"][0]["hulls"]
    faster = work | {"table": work["table"] | {"drive": 11}}
    assert client.http.post(f"{YARD}/save", json=faster).status_code == 200
    assert client.http.post(f"{YARD}/save", json=work).status_code == 409
    battle = client.http.post(f"{YARD}/fly", json=work).json()["id"]
    assert client.http.delete(f"{YARD}/silent-death/ships/gnat").status_code == 200
    assert b"Trial: Gnat" in client.save(battle)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"game": "../x"}, "There is no game"),
        ({"shelf": "../x"}, "There is no kind of entry"),
        ({"table": {"name": None}}, "A value is empty"),
        ({"table": {"name": "X", "version": 2}}, "version 2"),
        ({"table": {"name": "X"}}, "is missing"),
    ],
)
def test_a_bad_design_is_refused_and_writes_no_entry(client, tmp_path, change, complaint):
    work = client.http.get(f"{YARD}/silent-death/ships").json()["work"]
    reply = client.http.post(f"{YARD}/save", json=work | change)
    assert (reply.status_code, complaint in reply.json()["message"]) == (400, True)
    assert {path.name for path in tmp_path.rglob("*.toml")} <= {"pack.toml"}
