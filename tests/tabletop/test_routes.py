from concurrent.futures import ThreadPoolExecutor

from tests.server.test_storage import sql

TABLES = "/api/tabletop/tables"
FLIP = {"revision": 0, "tap": {"do": "press", "key": "cards/Flip card 1 of 3"}}


def set_up(client, scenario="doomsday"):
    created = client.http.post(TABLES, json={"scenario": scenario}).raise_for_status()
    return f"{TABLES}/{created.json()['id']}"


def test_a_tap_sent_many_times_at_once_is_taken_once_and_is_there_for_the_next_server(serve):
    client = serve()
    table = set_up(client)
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: client.http.post(table, json=FLIP), range(4)))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    view = serve().http.get(table).json()
    assert view == next(reply.json() for reply in replies if reply.is_success)
    assert client.http.get(table, params={"seen": view["revision"]}).json() is None


def test_a_refused_tap_changes_nothing(client, tmp_path):
    table = set_up(client)
    before = client.http.get(table).json()
    hit = {"do": "hit", "ship": "players.1", "points": 5, "harm": "weapon", "aspect": ""}
    for tap, fault in [
        (hit | {"points": -1}, "$.tap.points"),
        (hit | {"points": 0}, "at least 1"),
        (hit | {"ship": "nobody"}, "no ship 'nobody'"),
        (hit | {"harm": "wepon"}, "Did you mean 'weapon'"),
        (hit | {"aspect": "rear"}, "It has one track"),
        ({"do": "mark", "ship": "players.1", "track": 1, "crossed": 1}, "no such box"),
        ({"do": "join", "side": "machine", "ship": "corvid"}, "at most 1 ship"),
    ]:
        reply = client.http.post(table, json={"revision": 0, "tap": tap})
        assert (reply.status_code, fault in reply.json()["message"]) == (400, True), reply.text
    full = "CREATE TRIGGER t BEFORE UPDATE ON tabletops BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    sql(tmp_path / "data", full)
    assert "disk full" in client.http.post(table, json=FLIP).json()["message"]
    assert client.http.get(table).json() == before


def test_a_damaged_table_spoils_no_other_and_can_be_cleared_away(client, tmp_path):
    spoilt, sound = set_up(client), set_up(client, "swarm")
    spoil = "UPDATE tabletops SET save = x'00', listing = x'00' WHERE id = '{}'"
    sql(tmp_path / "data", spoil.format(spoilt.rpartition("/")[2]))
    assert "damaged" in client.http.get(spoilt).json()["message"]
    assert [row["name"] for row in client.http.get(TABLES).json()] == [
        "The Swarm",
        "A damaged table",
    ]
    assert client.http.delete(spoilt).is_success
    assert [client.http.get(each).status_code for each in (spoilt, sound)] == [404, 200]
