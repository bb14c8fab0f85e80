import io
import socket
import subprocess
import sys
import threading
import webbrowser
from fractions import Fraction
from pathlib import Path

import pytest
import typer

from starhex import Battle
from starhex._cli import app, main
from starhex._server import serving
from tests.content.samples import GUN, MANIFEST, house, write

LAB = {"sim": "", "sweep": "", "price": "--against viper", "audit": "--only viper,scarab"}


@pytest.fixture
def no_server(monkeypatch):
    """Says that it is ready without listening anywhere, and notes where it was asked to."""
    asked = []

    def serve(library, data, host, port, ready, **_):
        asked.append((host, port))
        is_locked = host != "127.0.0.1"
        ready(serving.Opening("http://table.invalid/", [], "KEY" * is_locked))

    monkeypatch.setattr(serving, "serve", serve)
    return asked


@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).commands, "odds roll"])
def test_help_gives_an_example_that_works(starhex, no_server, command):
    if command == "show":
        Battle.new("doomsday").save("a.json")
    elif command in ("check", "import"):
        write(Path("house"), {"pack.toml": MANIFEST})
        starhex("export guns --pack galactica -o guns.xlsx")
    example = starhex(f"{command} --help").out.partition("Example: starhex")[2]
    assert example.strip().startswith(command)
    assert "'" not in example, "Windows takes only double quotes."
    fewer = f" --games 1 --jobs 1 {LAB[command]}" if command in LAB else ""
    assert starhex(example + fewer).code == 0


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "starhex", "--help"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split()[-1] for line in report.splitlines()}
    ours = {name for name in loaded if name.startswith("starhex.")}
    beyond = {name for name in ours if not name.startswith("starhex._cli")}
    assert beyond == {"starhex._core", "starhex._core.errors"}
    assert not loaded & {"numpy", "joblib", "litestar", "pydantic", "reportlab", "rich", "asyncio"}


def test_output_that_is_redirected_keeps_every_letter_whatever_the_code_page(tmp_path, monkeypatch):
    house(tmp_path, {"weapons.toml": "[zhuk]\n" + GUN.replace("Pea shooter", "Жук")})
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(file := io.BytesIO(), "cp1252"))
    with pytest.raises(SystemExit):
        main(["export", "guns", "--packs", str(tmp_path), "--data", str(tmp_path / "data")])
    assert "Жук" in file.getvalue().decode()


def test_with_no_command_it_serves_on_loopback_and_opens_the_browser(
    starhex, no_server, monkeypatch
):
    opened = threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda _: opened.set())
    assert starhex("--no-browser --port 9000").err == ""
    assert not opened.is_set()
    assert "http://table.invalid/" in starhex("").out
    assert opened.wait(30)
    assert no_server == [("127.0.0.1", 9000), ("127.0.0.1", 8642)]


def test_a_busy_port_is_explained_and_changes_nothing(starhex, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = starhex(f"serve --port {port} --no-browser --json")
    assert (done.code, done.out) == (2, "")
    assert done.err.startswith(f"Port {port} is already in use.")
    assert not (tmp_path / "data").exists()


def test_serving_beyond_loopback_prints_the_host_link(starhex, no_server):
    assert "http://table.invalid/#/join/KEY\n" in starhex("serve --host 0.0.0.0 --no-browser").out
    assert "join" not in starhex("serve --no-browser").out


@pytest.mark.parametrize("kind", ["scenarios", "ships", "weapons", "rules", "numbers", "entries"])
def test_a_list_shows_people_and_scripts_the_same_entries(starhex, kind):
    rows, table = starhex(f"list {kind} --json").json, starhex(f"list {kind}").out
    assert rows
    assert all({"id", "name", "pack"} <= row.keys() for row in rows)
    assert [line.split()[0] for line in table.splitlines()[1:]] == [row["id"] for row in rows]


def test_a_list_can_keep_to_one_pack(starhex):
    rows = starhex("list rules --pack DOOMSDAY --json").json
    assert {row["pack"] for row in rows} == {"doomsday"}


def test_a_seeded_run_repeats_and_its_save_shows_the_same_end(starhex):
    ran = starhex("run dogfight --seed 4 --bots cadet,random --json").json
    assert starhex("run DogFight --seed 4 --bots cadet,random --save a.json --json").json == ran
    assert list(ran["players"].values()) == ["cadet", "random"]
    shown = starhex("show a.json --json").json
    assert shown.pop("events")[-1]["text"] == ran["reason"]
    assert shown == {key: ran[key] for key in ("winner", "reason", "turns", "rule")}


def test_an_unseeded_run_tells_its_seed(starhex):
    ran = starhex("run doomsday --json").json
    assert ran["players"] == {"players": "cadet"}
    assert starhex(f"run doomsday --seed {ran['seed']} --json").json == ran


def test_show_prints_dice_and_modifiers(starhex):
    starhex("run doomsday --seed 1 --save a.json")
    events, printed = starhex("show a.json --json").json["events"], starhex("show a.json").out
    shot = next(event for event in events if event["rolls"] and event["modifiers"])
    workings = printed.partition(shot["text"])[2].splitlines()[1]
    assert "D{sides}: {face}".format(**shot["rolls"][0]) in workings
    assert "{label} {value:+}".format(**shot["modifiers"][0]) in workings


def test_an_unfinished_battle_has_no_winner(starhex):
    Battle.new("doomsday").save("a.json")
    shown = starhex("show a.json --json").json
    assert (shown["winner"], shown["reason"]) == (None, "The battle is not over.")


def test_odds_are_exact_fractions_that_sum_to_one(starhex):
    odds = starhex("odds shot 'PULSE Laser' --gunnery 6 --range 4 --dv 13 --dr 1 --json").json
    assert sum(map(Fraction, odds["damage"].values())) == 1
    assert 0 < 1 - Fraction(odds["damage"]["0"]) <= Fraction(odds["hit"]) < 1


@pytest.mark.rule("SIL-1", "SIL-2")
def test_the_odds_of_a_roll_count_every_total(starhex):
    totals = {"0": "1/36", "3": "1/12", "4": "5/36", "5": "7/36", "6": "1/4", "7": "5/18"}
    assert starhex("odds roll 2 --modifier 1 --json").json == {
        "totals": totals | {"8": "1/36"},
        "fumble": "1/36",
        "success": None,
    }


@pytest.mark.rule("SIL-3", "SIL-4", "SIL-5")
@pytest.mark.parametrize(
    ("roll", "success"),
    [
        ("2 --threshold 4", "5/9"),
        ("0 --threshold 4", "1/9"),
        ("1 --modifier 9 --threshold 0", "5/6"),
        ("1 --against 1", "5/12"),
        ("1 --modifier -9 --against 1", "5/36"),  # only a fumbled defence is beaten
        ("1 --modifier 1 --against 1", "5/9"),
    ],
)
def test_a_roll_succeeds_by_beating_a_threshold_or_another_roll(starhex, roll, success):
    assert starhex(f"odds roll {roll} --json").json["success"] == success
    assert f"({success})" in starhex(f"odds roll {roll}").out


@pytest.mark.rule("SIL-2")
@pytest.mark.parametrize(("pack", "fumbled"), [("silhouette", 0), ("Nebula", 2), ("house", 2)])
def test_a_fumble_keeps_its_modifier_in_nebula_and_the_packs_that_build_on_it(
    starhex, tmp_path, pack, fumbled
):
    house = tmp_path / "data" / "packs" / "house"
    house.mkdir(parents=True)
    manifest = MANIFEST.replace("silent-death", "silhouette") + 'builds_on = "nebula"'
    (house / "pack.toml").write_text(manifest)
    totals = starhex(f"odds roll 1 --modifier 2 --pack {pack} --json").json["totals"]
    assert list(totals) == [str(total) for total in (fumbled, 4, 5, 6, 7, 8)]


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("run dogfite", 2, "Did you mean 'dogfight'?"),
        ("run dogfight --bots nobody", 2, "'nobody'"),
        ("run doomsday --bots cadet,cadet", 2, "each side that takes one: players"),
        ("sim doomsday --bots cadet,ace", 2, "each side that takes one: players"),
        ("sim dogfight --bots cadet,ice", 2, "Did you mean 'ace'?"),
        ("sim dogfight --games 0", 2, "--games"),
        ("sim dogfight --jobs 0", 2, "--jobs"),
        ("sim dogfight --bots ace --effort 0", 2, "--effort"),
        ("run doomsday --seed seven", 2, "--seed"),
        ("run doomsday --packs nowhere", 2, "nowhere"),
        ("list ships --pack nothing", 2, "no pack 'nothing'"),
        ("list planets", 2, "planets"),
        ("odds shot catapult --gunnery 6 --range 4 --dv 13", 2, "no weapon 'catapult'"),
        ("odds shot pulse-laser --gunnery 99 --range 4 --dv 13", 2, "99"),
        ("odds roll 2 --threshold 4 --against 2", 2, "not both"),
        ("odds roll 2 --pack doomsday", 2, "not a Silhouette pack"),
        ("odds roll 2 --pack nebla", 2, "Did you mean 'nebula'?"),
        ("odds roll 1000", 2, "20"),
        ("odds roll 2 --against -1", 2, "--against"),
        ("run lost.toml", 1, "lost.toml: There is no such file."),
        ("run junk.txt", 1, "junk.txt, line 1"),
        ("run doomsday --save nowhere/a.json", 1, "cannot be written"),
        ("show junk.txt", 1, "not a Starhex save"),
    ],
)
def test_a_failure_is_explained_on_standard_error(starhex, tmp_path, line, code, message):
    (tmp_path / "junk.txt").write_text("some junk\n")
    done = starhex(f"{line} --json")
    assert (done.code, done.out) == (code, "")
    assert message in done.err


def test_commands_that_only_read_create_nothing(starhex, tmp_path):
    assert starhex("list ships").code == starhex("run doomsday --seed 1").code == 0
    assert list(tmp_path.iterdir()) == []


def test_packs_in_the_data_folder_load_and_their_text_is_never_markup(starhex, tmp_path):
    for name, manifest in {"house": MANIFEST, "broken": "id = 3"}.items():
        (tmp_path / "data/packs" / name).mkdir(parents=True)
        (tmp_path / "data/packs" / name / "pack.toml").write_text(manifest)
    (tmp_path / "data/packs/house/rulebook.md").write_text("# House\n## H-1 [/b] :smile: \x1b[2J")
    done = starhex("list rules --pack house")
    assert done.code == 0
    assert "[/b] :smile: ?[2J" in done.out
    assert "broken" in done.err


def test_a_finished_battles_log_tells_each_thing_once_though_each_side_had_its_version(starhex):
    assert ", in round " in starhex("run subspace-ambush --seed 3 --save a.json").out
    events = starhex("show a.json --json").json["events"]
    first_round = [event["kind"] for event in events if event["turn"] == 1]
    assert first_round.count("neb.initiative") == 4  # one initiative roll for each ship
    kinds = [event["kind"] for event in events]
    assert 0 < kinds.count("sil.moved") <= kinds.count("sil.activated")
