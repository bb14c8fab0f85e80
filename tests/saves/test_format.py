import json
import os
import random

import msgspec
import pytest

from starhex import BadFile, Battle
from starhex._content import shelving
from starhex._core.match import Match
from starhex._saves import MOST_BYTES, dumps, envelope, load, loads, save


@pytest.fixture(scope="module")
def match():
    """A battle in mid-turn, with an answer that can be undone."""
    battle, rng = Battle.new("doomsday", seed=3), random.Random(3)
    while len(battle._match.history.events) < 40 or not battle.can_undo():
        battle.answer(rng.choice(battle.decision.options))
    return battle._match


@pytest.fixture(scope="module")
def data(match):
    return dumps(match, {"players": "cadet"})


def resealed(data, edit):
    """A save that was edited by someone who then mended the checksum."""
    battle = json.loads(data)["battle"]
    edit(battle)
    return envelope.seal(msgspec.json.encode(battle))


def test_a_save_is_plain_versioned_json(data):
    saved = json.loads(data)
    assert list(saved) == ["format", "version", "checksum", "battle"]
    assert (saved["format"], saved["version"]) == ("starhex-save", 1)


def test_a_loaded_battle_is_the_same_and_saves_to_the_same_bytes(match, data):
    loaded, players = loads(data)
    assert (loaded.kit, loaded.state, loaded.history) == (match.kit, match.state, match.history)
    assert dumps(loaded, players) == data


def test_saving_often_gives_the_same_bytes_as_saving_once():
    often, once = (Battle.new("dogfight", seed=5) for _ in "12")
    for count in range(60):
        for battle in (often, once):
            battle.answer(battle.decision.options[0])
            if count % 7 == 0 and battle.can_undo():
                battle.undo()
        dumps(often._match)
    assert dumps(often._match) == dumps(once._match)


def test_opening_runs_no_rule_and_reads_no_pack(match, data, monkeypatch):
    monkeypatch.delattr(Match, "advance")
    monkeypatch.delattr(shelving, "_shipped")
    assert loads(data)[0].state == match.state


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_editor_may_change_the_layout(data, encoding):
    text = json.dumps(json.loads(data), indent=4).replace("\n", "\r\n")
    assert dumps(*loads(text.encode(encoding))) == data


def test_any_changed_byte_or_lost_end_is_refused(data):
    rng = random.Random(1)
    for at in [*range(120), *rng.sample(range(len(data) - 1), 150)]:
        flipped = data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :]
        for damaged in (flipped, data[:at]):
            with pytest.raises(BadFile, match=r"^old\.json: .*(damaged|empty|newer)"):
                loads(damaged, "old.json")


def test_a_too_new_save_says_so_whatever_else_it_holds():
    with pytest.raises(BadFile, match=r"newer Starhex: its format is version 2\b"):
        loads(b'{"format": "starhex-save", "version": 2, "something": "else"}')


@pytest.mark.parametrize(
    "junk", [b"[]", b"{}", b"\x89PNG\r\n", b"name = 1", b"[" * 99_999], ids=len
)
def test_some_other_file_is_not_a_save(junk):
    with pytest.raises(BadFile, match="not a Starhex save"):
        loads(junk)


@pytest.mark.parametrize(
    "edit",
    [
        lambda battle: battle.pop("kit"),
        lambda battle: battle["state"].update(agenda=[]),
        lambda battle: battle["state"].update(agenda=[{"step": "unheard-of"}]),
        lambda battle: battle["state"].update(asked={}),
        lambda battle: battle["events"][0].update(tag="unheard-of"),
        lambda battle: battle["replay"]["players"].pop(0),
        lambda battle: battle["undo"][0].update(state=None),
    ],
)
def test_parts_that_do_not_fit_are_damage_even_with_a_good_checksum(data, edit):
    with pytest.raises(BadFile, match="damaged"):
        loads(resealed(data, edit))


def test_a_save_of_an_unknown_game_names_it(data):
    with pytest.raises(BadFile, match="no game 'chess'"):
        loads(resealed(data, lambda battle: battle.update(game="chess")))


def test_an_older_save_is_migrated(data, monkeypatch):
    monkeypatch.setattr(envelope, "MIGRATIONS", [lambda battle: battle | {"players": {"a": "b"}}])
    match, players = loads(data)
    assert players == {"a": "b"}
    assert json.loads(dumps(match))["version"] == 2


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(BadFile, match="limit of 50 MB"):
        load(tmp_path / "huge.json")


def test_a_failed_write_leaves_the_old_file_and_no_litter(match, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "save.json"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadFile, match="cannot be written: No space left"):
        save(path, match)
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_save_never_replaces_a_folder(match, tmp_path):
    with pytest.raises(BadFile, match="cannot replace a folder"):
        save(tmp_path, match)
