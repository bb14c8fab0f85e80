"""The perks and modules that change her attacks."""

import pytest

from tests.rules.nebula.skirmish import (
    GRAZE,
    MISS,
    MOVEMENT,
    Skirmish,
    duel,
    having,
)
from tests.rules.scripted import out, spot
from tests.rules.silhouette.table import Craft, Model, Starship

rule = pytest.mark.rule


def chosen(perk, *weapons, **more):
    return {"perk": perk, "weapons": list(weapons)} | more


@rule("NEB-21")
@pytest.mark.parametrize(("band", "damage"), list(enumerate([18, 16, 14, 12])))
def test_a_close_range_weapon_gains_a_fifth_and_fades_by_half_that(band, damage):
    expert = having(chosen("close-range-expert", "light-turret"), weapons=["light-turret"])
    table = duel(min(20, 4 << band), **expert)
    assert table.do("fire", [2 + band, 4, 1]).damage == [damage]


@rule("NEB-21")
def test_other_weapons_are_as_they_were():
    weapons = ["medium-turret", "light-turret"]
    table = duel(perks=[chosen("close-range-expert", "light-turret")], weapons=weapons)
    assert table.do("fire:0", GRAZE).damage == [20]


@rule("NEB-22")
def test_an_oversized_weapon_fires_from_a_hull_too_small_for_it():
    weapons = ["heavy-turret", "torpedoes", "torpedoes"]  # 35 + 60, of 120
    table = duel(hull="destroyer", weapons=weapons, perks=[chosen("oversized-weapon", weapons[0])])
    assert table.do("fire:0", GRAZE).damage == [28]


@rule("NEB-23")
@pytest.mark.parametrize(
    ("perks", "hers"),
    [([], 48), (["ramming-plate"], 24), ([{"perk": "ramming-plate", "arc": "Rear"}], 48)],
)
def test_a_ramming_plate_halves_a_collision_in_its_arc(perks, hers):
    table = Skirmish(Starship("Ada", perks=perks), Starship("Bea", out(E=3), "NE"))
    table.activate("Ada").answer("ahead ahead ahead pause").do("ram", [5, 4])
    assert table.damage == [48, hers]  # by 1, of Size 49 and -1 for speed 3


@rule("NEB-25")
@pytest.mark.parametrize("hull", ["destroyer", "cruiser"])
def test_an_action_loads_flak_with_half_the_damage_and_scatter(hull):
    table = duel(hull=hull, weapons=["light-turret"], perks=["dual-purpose-guns"]).do("toggle")
    assert (table["Ada"].actions, table.bonus("fire")) == (2, 1)
    assert table.do("fire", [2, 5, 1]).damage == [7]
    assert table.again("Ada").do("toggle").do("fire", GRAZE).damage == [15]


@rule("NEB-25")
def test_flak_leaves_main_guns_alone_and_a_battleship_has_none():
    guns = having("dual-purpose-guns", weapons=["medium-turret", "light-turret"])
    assert duel(**guns).do("toggle").do("fire:0", GRAZE).damage == [20]
    assert not duel(hull="battleship", **guns).offered("toggle")


@rule("NEB-26", "NEB-8")
@pytest.mark.parametrize(("perks", "bonus"), [([], 0), (["laboratory"], 1)])
def test_a_laboratory_helps_to_find_a_weak_spot(perks, bonus):
    table = duel(perks=perks).do("study", [4])
    assert (table.bonus("fire"), table.offered("study")) == (bonus, [])


@rule("NEB-26")
def test_a_weak_spot_serves_her_allies_against_that_ship_until_she_next_activates():
    blue = [Starship("Ada"), Starship("Amy", out(NE=1))]
    table = Skirmish(blue, [Starship("Bea", out(E=3), "W"), Starship("Bel", out(E=4), "W")])
    table.activate("Ada").do("study", [5])
    assert not table.log_of("red")
    table.then("Amy").do("study", [5])
    assert [table.bonus(each) for each in table.offered("fire")] == [1, 0]
    assert table.again("Amy").again("Ada").bonus("fire") == 0


@rule("NEB-26")
@pytest.mark.parametrize(("perks", "armour"), [([], 63), (["laboratory"], 65)])
def test_a_laboratory_helps_with_repairs(perks, armour):
    table = duel(perks=perks).by_hand("blue")
    table["Ada"].hull.armour = 63
    assert table.wait(2).answer("armour:0:2", [2, 2])["Ada"].hull.armour == armour


@rule("NEB-32")
def test_a_disabling_weapon_rolls_no_die_for_its_row_where_the_section_has_it():
    ion = having(chosen("disabling-weapons", "medium-turret", row="movement"))
    table = duel(**ion).bare("Bea")
    assert table.do("fire", [6, 5, 1])["Bea"].top == 9
    assert table.again("Ada").do("fire", [6, 5, 6, MOVEMENT])["Bea"].top == 9


@rule("NEB-34")
@pytest.mark.parametrize(("perks", "called"), [([], -2), (["subsystem-sniping"], -1)])
def test_subsystem_sniping_eases_called_shots(perks, called):
    table = duel(perks=perks)
    assert (table.bonus("fire"), table.do("call").bonus("section")) == (0, called)


@rule("NEB-35")
@pytest.mark.parametrize(("hexes", "bonus"), [(5, 0), (10, -1), (11, -2 + 1), (21, -3 + 1)])
def test_a_sniper_system_adds_one_at_long_and_extreme_range(hexes, bonus):
    assert duel(hexes, perks=["sniper-system"]).bonus("fire") == bonus


@rule("NEB-36")
@pytest.mark.parametrize(("perks", "at_top"), [([], -3), (["harrier-tracking"], -2)])
def test_harrier_tracking_eases_attacks_at_top_speed(perks, at_top):
    table = duel(perks=perks).answer("ahead " * 5 + "stop")
    assert (table.bonus("fire"), table.do("shift").bonus("fire")) == (0, at_top)


def raid(hexes, *depots, **ada):
    """A planet lies so many hexes to the east, and is three hexes across."""
    planet = [{"kind": "planet", "at": spot(out(E=hexes + 1)), "radius": 1}]
    colony = [Model(f"Depot {n}", "depot", at) for n, at in enumerate(depots, 1)]
    return Skirmish(Starship("Ada", **ada), [*colony, Craft("Guard", (1, 1))], terrain=planet)


def depots_in_reach(table):
    return {label[-1] for label in table.activate("Ada").options if "turret at Depot" in label}


@rule("NEB-37")
@pytest.mark.parametrize(
    ("perks", "hexes", "reached"),
    [([], 3, set()), (["surface-bombardment"], 6, {"1"}), (["surface-bombardment"], 7, set())],
)
def test_only_a_bombardment_from_six_hexes_reaches_a_structure(perks, hexes, reached):
    assert depots_in_reach(raid(hexes, out(E=hexes), perks=perks)) == reached


@rule("NEB-37")
def test_the_far_side_of_a_planet_is_safe():
    assert depots_in_reach(raid(3, out(E=3), out(E=5), perks=["surface-bombardment"])) == {"1"}


@rule("NEB-37")
def test_a_bombardment_hits_only_the_structure_that_it_is_aimed_at():
    bomb = having("surface-bombardment", weapons=[{"area": 2, "cost": 1}])
    table = raid(3, out(E=3), out(E=4), **bomb).activate("Ada").do("fire", [4])
    assert table.told("sil.struck") == ["Depot 1"]


@rule("NEB-38")
def test_a_coprocessor_adds_one_to_its_task_alone():
    table = duel(perks=[{"perk": "coprocessor", "task": "perception", "model": "Pip"}, "ecm"])
    assert [table.bonus(option) for option in ("sweep", "tune", "fire")] == [1, 0, 0]
    assert "Pip" in str(table.view("blue").scene.sheets[0])


@rule("NEB-38")
def test_a_coprocessor_fires_its_weapon_with_her_skill_and_no_action():
    gunner = {"skills": {"gunnery_turrets": 3}, "attributes": {"weapon_skill": 2}}
    table = duel(perks=[chosen("coprocessor", "medium-turret")], **gunner)
    assert table.do("fire", [2, 2, 2, 6, 1]).total("sil.fired") == 4
    assert table["Ada"].actions == 3


@rule("NEB-38")
def test_with_no_order_it_fires_at_the_nearest_enemy_unless_she_is_hiding():
    ada = Starship("Ada", perks=[chosen("coprocessor", "medium-turret"), "cloaking-field"])
    table = Skirmish(ada, [Starship("Bea", out(E=4), "W"), Starship("Bel", out(W=3))])
    assert table.activate("Ada").do("pass", MISS).told("sil.fired", fact="target") == ["Bel"]
    assert not table.again("Ada").do("toggle").do("pass").told("sil.fired")


@rule("NEB-48")
def test_a_lens_adds_one_to_the_base_range_of_one_link_for_one_attack():
    table = duel(6, perks=["gravitational-lens"], weapons=["medium-turret"] * 4)
    assert table.bonus("fire") == -1
    assert (table.do("lens").bonus("fire"), table["Ada"].actions) == (0, 2)
    table.do("fire:0+1+2", [*GRAZE, *MISS])
    assert (table.total("sil.fired"), table.bonus("fire")) == (2, -1)


@rule("NEB-48")
def test_a_lens_serves_only_the_weapon_and_the_activation_that_it_was_set_for():
    table = duel(6, perks=["gravitational-lens"], weapons=["medium-turret", "light-turret"])
    assert table.do("lens:medium-turret").bonus("fire:1") == -1
    assert table.again("Ada").bonus("fire:0") == -1
