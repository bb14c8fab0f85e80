"""Wing Commander's guns, its critical chart and its fleets."""

import pytest

from starhex._games.silent_death.harm.criticals import RollCritical
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.weapons import Warhead, Weapon, guns
from starhex._games.silent_death.turn import LaunchPhase
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import PACKS, Model, Table, breaches, survey

rule = pytest.mark.rule
PACK = "wing-commander"
FLEETS = {entry.id: entry.value for entry in PACKS.all(Design) if entry.pack == PACK}
# Die, to hit, reading, bonus, range and cost, as the conversion lists them.
WEAPON_LIST = {
    "laser-cannon": (8, 0, "Low", 0, (3, 8, 11), 1),
    "laser-cannon-2": (8, 1, "Low", 1, (3, 8, 11), 2),
    "laser-cannon-4": (8, 3, "Low", 3, (3, 8, 11), 4),
    "ion-cannon": (6, 0, "Medium", 0, (2, 7, 10), 2),
    "ion-cannon-2": (6, 1, "Medium", 2, (2, 7, 10), 2),
    "photon-cannon": (6, 0, "Medium", 0, (3, 9, 10), 3),
    "photon-cannon-2": (6, 1, "Medium", 2, (3, 9, 10), 3),
    "meson-blaster": (8, 0, "Medium", 0, (1, 9, 10), 4),
    "meson-blaster-2": (8, 1, "Medium", 2, (1, 9, 10), 4),
    "mass-driver": (6, 0, "High", 0, (3, 4, 5), 5),
    "mass-driver-2": (6, 1, "High", 2, (3, 4, 5), 6),
    "reaper-cannon": (8, 0, "Medium", 0, (1, 7, 10), 6),
    "reaper-cannon-2": (8, 1, "Medium", 2, (1, 7, 10), 6),
    "particle-cannon": (6, 0, "High", 0, (1, 5, 9), 6),
    "particle-cannon-2": (6, 1, "High", 2, (1, 5, 9), 6),
    "plasma-gun": (8, 0, "High", 0, (2, 5, 7), 8),
    "plasma-gun-2": (8, 1, "High", 2, (2, 5, 7), 10),
    "plasma-gun-4": (8, 3, "High", 4, (2, 5, 7), 12),
    "tachyon-gun": (8, 0, "High", 0, (3, 6, 7), 9),
    "tachyon-gun-2": (8, 1, "High", 2, (3, 6, 7), 11),
    "tachyon-gun-4": (8, 3, "High", 4, (3, 6, 7), 13),
    "leech-cannon": (6, 0, "Medium", 0, (1, 4, 7), 7),
    "stormfire": (6, 0, "Medium", 0, (4, 7, 12), 4),
    "scattergun": (8, 2, "High", 2, (2, 3, 4), 5),
    "fission": (6, 0, "All", 0, (3, 6, 7), 12),
}


def duel(gun, **foe):
    """Foe is dead ahead, at medium range for every gun."""
    return Table(Model("Ace", gun=gun), Model("Foe", out(E=4), **foe))


@rule("WC-1")
def test_the_pack_has_the_25_rows_of_the_weapon_list():
    found = {
        entry.id: (*set(gun.dice), gun.to_hit, gun.damage, gun.bonus, gun.range, gun.cost)
        for entry in guns(PACKS)
        if entry.pack == PACK and (gun := entry.value)
    }
    assert (found, len(found)) == (WEAPON_LIST, 25)


@rule("WC-1")
def test_four_plasma_guns_hit_at_plus_3_for_high_plus_4():
    assert duel("plasma-gun-4").fire("Ace", [1, 2, 4]).crossed("Foe") == 4 + 4
    assert duel("plasma-gun-4").fire("Ace", [1, 2, 3]).crossed("Foe") == 0


@rule("WC-2")
@pytest.mark.parametrize(
    ("dice", "read"), [([3, 5, 7], 5), ([5, 5, 7], 2 * 7), ([3, 7, 7], 2 * 14), ([4, 4, 4], 24)]
)
def test_a_reaper_doubles_what_is_read_on_matching_dice_and_then_adds_its_bonus(dice, read):
    assert duel("reaper-cannon-2").fire("Ace", dice).crossed("Foe") == read + 2


@rule("WC-3")
def test_a_leech_cannon_takes_drive_less_dr_and_crosses_no_box():
    table = duel("leech-cannon", dr=1).fire("Ace", [3, 5, 6])
    assert (table["Foe"].drive, table.crossed("Foe")) == (12 - 4, 0)
    assert table.turn([1, 9]).hold()["Foe"].drive == 8


@rule("WC-3")
def test_a_ship_drained_of_all_its_drive_cannot_move():
    table = duel("leech-cannon", drive=3).fire("Ace", [3, 5, 6])
    assert table.told("wc.drained", fact="points") == [3]
    assert (table.move("Foe").asked, table["Foe"].dv) == (None, 5)


@rule("WC-4")
def test_a_stormfire_has_six_shots():
    table = duel("stormfire")
    for _ in range(6):
        table.fire("Ace", [1, 2, 3])
    assert table.aim("Ace").asked is None


@rule("SD-50")
def test_with_full_guns_a_pilot_fires_every_mount_at_one_target():
    def armed(options):
        ace = Model("Ace", mounts=[{"gun": "laser-cannon"}, {"gun": "particle-cannon"}])
        return Table(ace, Model("Foe", out(E=4)), options=options).aim("Ace")

    assert "All guns at Foe" not in armed({}).options
    table = armed({"full-guns": True}).answer("All guns at Foe", [3, 4, 5, 2, 4, 6])
    assert (table.rolled, table.crossed("Foe"), table.asked) == ([8, 8, 8, 6, 6, 8], 3 + 6, None)


def struck(roll, *more, **fit):
    """Ace, who has Foe under its guns, suffers this result of the chart."""
    fit |= {"criticals": PACK, "equipment": ["afterburner"], "gun": "laser-cannon"}
    racks = {"dumbfire": 2, "image-recognition": 4, "mine": 1}
    table = Table(Model("Ace", **{"torpedoes": racks} | fit), Model("Foe", out(E=4)))
    return table.critical("Ace", roll // 2, roll - roll // 2, *more)


def hits_with(table, dice):
    before = table.crossed("Foe")
    return table.fire("Ace", dice).crossed("Foe") > before


@rule("WC-15")
class TestCriticals:
    def test_2_kills_the_pilot(self):
        assert struck(2)["Ace"].pilot.dead

    @pytest.mark.parametrize(("die", "left"), [(1, 2), (6, 0)])
    def test_3_loses_a_d6_of_missiles(self, die, left):
        assert struck(3, die, torpedoes={"leech": 3})["Ace"].torpedoes == {"leech": left}

    def test_4_is_minus_1_and_leaves_only_dumbfires(self):
        table = struck(4)
        assert (hits_with(table, [2, 3, 5]), hits_with(table, [2, 4, 5])) == (False, True)
        assert table.run(LaunchPhase()).asked is None
        assert {"fire-dumbfire", "drop-mine"} & {*table.move("Ace").option_ids} == {"fire-dumbfire"}

    def test_5_is_minus_1_each_time(self):
        table = struck(5).run(RollCritical("blue.1"), dice=[2, 3])
        assert (hits_with(table, [2, 4, 5]), hits_with(table, [3, 4, 5])) == (False, True)
        assert table.run(LaunchPhase()).asked == ("blue", "SD-29", "Ace")

    def test_6_loses_two_fuel(self):
        assert "Afterburner: +5 MP (3 fuel)" in struck(6).move("Ace").options

    def test_7_stops_all_fire_until_after_next_turn(self):
        table = struck(7)
        assert table.aim("Ace").asked is None
        assert table.turn([1, 9]).asked == ("blue", "SD-7", "Ace")
        assert "fire-dumbfire" not in table.option_ids
        assert table.hold().aim("Ace").asked is None
        assert table.turn().asked == ("blue", "SD-29", "Ace")

    def test_8_takes_3_from_dv(self):
        assert struck(8)["Ace"].dv == 7

    def test_9_makes_turns_cost_one_more(self):
        assert struck(9).move("Ace", "left").ask.prompt.endswith(": 8 MP left.")

    def test_10_ends_tight_turns(self):
        def offered(table):
            return any("tight" in step for step in table.move("Ace").option_ids)

        assert (offered(struck(8)), offered(struck(10))) == (True, False)

    def test_11_kills_a_gunner(self):
        ship = struck(11, crew=2)["Ace"]
        assert ([member.dead for member in ship.crew], ship.drive) == ([False, True], 12)

    def test_11_with_no_gunner_stops_the_engine_until_after_next_turn(self):
        table = struck(11, torpedoes={})
        assert table["Ace"].drive == table.turn([1, 9]).hold()["Ace"].drive == 0
        assert table.turn([1, 9])["Ace"].drive == 12

    def test_12_destroys_the_ship(self):
        assert struck(12)["Ace"].status == "destroyed"

    def test_a_ship_of_the_base_game_keeps_its_own_chart(self):
        table = Table(Model("Ace", design="arrow"), Model("Foe", out(E=4), design="pit-viper-ii"))
        assert table.critical("Ace", 4, 4).told("sd.critical", fact="rule") == ["WC-15"]
        assert table.critical("Foe", 4, 4).told("sd.critical", fact="rule") == ["SD-25"]


@rule("WC-16")
def test_between_them_the_fleets_carry_every_gun_and_missile():
    mounted = {m.gun.rstrip("-24") for ship in FLEETS.values() for m in ship.mounts}
    assert mounted == {entry.id for entry in PACKS.all(Weapon) if entry.pack == PACK}
    carried = {warhead for ship in FLEETS.values() for warhead in ship.torpedoes}
    assert carried == {entry.id for entry in PACKS.all(Warhead) if entry.pack == PACK}


@rule("WC-16", "SD-50")
@pytest.mark.parametrize("design", FLEETS)
def test_every_ship_takes_the_field_and_every_fighter_has_an_afterburner(design):
    table = Table(Model("Ace", MIDDLE, design=design)).move("Ace")
    assert ("afterburner" in table.option_ids) == (design not in ("bulwark", "sabretooth"))
    assert FLEETS[design].criticals == PACK


@rule("WC-16")
def test_its_fittings_fill_slots_so_another_yard_cannot_have_them_for_nothing():
    assert all(entry.value.slots == entry.value.cost for entry in guns(PACKS) if entry.pack == PACK)
    fit = {"mounts": [{"gun": "plasma-gun-4"}], "torpedoes": {"torpedo": 1, "dumbfire": 2}}
    fit |= {"equipment": ["afterburner"]}
    bare = survey("pit-viper-ii", mounts=[], torpedoes={}).spent["slots"]
    (breach,) = breaches("pit-viper-ii", **fit)
    assert breach.startswith(f"She fills {bare + 12 + 3 + 2 + 1} slots, and has 4")
    assert breaches("pit-viper-ii", **fit, yard=PACK) == []
