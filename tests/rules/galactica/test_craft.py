"""Galactica's weapons, crews and ships."""

import pytest
from msgspec import convert

from starhex._core.catalogue import Entry
from starhex._core.hexes import distance
from starhex._games.silent_death.ships.crews import NamedCrew
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.turn import LaunchPhase, TorpedoPhase
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import (
    GAME,
    PACKS,
    Model,
    Table,
    breaches,
    bystander,
    muster,
    points,
    survey,
)

rule = pytest.mark.rule
CRAFT = {entry.id: entry.value for entry in PACKS.all(Design) if entry.pack == "galactica"}
VARIANTS = {"torpedo-speeds": True, "free-torpedo-turns": True}


@rule("BSG-1", "SD-49")
@pytest.mark.parametrize(("gun", "damage"), [("laser-torpedo", 4), ("laser-torpedo-2", 5)])
def test_a_laser_torpedo_is_a_cannon_that_reads_medium(gun, damage):
    table = Table(Model("Ace", gun=gun), Model("Foe", out(E=5))).fire("Ace", [2, 4, 8])
    assert (table.rolled, table.crossed("Foe"), table.torpedoes) == ([8, 8, 8], damage, [])


@rule("BSG-2", "BSG-3", "SD-49")
@pytest.mark.parametrize("options", [{}, VARIANTS])
@pytest.mark.parametrize(
    ("mark", "speed", "turn", "dice"),
    [("smart-bomb", 10, 5, 5), ("rocket", 10, 5, 5), ("cobra", 18, 1, 2)],
)
def test_a_torpedo_has_its_own_speed_and_turn_whatever_the_options(
    options, mark, speed, turn, dice
):
    table = Table(Model("Ace"), options=options).by_hand("blue")
    straight, turning = (table.torpedo("Ace", out(E=22), way, mark) for way in ("W", "NW"))
    table.move("Ace", "stop")
    assert distance(straight.at, MIDDLE) == 22 - speed
    assert distance(turning.at, MIDDLE) == 22 - (speed - turn)
    straight.at = MIDDLE
    table.run(TorpedoPhase()).answer("Do nothing").answer("Take the hit", [1] * dice)
    assert table.rolled == [12] * dice


@rule("BSG-3")
def test_mini_missiles_are_an_ordinary_launcher():
    table = Table(Model("Ace", design="corsair"), Model("Foe", out(E=5))).run(LaunchPhase())
    assert table.answer("pass").asked[:2] == ("blue", "SD-26")
    assert table.answer("10 missiles at Foe", [1]).told("sd.locked-on") == ["Ace"]


@rule("BSG-11")
def test_five_fighters_have_inverse_thrusters():
    fitted = {name for name, ship in CRAFT.items() if "inverse-motion" in ship.equipment}
    assert fitted == {"scarab", "viper", "viper-b", "viper-s", "viper-x"}


@rule("BSG-11")
@pytest.mark.parametrize(
    ("design", "why"),
    [
        ("salamander", "fits only a fighter of up to 200 tons"),
        ("corvid", "fits only a fighter of up to 200 tons"),
        ("cylon-raider", "is never fitted to a Cylon craft"),
    ],
)
def test_inverse_thrusters_fit_only_a_small_fighter(design, why):
    assert breaches(design, equipment=["inverse-motion"]) == [f"Inverse motion {why} (BSG-11)."]


@rule("BSG-11", "SD-47")
def test_inverse_thrusters_add_a_tenth_rounded_up_except_on_the_five_that_have_them():
    assert points("viper") == points("viper", equipment=["turbos"]) == 24
    assert points("viper", name="Adder") == 24 + 3


@rule("BSG-6")
@pytest.mark.parametrize(("drive", "more"), [(10, 1), (14, 2), (18, 3)])  # engines of 4, 6 and 11
def test_turbos_add_a_quarter_of_the_engine_rounded_up_and_no_slot(drive, more):
    plain, fitted = (survey("viper", drive=drive, equipment=e).spent for e in ([], ["turbos"]))
    assert fitted == plain | {"points": plain["points"] + more}


def skills(design, crewed_by="", entries=()):
    model = Model("Ace", design=design, skill=None)
    model.entrant["crewed_by"] = crewed_by
    pilot = Table(model, entries=entries)["Ace"].pilot
    return pilot.piloting, pilot.gunnery


@rule("BSG-12")
def test_cylon_crews():
    assert skills("cylon-raider") == (5, 5)
    assert skills("cylon-raider", "gold-centurion") == (6, 6)
    assert skills("cylon-tanker") == (4, 4)


@rule("BSG-13", "SD-49")
@pytest.mark.parametrize(("gurps", "skill"), [(3, 1), (9, 1), (10, 2), (14, 6), (18, 10), (25, 10)])
def test_a_gurps_skill_less_8_is_held_to_1_to_10(gurps, skill):
    hero = convert({"name": "Hero", "scale": "gurps", "piloting": gurps, "gunnery": 15}, NamedCrew)
    assert skills("viper", "hero", [Entry("hero", "Hero", "test", hero)]) == (skill, 7)


@rule("BSG-14")
def test_the_viper_is_a_200_ton_fighter_with_drive_14():
    ship = Table(Model("Ace", design="viper"))["Ace"]
    assert (ship.sheet.tons, ship.sheet.kind, ship.drive) == (200, "fighter", 14)


@rule("BSG-14")
def test_all_three_groups_of_craft_take_the_field():
    ships = [Model(name, (2, row), design=name) for row, name in enumerate(CRAFT, 1)]
    assert {"colonial-shuttle", "cylon-heavy-raider", "cylon-tanker", "freighter"} < set(CRAFT)
    assert not GAME.muster(*muster({"blue": ships, "red": bystander()})).problems
