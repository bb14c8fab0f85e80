"""Each stated limit at its edge, by every way in."""

import asyncio
import json
import zipfile
from base64 import b64encode
from io import BytesIO

import pytest
import tomlkit
from websockets.exceptions import ConnectionClosed

from starhex import BadFile, Battle
from starhex._cli import main
from starhex._core import showing
from starhex._saves import contents, dumps, loads
from starhex._server.access import rates
from starhex._server.app import application
from tests.content.samples import GUN, house
from tests.saves.test_format import resealed
from tests.spreadsheets.tables import GUNS, cells, xlsx

MB = 1_000_000
PERSONS = {"blue": "person", "red": "person"}


def scenario(ships=(1, 1), **more):
    def side(name, edge, count):
        return {"id": name, "name": name, "edge": edge, "ships": [{"ship": "tinker"}] * count}

    sides = [side("blue", "west", ships[0]), side("red", "east", ships[1])]
    return {"name": "Vast", "game": "silent-death", "sides": sides, **more}


def refusal(reply, status=400):
    assert reply.status_code == status, reply.text
    return reply.json()["message"]


@pytest.fixture
def starhex(tmp_path, capsys):
    """Gives a command's exit code, and all that it printed."""

    def run(*words):
        with pytest.raises(SystemExit) as stopped:
            main([*map(str, words), "--data", str(tmp_path / "unused")])
        return stopped.value.code, "".join(capsys.readouterr())

    return run


def test_200_ships_on_a_200_by_200_map_can_be_played_exported_and_imported(client):
    vast = scenario((100, 100), columns=200, rows=200)
    battle = client.http.post("/api/battles", json={"scenario": vast, "players": PERSONS}).json()
    tab = client.tab(battle["id"]).play_to_a_move()
    assert tab.answer("ahead")["type"] == "update"
    copy = client.http.post("/api/import", content=client.save(battle["id"])).json()
    again = client.tab(copy["id"])
    assert again.ask == tab.ask
    assert len({piece["id"] for each in again.moments for piece in each["scene"]["pieces"]}) == 200


@pytest.mark.parametrize(
    "beyond", [{"columns": 201}, {"rows": 201}, {"ships": (100, 101)}, {"ships": (201, 1)}], ids=str
)
def test_one_hex_or_one_ship_more_is_refused(client, starhex, tmp_path, beyond):
    wanted = {"scenario": scenario(**beyond), "players": PERSONS}
    assert "200" in refusal(client.http.post("/api/battles", json=wanted))
    (file := tmp_path / "vast.toml").write_text(tomlkit.dumps(scenario(**beyond)))
    for command in ("check", "run"):
        code, said = starhex(command, file)
        assert (code, "at most 200" in said) == (1, True), said


def more_ships(battle):
    ships = battle["state"]["position"]["board"]["ships"]
    ships |= {f"red.{n}": ships["red.1"] | {"id": f"red.{n}"} for n in range(3, 200)}


def a_longer_list(battle):
    for side in battle["kit"]["scenario"]["sides"]:
        side["ships"] *= 51


@pytest.mark.parametrize(
    "claim", [lambda b: b["kit"]["scenario"].update(rows=201), more_ships, a_longer_list]
)
def test_a_save_cannot_claim_more(client, claim):
    save = resealed(client.save(client.start("guns-only", ["person", "person"])), claim)
    assert "200" in refusal(client.http.post("/api/import", content=save))


def test_a_replay_cannot_claim_a_larger_map(client):
    replay = client.http.get(f"/api/battles/{client.start()}/replay").json()
    replay["chart"]["columns"] = 201
    assert "200 hexes" in refusal(client.http.post("/api/replays", json=replay))


def test_a_pack_file_may_be_2_mb(client, starhex, tmp_path):
    def padded(size):
        return f"{GUN}#".ljust(size).encode()

    file = house(tmp_path / "house", {"weapons/pea.toml": ""}) / "weapons" / "pea.toml"
    file.write_bytes(padded(2 * MB))
    assert starhex("check", file)[0] == 0
    file.write_bytes(padded(2 * MB + 1))
    assert "limit of 2 MB" in starhex("check", file)[1]

    def upload(content):
        return client.http.post("/api/shipyard/upload", content=content)

    assert upload(padded(2 * MB)).status_code == 201
    assert "limit of 2 MB" in refusal(upload(iter([padded(2 * MB), b" "])), 413)  # in chunks
    assert client.announce("/api/shipyard/upload", 2 * MB + 1) == 413


def test_a_save_may_be_50_mb(client, starhex, tmp_path):
    full = client.save(client.start()).ljust(50 * MB)
    assert client.http.post("/api/import", content=full).status_code == 201
    in_chunks = client.http.post("/api/import", content=iter([full, b" "]))
    assert "limit of 50 MB" in refusal(in_chunks, 413)
    assert {client.announce(to, 50 * MB + 1) for to in ("/api/import", "/api/replays")} == {413}
    with (file := tmp_path / "save.json").open("wb") as sparse:
        sparse.truncate(50 * MB + 1)
    assert "limit of 50 MB" in starhex("show", file)[1]


def test_a_small_save_never_unpacks_to_much_more_than_50_mb():
    def bloat(battle):
        frames = battle["replay"]["players"]
        frames[-1][1].append([["phase"], "x" * MB])
        frames += [[frames[-1][0], []]] * 10_000  # which would be 10 GB

    save = resealed(dumps(Battle.new("doomsday", seed=1)._match), bloat)
    frames = loads(save)[0].history.frames["players"]
    assert len(save) < 2 * MB
    assert sum(len(frame.position) for frame in frames) < 50 * MB


def test_a_replay_that_is_cut_down_to_fit_keeps_its_log_and_its_end(monkeypatch):
    battle = Battle.new("dogfight", seed=1)
    for _ in range(40):
        battle.answer(battle.decision.options[0])
    monkeypatch.setattr(contents, "MOST_BYTES", 100_000)
    whole, cut = battle._match, loads(dumps(battle._match))[0]
    assert 3 < len(cut.history.frames["blue"]) < len(whole.history.frames["blue"]) / 2
    monkeypatch.undo()
    for match in (cut, loads(dumps(cut))[0]):
        assert match.history.frames["blue"][-1].kept == whole.history.frames["blue"][-1].kept
        moments = showing.Reel("blue").moments(match)
        assert [line for each in moments for line in each.lines] == battle.view("blue").log


def tell_it_over_and_over(battle):
    battle["replay"]["blue"] += [[0, []], [len(battle["events"]), []]]


def fly_for_ever(battle):
    for sheet in battle["kit"]["sheets"].values():
        sheet.get("modes", [sheet])[0]["top" if "modes" in sheet else "drive"] = 10**8


def be_better_than_new(battle):
    board = battle["state"]["position"]["board"]
    for ship in board.get("ships", {}).values():
        ship["drive_drained"] = -(10**8)
    for unit in board.get("units", {}).values():
        unit["mp_lost"] = [-(10**8)]


def roll_a_bucketful(battle):
    for sheet in battle["kit"]["sheets"].values():
        sheet["skills"]["gunnery"]["dice"] = 10**8


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("guns-only", tell_it_over_and_over),
        ("guns-only", fly_for_ever),
        ("nebula-duel", fly_for_ever),
        ("guns-only", be_better_than_new),
        ("nebula-duel", be_better_than_new),
        ("nebula-duel", roll_a_bucketful),
    ],
)
def test_a_save_cannot_set_its_reader_an_endless_task(name, edit):
    with pytest.raises(BadFile, match="damaged"):
        loads(resealed(dumps(Battle.new(name, seed=1)._match), edit))


def test_a_table_may_be_2_mb_and_a_workbook_10_mb_unpacked(client):
    def preview(data):
        return client.http.post(
            "/api/spreadsheets/preview", json={"data": b64encode(data).decode()}
        )

    def workbook(padding, packing):
        with zipfile.ZipFile(file := BytesIO(xlsx(Guns=cells(GUNS))), "a", packing) as archive:
            archive.writestr("padding", bytes(padding))
        return file.getvalue()

    room = 2 * MB - len(workbook(0, zipfile.ZIP_STORED))
    assert preview(workbook(room - 100, zipfile.ZIP_STORED)).json()["problems"] == []
    assert "limit of 2 MB" in refusal(preview(bytes(2 * MB + 1)))
    assert "10 MB once it is unpacked" in refusal(preview(workbook(10 * MB, zipfile.ZIP_DEFLATED)))


def test_a_command_may_be_64_kb_however_well_it_is_compressed(client):
    tab = client.tab(client.start())
    assert tab.socket.protocol.extensions
    answer = {"type": "answer", "question": tab.ask["id"], "answer": tab.ask["options"][0]["id"]}
    full = json.dumps(answer).ljust(64 * 1024)
    for beyond in (f"{full} ", [full, " "], "é" * 32_769):
        tab.socket.send(beyond)
        assert tab.receive()["message"] == "A command may be at most 64 KB."
    tab.socket.send(full)
    assert tab.receive()["type"] == "update"
    tab.socket.send(" " * 2 * MB)
    with pytest.raises(ConnectionClosed, match="1009"):
        tab.receive()


def test_a_body_that_is_not_the_callers_to_send_is_refused_unread(host):
    ann = host.invite(host.start(), "Ann", "players")
    assert host.holding(None).announce("/api/import", 50 * MB) == 401
    assert ann.announce("/api/import", 50 * MB) == 403


def test_an_upload_that_breaks_off_is_no_fault_of_the_servers(client, caplog):
    scope = {"type": "http", "method": "POST", "path": "/api/import", "query_string": b""}
    scope |= {"headers": [(b"host", b"localhost")], "state": {}}
    heard, said = asyncio.Queue(), asyncio.Queue()
    heard.put_nowait({"type": "http.disconnect"})
    asyncio.run(application(client.lobby)(scope, heard.get, said.put))
    assert (said.get_nowait()["status"], caplog.text) == (400, "")


@pytest.fixture
def clock(monkeypatch):
    """It stands still until the test moves it."""
    now = [0.0]
    monkeypatch.setattr(rates, "monotonic", lambda: now[0])
    return now


def test_each_socket_may_send_a_burst_and_then_40_commands_a_second(host, clock):
    def taken(tab, count):
        for _ in range(count):
            tab.socket.send("{}")
        return sum("40 requests a second" not in tab.receive()["message"] for _ in range(count))

    ann = host.invite(battle := host.start(), "Ann", "players")
    first, second = ann.tab(battle), ann.tab(battle)
    assert (taken(first, 205), taken(second, 5)) == (200, 5)
    clock[0] += 1
    assert taken(first, 45) == 40


def test_one_callers_flood_of_requests_holds_nobody_else_up(host, clock, monkeypatch):
    ann = host.invite(battle := host.start(), "Ann", "players")
    monkeypatch.setattr(rates, "BURST", 5)
    for caller, usual in [(host.holding("guess"), 401), (ann, 200)]:
        replies = [caller.http.get("/api/me") for _ in range(6)]
        assert [reply.status_code for reply in replies] == [usual] * 5 + [429]
        assert replies[-1].headers["retry-after"] == "1"
    assert "Wait a moment" in ann.tab(battle).greeting["message"]
    assert host.http.get("/api/me").status_code == 200
    clock[0] += 1
    assert ann.tab(battle).greeting["type"] == "update"
