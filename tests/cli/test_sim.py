"""`starhex sim`, and users' own bots."""

import json
import os
import re
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from starhex._bots import Ace
from tests.content.samples import MANIFEST, write

SCRIPT = shutil.which("starhex", path=Path(sys.executable).parent)
DUEL = """
name = "Duel"
columns = 12
rows = 8
turns = 4
sides = [
  { id = "blue", name = "Blue", edge = "west", ships = [{ ship = "salamander" }] },
  { id = "red", name = "Red", edge = "east", ships = [{ ship = "salamander" }] },
]
"""


@pytest.fixture(autouse=True)
def folder(starhex, monkeypatch):
    """Holds a short scenario. The bots that a test imports from it are forgotten afterwards."""
    write(Path(), {"duel.toml": DUEL})
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name in ("mine", "hunter"):
        sys.modules.pop(name, None)


def bot(*lines, head="class Mine(starhex.Bot):", choose="def choose(self, view, decision):"):
    body = "".join(f"        {line}\n" for line in lines)
    return f"import starhex\n{head}\n    {choose}\n{body}"


def test_every_game_is_counted_once_by_side_and_by_bot(starhex):
    line = "sim duel.toml --games 5 --seed 1 --bots cadet,Random --jobs 1"
    done = starhex(f"{line} --json").json
    assert done["games"] == done["draws"] + sum(done["wins"].values()) == 5
    assert sum(done["wins_by_bot"].values()) == sum(done["wins"].values())
    assert done["wins_by_bot"]["cadet"] > done["wins_by_bot"]["random"]
    low, high = done["interval"]["red"]
    assert low < done["wins"]["red"] / 5 < high
    shown = starhex(line).out
    assert "5 games, seed 1, played by cadet against random" in shown
    assert re.search(rf"Red +{done['wins']['red']} .* {low:.1%} to {high:.1%}", shown)


def test_the_machines_wins_belong_to_no_bot(starhex):
    done = starhex("sim doomsday --games 2 --seed 1 --bots random --jobs 1 --json").json
    assert (done["wins"], done["wins_by_bot"]) == ({"players": 0, "machine": 2}, {"random": 0})


@pytest.mark.parametrize("command", ["run duel.toml", "sim duel.toml --games 1"])
def test_the_effort_reaches_the_ace(starhex, monkeypatch, command):
    efforts = set()

    def choose(ace, situation):
        efforts.add(ace.effort)
        return situation.waiting.choices[-1].id

    monkeypatch.setattr(Ace, "choose", choose)
    assert starhex(f"{command} --bots ace --effort 3").code == 0
    assert efforts == {3}


def test_workers_play_a_users_bot_and_pack_to_the_same_results(starhex):
    house = {"pack.toml": MANIFEST, "ships/newt.toml": 'based_on = "salamander"\nname = "Newt"'}
    write(Path("house"), house)
    chatty = bot("print('Hm.')", "return self.random.choice(decision.moves() or decision.options)")
    write(Path(), {"mine.py": chatty, "duel.toml": DUEL.replace("salamander", "newt", 1)})
    line = "sim duel.toml --packs house --games 5 --seed 2 --bots mine:Mine,cadet --json --jobs"
    alone = starhex(f"{line} 1").json
    shared = subprocess.run([SCRIPT, *f"{line} 2".split()], capture_output=True, check=True)
    assert json.loads(shared.stdout) | {"seconds": 0} == alone | {"seconds": 0}
    assert re.fullmatch(rb"(Hm\.\s*)+", shared.stderr)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_ends_the_workers_and_reports_the_games_so_far():
    # Batches are handed out as others finish, so by the 15th game some have been counted.
    counting = bot(
        "Mine.games = getattr(Mine, 'games', set()) | {self}",
        "if len(Mine.games) == 15: print('Well under way.')",
        "return decision.options[-1]",
    )
    write(Path(), {"mine.py": counting, "duel.toml": DUEL.replace("turns = 4", "turns = 1")})
    line = "sim duel.toml --games 1000000 --bots mine:Mine --jobs 2 --json"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([SCRIPT, *line.split()], start_new_session=True, **pipes) as sim:
        sim.stderr.readline()
        os.killpg(sim.pid, signal.SIGINT)
        out, err = sim.communicate(timeout=30)  # which waits for the workers' ends of the pipes
    assert sim.returncode == 130
    stopped = r"Stopped after \d+ of 1,000,000 games. The same command goes on from there."
    assert re.fullmatch(stopped, err.replace("Well under way.", "").strip())
    assert json.loads(out)["games"] > 0
    assert not json.loads(out)["finished"]
    (journal,) = Path("data/lab").glob("*.sqlite")
    with closing(sqlite3.connect(journal)) as database:
        assert database.execute("SELECT count(*) FROM games").fetchone() > (0,)


def test_a_bot_that_leaves_everything_to_the_cadet_plays_the_cadets_game(starhex):
    write(Path("bots"), {"mine.py": bot("return super().choose(view, decision)")})
    for name, save in [("bots/mine.py:Mine", "a.json"), ("cadet", "b.json")]:
        starhex(f"run duel.toml --seed 1 --bots {name} --save {save}")
    assert starhex("show a.json --json").json == starhex("show b.json --json").json


def test_a_bot_is_shown_nothing_that_is_hidden_from_its_side(starhex):
    spy = bot("print(view.side, [p.side for p in view.scene.pieces if p.kind == 'ship'])", "exit()")
    write(Path(), {"mine.py": spy})
    done = starhex("run strakha-ambush --seed 1 --bots mine:Mine,cadet")
    assert done.err.splitlines()[0] == "confed ['confed', 'confed']"


def test_a_bots_exception_names_its_line_and_a_game_that_repeats_it(starhex):
    unlucky = bot(
        "if view.side == 'red' and (luck := self.random.random()) < 0.2: raise KeyError(luck)",
        "return decision.options[-1]",
    )
    write(Path(), {"mine.py": unlucky})
    failed = starhex("sim duel.toml --seed 5 --bots mine:Mine,cadet --jobs 1 --json")
    assert (failed.code, failed.out) == (1, "")
    assert re.match(r".*mine.py, line 4: Mine's answer to .* failed.*KeyError", failed.err, re.S)
    again = re.search(r"--seed \d+ --bots cadet,mine:Mine", failed.err)[0]
    assert starhex(f"run duel.toml {again}").err == failed.err


@pytest.mark.parametrize(
    ("name", "source", "code", "message"),
    [
        ("yours:Mine", "", 2, "no module 'yours' in"),
        (":Mine", "", 2, "no module ''"),
        ("yours.py:Mine", "", 2, "no file 'yours.py'"),
        ("json.py:Mine", "", 2, "another module is already called 'json'"),
        ("mine:mine", bot("pass"), 2, "mine.py has no class 'mine'. Did you mean 'Mine'?"),
        ("mine:Mine", bot("pass", choose="def chose(self):"), 2, "needs a method `choose"),
        ("mine:Mine", "\nimport nowhere", 1, "mine.py, line 2: Importing it failed"),
        ("mine:Mine", "\ndef (", 1, 'mine.py", line 2'),
        ("mine:Mine", bot("pass", head="class Mine:"), 1, "must be a subclass of starhex.Bot"),
        ("mine:Mine", bot("pass", choose="def choose(self, view):"), 1, "line 3: Mine needs `def"),
        ("mine:Mine", bot("pass") + "    def __init__(self, x): pass", 1, "with no arguments"),
        ("mine:Mine", bot("pass") + "    def __init__(self): 1 / 0", 1, "line 5: Mine() failed"),
        ("mine:Mine", bot("pass"), 1, "is None, and not one of the decision's options"),
        ("mine:Mine", bot("return decision.path('warp')"), 1, "is not legal"),
        ("mine:Mine", bot("return vars(self).setdefault('o', decision.options[0])"), 1, "earlier"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_in_a_users_bot_is_placed_and_explained(starhex, name, source, code, message):
    write(Path(), {"mine.py": source, "json.py": ""})
    done = starhex(f"sim duel.toml --seed 1 --jobs 1 --bots {shlex.quote(name)} --json")
    assert (done.code, done.out) == (code, "")
    assert message in done.err
