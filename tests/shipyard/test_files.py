"""Designs as files in the user's packs."""

import os
import tomllib
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starhex import BadFile, StarhexError
from starhex._content import check, library, rereading
from starhex._content.writing import revised, written
from starhex._games import GAMES
from starhex._shipyard import Stale, stock
from starhex._shipyard.forms import Edit
from tests.content.samples import GUN, MANIFEST, write
from tests.shipyard.hands import Designer

SD = "silent-death"
WASP = """# Dad's old favourite.
name = "Wasp"   # not the Hornet
tons = 300
crew = 2
drive = 14  # it was 15 before the refit
dv = 12
dr = 1
mounts = [
  # The pilot's:
  { gun = "blatgun" },
  { gun = "minigun", crew = 1 },  # cheap
]

[torpedoes]  # in the wings
mk10 = 2
"""


def ships(workshop, entry="", **how):
    return Designer(workshop, SD, "ships", entry, **how)


def test_a_design_is_saved_in_the_users_pack_under_an_id_from_its_name(workshop, home):
    names = ["Éclair Mk II", "Éclair Mk II", "Жук", "Viper", "NUL", "Blatgun 4", "../../x"]
    files = [Path(ships(workshop).put(name=name).save()) for name in names]
    ids = ["eclair-mk-ii", "eclair-mk-ii-v2", "ship", "viper-v2", "nul-v2", "blatgun-4-v2", "x"]
    assert files == [home / "my-silent-death" / "ships" / f"{each}.toml" for each in ids]
    assert files[2].read_text(encoding="utf-8").startswith('version = 1\nname = "Жук"\n')
    assert check(None, [home]).problems == []


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_entry_reads_back_as_it_is_written(game):
    for shelved in library().stock(game).values():
        assert tomllib.loads(written(shelved.table)) == {"version": 1} | shelved.table


@pytest.mark.parametrize("ends", ["\n", "\r\n"])
def test_an_edit_keeps_the_comments_and_the_layout(workshop, home, ends):
    write(home / "house", {"pack.toml": MANIFEST, "ships/wasp.toml": ""})
    (path := home / "house/ships/wasp.toml").write_bytes(WASP.replace("\n", ends).encode())
    designer = ships(workshop, "wasp").put(drive=13, torpedoes__mk20=1)
    designer.do(Edit(("mounts", 1, "gun"), "pulse-laser")).save()
    expected = WASP.replace("14 ", "13 ").replace("minigun", "pulse-laser") + "mk20 = 1\n"
    assert path.read_bytes() == expected.replace("\n", ends).encode()


TEXTS = st.text(st.characters(codec="utf-8"), max_size=3) | st.just("long " * 12)
KEYS = st.sampled_from(["name", "drive", "mounts", "torpedoes", "mk10", "gun", "a b"])
VALUES = st.recursive(
    st.integers(-9, 9) | st.booleans() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.dictionaries(KEYS, VALUES, max_size=3), min_size=1, max_size=3))
def test_any_run_of_changes_reads_back_and_keeps_the_heading_comment(changes):
    text = WASP
    for change in changes:
        text = revised(text, table := tomllib.loads(text) | change)
        assert tomllib.loads(text) == table
    assert text.startswith("# Dad's old favourite.")


def test_an_entry_that_inherits_says_only_what_differs(workshop, home):
    shelf = '# Variants\n[light]\nbased_on = "salamander"\nname = "Light"\n\n[tinker]\ndv = 13\n'
    write(home / "house", {"pack.toml": MANIFEST, "ships.toml": shelf})
    designer = ships(workshop, "light").put(drive=14, decoys=None, point_defence__attacks=1)
    text = Path(designer.save()).read_text()
    assert tomllib.loads(text) == {
        "light": {"based_on": "salamander", "name": "Light", "drive": 14, "without": ["decoys"]}
        | {"point_defence": {"attacks": 1}},
        "tinker": {"dv": 13},
    }
    assert "decoys" not in designer.work.table
    assert "without" not in Path(designer.put(decoys=2).save()).read_text()


def test_a_change_to_a_shipped_entry_is_the_users_and_can_be_taken_back(workshop):
    def price():
        return workshop.library().survey(SD, ("ships", "salamander")).spent["points"]

    designer = Designer(workshop, SD, "weapons", "impulsegun")
    file = designer.put(cost=designer.work.table["cost"] + 5).save()
    assert (list(tomllib.loads(Path(file).read_text())), price()) == (["version", "cost"], 63)
    workshop.delete(SD, "weapons", "impulsegun")
    assert price() == 58
    with pytest.raises(StarhexError, match="comes with Starhex"):
        workshop.delete(SD, "weapons", "impulsegun")


def test_an_illegal_design_is_saved_marked_and_given_the_same_verdict_by_check(workshop, home):
    designer = ships(workshop).put(dr=5, drive=20)
    file = designer.save()
    shelf = next(s for s in stock(designer.packs).shelves if (s.game, s.id) == (SD, "ships"))
    assert [(e.name, e.illegal) for e in shelf.entries if e.is_own] == [("New fighter", True)]
    verdict = check(Path(file), [home])
    assert [problem.message for problem in verdict.problems] == designer.findings != []
    assert verdict.survey.budgets == designer.verdict.budgets


def test_a_house_rule_that_outlaws_her_own_ship_says_so_once(workshop):
    ships(workshop).put(name="Wasp", mounts=[{"gun": "blatgun"}]).save()
    work = Designer(workshop, SD, "weapons", "blatgun").put(slots=40).work
    opened = workshop.keep(work)
    (warning,) = opened.warnings
    assert warning.startswith("This has made Wasp illegal.")
    assert warning.endswith("(SD-45).")
    assert workshop.keep(opened.work).warnings == ()


def test_a_save_vets_the_packs_once_and_no_edit_by_hand_is_missed(workshop, monkeypatch):
    designer = ships(workshop).put(name="Wasp")
    file = Path(designer.save())
    monkeypatch.setattr(rereading, "library", vetting := Mock(wraps=library))
    workshop.keep(designer.put(name="Gnat").work)
    assert vetting.call_count == 1

    then = file.stat()
    file.write_text(file.read_text("utf-8").replace("Gnat", "Flea"), "utf-8")
    os.utime(file, ns=(then.st_atime_ns, then.st_mtime_ns))
    assert workshop.library().stock(SD)["ships", "wasp"].entry.name == "Flea"


def test_nothing_is_saved_or_deleted_that_would_break_the_pack(workshop, home):
    Designer(workshop, SD, "weapons").put(name="Zapper").save()
    designer = ships(workshop).put(mounts=[{"gun": "zapper"}])
    before = Path(designer.save()).read_text()
    with pytest.raises(BadFile, match="There is no weapon 'zaper'"):
        designer.put(mounts=[{"gun": "zaper"}]).save()
    with pytest.raises(StarhexError, match=r"Zapper is still needed:\n.*new-fighter.toml, line"):
        workshop.delete(SD, "weapons", "zapper")
    assert (home / "my-silent-death/ships/new-fighter.toml").read_text() == before
    assert not workshop.library().warnings


def test_a_deleted_design_is_kept_aside(workshop):
    text = (file := Path(ships(workshop).save())).read_text()
    kept = workshop.delete(SD, "ships", "new-fighter")
    assert (file.exists(), kept.read_text()) == (False, text)
    assert ("ships", "new-fighter") not in workshop.library().stock(SD)


def test_a_design_that_has_changed_elsewhere_is_not_overwritten_unasked(workshop):
    ships(workshop).save()
    one, other = ships(workshop, "new-fighter"), ships(workshop, "new-fighter")
    one.put(drive=15).save()
    with pytest.raises(Stale):
        other.put(dv=14).save()


def test_a_design_is_saved_again_if_it_was_deleted_but_not_while_its_file_is_broken(workshop):
    designer = ships(workshop)
    (file := Path(designer.save())).write_text("name = ")
    with pytest.raises(StarhexError, match=r"new-fighter\.toml, line 1"):
        designer.put(drive=15).save()
    file.unlink()
    assert Path(designer.save()) == file


def test_a_failed_write_leaves_the_design_as_it_was(workshop, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    designer = ships(workshop)
    before = (file := Path(designer.save())).read_text()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadFile, match="No space left"):
        designer.put(drive=15).save()
    assert (file.read_text(), list(file.parent.iterdir())) == (before, [file])


def test_the_users_pack_builds_on_another_of_theirs_once_it_needs_it(workshop, home):
    gun = '[zapper]\nbased_on = "blatgun"\nname = "Zapper"'
    manifest = f'id = "zed"\nname = "Zed"\ngame = "{SD}"'
    write(home / "zed", {"pack.toml": manifest, "weapons.toml": gun})
    ships(workshop).save()
    assert workshop.library().pack("my-silent-death").bases == ()
    ships(workshop).put(mounts=[{"gun": "zapper-2"}]).save()
    assert workshop.library().pack("my-silent-death").bases == ("zed",)


def test_an_upload_is_kept_as_written_and_downloads_with_its_comments(workshop):
    assert workshop.upload("C:\\Ships\\w.toml", WASP.encode("utf-16")) == (SD, "ships", "wasp")
    designer = ships(workshop, "wasp").put(dv=13)
    assert workshop.text(designer.packs, designer.work) == WASP.replace("dv = 12", "dv = 13")


def test_a_file_of_several_entries_is_checked_and_uploaded_as_so_many_designs(workshop, tmp_path):
    guns = f'[a]\n{GUN}\n[b]\nbased_on = "a"\nname = "Bean shooter"\n'
    (path := tmp_path / "my guns.toml").write_text(guns)
    assert [(each.kind, each.name) for each in check(path, []).passed][1:] == [
        ("weapons", "Bean shooter")
    ]
    workshop.upload(path.name, path.read_bytes())
    assert ("weapons", "bean-shooter") in workshop.library().stock(SD)


def test_a_bad_upload_names_its_line_and_leaves_nothing(workshop, home):
    with pytest.raises(BadFile, match=r"w\.toml, line 6, dv: Expected a whole number"):
        workshop.upload("w.toml", WASP.replace("dv = 12", 'dv = "x"').encode())
    assert not home.exists()
