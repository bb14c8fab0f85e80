"""A ship of several sections: where a hit lands, what it costs her, and what she can mend."""

import pytest

from starhex._games.silhouette.harm.hits import HEAVY, LIGHT, OVERKILL
from tests.rules.nebula.skirmish import (
    AUXILIARY,
    CREW,
    DRIVE,
    FIRE_CONTROL,
    HULL,
    MOVEMENT,
    STRUCTURE,
    TURRET,
    duel,
    having,
)

rule = pytest.mark.rule
TWO_TURRETS = {"weapons": ["medium-turret", "light-turret"]}
MIXED = {"weapons": ["medium-turret", "torpedoes"]}


def armour(ship):
    return [section.armour for section in ship.sections]


@rule("NEB-10", "NEB-46", "NEB-47")
def test_hull_drive_turrets_and_exposed_modules_are_sections():
    ada = duel(role="carrier", **MIXED)["Ada"]
    assert {part.name: part.armour for part in ada.sheet.sections} == {
        "Hull": 65,
        "Drive": 58,
        "Medium turret": 48,
        "Hangar": 60,
        "Tractor beam": 48,
    }


@rule("NEB-10", "SIL-46")
@pytest.mark.parametrize(
    ("where", "left"),
    [
        ([1], [64, 58, 48, 48]),
        ([4], [64, 58, 48, 48]),
        ([5], [65, 57, 48, 48]),
        ([6, 1], [65, 58, 47, 48]),
        ([6, 2], [65, 58, 48, 47]),
    ],
)
def test_a_die_says_which_section_is_hit(where, left):
    table = duel(bea=TWO_TURRETS).bare("Bea").do("fire", [6, 5, *where, CREW])
    assert (table.damage, armour(table["Bea"])) == ([80], left)


@rule("SIL-46")
def test_a_six_hits_the_hull_if_there_is_no_other_section():
    table = duel(bea={"weapons": ["torpedoes"]}).bare("Bea").do("fire", [6, 5, 6, CREW])
    assert armour(table["Bea"]) == [64, 58]


@rule("NEB-10")
def test_a_called_shot_hits_the_section_that_it_names():
    table = duel().bare("Bea").do("call").answer(f"section:{TURRET}", [6, 4, CREW])
    assert (table.damage, armour(table["Bea"])) == ([60], [65, 58, 47])


@rule("SIL-46")
@pytest.mark.parametrize(
    ("severity", "dice"), [(OVERKILL, []), (HEAVY, [FIRE_CONTROL, 6]), (HEAVY, [STRUCTURE, 6])]
)
def test_what_would_destroy_a_vehicle_destroys_only_a_turret(severity, dice):
    table = duel(**MIXED).harm("Ada", dice, section=TURRET, severity=severity).again("Ada")
    assert (table.offered("fire:0"), len(table.offered("fire:1"))) == ([], 1)


@rule("SIL-46", "SIL-53", "NEB-15")
def test_with_no_drive_she_is_stationary_and_cannot_leave():
    table = duel().harm("Ada", section=DRIVE, severity=OVERKILL).again("Ada")
    assert not (table.offered("ahead"))
    assert not (table.offered("withdraw"))
    assert table.bonus("fire") == 2


@rule("SIL-46")
def test_with_no_hull_she_is_lost():
    assert duel().harm("Ada", severity=OVERKILL)["Ada"].status == "destroyed"


@rule("SIL-46")
@pytest.mark.parametrize(("section", "top"), [(HULL, 9), (DRIVE, 9), (TURRET, 10)])
def test_movement_results_count_on_the_hull_and_the_drive(section, top):
    assert duel().bare("Ada").harm("Ada", [MOVEMENT], section=section)["Ada"].top == top


@rule("SIL-46")
@pytest.mark.parametrize(("section", "penalties"), [(HULL, [0, -1]), (TURRET, [-1, 0])])
def test_weapon_results_fall_on_the_weapons_of_that_section(section, penalties):
    table = duel(**MIXED).bare("Ada").harm("Ada", [FIRE_CONTROL, 3], section=section)
    assert [gun.penalty for gun in table["Ada"].guns] == penalties


@rule("SIL-47")
@pytest.mark.parametrize(
    ("severity", "dice", "actions"),
    [(LIGHT, [CREW], [2, 3]), (HEAVY, [CREW], [2, 2]), (LIGHT, [STRUCTURE, 6], [1, 1])],
)
def test_crew_results_fall_on_her_mind(severity, dice, actions):
    table = duel().bare("Ada").harm("Ada", dice, severity=severity)
    assert [table.again("Ada")["Ada"].actions for _ in actions] == actions


@rule("SIL-47")
def test_processing_never_falls_below_1():
    table = duel().bare("Ada").harm("Ada", [STRUCTURE, 6]).harm("Ada", [STRUCTURE, 6])
    assert table.again("Ada")["Ada"].actions == 1


@rule("NEB-11")
@pytest.mark.parametrize(
    ("lost", "turret", "torpedoes"), [([TURRET], 0, -1), ([HULL], 0, -6), ([HULL, TURRET], -5, -6)]
)
def test_a_section_uses_the_better_fire_control(lost, turret, torpedoes):
    table = duel(**MIXED).bare("Ada")
    for section in lost:
        table.harm("Ada", [FIRE_CONTROL, 5], section=section)
    assert (table.again("Ada").bonus("fire:0"), table.bonus("fire:1")) == (turret, torpedoes)


@rule("NEB-11")
@pytest.mark.parametrize(
    ("section", "barred"),
    [
        (TURRET, ["fire"]),
        (DRIVE, ["left", "withdraw"]),
        (3, ["launch"]),
        (HULL, ["fire", "left", "withdraw", "launch"]),
    ],
)
def test_a_section_with_no_comms_is_cut_off_until_she_relays(section, barred):
    table = duel(perks=["hangar"], squadrons=["fighters"])
    table["Ada"].sections[section].comms.destroyed = True
    options = ("fire", "left", "withdraw", "launch")
    assert [each for each in options if not table.again("Ada").offered(each)] == barred
    assert table.do("relay")["Ada"].actions == 2
    assert all(table.offered(each) for each in ("fire", "left", "launch"))
    assert not table.wait(1).activate("Ada").offered(barred[0])


@rule("NEB-11")
def test_she_detects_with_the_best_sensors_that_can_report():
    table = duel(skills={"perception": 4}, bea=having("cloaking-field")).then("Bea").do("toggle")
    table["Ada"].hull.sensors.destroyed = True
    assert table.pause().settle().sees("blue", "Bea")
    table["Ada"].hull.comms.destroyed = True
    assert not table.settle().sees("blue", "Bea")


def in_dock(table, points):
    """At the end phase, with so many points in hand, and Ada choosing her own repairs."""
    table["Ada"].gear["self-repair"].level = points - 5
    return table.pause().by_hand("blue").end_round()


def damaged(*dice, section=HULL, severity=LIGHT, **ada):
    return duel(**ada).bare("Ada").harm("Ada", dice, section=section, severity=severity)


@rule("NEB-19")
def test_five_points_a_round_are_saved_until_she_can_pay():
    table = damaged(CREW).by_hand("blue")
    assert not table.end_round().options
    assert table.end_round().options == ["Save the points", "Repair hull armour by 1: 8 points"]
    table.do("armour", [2, 1])
    assert (table["Ada"].hull.armour, table.activate("Ada").fact("Repair points")) == (65, "2")


# What does the damage; then the repair, its cost beyond the root of Size 49, and its threshold.
REPAIRS = [
    (HULL, HEAVY, [CREW], "armour:0:2", 2, 2),
    (HULL, LIGHT, [STRUCTURE, 2], "mp:3", 3, 4),
    (HULL, LIGHT, [STRUCTURE, 4], "manoeuvre:2", 4, 6),
    (TURRET, LIGHT, [FIRE_CONTROL, 2], "weapon:0:2", 2, 4),
    (HULL, LIGHT, [FIRE_CONTROL, 4], "weapon:1", 5, 5),
    (HULL, LIGHT, [FIRE_CONTROL, 5], "fire-control:0", 6, 6),
    (DRIVE, LIGHT, [STRUCTURE, 5], "power", 5, 5),
    (HULL, LIGHT, [STRUCTURE, 6], "processing", 10, 7),
    (DRIVE, HEAVY, [STRUCTURE, 6], "section:1", 49, 8),
    (HULL, HEAVY, [AUXILIARY, 6], "sensors:0", 3, 6),
]


@rule("NEB-19", "SIL-47", "SIL-53")
@pytest.mark.parametrize(("section", "severity", "dice", "repair", "cost", "threshold"), REPAIRS)
def test_each_repair_has_its_cost_and_must_beat_its_threshold(
    section, severity, dice, repair, cost, threshold
):
    electronics = {"attributes": {"electronics": threshold - 3}}
    table = damaged(*dice, section=section, severity=severity, **electronics, **MIXED)
    assert repair not in in_dock(table, 7 + cost - 1).option_ids
    assert in_dock(table, 7 + cost).answer(repair, [3, 2]).told("neb.repair-failed")
    assert table["Ada"].gear["self-repair"].level == 0
    assert in_dock(table, 7 + cost).answer(repair, [4, 2]).told("neb.repaired")
    assert repair not in in_dock(table, 99).option_ids


@rule("NEB-19")
def test_she_mends_at_most_five_points_at_once_and_once_a_round():
    table = duel()
    table["Ada"].hull.armour -= 8
    assert in_dock(table, 99).offered("armour")[-1] == "armour:0:5"
    assert (table.answer("armour:0:5", [6, 1])["Ada"].hull.armour, table.asked) == (62, None)


@rule("NEB-19")
def test_a_fumbled_repair_does_light_damage():
    table = in_dock(damaged(CREW), 8).do("armour", [1, 1, MOVEMENT])
    assert (table["Ada"].hull.armour, table["Ada"].top) == (63, 9)


@rule("NEB-19")
def test_her_standing_order_saves_up_for_the_repair_that_matters():
    table = damaged(STRUCTURE, 5).wait(2)
    assert table.end_round([6, 2]).told("neb.repaired", fact="fault") == ["power transfer"]
    assert table["Ada"].top == 10


@rule("SIL-53")
def test_a_section_that_was_shot_away_cannot_be_repaired():
    assert not in_dock(damaged(section=TURRET, severity=OVERKILL, **MIXED), 99).options


@rule("NEB-19")
def test_one_repair_may_restore_the_accuracy_of_several_weapons():
    table = duel(weapons=["medium-turret", "torpedoes"]).by_hand("blue")
    ada = table["Ada"]
    ada.guns[0].penalty, ada.guns[1].penalty, ada.gear["self-repair"].level = -1, -2, 7 + 3 - 5
    table.end_round().do("weapons", [6, 2])
    assert table.told("neb.repaired", fact="threshold") == [2 + 3]
    assert ([gun.penalty for gun in ada.guns], ada.gear["self-repair"].level) == ([0, 0], 0)
