"""Cannon fire: arcs, order, hitting, and reading the damage."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starhex._core.hexes import COMPASS, distance, within
from starhex._games.silent_death.guns.cannon import CannonPhase
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import Model, Table, breaches, gunboat

rule = pytest.mark.rule
ARCS = ["F", "FQR", "RQR", "R", "RQL", "FQL"]


def duel(gun, hexes, *, skill=7, options=None, **foe):
    """Ace, with one gun and a D8 to add, has Foe dead ahead."""
    ace = Model("Ace", (2, 17), gun=gun, skill=skill)
    return Table(ace, Model("Foe", (2 + hexes, 17), **{"drive": 6} | foe), options=options)


def turret(arc, facing="E"):
    return Model(
        "Ace", MIDDLE, facing, crew=2, mounts=[{"gun": "impulsegun", "crew": 1, "arcs": [arc]}]
    )


def covered(table, there):
    table["Bystander"].at = there
    has_a_shot = bool(table.aim("Ace", member=1).asked)
    table.hold()
    return has_a_shot


@rule("SD-13")
@pytest.mark.parametrize("arc", ARCS)
def test_an_arc_holds_1_3_3_5_5_hexes(arc):
    table = Table(turret(arc))
    ranges = [
        distance(MIDDLE, at) for at in within(MIDDLE, 5) if at != MIDDLE and covered(table, at)
    ]
    assert [ranges.count(hexes) for hexes in range(1, 6)] == [1, 3, 3, 5, 5]


@rule("SD-13")
@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.integers(0, 5),
    st.integers(0, 5),
    st.sampled_from([-1, 1]),
    st.integers(1, 5),
    st.integers(0, 5),
)
def test_a_hex_is_in_arc_when_it_is_no_further_aside_than_along(facing, arc, hand, along, aside):
    table = Table(turret(ARCS[arc], COMPASS[facing]))
    there = MIDDLE.step(facing + arc, along).step(facing + arc + hand, aside)
    assert covered(table, there) == (along >= aside)


@rule("SD-13")
def test_a_boundary_hex_is_in_both_arcs():
    assert [arc for arc in ARCS if covered(Table(turret(arc)), out(E=2, NE=2))] == ["F", "FQL"]


@rule("SD-14")
def test_a_pilots_weapon_must_point_forward():
    (breach,) = breaches("salamander", mounts=[{"gun": "impulsegun", "arcs": ["F", "FQL"]}])
    assert breach == "The pilot works mount 1, so its arc must be F alone (SD-14)."


@rule("SD-14")
def test_each_crew_member_fires_one_of_their_own_mounts_at_one_target_through_any_ship():
    mounts = [{"gun": "impulsegun"}, {"gun": "pulse-laser"}, {"gun": "splattergun", "crew": 1}]
    blue = [Model("Ace", crew=2, mounts=mounts), Model("Pal", out(E=1))]
    table = Table(blue, [Model("Near", out(E=2)), Model("Far", out(E=4))]).run(CannonPhase())
    assert table.options == ["Splattergun at Near", "Splattergun at Far", "Hold fire"]
    table.answer("Splattergun at Far", [1, 1, 2])
    guns = [f"{gun} at {ship}" for gun in ("Impulsegun", "Pulse laser") for ship in ("Near", "Far")]
    assert table.options == [*guns, "Hold fire"]
    assert table.answer("Pulse laser at Near", [1, 1, 2]).asked is None


@rule("SD-15")
def test_gunners_fire_before_pilots_and_each_from_the_best_down():
    mounts = [{"gun": "impulsegun"}, {"gun": "splattergun", "crew": 1}]
    ace = Model("Ace", crew=2, mounts=mounts, skills=[{"gunnery": 10}, {"gunnery": 1}])
    foe = Model(
        "Foe", out(E=2), "W", crew=2, mounts=mounts, skills=[{"gunnery": 9}, {"gunnery": 2}]
    )
    table, order = Table(ace, foe).run(CannonPhase()), []
    while table.ask:
        order.append(table.ask.prompt.partition(":")[0])
        table.answer("Hold fire")
    assert order == ["Foe's gunner", "Ace's gunner", "Ace's pilot", "Foe's pilot"]


@rule("SD-15")
@pytest.mark.parametrize("track", ["D12 X", "w . . . . . . . . . D12 X"])
@pytest.mark.parametrize(("gunnery", "fires_back"), [(8, True), (7, False)])
def test_only_an_equal_shot_fires_back_with_what_it_has_just_lost(track, gunnery, fires_back):
    foe = Model("Foe", out(E=2), "W", gun="impulsegun", track=track, skill=gunnery)
    table = Table(Model("Ace", gun="impulsegun", skill=8), foe).run(CannonPhase())
    table.answer("Impulsegun at Foe", [8, 7, 6])
    assert (table.asked == ("red", "SD-16", "Foe")) == fires_back
    assert not table.hold()["Foe"].flying or table["Foe"].mounts[0].lost


@rule("SD-15", "SD-20")
@pytest.mark.parametrize(("second", "more"), [([1, 2, 5], 0), ([1, 3, 5], 5)])
def test_equal_shots_are_rolled_against_the_old_dv_and_land_against_the_new_dr(second, more):
    blue = [Model("Ace", gun="impulsegun"), Model("Pal", out(E=1), gun="impulsegun")]
    table = Table(blue, Model("Foe", out(E=3), track="R3 D12" + " ." * 20 + " X")).run(
        CannonPhase()
    )
    assert table.answer("Impulsegun at Foe", [8, 7, 6]).crossed("Foe") == 0
    table.answer("Impulsegun at Foe", second)
    assert table.crossed("Foe") == 8 - 3 + more


@rule("SD-16")
@pytest.mark.parametrize(("hexes", "needs"), [(1, 9), (3, 9), (4, 10), (8, 10), (9, 11), (10, 11)])
def test_the_sum_and_the_range_modifier_must_reach_dv(hexes, needs):
    table = duel("impulsegun", hexes)  # 3/8/10
    assert table.fire("Ace", [1, 3, needs - 5]).crossed("Foe") == 0
    assert table.rolled == [8, 8, 8]
    assert table.fire("Ace", [1, 3, needs - 4]).crossed("Foe") == needs - 4


@rule("SD-16")
def test_no_shot_beyond_long_range():
    assert duel("impulsegun", 11).aim("Ace").asked is None


@rule("SD-17")
def test_the_target_speed_limit_goes_by_current_drive_not_distance_flown():
    table = duel("meld-laser", 5, track="D13 D12 X", drive=13).move("Foe", "stop")
    assert table.aim("Ace").asked is None
    table.hit("Foe", 1).move("Foe", "ahead " * 12)
    assert table.aim("Ace").options == ["Meld laser at Foe", "Hold fire"]


@rule("SD-18")
@pytest.mark.parametrize(
    ("dice", "low", "medium", "high", "everything"),
    [
        ([5, 2, 3], 2, 3, 5, 10),
        ([2, 5, 2], 4, 5, 5, 9),
        ([5, 2, 5], 2, 10, 10, 12),
        ([4, 4, 4], 12, 12, 12, 12),
    ],
)
def test_damage_is_read_from_the_same_dice_unmodified(dice, low, medium, high, everything):
    guns = ["pulse-laser", "meld-laser", "impulsegun", "ion-ram"]
    damage = [duel(gun, 1, dv=5).fire("Ace", dice).crossed("Foe") for gun in guns]
    assert damage == [low, medium, high, everything]


@rule("SD-18")
def test_allx2_is_twice_the_sum():
    assert duel("heavy-plazgun", 1).fire("Ace", [5, 2, 5]).crossed("Foe") == 24


@rule("SD-18")
@pytest.mark.parametrize(("hexes", "damage"), [(8, 10), (9, 8), (12, 8), (13, 6)])
def test_fixed_damage_goes_by_range_band(hexes, damage):
    assert duel("protobolter", hexes).fire("Ace", [6, 6, 6]).crossed("Foe") == damage


@rule("SD-18")
@pytest.mark.parametrize(
    ("dice", "damage"), [([2, 7, 2], 4), ([7, 2, 7], 14), ([2, 3, 7], 3), ([4, 4, 4], 12)]
)
def test_the_switch_changes_only_a_low_pair_on_medium(dice, damage):
    table = duel("meld-laser", 1, options={"low-pair-adds": True})
    assert table.fire("Ace", dice).crossed("Foe") == damage


@rule("SD-19")
@pytest.mark.parametrize(
    ("gun", "hexes", "damage"),
    [("pulse-laser-4", 4, 1 + 3), ("splattergun-4", 4, 2 + 6), ("blatgun-4", 5, 4 + 6)],
)
def test_linked_guns_roll_once_with_a_bonus_to_hit_and_to_damage(gun, hexes, damage):
    table = duel(gun, hexes)
    assert table.fire("Ace", [1, 2, 3]).crossed("Foe") == 0
    assert table.fire("Ace", [1, 2, 4]).crossed("Foe") == damage


@rule("SD-19")
def test_linked_guns_are_lost_whole():
    ace = Model("Ace", gun="pulse-laser-6", track="w D12 X")
    assert Table(ace, Model("Foe", out(E=1))).hit("Ace", 1).aim("Ace").asked is None


@rule("SD-20")
@pytest.mark.parametrize(("dr", "boxes"), [(0, 7), (3, 4), (7, 0), (9, 0)])
def test_dr_comes_off_the_damage_down_to_nothing(dr, boxes):
    assert duel("blatgun-2", 1, dr=dr).fire("Ace", [3, 4, 5]).crossed("Foe") == boxes


@rule("SD-20")
def test_dr_is_taken_as_it_stood_before_the_hit():
    table = Table(Model("Ace", track="R3 . R1" + " ." * 9 + " D12 X"))
    assert table.hit("Ace", 5).crossed("Ace") == 2
    assert table.hit("Ace", 5).crossed("Ace") == 2 + 4


@rule("SD-22")
@pytest.mark.parametrize(("gun", "damage"), [("disruptorgun", 4), ("disintegrator", 6)])
def test_a_disrupting_gun_ignores_dr_but_needs_one_more(gun, damage):
    table = duel(gun, 2, dr=3)
    assert table.fire("Ace", [1, 4, 5]).crossed("Foe") == 0
    assert table.fire("Ace", [1, 4, 6]).crossed("Foe") == damage


@rule("SD-22")
def test_a_critical_that_lowers_dv_takes_the_extra_point_away():
    table = duel("disruptorgun", 2).critical("Foe", 2, 3)  # DV 8
    assert table.fire("Ace", [1, 2, 5]).crossed("Foe") == 2


@rule("SD-22")
@pytest.mark.parametrize("gun", ["plazgun", "heavy-plazgun"])
@pytest.mark.parametrize("face", [1, 6])
def test_a_triple_wrecks_a_plazgun_hit_or_miss(gun, face):
    table = duel(gun, 1).fire("Ace", [face] * 3)
    assert (table.crossed("Foe"), table.aim("Ace").asked) == (0, None)


@rule("SD-22")
@pytest.mark.parametrize(
    ("gun", "dice", "damage"),
    [
        ("minigun", [2, 3, 6], 2),
        ("minigun", [2, 6, 6], 2 * 2),
        ("minigun", [3, 3, 6], 6 * 2),
        ("minigun-3", [4, 4, 4], 12 * 2 + 2),
        ("autocannon", [3, 3, 5], 5 * 2),
        ("railrepeator", [1, 5, 5], 10 * 2),
    ],
)
def test_any_matching_dice_double_a_slug_throwers_base_damage(gun, dice, damage):
    assert duel(gun, 1).fire("Ace", dice).crossed("Foe") == damage


@rule("SD-22")
@pytest.mark.parametrize("gun", ["minigun", "autocannon-2", "railrepeator"])
def test_a_slug_thrower_has_four_shots(gun):
    table = duel(gun, 1)
    for _ in range(4):
        table.fire("Ace", [1, 2, 3])
    assert table.aim("Ace").asked is None


@rule("SD-22")
def test_a_protobolter_has_one_bolt_and_a_minimum_range_of_5():
    assert duel("protobolter", 4).aim("Ace").asked is None
    table = duel("protobolter", 5).aim("Ace")
    assert table.options == ["Protobolter at Foe", "Hold fire"]
    assert table.answer("Protobolter at Foe", [1, 2, 3]).aim("Ace").asked is None


@rule("SD-22")
def test_two_bolts_at_one_target_are_two_rolls_each_against_dr():
    ace = Model("Ace", mounts=[{"gun": "protobolter", "shots": 3}])
    table = Table(ace, Model("Foe", out(E=5), dr=3)).aim("Ace")
    assert table.answer("Protobolter at Foe, 2 shots", [4, 5, 6] * 2).crossed("Foe") == 7 + 7
    assert table.aim("Ace").options == ["Protobolter at Foe", "Hold fire"]


@rule("SD-22")
def test_a_protobolter_holds_eight_bolts_at_most():
    Table(Model("Ace", mounts=[{"gun": "protobolter", "shots": 8}]))
    with pytest.raises(Exception, match="at most 8"):
        Table(Model("Ace", mounts=[{"gun": "protobolter", "shots": 9}]))


@rule("SD-38")
@pytest.mark.parametrize(("dice", "left"), [([1, 2, 6], 1), ([1, 2, 7], 0)])
def test_any_hit_on_dv_10_kills_a_torpedo(dice, left):
    table = Table(Model("Ace", gun="pulse-laser"))
    table.torpedo("Ace", out(E=5), mark="mk50")
    assert len(table.fire("Ace", dice).torpedoes) == left


@rule("SD-38", "SD-17")
@pytest.mark.parametrize(
    ("gun", "mark", "by_mark", "allowed"),
    [
        ("meld-laser", "mk10", False, True),
        ("disintegrator", "mk50", False, False),
        ("meld-laser", "mk10", True, False),
        ("disintegrator", "mk50", True, True),
    ],
)
def test_the_speed_limit_applies_to_a_torpedos_speed(gun, mark, by_mark, allowed):
    table = Table(Model("Ace", gun=gun), options={"torpedo-speeds": by_mark})
    table.torpedo("Ace", out(E=3), mark=mark)
    assert bool(table.aim("Ace").asked) == allowed


@pytest.mark.parametrize(
    ("gun", "foe", "why"),
    [
        ("impulsegun", Model("Foe", out(E=11)), "11 hexes away, and the range is 10"),
        ("impulsegun", Model("Foe", out(NE=2)), "outside the arc (F)"),
        ("impulsegun", Model("Foe", out(E=4, SE=2)), "asteroid is in the way"),
        ("protobolter", gunboat("Foe", out(E=4)), "minimum range of 5"),
        ("meld-laser", Model("Foe", out(E=4), drive=13), "Drive 13, and the limit is 12"),
    ],
)
def test_a_target_that_cannot_be_shot_says_why(gun, foe, why):
    table = Table(Model("Ace", gun=gun), [foe, Model("Mark", out(E=6))]).asteroid(out(E=2, SE=1))
    [barred] = table.aim("Ace").ask.barred
    assert barred.piece == table["Foe"].id
    assert why in barred.why


def test_a_mount_that_cannot_fire_says_why():
    mounts = [{"gun": "plazgun"}, {"gun": "protobolter"}, {"gun": "pulse-laser"}]
    table = Table(Model("Ace", mounts=mounts), [Model("Mark", out(E=6)), Model("Foe", out(W=2))])
    table.fire("Ace", [2, 2, 2]).fire("Ace", [1, 2, 3])
    [barred] = table.aim("Ace").ask.barred
    assert "Plazgun: The mount has been lost." in barred.why
    assert "Protobolter: It is out of ammunition." in barred.why
