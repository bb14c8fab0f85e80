import json
import shutil
from random import Random

import pytest

from starhex._content import library
from starhex._core.errors import BadFile, StarhexError
from starhex._tabletop import loads, mat, supplies
from starhex._tabletop.messages import MatJoin, MatPress
from tests.content.samples import MANIFEST
from tests.tabletop.thumb import Thumb, keys_in

OVERBUILT = 'name = "Brick"\ntons = 50\ncrew = 1\ndrive = 20\ndv = 16\ndr = 3\n'
PRINTED = """
name = "Relic"
tons = 100
crew = 1
drive = 10
dv = 12
dr = 0
bpv = 9
tracks = ["D10 * D4 X"]
criticals = { name = "Own", dice = [2, 2], results = [{ rolls = [2, 3, 4], text = "a rattle" }] }
"""
DECK = """
name = "Lurch"
kind = "swarm"
cards = [{ title = "Again", draw = true, copies = 2 }, { title = "Lurch", move = 3 }]
"""


@pytest.fixture
def packs(tmp_path):
    files = {
        "pack": MANIFEST,
        "ships/brick": OVERBUILT,
        "ships/relic": PRINTED,
        "decks/lurch": DECK,
    }
    for name, text in files.items():
        (path := tmp_path / "house" / f"{name}.toml").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return [tmp_path]


def test_a_user_s_own_designs_are_welcome_and_outlast_their_files(packs):
    assert {h.id for h in supplies(library(packs)).muster.hulls if h.illegal} == {"brick"}
    table = Thumb(deck="lurch", players=["brick"], cards=["relic"], packs=packs)
    (packs[0] / "house/ships/brick.toml").write_text(OVERBUILT.replace("20", "18"))
    table.tap(MatJoin("players", "brick"))
    shutil.rmtree(packs[0] / "house")
    table.packs = ()
    assert [table.stat(name, "Drive") for name in ("Brick", "Brick 2")] == [20, 18]
    table.hit("Relic", 2)
    table.press("Roll for me")
    assert table.news[0] == "Critical hit on Relic: a rattle."
    table.stack(["Again"], ["Again", "Lurch"])
    for label in ("Flip", "Play another", "Play another"):
        table.press(label)
    assert list(table.card) == ["Move 0 hexes"]


@pytest.mark.parametrize(
    ("wanted", "fault"),
    [
        ({}, "Add a ship first"),
        ({"scenario": "nebula-duel"}, "no scenario 'nebula-duel'"),
        ({"scenario": "swarm", "deck": "swarm"}, "its own ships and deck"),
        ({"blue": ["salamandr"]}, "Did you mean 'salamander'"),
        ({"green": ["tinker"]}, "no side 'green'"),
        ({"deck": "doomsday", "players": ["tinker"]}, "needs a ship to fly"),
        ({"deck": "doomsday", "cards": ["tinker"]}, "cannot field a Tinker"),
        ({"deck": "doomsday", "cards": ["corvid"] * 2}, "at most 1 ship"),
        ({"deck": "swarm", "cards": ["gadfly"] * 31}, "has 30 cards"),
        ({"blue": ["gadfly"] * 61}, "at most 60 ships"),
    ],
)
def test_a_table_that_cannot_be_set_up_says_why(wanted, fault):
    with pytest.raises(StarhexError, match=fault):
        Thumb(**wanted)


def test_a_stored_table_that_is_too_new_or_damaged_says_so():
    stored = json.loads(Thumb("swarm").stored)
    with pytest.raises(BadFile, match="newer Starhex: its format is version 2"):
        loads(json.dumps(stored | {"version": 2}).encode(), "table")
    with pytest.raises(BadFile, match="damaged"):
        loads(json.dumps(stored | {"state": {}}).encode(), "table")


def test_a_long_game_forgets_its_oldest_lines_and_undoes_its_latest(monkeypatch):
    monkeypatch.setattr(mat, "MOST_UNDONE", 2)
    monkeypatch.setattr(mat, "MOST_EVENTS", 4)
    table = Thumb(blue=["gadfly"])
    for _ in range(8):
        table.end_turn()
    table.undo()
    table.undo()
    assert ([line.text for line in table.view.log], table.view.can_undo) == (
        ["Turn 6", "Turn 7"],
        False,
    )


@pytest.mark.parametrize("scenario", [each.id for each in supplies(library()).scenarios])
def test_every_button_that_is_offered_works_and_can_be_undone(scenario):
    table, random = Thumb(scenario), Random(scenario)
    for _ in range(12):
        view, ship = table.view, random.choice(table.view.ships)
        if not (view.question or ship.sheet.fate) and random.random() < 0.4:
            table.hit(ship.sheet.name, 12, ship.aspects[0].id if ship.aspects else "")
        else:
            parts = [view.question] if view.question else [ship, view.flip, view.end_turn]
            table.tap(MatPress(random.choice([key.id for key in keys_in(parts) if key.id])))
    table.undo()
    assert table.view == view
