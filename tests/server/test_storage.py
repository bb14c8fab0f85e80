import sqlite3
import zlib
from contextlib import closing

import pytest

from starhex._bots import Cadet
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._saves import dumps
from starhex._server.playing.drawing import Easel
from starhex._server.storage import FILE_NAME, StorageError, Store
from starhex._server.storage.database import SCHEMA


def sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        database.execute(statement)


def fail(*_):
    raise ZeroDivisionError


def test_an_answer_that_cannot_be_written_is_refused_and_can_be_given_again(client, tmp_path):
    battle = client.start()
    tab, before = client.tab(battle), client.save(battle)
    full = "CREATE TRIGGER full BEFORE UPDATE ON battles BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    sql(tmp_path / "data", full)
    assert "cannot be written: disk full" in tab.answer()["message"]
    assert client.save(battle) == before
    sql(tmp_path / "data", "DROP TRIGGER full")
    assert tab.answer()["type"] == "update"


def test_a_full_disk_gives_an_error_and_an_intact_battle(client):
    def limit_pages(most):
        with client.lobby.store.database.reading() as database:
            database.execute(f"PRAGMA max_page_count = {most}")  # never below what it has
            return database.execute("PRAGMA integrity_check").fetchall()

    battle = client.start("dogfight", ["person", "person"])
    tab = client.tab(battle)
    limit_pages(1)
    before, reply = client.save(battle), tab.answer()
    while reply["type"] == "update":  # until the pages that it has are used up
        before, reply = client.save(battle), tab.answer()
    assert "database or disk is full" in reply["message"]
    started = client.http.post("/api/import", content=before)
    assert (started.status_code, len(client.home()["battles"])) == (503, 1)
    assert client.save(battle) == before
    assert client.tab(battle).moments == tab.moments

    assert limit_pages(10**6) == [("ok",)]
    assert tab.answer()["type"] == "update"


def test_a_link_is_not_kept_if_its_seat_cannot_be(client, tmp_path):
    battle = client.start()
    full = "CREATE TRIGGER full BEFORE UPDATE ON battles BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    sql(tmp_path / "data", full)
    url = f"/api/battles/{battle}/links"
    assert client.http.post(url, json={"name": "Sam", "role": "spectator"}).status_code == 503
    assert client.http.get(url).json()["links"] == []
    assert client.lobby.store.tickets.keys("battle", battle) == {}


def test_a_fault_halfway_through_an_answer_leaves_the_battle_as_it_was(client, monkeypatch):
    battle = client.start()
    tab, before = client.tab(battle), client.save(battle)
    with monkeypatch.context() as patch:
        patch.setattr(Match, "advance", fail)
        assert "fault of its own" in tab.answer()["message"]
    assert client.save(battle) == before
    assert tab.answer()["type"] == "update"


def test_a_fault_in_drawing_is_refused_in_words_and_never_saved(client, monkeypatch):
    battle = client.start()
    tab, before = client.tab(battle), client.save(battle)
    monkeypatch.setattr(Easel, "update", fail)
    assert "fault of its own" in tab.answer()["message"]
    assert "fault of its own" in client.tab(battle).greeting["message"]
    assert client.save(battle) == before


def test_a_bot_that_fails_says_so_and_resumes_when_the_battle_is_reopened(client, monkeypatch):
    battle = client.start(players=["cadet"])
    with monkeypatch.context() as patch:
        patch.setattr(Cadet, "choose", fail)
        assert "A bot could not answer" in client.tab(battle).receive()["message"]
    assert client.tab(battle).receive()["type"] == "update"


def test_two_servers_on_one_folder_cannot_overwrite_each_other(serve):
    one, other = serve(), serve()
    battle = one.start()
    first, second = one.tab(battle), other.tab(battle)
    first.answer()
    assert second.answer()["type"] == "update"
    assert "Another Starhex" in second.receive()["message"]
    assert (second.moments, second.ask) == (first.moments, first.ask)


def test_a_damaged_row_spoils_only_its_own_battle(client, tmp_path):
    spoilt, sound = client.start(), client.start()
    sql(
        tmp_path / "data", f"UPDATE battles SET save = x'00', listing = x'00' WHERE id = '{spoilt}'"
    )
    assert "damaged" in client.tab(spoilt).greeting["message"]
    assert client.tab(sound).ask
    assert [listed["id"] for listed in client.home()["battles"]] == [sound, spoilt]
    assert client.http.delete(f"/api/battles/{spoilt}").is_success


def test_a_database_from_before_there_were_links_is_brought_up_to_date(serve, tmp_path):
    match = Match.begin(*library().kit(library().scenario("doomsday")), Dice.seeded(1))
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME, isolation_level=None)) as old:
        old.executescript(f"{SCHEMA[0]} {SCHEMA[1]} PRAGMA user_version = 2;")
        save = zlib.compress(dumps(match, {"players": "person"}))
        old.execute("INSERT INTO battles VALUES ('old', 0, x'00', ?)", [save])
    assert serve().invite("old", "Ann", "players").tab("old").ask["id"] == match.open[0].id


def test_a_too_new_database_is_refused_untouched(tmp_path):
    sql(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="newer Starhex: it is version 99"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_corrupt_database_is_refused_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database " * 99)
    with pytest.raises(StorageError, match="damaged: move it aside"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "not a database " * 99


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match=r"file.data.*cannot be opened"):
        Store(tmp_path / "file/data")
