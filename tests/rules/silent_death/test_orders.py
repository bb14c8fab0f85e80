"""Standing orders: each answers its own questions while it is on, and only then."""

import pytest

from starhex._games.silent_death.options.damage_control import DamageControlPhase
from starhex._games.silent_death.turn import LaunchPhase, TorpedoPhase
from starhex._games.silent_death.warheads.launching import LaunchTorpedoes
from starhex._games.silent_death.warheads.missile_results import MissileResults
from tests.rules.scripted import out
from tests.rules.silent_death.table import GAME, Model, Table, gunboat

ARMED = {
    "mounts": [{"gun": "impulsegun"}, {"gun": "ion-ram"}, {"gun": "pulse-laser"}],
    "torpedoes": {"mk30": 1, "mk50": 1, "mk10": 1},
}


def without(order, table, side="blue"):
    table.match.set_order(side, order, False)
    return table


def chased(arrived=(), distant=(), **fit):
    table = Table(Model("Ace", **fit))
    for mark in arrived:
        table.torpedo("Ace", mark=mark)
    for mark in distant:
        table.torpedo("Ace", out(E=20), mark=mark)
    return table


def marks(table):
    return [torpedo.warhead for torpedo in table.torpedoes]


def point_defence(kills_on, attacks):
    return {"point_defence": {"kills_on": kills_on, "attacks": attacks}}


def test_these_are_all_the_orders():
    tested = ["countermeasures", "point-defence", "losses", "tracks", "aiming", "holding"]
    tested_with_their_packs = ["inverse-motion", "mines"]
    assert [order.id for order in GAME.orders] == tested + tested_with_their_packs


@pytest.mark.parametrize(
    ("arrived", "distant", "dice", "decoys", "remain"),
    [
        ([], ["mk10", "mk20"], [1], 1, ["mk10"]),  # the biggest is jammed
        ([], ["mk10", "mk30"], [1, 3], 0, ["mk30"]),  # four dice
        (["mk10", "mk10"], [], [1, 2], 0, []),  # two arrivals
        (["mk10"], ["mk20"], [1], 1, ["mk20"]),  # an arrival is jammed before anything bigger
    ],
)
def test_countermeasures_on(arrived, distant, dice, decoys, remain):
    table = chased(arrived, distant, decoys=1).run(TorpedoPhase(), dice=dice)
    assert (table.asked, table["Ace"].decoys, marks(table)) == (None, decoys, remain)


def test_countermeasures_with_no_jammer_keep_the_decoy_until_a_torpedo_arrives():
    table = chased(distant=["mk10"], decoys=2).critical("Ace", 2, 2).run(TorpedoPhase())
    assert table["Ace"].decoys == 1
    table.torpedo("Ace")
    assert table.run(TorpedoPhase(), dice=[1, 1])["Ace"].decoys == 0


def test_countermeasures_jam_the_biggest_salvo():
    table = Table(Model("Ace", dv=40))
    table.salvo("Ace", 5)
    table.salvo("Ace", 10)
    table.run(MissileResults(), dice=[4] + [1] * 11)
    assert table.told("sd.salvo-missed", fact="count") == [5, 6]


def test_countermeasures_off_asks_and_switching_it_on_answers_the_open_question():
    table = without("countermeasures", chased(distant=["mk10"], decoys=1)).run(TorpedoPhase())
    assert table.asked == ("blue", "SD-32", "Ace")
    chances = [table.preview(option).chance for option in table.options[:2]]
    assert chances == ["1/4", "1/2"]
    table.dice.faces = [1]
    table.match.set_order("blue", "countermeasures", True)
    assert (table.asked, marks(table)) == (None, [])


def test_point_defence_on_shoots_the_biggest_first():
    table = chased(["mk10", "mk20"], **point_defence(7, 2)).run(TorpedoPhase(), dice=[4, 7, 8, 3])
    assert (table.crossed("Ace"), table["Ace"].doings.dodged) == (3, False)


def test_point_defence_on_dodges_the_biggest_when_that_is_clearly_better():
    table = chased(["mk10", "mk20"], skill=10, **point_defence(2, 1))
    table.run(TorpedoPhase(), dice=[4, 1, 3])
    assert (table.crossed("Ace"), table["Ace"].doings.dodged) == (3, True)


def test_point_defence_on_dodges_when_there_is_nothing_else():
    assert marks(chased(["mk10"]).run(TorpedoPhase(), dice=[4, 4])) == []


def test_point_defence_on_keeps_the_pilots_shot_when_a_dodge_would_save_little():
    table = chased(["mk10"], skill=2).run(TorpedoPhase(), dice=[4, 9])
    assert (table.crossed("Ace"), table["Ace"].doings.dodged) == (9, False)
    table = chased(["mk50"], skill=2).run(TorpedoPhase(), dice=[4, 9])
    assert (table.crossed("Ace"), table["Ace"].doings.dodged) == (0, True)


def test_point_defence_off_asks():
    table = without("point-defence", chased(["mk10"] * 2, **point_defence(6, 1)))
    assert table.run(TorpedoPhase(), dice=[4]).asked == ("blue", "SD-32", "Ace")
    # Piloting 7 dodges one on a 4, and both on 5 to 10.
    stops = [table.preview(option).summary for option in table.options[:2]]
    assert stops == ["Stops 0.6 of 2 on average", "Stops 1.3 of 2 on average"]
    assert table.answer("Point defence").preview("Shoot the Mk10 here").chance == "3/5"


@pytest.mark.parametrize(
    ("track", "lost", "kept"), [("w t", 2, ["mk30", "mk50"]), ("W T", 1, ["mk30", "mk10"])]
)
def test_losses_on_give_up_our_worst_and_take_their_best(track, lost, kept):
    ace = Table(Model("Ace", track=f"{track} D12 X", **ARMED)).hit("Ace", 2)["Ace"]
    assert [number for number, mount in enumerate(ace.mounts) if mount.lost] == [lost]
    assert [mark for mark, count in ace.torpedoes.items() if count] == kept


def test_losses_on_give_up_an_empty_weapon_first():
    mounts = [{"gun": "pulse-laser"}, {"gun": "protobolter"}]
    table = Table(Model("Ace", track="w D12 X", mounts=mounts), Model("Foe", out(E=12)))
    table.fire("Ace", [1, 1, 2]).hit("Ace", 1)
    assert [mount.lost for mount in table["Ace"].mounts] == [False, True]


def test_losses_off_asks_only_the_side_that_switched_it_off():
    table = without("losses", Table(Model("Ace", track="w W D12 X", **ARMED)), "red").hit("Ace", 2)
    assert (table.asked, table.option_ids) == (("red", "SD-23", "Ace"), ["mount-0", "mount-1"])


def off_the_bow():
    return Table(gunboat("Tub", damage_control=6), Model("Foe", out(E=1, NE=1), "W", gun="ion-ram"))


def test_tracks_on_take_a_boundary_hit_on_the_sturdier_side_and_repair_the_weaker():
    table = off_the_bow().fire("Foe", [6, 7, 8]).fire("Foe", [6, 7, 8]).fire("Foe", [3, 4, 5])
    assert table.crossed("Tub") == [42, 0, 0, 12]  # 130 boxes to 100, then 109, then 88
    table.hit("Tub", 1, track=2)["Tub"].doings.fired_on = False
    assert table.run(DamageControlPhase(), dice=[1, 4]).crossed("Tub") == [42, 0, 0, 12]


def test_tracks_off_asks():
    assert without("tracks", off_the_bow()).fire("Foe", [6, 7, 8]).asked == ("blue", "SD-40", "Tub")


def launching():
    return Table(Model("Ace", torpedoes={"mk10": 1}), Model("Foe", out(SW=6, W=1)))


def test_aiming_on_points_a_torpedo_at_its_target():
    table = launching().run(LaunchPhase()).answer("1 Mk10 at Foe")
    assert (table.asked, table.torpedoes[0].facing) == (None, 2)


def test_aiming_off_asks():
    table = without("aiming", launching()).run(LaunchPhase()).answer("1 Mk10 at Foe")
    assert table.answer("Face NE").torpedoes[0].facing == 5


@pytest.mark.parametrize(
    ("hexes", "order_on", "asked"), [(25, True, False), (24, True, True), (25, False, True)]
)
def test_holding_keeps_quiet_about_torpedoes_while_the_enemy_is_far_off(hexes, order_on, asked):
    table = Table(Model("Ace", (2, 17), torpedoes={"mk10": 2}), Model("Foe", (2 + hexes, 17)))
    table.match.set_order("blue", "holding", order_on)
    table.run(LaunchTorpedoes("blue", (table["Ace"].id,)))
    assert (bool(table.ask), table["Ace"].torpedoes) == (asked, {"mk10": 2})
