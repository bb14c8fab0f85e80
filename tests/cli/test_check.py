"""`starhex check`, and the commands' use of users' packs."""

import tomllib
from pathlib import Path

import pytest

from tests.content.samples import GUN, HOUSE, MANIFEST, SCENARIO, SHIP, house, write

SLIPS = {
    "weapons.toml": f"[pea-shooter]\n{GUN}bonsu = 1\n\n[minigun]\ndamage = High\n",
    "ships/gnat.toml": SHIP.replace("dv = 14", "dv = -1") + 'equipment = ["turbo"]',
    "scenarios/duel.toml": SCENARIO.replace("mudlark", "mudlrak").replace("tinker", "gnat"),
}


def test_every_problem_is_listed_once_with_its_file_its_place_and_a_suggestion(starhex):
    write(Path("house"), HOUSE | SLIPS)
    done = starhex("check house")
    assert done.code == 1
    assert done.out.replace("\\", "/").splitlines() == [
        "house/scenarios/duel.toml, line 16, sides #2, ships #2, ship",
        "  There is no ship 'mudlrak'. Did you mean 'mudlark'?",
        "house/ships/gnat.toml, line 5, dv",
        "  Expected a whole number of at least 0.",
        "house/ships/gnat.toml, line 9, equipment #1",
        "  There is no equipment 'turbo'. Did you mean 'turbos'?",
        "house/weapons.toml, line 6, [pea-shooter], bonsu",
        "  There is no key 'bonsu'. Did you mean 'bonus'?",
        "house/weapons.toml, line 9, column 10",
        '  This is not valid TOML: Invalid value. Text goes in quotes, as in "High", and a list in'
        " square brackets.",
        "5 problems.",
    ]


def test_a_script_gets_the_same_problems_and_any_rule_that_one_cites(starhex):
    house(Path("house"), {"ships/tinker.toml": 'kind = "gunboat"'})
    verdict = starhex("check house --json").json
    (problem,) = verdict["problems"]
    assert (verdict["ok"], verdict["passed"], problem["rule"]) == (False, [], "SD-39")
    assert "{where}\n  {message}\n".format(**problem) in starhex("check house").out


@pytest.mark.parametrize("target", ["", "data/packs", "data/packs/house/ships/gnat.toml"])
def test_a_sound_pack_is_told_what_it_adds_and_changes(starhex, target):
    write(Path("data/packs/house"), HOUSE | {"weapons/minigun.toml": "bonus = 1"})
    done = starhex(f"check {target} --json")
    (passed,) = done.json["passed"]
    assert (done.code, done.json["ok"], passed["changes"]) == (0, True, {"weapons": ["minigun"]})
    assert passed["adds"] == {"ships": ["gnat"], "scenarios": ["duel"], "weapons": ["pea-shooter"]}


KESTREL = """kind = "nebula-character"
name = "Kestrel"
attributes = { weapon_skill = 3, agility = 2, electronics = 1, luck = 1 }
skills = { gunnery_turrets = 3, pilot_space = 2, perception = 2 }
"""


def test_a_design_is_told_where_its_points_go(starhex):
    Path("kestrel.toml").write_text(KESTREL)
    done = starhex("check kestrel.toml --json")
    assert (done.code, done.json["ok"]) == (0, True)
    assert done.json["spent"] == {"attributes": 33, "skills": 21}
    assert "Skills: 21 of 40\n     9  Gunnery (turrets) 3\n" in starhex("check kestrel.toml").out


def test_an_illegal_design_fails_with_its_line_and_rule_until_a_referee_allows_it(starhex):
    lucky = KESTREL.replace("luck = 1", "luck = 2")
    Path("kestrel.toml").write_text(lucky)
    done = starhex("check kestrel.toml --json")
    (problem,) = done.json["problems"]
    assert (done.code, done.json["spent"]["attributes"], problem["rule"]) == (1, 38, "NEB-2")
    assert problem["where"] == "kestrel.toml, line 3, attributes"
    Path("kestrel.toml").write_text(f'{lucky}allowed = ["NEB-2"]')
    done = starhex("check kestrel.toml")
    assert (done.code, "Allowed by a referee: Attributes cost 38" in done.out) == (0, True)


def test_an_illegal_design_keeps_only_itself_out_of_battle(starhex):
    hot_rod = 'based_on = "tinker"\nname = "Hot rod"\ndr = 5\ndrive = 20\n'
    race = SCENARIO.replace("mudlark", "hot-rod")
    files = HOUSE | {"ships/hot-rod.toml": hot_rod, "scenarios/race.toml": race}
    write(Path("house"), files)
    assert [starhex(f"check house{file}").code for file in ("", "/ships/gnat.toml")] == [1, 0]
    assert starhex("run duel --packs house").code == 0
    refused = starhex("run race --packs house")
    assert (refused.code, 'with allowed = ["SD-45"]' in refused.err) == (1, True)
    write(Path("house"), {"ships/hot-rod.toml": f'{hot_rod}allowed = ["SD-45"]'})
    assert starhex("run race --packs house").code == 0


def test_with_no_packs_it_says_where_they_go(starhex, tmp_path):
    assert str(tmp_path / "data" / "packs") in starhex("check").out


def test_a_draft_is_checked_in_place_of_its_installed_copy_and_other_packs_only_warn(starhex):
    write(Path("data/packs/house"), HOUSE)
    write(Path("data/packs/broken"), {"pack.toml": "id ="})
    write(Path("draft"), HOUSE)
    done = starhex("check draft")
    assert (done.code, done.out.splitlines()[0]) == (0, "draft: House rules has no problems.")
    assert "broken" in done.err
    assert starhex("check").code == 1


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (SCENARIO, "scenarios"),
        (SHIP.replace("pea-shooter", "minigun"), "ships"),
        ('based_on = "kestrel"\nname = "Merlin"', "characters"),
    ],
    ids=["scenario", "ship", "character"],
)
def test_a_lone_file_is_known_by_its_keys(starhex, text, kind):
    write(Path(), {"mine.toml": text})
    assert [each["kind"] for each in starhex("check mine.toml --json").json["passed"]] == [kind]


def test_a_broken_pack_is_reported_and_skipped_while_its_neighbours_play(starhex):
    write(Path("data/packs/broken"), HOUSE | SLIPS | {"pack.toml": MANIFEST.replace("house", "b")})
    write(Path("data/packs/house"), HOUSE)
    done = starhex("run duel --seed 1 --save a.json")
    assert done.code == 0
    assert "Skipped the pack in" in done.err
    assert "Did you mean 'bonus'?" in done.err
    assert "Gnat" in starhex("show a.json").out


def test_the_command_lines_packs_have_the_last_word(starhex):
    house(Path("data/packs/house"), {"weapons/minigun.toml": "range = [1, 2, 3]\ncost = 9"})
    write(Path("more"), {"pack.toml": MANIFEST.replace("house", "more")})
    write(Path("more"), {"weapons/minigun.toml": "range = [4, 5, 6]"})
    rows = starhex("list weapons --packs more --json").json
    minigun = next(row for row in rows if row["id"] == "minigun")
    assert (minigun["range"], minigun["cost"]) == ([4, 5, 6], 9)


def test_numbers_are_listed_as_a_pack_would_write_them(starhex):
    rows, lines = starhex("list numbers --json").json, starhex("list numbers").out.splitlines()
    for row, line in zip(rows, lines[1:], strict=True):
        written = line[lines[0].index("numbers") :]
        assert tomllib.loads(f"numbers = {{ {written} }}")["numbers"] == row["numbers"]


def test_an_entry_is_listed_with_the_file_that_last_changed_it(starhex):
    house(Path("house"), {"criticals/fighter.toml": 'name = "Ours"'})
    rows = starhex("list entries --packs house --json").json
    chart = next(row for row in rows if (row["kind"], row["id"]) == ("criticals", "fighter"))
    assert (chart["name"], Path(chart["file"])) == ("Ours", Path("house/criticals/fighter.toml"))
