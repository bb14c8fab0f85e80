"""Changing an entry, starting from another, and packs that build on packs."""

import pytest

from starhex._content import library
from tests.content.samples import GUN, HOUSE, MANIFEST, house, write


def gun(folder, gun_id):
    loaded = library([folder])
    assert not loaded.warnings
    return loaded.stock("silent-death")["weapons", gun_id].entry.value


@pytest.mark.parametrize(
    ("start", "target_speed", "linked"),
    [("", 9, 1), ('without = ["target_speed"]', None, 1), ("replace = true", None, 0)],
)
def test_an_entry_keeps_the_keys_that_it_does_not_give(tmp_path, start, target_speed, linked):
    more = MANIFEST.replace("house", "more") + 'builds_on = "house"'
    house(tmp_path / "a", {"weapons/pea.toml": GUN + "target_speed=9\nlinked=[{guns=2, cost=1}]"})
    write(tmp_path / "b", {"pack.toml": more, "weapons/pea.toml": GUN + start})
    pea = gun(tmp_path, "pea")
    assert (pea.target_speed, len(pea.linked)) == (target_speed, linked)


def test_tables_combine_key_by_key_and_a_list_is_replaced(tmp_path):
    changes = 'without = ["torpedoes.dumbfire"]\ntorpedoes.leech = 1\nequipment = ["stealth"]'
    loaded = library([house(tmp_path, {"ships/excalibur.toml": changes})])
    old, new = (
        each.stock("silent-death")["ships", "excalibur"].entry.value for each in (library(), loaded)
    )
    assert set(new.torpedoes) == set(old.torpedoes) - {"dumbfire"} | {"leech"}
    assert new.equipment == ("stealth",)


def test_an_entry_starts_from_its_base_as_this_pack_leaves_it_in_any_order(tmp_path):
    weapons = """
        [c]
        based_on = "b"
        name = "C"
        [b]
        based_on = "Pulse Laser"
        name = "B"
        to_hit = 2
        [pulse-laser]
        bonus = 5
    """
    last = gun(house(tmp_path, {"weapons.toml": weapons}), "c")
    assert (last.name, last.to_hit, last.bonus, last.dice) == ("C", 2, 5, (8, 8))


def test_a_pack_may_change_another_users_entry_only_if_it_builds_on_that_pack(tmp_path):
    write(tmp_path / "a", HOUSE)
    manifest = MANIFEST.replace("house", "more")
    more = write(tmp_path / "b", {"pack.toml": manifest, "weapons/pea-shooter.toml": "bonus = 3"})
    (problem,) = library([tmp_path]).skipped[more]
    assert problem.message.endswith("add 'house' to builds_on.")
    write(more, {"pack.toml": manifest + 'builds_on = ["house", "doomsday"]'})
    assert gun(tmp_path, "pea-shooter").bonus == 3


def test_a_skipped_pack_changes_nothing_and_takes_its_dependants_with_it(tmp_path):
    house(tmp_path / "a", {"weapons/minigun.toml": "bonus = 9", "ships/gnat.toml": "="})
    manifest = MANIFEST.replace("house", "more") + 'builds_on = "house"'
    more = write(tmp_path / "b", {"pack.toml": manifest})
    loaded = library([tmp_path])
    assert loaded.stock("silent-death") == library().stock("silent-death")
    assert "builds on 'house', which was skipped" in loaded.skipped[more][0].message
