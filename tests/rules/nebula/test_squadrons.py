"""Squadrons launch, fight, dock and rearm."""

import pytest

from starhex._games.silhouette.harm.hits import HEAVY, LIGHT, OVERKILL
from tests.rules.nebula.skirmish import MISS, Skirmish, duel, having
from tests.rules.scripted import MIDDLE, out
from tests.rules.silhouette.table import Starship, bystander

rule = pytest.mark.rule
HANGAR = 3  # after the hull, the drive and one turret
FIGHTERS, BOMBERS = "Ada Fighters", "Ada Bombers"
CARRIER = having("hangar", squadrons=["fighters", "bombers"])


def launched(name, hexes=1, **more):
    return duel(hexes, **CARRIER, **more).answer(f"Launch {name}")


@rule("NEB-46", "SIL-52")
def test_an_action_launches_a_squadron_in_her_hex():
    table = duel(**CARRIER).answer("ahead pause")
    assert not table.sees("red", FIGHTERS)
    table.answer(f"Launch {FIGHTERS}")
    assert (table.pose(FIGHTERS), table["Ada"].actions) == ((out(E=1), "E"), 2)
    assert table.sees("red", FIGHTERS)
    assert table.log_of("red") == [f"Ada launches {FIGHTERS}."]


@rule("SIL-52")
def test_a_squadron_has_one_action_and_8_mp_straight_after_its_carrier():
    table = Skirmish(Starship("Ada", **CARRIER), Starship("Bea", out(E=12), "W"))
    table.round().answer("steady").answer("steady", [6, 2]).answer(f"Launch {FIGHTERS}").do("pass")
    assert (table.asked[2], table[FIGHTERS].actions) == (FIGHTERS, 1)
    assert table.answer("ahead " * 8 + "stop").do("pass").asked[2] == "Bea"


@rule("SIL-52")
@pytest.mark.parametrize(
    ("name", "craft", "damage"),
    [(FIGHTERS, 4, 6 + 4), (FIGHTERS, 1, 6 + 1), (BOMBERS, 4, 36), (BOMBERS, 2, 18)],
)
def test_a_squadrons_attack_shrinks_with_its_craft(name, craft, damage):
    table = launched(name)
    table[name].crew = craft
    assert table.then(name).do("fire", [2, 2, 5, 1]).damage == [damage]


@rule("SIL-52")
@pytest.mark.parametrize(("severity", "left"), [(LIGHT, 3), (HEAVY, 2), (OVERKILL, 1)])
def test_damage_only_kills_craft(severity, left):
    squadron = launched(FIGHTERS).harm(FIGHTERS, severity=severity)[FIGHTERS]
    assert (squadron.crew, squadron.hull.armour, squadron.flying) == (left, 8, True)


@rule("SIL-52")
def test_a_squadron_is_destroyed_with_its_last_craft():
    table = launched(FIGHTERS).harm(FIGHTERS, severity=HEAVY).harm(FIGHTERS, severity=OVERKILL)
    assert table[FIGHTERS].status == "destroyed"


@rule("SIL-52", "NEB-25", "SIL-51")
@pytest.mark.parametrize(
    ("weapon", "flak", "bonus"),
    [
        ("light-turret", False, -2),
        ("light-turret", True, -2 + 2),
        ("point-defense-guns", False, 1),
        ("flak-cannon", False, 2),
    ],
)
def test_small_craft_are_hard_to_hit_except_for_the_right_guns(weapon, flak, bonus):
    table = launched(FIGHTERS, bea=having("dual-purpose-guns", weapons=[weapon])).then("Bea")
    if flak:
        table.do("toggle")
    assert table.bonus(f"fire:0:{table[FIGHTERS].id}") == bonus


@rule("SIL-52", "NEB-46")
def test_bombers_make_two_attacks_then_dock_rearm_and_fly_again():
    table = launched(BOMBERS)
    for _ in range(2):
        table.again(BOMBERS).do("fire", [1, *MISS])
    assert not table.again(BOMBERS).offered("fire")
    table.harm(BOMBERS).wait(1).activate("Ada").do("recall")
    assert (table["Ada"].actions, table.sees("red", BOMBERS)) == (2, False)
    assert f"Launch {BOMBERS}" not in table.options
    table.wait(1).activate("Ada").answer(f"Launch {BOMBERS}")
    assert table.then(BOMBERS).do("fire", [2, 2, 5, 1]).damage == [27]


@rule("SIL-52")
def test_a_squadron_is_recalled_only_from_her_own_hex_and_leaves_no_marker():
    table = launched(FIGHTERS, 5).answer("ahead pause")
    assert not table.offered("recall")
    table.then(FIGHTERS).answer("ahead stop").wait(1).activate("Ada").do("recall")
    assert {piece.name for piece in table.view("red").scene.pieces} == {"Ada", "Bea"}


@rule("SIL-52", "NEB-46")
def test_docked_squadrons_die_with_the_hangar_and_the_rest_cannot_land():
    table = launched(FIGHTERS).harm("Ada", section=HANGAR, severity=OVERKILL)
    assert (table[BOMBERS].status, table[FIGHTERS].at) == ("destroyed", MIDDLE)
    assert not table.again("Ada").offered("recall")


@rule("SIL-52")
def test_squadrons_with_no_carrier_break_off_when_the_round_ends():
    table = Skirmish([Starship("Ada", **CARRIER), bystander()], Starship("Bea", out(E=3), "W"))
    table.activate("Ada").answer(f"Launch {FIGHTERS}").harm("Ada", severity=OVERKILL)
    assert (table[FIGHTERS].status, table[BOMBERS].status) == ("flying", "destroyed")
    assert table.wait(1)[FIGHTERS].status == "out"
