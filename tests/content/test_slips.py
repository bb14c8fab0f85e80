"""Each slip is one problem, at its line and key."""

import pytest

from starhex._content import library
from tests.content.samples import GUN, HOUSE, MANIFEST, SHIP, house, write

SHIP = SHIP.replace("pea-shooter", "minigun")
CHARM = 'name = "Charm"\neffect = "modifier"\n[numbers]\n'
CHART = 'name = "C"\ndice = [2, 2]\n[[results]]\ntext = "hit"\nrolls = [2, 3, 4]\n'
CIRCLE = '[a]\nbased_on = "b"\nname = "A"\n[b]\nbased_on = "a"\nname = "B"'
CHAIN = "".join(f'[g{n}]\nbased_on = "g{n + 1}"\nname = "G{n}"\n' for n in range(22))

SILENT_DEATH = [
    ("weapons.toml", "[pulse-lazer]\nbonus = 1", "line 1, [pulse-lazer]", "mean 'pulse-laser'?"),
    ("weapons/a.toml", GUN.replace("Low", "low"), "line 3, damage", "Did you mean 'Low'?"),
    ("weapons/a.toml", GUN.replace("[6, 6]", '"2D6"'), "line 2, dice", "Write it as [..., ...]."),
    ("weapons/a.toml", f"[a]\n{GUN}", "line 1, a", "one entry, with no heading"),
    ("weapons/a.toml", "PK\x03\x04", "", "not text, but a zip file"),
    ("ships/a.toml", SHIP.replace('gun" }', 'gun", arcs = "F" }'), "arcs", 'list, as in ["F"].'),
    ("ships/a.toml", SHIP + "point_defence = 5", "point_defence", "as { kills_on = ... }."),
    ("weapons/a.toml", GUN.replace("2, 4", "5, 4"), "line 4, range", "from the short band"),
    ("weapons/a.toml", GUN + "bonus = 1.5", "line 5, bonus", "got a decimal number"),
    ("weapons/a.toml", GUN + "bonus = 99999999999", "line 5, bonus", "No number may pass"),
    ("weapons/a.toml", GUN + "bonus = nan", "line 5, bonus", "No number may pass"),
    ("weapons/a.toml", GUN + "to_hit = -5000", "line 5, to_hit", "at least -100"),
    ("weapons/a.toml", GUN + "burst = 1000", "line 5, burst", "at most 10."),
    ("weapons/a.toml", GUN + "shots = 0", "line 5, shots", "at least 1"),
    ("weapons/a.toml", GUN + "dice = [4, 4]", "line 5, column 14", "It is given twice."),
    ("weapons/a.toml", GUN + "doubles = True", "line 5, column 11", "Write true or false."),
    ("weapons/a.toml", GUN.replace('"Low"', "“Low”"), "line 3, column 10", "a curly quote"),
    ("weapons/a.toml", GUN + 'effect = "drain"', "line 5, effect", "mean 'drain-drive'?"),
    ("weapons/a.toml", 'based_on = "minigun"', "", "needs a name of its own"),
    ("weapons/a.toml", 'based_on = "minigum"', "line 1, based_on", "Did you mean 'minigun'?"),
    ("weapons/a.toml", 'based_on = "a"', "line 1, based_on", "cannot be based on itself"),
    ("weapons/a.toml", GUN + 'basedon = "minigun"', "line 5, basedon", "mean 'based_on'?"),
    ("weapons.toml", CIRCLE, "line 5, [b], based_on", "'a' is itself based on this entry"),
    ("weapons.toml", f"{CHAIN}[g22]\n{GUN}", "line 62, [g20], based_on", "At most 20"),
    ("weapons/minigun.toml", 'without = ["burst"]', "line 1, without #1", "no inherited key"),
    ("weapons/a.toml.txt", GUN, "", "Take .txt off its name"),
    ("ships/a.toml", SHIP + "[art]\nhull = 'M0 0'\ndecoys = 1", "line 11, art, decoys", "Move it"),
    ("ships/a.toml", SHIP.replace('gun = "minigun"', "missiles = 7"), "missiles", "0, 5, 10, 15"),
    ("ships/a.toml", SHIP + 'crewed_by = "centurion"', "line 9, crewed_by", "gold-centurion"),
    ("ships/a.toml", SHIP + 'criticals = "gnat"', "line 9, criticals", "no critical chart 'gnat'"),
    ("ships/a.toml", SHIP + "art = { hull = 'M0 0', size = 0 }", "art, size", "at least 10"),
    ("criticals/a.toml", CHART.replace("4]", "4, 5]"), "", "These dice cannot roll 5."),
    ("criticals/a.toml", CHART + 'effects = [{ do = "lower-dv" }]', "", "needs `by`, of 1 or more"),
    ("criticals/a.toml", CHART + 'effects = [{ do = "destroy", by = 2 }]', "", "takes no `by`"),
    ("equipment/turbos.toml", "to_hit = 0", "line 1, to_hit", "Write numbers.to_hit."),
    ("equipment/turbos.toml", "numbers.percent = 200", "numbers, percent", "mean 'per_cent'?"),
    ("equipment/a.toml", CHARM + 'by = 1\non = ["dodge", "canon"]', "line 5, numbers, on #2", "?"),
    ("equipment/a.toml", CHARM + 'on = ["dodge"]', "line 3, numbers, by", "'by' is missing"),
    ("options/drift.toml", "numbers.dice = [[6, 1]]", "line 1, numbers, dice #1 #2", "at least 2"),
    ("options/gravity.toml", 'based_on = "drift"\nname = "G"', "", "no optional rule 'gravity'"),
]
SILHOUETTE = [
    ("perks/cloak.toml", "numbers.rating = 9", "", "Did you mean 'cloaking-field'?"),
    ("perks/shields.toml", "numbers.divisor = 0", "line 1, numbers, divisor", "at least 1"),
    ("perks/a.toml", CHARM + 'by = 1\non = ["defense"]', "numbers, on #1", "mean 'defence'?"),
    ("perks/a.toml", CHARM + 'by = 1\non = ["attack"]\naux = true', "numbers, aux", "itself"),
    ("perks/a.toml", f'by = 1\n{CHARM}on = ["attack"]', "line 1, by", "write numbers.by."),
    ("perks/a.toml", CHARM + 'by = 1\non = ["attack"]\nrating = 2', "numbers", "no `rating`"),
    ("perks/a.toml", CHARM + 'by=1\non=["sweep"]\nwhen=["long-range"]', "numbers", "never holds"),
    ("perks/sniper-system.toml", 'numbers.unless = ["long-range"]', "numbers", "never apply"),
    ("characters/kestrel.toml", 'ship.hull = "crusier"', "line 1, ship, hull", "mean 'cruiser'?"),
]


@pytest.mark.parametrize(
    ("game", "file", "text", "place", "cause"),
    [("silent-death", *slip) for slip in SILENT_DEATH]
    + [("silhouette", *slip) for slip in SILHOUETTE],
    ids=lambda value: value[-16:],
)
def test_a_slip_is_placed_and_explained(tmp_path, game, file, text, place, cause):
    (problem,) = library([house(tmp_path, {file: text}, game)]).skipped[tmp_path]
    assert problem.where.startswith(str(tmp_path / file))
    assert problem.where.endswith(place)
    assert cause in problem.message


def test_every_fault_in_one_entry_is_found_in_one_pass(tmp_path):
    ship = SHIP.replace("100", "20").replace('"minigun" }', '"minigum" }, { gun = "blatgun-7" }')
    ship += 'torpedoes = { mk11 = 2 }\ncriticals = "wingcommander"\ndecoy = 1'
    problems = library([house(tmp_path, {"ships/a.toml": ship})]).skipped[tmp_path]
    assert [problem.where.partition(", line ")[2] for problem in problems] == [
        "2, tons",
        "8, mounts #1, gun",
        "8, mounts #2, gun",
        "9, torpedoes, mk11",
        "10, criticals",
        "11, decoy",
    ]


def test_a_ship_may_have_many_modifiers_but_one_piece_with_any_other_effect(tmp_path):
    charm = CHARM + 'on = ["cannon"]\nby = 1'
    files = {"equipment/a.toml": charm, "equipment/b.toml": charm}
    files["equipment/veil.toml"] = 'based_on = "stealth"\nname = "Veil"'
    files["ships/a.toml"] = SHIP + 'equipment = ["a", "b", "stealth", "veil"]'
    (problem,) = library([house(tmp_path, files)]).skipped[tmp_path]
    assert str(problem).endswith("#4: The equipment 'veil' does the job of Stealth. Choose one.")


def test_a_fault_is_not_echoed_by_the_entries_that_rely_on_it(tmp_path):
    write(tmp_path, HOUSE | {"weapons.toml": "[pea-shooter]\nname = ["})
    (problem,) = library([tmp_path]).skipped[tmp_path]
    assert "weapons.toml" in problem.where


def test_two_faults_that_each_seem_an_echo_of_the_other_are_both_reported(tmp_path):
    files = {"ships/a.toml": SHIP + 'criticals = "b"', "ships/b.toml": SHIP + 'criticals = "a"'}
    problems = library([house(tmp_path, files)]).skipped[tmp_path]
    assert [problem.where.endswith("line 9, criticals") for problem in problems] == [True, True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_saved_on_windows_reads_the_same_and_so_do_its_slips(tmp_path, encoding):
    files = HOUSE | {"rulebook.md": "# House\n\n## H-1 Café\n\nOne.\nTwo.\n"}

    def read(folder, slip):
        for name, text in (files | {"ships/gnat.toml": files["ships/gnat.toml"] + slip}).items():
            path = tmp_path / folder / (name.title() if folder == "windows" else name)
            path.parent.mkdir(parents=True, exist_ok=True)
            saved_as = (encoding, "\r\n") if folder == "windows" else ("utf-8", "\n")
            path.write_text(text, encoding=saved_as[0], newline=saved_as[1])
        loaded = library([tmp_path / folder])
        pack, problems = loaded.packs[-1], loaded.skipped.get(tmp_path / folder, [])
        entries = {key: each.entry for key, each in pack.entries.items()}
        return pack.manifest, pack.rulebook, entries, [str(p).split(", ", 1)[1] for p in problems]

    assert read("windows", "") == read("plain", "")
    assert read("windows", "")[0].id == "house"
    assert read("windows", "decoys = 99")[3] == read("plain", "decoys = 99")[3] != []


def test_a_pack_is_data_and_runs_no_code(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    scripts = dict.fromkeys(["__init__.py", "house.py", "equipment/house.py"], code)
    assert not library([write(tmp_path, {"pack.toml": MANIFEST} | scripts)]).warnings
    write(tmp_path, {"equipment/a.toml": 'name = "A"\neffect = "house.A"'})
    assert "There is no effect 'house.A'." in library([tmp_path]).warnings[0]
    assert not (tmp_path / "ran").exists()


def test_a_pack_past_the_limits_is_refused_whole(tmp_path):
    house(tmp_path, {"weapons.toml": "".join(f"[g{n}]\n{GUN}" for n in range(501))})
    (problem,) = library([tmp_path]).skipped[tmp_path]
    assert "at most 500 entries" in problem.message
