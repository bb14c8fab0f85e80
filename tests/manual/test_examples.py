"""Every block and command in the manual is followed, or is named here with what checks it."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from starhex import Battle
from starhex._content import library
from tests.content.samples import MANIFEST, house, write
from tests.manual.pages import NAMES, ROOT, page
from tests.manual.reader import Reader

NOT_RUN = (
    "python run.py test",  # which is this suite
    "pip install",  # .ci/install.py installs, since that needs the network
    "uv tool install",
    "dask ",  # tests/lab/test_cluster.py starts these on loopback
    "curl ",  # sent by a test below
    "starhex audit wing-commander",  # seconds of arithmetic; lab.md's audit is run
)
# It takes seconds merely to lay out their games, so their commands are read and not played.
LONG_STUDIES = "docs/answers.md", "docs/measurements.md"
# Blocks that make sense only within something else. Each has a test below, or where it says.
FRAGMENTS = {
    "docs/architecture.md": ["python", "toml"],  # tests/rules/silhouette/test_new_perk.py
    "docs/hosting.md": ["nginx"],  # tests/server/test_proxy.py
    "docs/lessons.md": ["toml"],  # tests/coaching/test_lesson_files.py
    "docs/packs.md": ["toml", "toml"],
    "docs/refereeing.md": ["json"],
    "docs/silhouette-packs.md": ["toml"],
    "docs/spreadsheets.md": ["text", "text"],
}


def lay_out_the_readers_own_files(name, starhex):
    """Those that a page supposes her to have."""
    if name == "docs/packs.md":
        write(Path(), {"ambush.toml": page(name).blocks[0].text})
    elif name == "docs/printing.md":
        shutil.copy(ROOT / "src/starhex/packs/nebula/characters/kestrel.toml", ".")
    elif name == "docs/spreadsheets.md":
        missiles = starhex("export missiles --pack wing-commander").out
        write(Path(), {"rules.txt": missiles, "house/pack.toml": MANIFEST})
        starhex("export guns --pack galactica -o guns.xlsx")


@pytest.mark.parametrize("name", NAMES)
def test_a_page_can_be_followed_from_top_to_bottom(name, starhex, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())  # to which a bot's folder is added
    reader = Reader(starhex, monkeypatch, NOT_RUN, games=0 if name in LONG_STUDIES else 1)
    lay_out_the_readers_own_files(name, starhex)
    fragments = FRAGMENTS.get(name, []).copy()
    for block in page(name).blocks:
        if block.language in fragments and not block.file:
            fragments.remove(block.language)
        else:
            reader.follow(block)
    assert fragments == []
    for span in dict.fromkeys(page(name).spans):
        reader.meet(span)
    written = {Path(file).parts[0] for file in page(name).files}
    for pack_or_file in written:
        if not pack_or_file.endswith(".py"):
            reader.type(f"starhex check {pack_or_file}")


def test_the_hunter_beats_random(starhex):
    write(Path(), page("docs/bots.md").files)
    done = starhex("sim guns-only --bots hunter:Hunter,random --games 2 --seed 1 --jobs 1 --json")
    assert done.json["wins_by_bot"] == {"hunter:Hunter": 2, "random": 0}


def test_the_ambush_begins_as_it_says(tmp_path):
    write(tmp_path, {"ambush.toml": page("docs/packs.md").blocks[0].text})
    view = Battle.new(tmp_path / "ambush.toml", seed=1).view("convoy")
    assert [sheet.name for sheet in view.scene.sheets] == ["Ember", "Pit Viper II", "Tinker"]
    assert sum(piece.kind == "terrain" for piece in view.scene.pieces) == 8


def test_the_booster_has_the_afterburners_new_fuel(tmp_path):
    (example,) = (b.text for b in page("docs/packs.md").blocks if "[booster]" in b.text)
    stock = library([house(tmp_path, {"equipment.toml": example})]).stock("silent-death")
    assert stock["equipment", "booster"].table["numbers"] == {"fuel": 8, "drive": 2}


def test_the_house_pack_replaces_a_hull_and_fields_its_character(tmp_path):
    write(tmp_path, page("docs/silhouette-packs.md").files)
    battle = Battle.new("long-shot", seed=1, packs=tmp_path / "house")
    assert battle.decision.prompt == "Place Wren."
    (kestrel,) = battle.view("quarry").scene.pieces
    assert kestrel.note.endswith("armour 70")


def test_the_ledger_is_one_that_wren_could_keep(starhex):
    manual, wren = page("docs/silhouette-packs.md"), "house/characters/wren.toml"
    write(Path(), manual.files | {wren: manual.fragment("toml") + manual.files[wren]})
    verdict = starhex(f"check {wren} --json").json
    assert verdict["problems"] == []
    assert verdict["spent"]["xp"] > 0


def test_the_table_of_guns_and_the_line_of_weapons_are_read(starhex):
    guns, weapons = (b.text for b in page("docs/spreadsheets.md").blocks if b.language == "text")
    headings = "Name\tTons\tCrew\tDrive\tDV\tDR\tPoints\tWeapons"
    ships = f"{headings}\nGnat\t400\t2\t12\t11\t2\t90\t{weapons}"
    write(Path(), {"guns.txt": guns, "ships.tsv": ships})
    read = starhex("import guns.txt --json").json
    assert [gun["id"] for gun in read] == ["needler", "needler-2", "flenser"]
    assert starhex("import ships.tsv -o ships.toml").code == 0
    written = Path("ships.toml").read_text(encoding="utf-8")
    assert all(each in written for each in ("pulse-laser-2", "ion-ram", "missiles = 10", "mk10"))


def test_the_referees_script_moves_a_ship(host):
    battle = host.start("guns-only", ["person", "person"])
    tab = host.invite(battle, "Ref", role="referee").tab(battle).caught_up()
    assert tab.send(**json.loads(page("docs/refereeing.md").fragment("json")))["type"] == "update"
    assert "12,7" in tab.log[-1].replace(" ", "")


def test_each_curl_is_answered(serve):
    site = "https://starhex.example.org"
    host = serve(public_url=site)
    lines = [line for name in NAMES for line in re.findall("^curl .*", page(name).text, re.M)]
    assert lines
    for line in lines:
        _, flag, header, url = shlex.split(line.replace("$KEY", host.key))
        assert (flag, url.startswith(site)) == ("-H", True)
        headers = dict([header.split(": ")], host=urlsplit(url).netloc)
        assert host.holding(None).http.get(urlsplit(url).path, headers=headers).status_code == 200
