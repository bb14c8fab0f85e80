"""How cards fire, repair and reload the Doomsday Machine's weapons."""

from collections import Counter

import pytest

from tests.rules.scripted import out
from tests.rules.silent_death.table import Model, Solo, Table, gunboat

rule = pytest.mark.rule
MISS = [1, 1, 2]
ALL = {"guns": {"pick": "all"}}


def guns(pick, count=1):
    return {"guns": {"pick": pick, "count": count}}


def turrets(*names):
    return gunboat("Machine", mounts=[{"gun": name, "crew": 1, "arcs": "all"} for name in names])


def fired(table, fact="gun"):
    return table.told("sd.hit", "sd.miss", fact=fact)


@rule("DM-2")
def test_every_gun_adds_a_d10():
    table = Solo(Model("Ace", out(E=3, NE=3), dv=20), [ALL]).card(MISS * 4)
    assert sorted(fired(table)) == ["2 Meld lasers", "4 Blatguns", "4 Pulse lasers", "Ion ram"]
    assert table.rolled[2::3] == [10] * 4


@rule("DM-2")
@pytest.mark.parametrize(("dice", "boxes"), [([1, 2, 8], 0), ([1, 2, 9], 9 + 6)])
def test_the_pilots_blatguns_roll_2d6_d10_and_3_for_high_plus_6(dice, boxes):
    table = Solo(Model("Ace", out(E=5), dv=15), [guns("biggest", 2)]).card(MISS + dice)
    assert (table.rolled[3:], table.crossed("Ace")) == ([6, 6, 10], boxes)


@rule("DM-2", "SD-52")
@pytest.mark.parametrize(("hexes", "shots"), [(13, ["Ion ram", "4 Blatguns"]), (14, ["Ion ram"])])
def test_the_machines_own_blatguns_reach_13(hexes, shots):
    assert fired(Solo(Model("Ace", out(E=hexes)), [ALL]).card(MISS * len(shots))) == shots


@rule("SD-52")
def test_every_other_blatgun_reaches_15():
    players = Solo(Model("Tub", out(W=15), design="betafortress-beta"))
    duel = Table(Model("Tub", design="betafortress-beta"), Model("Foe", out(E=15)))
    assert players.aim("Tub").options[0] == "4 Blatguns at Machine"
    assert duel.aim("Tub").options[0] == "4 Blatguns at Foe"
    gunner = Solo(Model("Ace", out(E=15), dv=20), [ALL], machine=turrets("blatgun-4"))
    assert fired(gunner.card(MISS)) == ["4 Blatguns"]


@rule("DM-3", "SD-52")
def test_it_locks_on_under_10_and_fires_a_full_salvo():
    table = Solo(Model("Ace", out(W=10), dv=40), [{"missiles": True}])
    table.card([10, 9, 10, 4] + [1] * 6)
    assert table.told("sd.locked-on", fact="count") == [10]
    assert [mount.ammunition for mount in table.machine.mounts[6:]] == [10, 0, 10]


@rule("DM-3")
def test_on_every_lock_card_the_launchers_are_dealt_round_the_ships_in_range_nearest_first():
    players = [Model("Far", out(E=11)), Model("Middle", out(W=9)), Model("Near", out(NE=2))]
    table = Solo(players, [{"missiles": True}] * 2)
    for _ in range(2):
        assert table.card([10] * 3).told("sd.no-lock", fact="target") == ["Near", "Middle", "Near"]


@rule("DM-3")
def test_a_lost_or_empty_launcher_does_not_try():
    table = Solo(Model("Ace", out(E=5)), [{"missiles": True}])
    table.machine.mounts[6].lost, table.machine.mounts[7].ammunition = True, 0
    assert table.card([10]).rolled == [10]


@rule("DM-11")
def test_it_fires_at_the_nearest_ship_that_a_working_gun_may_shoot():
    players = [
        Model("Hidden", out(W=2)),
        Model("Fast", out(E=3), drive=13),
        Model("Slow", out(E=4)),
        Model("Far", out(E=5)),
    ]
    table = Solo(players, [guns("biggest", 2)], machine=turrets("meld-laser", "pulse-laser"))
    table.asteroid(out(W=1)).critical("Machine", 4, 4, 2)  # the pulse laser is lost
    assert fired(table.card(MISS), "target") == ["Slow"]


@rule("DM-11")
def test_only_guns_that_may_shoot_that_ship_are_ranked_and_none_fires_at_another():
    players = [Model("Astern", out(W=2)), Model("Ahead", out(E=3))]
    table = Solo(players, [guns("biggest", 3)]).card([1, 1, 2] * 2)
    assert fired(table) == ["4 Pulse lasers", "Impulsegun"]
    assert fired(table, "target") == ["Astern"] * 2


@rule("DM-11")
def test_a_tie_goes_to_the_more_damaged_and_then_to_a_die():
    players = [Model("Port", out(NE=4)), Model("Starboard", out(SE=4))]
    table = Solo(players, [ALL] * 3, machine=turrets("impulsegun"))
    assert fired(table.card([1, *MISS]), "target") == ["Port"]
    assert fired(table.card([2, *MISS]), "target") == ["Starboard"]
    assert fired(table.hit("Starboard", 1, by="machine").card(MISS), "target") == ["Starboard"]


@rule("DM-11")
def test_the_remaining_guns_are_wasted_if_the_target_dies():
    players = [Model("Ace", out(E=2), track="D12 X"), Model("Pal", out(E=3))]
    assert fired(Solo(players, [ALL]).card([5, 6, 7]), "target") == ["Ace"]


@rule("DM-11")
def test_with_nothing_in_range_nothing_is_fired():
    assert Solo(cards=[ALL]).card().told("dm.no-target") == ["Machine"]


@rule("DM-12")
@pytest.mark.parametrize("pick", ["biggest", "smallest"])
def test_guns_rank_by_damage_without_matching_dice_then_range_then_chance(pick):
    biggest_first = {
        "ion-ram": "Ion ram",  # 8 + 7 + 10
        "blatgun-2": "2 Blatguns",  # 10 + 2
        "blatgun": "Blatgun",  # 10, to range 15
        "pulse-laser-4": "4 Pulse lasers",  # 7 + 3, to range 10, at +3
        "impulsegun": "Impulsegun",  # 10, to range 10
        "meld-laser-2": "2 Meld lasers",  # 8 + 1
    }
    machine = turrets(*sorted(biggest_first))
    table = Solo(Model("Ace", out(E=4), dv=15), [guns(pick, 5)], machine=machine).card(MISS * 5)
    order = list(biggest_first.values())
    assert fired(table) == (order if pick == "biggest" else order[::-1])[:5]


@rule("DM-13")
def test_a_gun_fires_on_every_card_that_says_so():
    table = Solo(Model("Ace", out(E=4)), [guns("biggest")] * 3).turn([1, 10]).hold(MISS * 3)
    assert fired(table) == ["Ion ram"] * 3


@rule("DM-14")
def test_half_of_each_type_of_torpedo_is_launched_rounded_up():
    table = Solo(cards=[{"torpedoes": True}] * 5)
    aboard = [tuple(table.card().machine.torpedoes.values()) for _ in range(5)]
    assert aboard == [(2, 5), (1, 2), (0, 1), (0, 0), (0, 0)]
    assert len(table.torpedoes) == 15


@rule("DM-14")
def test_torpedoes_are_dealt_round_nearest_first_and_biggest_first():
    table = Solo([Model("Far", out(E=20)), Model("Near", out(W=15))], [{"torpedoes": True}]).card()
    dealt = Counter((table.board.ships[each.target].name, each.warhead) for each in table.torpedoes)
    assert dealt == {
        ("Near", "mk50"): 2,
        ("Far", "mk50"): 1,
        ("Near", "mk10"): 2,
        ("Far", "mk10"): 3,
    }


@rule("DM-14", "SD-25")
def test_a_machine_with_no_active_crew_launches_nothing():
    machine = gunboat("Machine", crew=1, torpedoes={"mk10": 2})
    table = Solo(cards=[{"torpedoes": True}], machine=machine).critical("Machine", 1, 1)
    assert table.card().torpedoes == []


@rule("DM-17")
@pytest.mark.parametrize(("die", "repaired"), [(1, 6), (2, 3), (3, 5), (4, 2)])
def test_a_repair_counts_clockwise_round_the_weapons_that_need_it(die, repaired):
    table, broken = Solo(cards=[{"repair": True}]), {2, 3, 5, 6}  # left, right, rear, a launcher
    for number in broken:
        table.machine.mounts[number].lost = True
    assert table.card([die]).rolled == [4]
    assert {n for n, mount in enumerate(table.machine.mounts) if mount.lost} == broken - {repaired}


@rule("DM-17")
def test_a_repair_cures_a_penalty_to_hit():
    machine = gunboat("Machine", gun="laser-cannon", criticals="wing-commander")
    table = Solo(cards=[{"repair": True}], machine=machine).critical("Machine", 2, 3)
    assert (table.machine.mounts[0].penalty, table.card().machine.mounts[0].penalty) == (1, 0)


@rule("DM-17")
def test_repair_comes_before_fire():
    table = Solo(Model("Ace", out(E=4)), [{"repair": True} | ALL], machine=turrets("impulsegun"))
    assert fired(table.critical("Machine", 4, 4).card(MISS)) == ["Impulsegun"]


@rule("DM-17")
def test_a_reload_fills_one_working_launcher():
    table = Solo(cards=[{"reload": True}])
    launchers = table.machine.mounts[6:]
    for launcher in launchers:
        launcher.ammunition = 0
    launchers[0].lost = True
    assert table.card([2]).rolled == [2]
    assert [launcher.ammunition for launcher in launchers] == [0, 0, 10]


@rule("DM-17")
def test_with_nothing_to_mend_no_die_is_rolled():
    assert (
        Solo(cards=[{"repair": True, "reload": True}]).card().told("dm.repaired", "dm.reloaded")
        == []
    )
