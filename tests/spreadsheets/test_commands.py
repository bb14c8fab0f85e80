"""`starhex import` and `starhex export`."""

from pathlib import Path

from tests.cli.conftest import starhex  # noqa: F401
from tests.spreadsheets.tables import DOCUMENT, GUNS, LISTED

# ruff: noqa: F811 (the fixture is imported)


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def test_an_import_lists_the_guns_and_changes_nothing(starhex):
    write("march.txt", DOCUMENT)
    run = starhex("import march.txt --json")
    assert (run.code, [gun["name"] for gun in run.json]) == (0, [gun[0] for gun in LISTED])
    assert "It also has missiles. Read those with --kind missiles." in run.err
    assert [path.name for path in Path().iterdir()] == ["march.txt"]
    assert starhex("import march.txt --save").code == 0
    saved = starhex("list weapons --pack my-silent-death --json").json
    assert sorted(saved, key=str) == sorted(run.json, key=str)


def test_its_files_pass_the_check_alone_and_in_a_pack(starhex):
    write("march.txt", DOCUMENT)
    assert starhex("import march.txt -o mine.toml").code == 0
    assert starhex("check mine.toml --json").json["ok"]
    write("march/pack.toml", 'id = "march"\nname = "March"\ngame = "silent-death"')
    for shelf in ("weapons", "torpedoes", "criticals", "weapons"):
        assert starhex(f"import march.txt -o march/{shelf}.toml --packs march").code == 0
    adds = starhex("check march --json").json["passed"][0]["adds"]
    assert (adds["weapons"][0], len(adds["torpedoes"]), adds["criticals"]) == (
        "needler",
        5,
        ["march"],
    )


def test_a_bad_table_exits_1_and_writes_nothing(starhex):
    write("bad.tsv", GUNS.replace("5/10/14", "far"))
    run = starhex("import bad.tsv -o weapons.toml --json")
    assert (run.code, run.out, Path("weapons.toml").exists()) == (1, "", False)
    assert "bad.tsv, row 12, column 4 (Range of Sunlance): “far” is not three ranges" in run.err


def test_a_wrong_call_exits_2(starhex):
    write("a.tsv", GUNS)
    calls = ("import a.tsv -o a.tsv", "import a.tsv --kind hats", "export guns -o a.pdf")
    assert [starhex(call).code for call in calls] == [2, 2, 2]


def test_an_export_is_printed_or_written(starhex):
    assert "\nTwin laser torpedo,2D8+1,Medium+1," in starhex("export guns --pack galactica").out
    assert starhex("export missiles --pack galactica -o m.xlsx").code == 0
    listed = starhex("list weapons --pack galactica --json").json
    assert starhex("import m.xlsx --json").json == [e for e in listed if e["kind"] == "torpedo"]
