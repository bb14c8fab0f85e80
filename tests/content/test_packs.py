import pytest

from starhex import Battle, UnknownName
from starhex._content import library
from tests.content.samples import GUN, HOUSE, MANIFEST, SCENARIO, SHIP, write


def manifest(pack_id, builds_on):
    return MANIFEST.replace("house", pack_id) + f'builds_on = "{builds_on}"'


def added(loaded):
    return [pack.manifest.id for pack in loaded.packs[len(library().packs) :]]


def test_the_shipped_packs_load_once_with_their_scenarios_by_rank():
    shipped = library()
    assert shipped is library()
    assert shipped.scenarios[0].id == "doomsday"
    assert [book.pack for book in shipped.rulebooks] == [pack.manifest.id for pack in shipped.packs]


def test_a_users_pack_can_be_played_and_leaves_the_shipped_ones_alone(tmp_path):
    write(tmp_path / "house", HOUSE)
    assert Battle.new("duel", packs=[tmp_path]).decision
    assert library([tmp_path]).scenario("duel").game == "silent-death"
    with pytest.raises(UnknownName):
        library().scenario("duel")


def test_a_pack_named_twice_loads_once_and_litter_is_ignored(tmp_path):
    litter = {"._weapons.toml": "\0", "notes.txt": "", "art/gnat.svg": "", "ships/gnat.toml~": ""}
    write(tmp_path / "house", HOUSE | litter)
    (tmp_path / "__MACOSX").mkdir()
    loaded = library([tmp_path, tmp_path / "house"])
    assert (added(loaded), loaded.warnings) == (["house"], [])


def test_a_pack_that_was_unzipped_into_a_folder_of_its_own_loads(tmp_path):
    write(tmp_path / "house" / "house", HOUSE | {"../__MACOSX/._house": ""})
    loaded = library([tmp_path])
    assert (added(loaded), loaded.warnings) == (["house"], [])


def test_a_zip_is_pointed_out_until_it_has_been_unzipped(tmp_path):
    write(tmp_path, {"house.zip": "PK"})
    (warning,) = library([tmp_path]).warnings
    assert "house.zip: If this is a pack, unzip it." in warning
    write(tmp_path / "house", HOUSE)
    assert library([tmp_path]).warnings == []


def test_a_pack_loads_after_the_one_it_builds_on(tmp_path):
    write(tmp_path / "a", {"pack.toml": manifest("annexe", "house"), "ships/midge.toml": SHIP})
    write(tmp_path / "b", HOUSE)
    assert added(library([tmp_path])) == ["house", "annexe"]


def test_packs_that_build_on_each_other_are_skipped(tmp_path):
    write(tmp_path, {"a/pack.toml": manifest("a", "b"), "b/pack.toml": manifest("b", "a")})
    loaded = library([tmp_path])
    assert (added(loaded), len(loaded.warnings)) == ([], 2)


def test_a_later_entry_replaces_an_earlier_one(tmp_path):
    write(tmp_path, {"pack.toml": MANIFEST, "scenarios/dogfight.toml": SCENARIO})
    assert library([tmp_path]).scenario("dogfight").name == "Duel à deux"


def test_each_faulty_entry_is_reported_and_the_other_packs_load(tmp_path):
    weapons = f"[a]\n{GUN}bonsu = 1\n[b]\n{GUN}\n[c]\n{GUN.replace('[6, 6]', '[6, 99]')}"
    broken = write(tmp_path / "broken", HOUSE | {"weapons.toml": weapons, "ships/gnat.toml": "="})
    write(tmp_path / "sound", HOUSE)
    loaded = library([tmp_path])
    assert added(loaded) == ["house"]
    ship, guns = broken / "ships/gnat.toml", broken / "weapons.toml"
    assert loaded.warnings[0].splitlines() == [
        f"Skipped the pack in {broken}:",
        f"{ship}, line 1, column 1: This is not valid TOML: Invalid statement.",
        f"{guns}, line 6, [a], bonsu: There is no key 'bonsu'. Did you mean 'bonus'?",
        f"{guns}, line 15, [c], dice #2: Expected a whole number of at most 20.",
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"pack.toml": "version = 2\n" + MANIFEST}, "pack.toml: It is version 2"),
        ({"pack.toml": MANIFEST.replace("silent-death", "chess")}, "no game 'chess'"),
        ({"pack.toml": MANIFEST.replace("house", "doomsday")}, "already has the id 'doomsday'"),
        ({"pack.toml": manifest("house", "nothing")}, "builds_on: There is no pack 'nothing'"),
        ({"wepons.toml": ""}, "Did you mean 'weapons'?"),
        ({"ship/midge.toml": SHIP}, "Did you mean 'ships'?"),
        ({"ships/My Ship.toml": SHIP}, "My Ship.toml: An id is"),
        ({"ships/small/midge.toml": SHIP}, "not in a folder within it"),
        ({"ships.toml": f"[gnat]\n{SHIP}"}, "The id 'gnat' is already used"),
        ({"weapons.toml": GUN}, "line 1, name: The key 'name' must come under a heading"),
        ({"weapons.toml": ""}, "mounts #1, gun: There is no weapon 'pea-shooter'"),
        ({"weapons/minigun.toml": "linked = []"}, "minigun.toml: This breaks Tinker, in the"),
        ({"scenarios/duel.toml": SCENARIO.replace("tinker", "ark")}, "no ship 'ark'"),
        ({"scenarios/duel.toml": 'game = "chess"\n' + SCENARIO}, "This pack's game is"),
        ({"rulebook.md": "No title"}, "begins with '# '"),
        ({"rulebook.md": "# House\n## Rocks"}, "heading 'Rocks': Expected a rule's id"),
        ({"rulebook.md": "# House\n## H-1 A\n## H-1 B"}, "Two rules have the id H-1"),
    ],
)
def test_a_faulty_pack_is_skipped_with_its_cause(tmp_path, files, message):
    loaded = library([write(tmp_path, HOUSE | files)])
    assert added(loaded) == []
    assert message in loaded.warnings[0]


def test_a_folder_that_is_missing_or_lacks_its_manifest_is_reported(tmp_path):
    write(tmp_path, {"weapons.toml": "", "ships/gnat.toml": SHIP})
    skipped = library([tmp_path, tmp_path / "lost"]).skipped
    assert "A pack needs a pack.toml" in skipped[tmp_path][0].message
    assert "cannot be read" in skipped[tmp_path / "lost"][0].message


def test_asking_for_a_skipped_packs_scenario_says_why_it_is_missing(tmp_path):
    with pytest.raises(UnknownName, match=r"(?s)no scenario 'duel'.*Skipped the pack"):
        library([write(tmp_path, HOUSE | {"weapons.toml": "="})]).scenario("duel")


def test_an_entry_with_a_blank_name_is_refused(tmp_path):
    write(tmp_path, {"pack.toml": MANIFEST, "weapons/pea.toml": GUN.replace("Pea shooter", " ")})
    (warning,) = library([tmp_path]).warnings
    assert warning.endswith("pea.toml, line 1, name: It needs a name.")
