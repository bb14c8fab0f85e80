"""Locking on, and what becomes of a salvo."""

import pytest

from starhex._games.silent_death.turn import LaunchPhase, TorpedoPhase
from starhex._games.silent_death.warheads.missile_results import MissileResults
from tests.rules.scripted import out
from tests.rules.silent_death.table import Model, Table

rule = pytest.mark.rule
AT_FULL_RANGE = out(E=10)


def launching(foe_at=AT_FULL_RANGE, missiles=10, **fit):
    fit = {"mounts": [{"missiles": missiles}]} | fit
    return Table(Model("Ace", **fit), Model("Foe", foe_at)).run(LaunchPhase())


def salvos(table):
    return [salvo.missiles for salvo in table.board.salvos.values()]


@rule("SD-26")
@pytest.mark.parametrize(
    ("at", "offered"), [(out(E=10), True), (out(E=11), False), (out(NE=3), False)]
)
def test_a_target_must_be_in_arc_within_ten_hexes(at, offered):
    assert bool(launching(at).asked) == offered


@rule("SD-26")
@pytest.mark.parametrize(("missiles", "sizes"), [(5, [5]), (10, [10, 5]), (20, [10, 5])])
def test_a_salvo_is_five_or_ten(missiles, sizes):
    assert launching(missiles=missiles).options[:-1] == [f"{n} missiles at Foe" for n in sizes]


@rule("SD-26")
@pytest.mark.parametrize(("die", "fired", "left"), [(7, [5], 5), (8, [], 10)])
def test_a_d10_up_to_gunnery_locks_on_and_failure_spends_nothing(die, fired, left):
    table = launching()
    assert table.preview("5 missiles at Foe").chance == "7/10"
    table.answer("5 missiles at Foe", [die])
    assert (table.rolled, salvos(table), table["Ace"].mounts[0].ammunition) == ([10], fired, left)


@rule("SD-26")
def test_each_crew_member_tries_once_a_turn_with_their_own_gunnery_and_may_still_shoot():
    mounts = [{"missiles": 5}, {"missiles": 5}, {"missiles": 5, "crew": 1}, {"gun": "impulsegun"}]
    table = launching(crew=2, mounts=mounts, skills=[{"gunnery": 3}, {"gunnery": 9}])
    table.answer("5 missiles at Foe", [4]).answer("5 missiles at Foe", [9])
    assert (salvos(table), table.asked) == ([5], None)
    assert table.aim("Ace").options == ["Impulsegun at Foe", "Hold fire"]
    assert table.hold().turn().options == ["5 missiles at Foe", "Hold missiles"]


@rule("SD-26", "SD-27")
def test_a_salvo_follows_its_target_anywhere_and_outlives_its_firer():
    table = launching().answer("5 missiles at Foe", [1])
    table.move("Foe", "ahead " * 12).hit("Ace", 100).run(MissileResults(), dice=[2, 3, 4, 5])
    assert table.crossed("Foe") == 5 + 3


def test_a_ship_out_of_lock_says_why():
    ace = Model("Ace", mounts=[{"missiles": 5}])
    table = Table(ace, [Model("Near", out(E=2)), Model("Far", out(E=11))]).run(LaunchPhase())
    assert [barred.why for barred in table.ask.barred] == [
        "Ace: It is 11 hexes away, and the range is 10."
    ]


@rule("SD-27")
@pytest.mark.parametrize(
    ("dice", "boxes"),
    [
        ([1, 2, 3, 3], 0),
        ([1, 2, 3, 4], 4 + 4 - 2),
        ([5, 1, 5, 5], 15 + 4 - 2),
        ([2, 2, 2, 6], 6 + 4 - 2),
    ],
)
def test_a_salvo_hits_on_its_sum_for_its_highest_dice_and_one_a_missile(dice, boxes):
    table = Table(Model("Ace", dr=2))
    table.salvo("Ace", 5, out(E=1))
    table.run(MissileResults(), dice=[1, *dice])
    assert (table.rolled, table.crossed("Ace"), salvos(table)) == ([4, 6, 6, 6, 6], boxes, [])


@rule("SD-27")
def test_one_salvo_is_jammed_and_each_meets_dr_alone():
    table = Table(Model("Ace", dr=2)).by_hand("blue")
    table.salvo("Ace", 10)
    table.salvo("Ace", 5)
    table.run(MissileResults()).answer("Jam the salvo of 5", [3] + [1] * 10 + [5, 6])
    assert table.told("sd.damaged", fact="boxes") == [10 + 10 - 2, 6 + 2 - 2]


def defended(attacks, *sizes, **options):
    fit = {"point_defence": {"kills_on": 6, "attacks": attacks}}
    table = Table(Model("Ace", **fit), options=options)
    for size in sizes:
        table.salvo("Ace", size)
    return table


@rule("SD-27", "SD-36")
@pytest.mark.parametrize(("defence", "left"), [([6, 5], 3), ([7], 8)])
def test_jamming_comes_first_and_then_one_point_defence_attack_on_a_salvo(defence, left):
    table = defended(3, 10).run(MissileResults(), dice=[2, *defence] + [1] * left)
    assert table.rolled == [4, *[10, 6][: len(defence)]] + [6] * left


@rule("SD-36")
def test_a_salvo_can_be_wiped_out():
    table = defended(1, 5).run(MissileResults(), dice=[2, 1, 6])
    assert (salvos(table), table.crossed("Ace")) == ([], 0)


@rule("SD-36")
def test_attacks_spent_on_torpedoes_are_gone_for_missiles():
    table = defended(1, 5)
    table.torpedo("Ace")
    table.run(TorpedoPhase(), dice=[4, 1]).run(MissileResults(), dice=[4, 1])
    assert table.rolled == [4, 6]  # and the missile jam is apart from the torpedo jam


@rule("SD-36")
def test_dodging_leaves_point_defence_free_for_missiles():
    table = defended(1, 5).by_hand("blue")
    table.torpedo("Ace")
    table.run(TorpedoPhase()).answer("Do nothing").answer("dodge", [10])
    assert table.run(MissileResults(), dice=[1]).options == ["Shoot the salvo of 4", "Hold fire"]
