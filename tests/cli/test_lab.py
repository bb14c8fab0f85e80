"""What the lab's commands print and write."""

import csv
import re
from pathlib import Path

import pytest

from tests.content.samples import MANIFEST, write

SIM = "sim guns-only --games 12 --seed 3 --jobs 1"


def test_a_sim_accounts_for_losses_and_weapons(starhex):
    done = starhex(f"{SIM} --json").json
    assert sum(done["lengths"].values()) == 12
    assert done["losses"]["blue"]["ships"] >= 2 * done["wins"]["red"] / 12
    plazgun = done["weapons"]["blue"]["Plazgun"]
    assert 0 < plazgun["hits"] <= plazgun["shots"]
    assert (done["bots"], done["seed"], done["packs"]) == (["cadet"], 3, ["silent-death"])
    assert "within the noise" in done["warnings"][0]


def test_the_replays_are_the_games_that_were_counted(starhex):
    shown = starhex(f"{SIM} --replays games/best").out
    told = re.findall(r"(\w+) game: Won by (\w+) in (\d+) turns.*\n +starhex (.*)", shown)
    assert [each[0] for each in told] == ["Typical", "Extreme"]
    assert told[0][3] != told[1][3]
    for name, winner, turns, command in told:
        for line in (f"show games/best/{name.lower()}.json", command):
            again = starhex(f"{line} --json").json
            assert (again["winner"], again["turns"]) == (winner.lower(), int(turns))


def test_a_precision_is_reached_and_not_much_overshot(starhex):
    done = starhex("sim guns-only --precision 9 --seed 3 --jobs 1 --json").json
    assert all(high - low <= 0.18 for low, high in done["interval"].values())
    assert 100 < done["games"] < 130


def test_a_name_stays_text_in_every_file(starhex):
    name = "=1+1 [red]<img src=x>"
    write(Path("house"), {"pack.toml": MANIFEST, "weapons.toml": f"[plazgun]\nname = '{name}'"})
    assert name in starhex(f"{SIM} --packs house --csv a.csv --html a.html").out
    with Path("a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert f"'{name}" in {row["item"] for row in rows}
    assert {(row["seed"], row["packs"]) for row in rows} == {("3", "silent-death house")}
    assert "<img" not in Path("a.html").read_text(encoding="utf-8")


def test_the_content_digest_changes_with_any_number_in_play(starhex):
    write(Path("house"), {"pack.toml": MANIFEST, "weapons.toml": "[plazgun]\nbonus = 1"})
    lines = (f"sim guns-only --games 1 --json {more}" for more in ("", "", "--packs house"))
    usual, again, changed = (starhex(line).json["content"] for line in lines)
    assert usual == again != changed


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--html nowhere/a.html", "There is no folder nowhere"),
        ("--csv ship.toml", "would replace a design"),
        ("--csv a --html a", "The report goes to that file"),
        ("--precision nan", "precision"),
        ("--cluster 127.0.0.1:1", "A cluster has its own workers"),
        ("--bots a,b,c", "no bot 'a'"),
    ],
)
def test_a_wrong_call_is_refused_before_any_game(starhex, options, message):
    done = starhex(f"sim guns-only --games 1000000 --jobs 1 {options}")
    assert (done.code, done.out) == (2, "")
    assert message in done.err
