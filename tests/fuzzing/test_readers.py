"""Whatever a file holds, its reader gives something that can be used, or else a clear error."""

import json
import random
import tomllib
import zipfile
from contextlib import contextmanager, suppress
from functools import cache
from io import BytesIO

import msgspec
import pytest
import tomlkit
from hypothesis import given, reject
from hypothesis import strategies as st

from starhex import BadFile, Battle, StarhexError
from starhex._cli import showing as show_command
from starhex._content import library
from starhex._content.folders import SHIPPED
from starhex._core import showing
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._saves import Recording, dump_recording, dumps, envelope, loads
from starhex._shipyard import Workshop
from starhex._spreadsheets import KINDS, exported, records
from tests.fuzzing.spoiling import TALLY, examples, garbled, slips, spliced, splices, spoilt
from tests.spreadsheets.tables import CHART, DOCUMENT, GUNS, MISSILES, Reading, cells, xlsx

SCENARIOS = ["doomsday", "strakha-ambush", "carrier-action", "intercept"]
PACK_FILES = sorted(path.relative_to(SHIPPED) for path in SHIPPED.glob("*/**/*.toml"))


@contextmanager
def read_or_refused(what):
    try:
        yield
    except BadFile as error:
        str(error).encode()  # which a lone surrogate would not survive
        TALLY[what, "refused"] += 1
    else:
        TALLY[what, "read"] += 1


@cache
def match_of(scenario):
    battle, rng = Battle.new(scenario, seed=3), random.Random(3)
    while len(battle._match.history.events) < 25 or not battle.can_undo():
        battle.answer(rng.choice(battle.decision.options))
    return battle._match


@cache
def battle_of(scenario):
    """What a save holds, and slips in it. Most of its bulk is the replay, and most risk is not."""
    battle = json.loads(dumps(match_of(scenario)))["battle"]
    return battle, slips(battle) | slips({"state": battle["state"]})


@cache
def spoilt_replays(scenario):
    side = (match := match_of(scenario)).sides[0]
    moments = showing.Reel(side).moments(match)[:4]
    recording = Recording(
        side, showing.view(match, side).chart, moments, show_command.outcome_of(match)
    )
    return garbled(json.loads(dump_recording(recording)))


@pytest.fixture
def show(tmp_path):
    def run(data):
        (tmp_path / "file.json").write_bytes(data)
        show_command.show(tmp_path / "file.json")

    return run


@examples(30)
@given(st.sampled_from(SCENARIOS), st.data())
def test_a_save_that_was_edited_and_sealed_again(show, scenario, data):
    battle, some_slips = battle_of(scenario)
    try:
        save = envelope.seal(msgspec.json.encode(spoilt(battle, data.draw(some_slips))))
    except UnicodeEncodeError:
        reject()
    with read_or_refused("re-sealed saves"):
        show(save)
        again = dumps(*loads(save))
        assert dumps(*loads(again)) == again


@examples(15)
@given(st.data())
def test_a_save_whose_bytes_were_spoilt(show, data):
    save = dumps(match_of("doomsday"))
    with read_or_refused("spoilt saves"):
        show(spliced(save, data.draw(splices(save[:200]) | splices(save))))


@examples(30)
@given(st.sampled_from(SCENARIOS[::2]), st.data())
def test_a_replay_file(show, scenario, data):
    with read_or_refused("replay files"):
        show(data.draw(spoilt_replays(scenario)))


@examples(12)
@given(st.sampled_from(PACK_FILES), st.data())
def test_a_pack_that_changes_a_shipped_file(tmp_path_factory, file, data):
    text = (SHIPPED / file).read_bytes()
    if data.draw(st.booleans()):
        text = spliced(text, data.draw(splices(text)))
    else:
        table = tomllib.loads(text.decode())
        try:
            text = tomlkit.dumps(spoilt(table, data.draw(slips(table)))).encode()
        except (TypeError, ValueError):  # TOML has no way to write it
            reject()
    folder, (pack, *rest) = tmp_path_factory.mktemp("pack"), file.parts
    manifest = {"id": "house", "name": "House", "game": library().pack(pack).game}
    (folder / "pack.toml").write_text(tomlkit.dumps(manifest | {"builds_on": [pack]}))
    folder.joinpath(*rest).parent.mkdir(exist_ok=True)
    folder.joinpath(*rest).write_bytes(text)
    with read_or_refused("pack files"):
        if (loaded := library([folder])).skipped:
            raise BadFile(*loaded.skipped[folder])
        theirs = [entry for entry in loaded.scenarios if entry.pack == pack]
        scenario = data.draw(st.sampled_from([entry.value for entry in theirs]))
        showing.view(Match.begin(*loaded.kit(scenario), Dice.seeded(1)), scenario.sides[0].id)


@cache
def tables():
    exports = [exported(k, records(library(), k, None)[:4], "csv") for k in KINDS]
    return [*exports, *(text.encode() for text in (GUNS, MISSILES, CHART, DOCUMENT))]


@pytest.fixture
def read_table(tmp_path):
    def read(data):
        reading = Reading(Workshop(tmp_path), data, None)
        reading.made.shown()
        if reading.report.problems:
            raise BadFile(*reading.report.problems)
        with suppress(StarhexError):  # it may want an answer, or a title
            tomllib.loads(reading.made.text())

    return read


@examples(20)
@given(st.data())
def test_a_table_as_csv_or_pasted(read_table, data):
    text = data.draw(st.sampled_from(tables()))
    with read_or_refused("tables"):
        read_table(spliced(text, data.draw(splices(text))))


@examples(10)
@given(st.data())
def test_a_workbook_with_a_part_spoilt(read_table, data):
    with zipfile.ZipFile(BytesIO(xlsx(Guns=cells(GUNS)))) as sound:
        parts = {name: sound.read(name) for name in sound.namelist() if "core" not in name}
    name = data.draw(st.just("xl/worksheets/sheet1.xml") | st.sampled_from(sorted(parts)))
    parts[name] = spliced(parts[name], data.draw(splices(parts[name])))
    with zipfile.ZipFile(file := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    with read_or_refused("workbooks"):
        read_table(file.getvalue())


@examples(6)
@given(st.data())
def test_a_workbook_with_any_values_in_its_cells(read_table, data):
    rows = cells(GUNS)
    words = st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"]))
    values = st.integers() | st.floats() | st.booleans() | st.datetimes() | st.times() | words
    for row in data.draw(st.lists(st.sampled_from(rows[2:12]), min_size=1, max_size=3)):
        row[data.draw(st.sampled_from(range(len(row))))] = data.draw(values)
    with read_or_refused("workbooks"):
        read_table(xlsx(Guns=rows))
