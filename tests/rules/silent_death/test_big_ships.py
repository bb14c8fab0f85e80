"""Gunboats and Warhounds."""

import pytest

from starhex._games.silent_death.options.damage_control import DamageControlPhase
from starhex._games.silent_death.turn import TorpedoPhase
from starhex._games.silent_death.warheads.locking import LockMissiles
from starhex._games.silent_death.warheads.missile_results import MissileResults
from tests.rules.scripted import out
from tests.rules.silent_death.table import Model, Table, gunboat

rule = pytest.mark.rule
FRONT, RIGHT, REAR, LEFT = range(4)
HARMLESS = [3, 3]  # the critical that makes turns dearer


def boxes_with(track, *marks):
    return [number for number, box in enumerate(track.boxes, 1) if box and box[0] in marks]


@rule("SD-39")
@pytest.mark.parametrize(
    ("tons", "front", "side", "rear"),
    [
        (1000, [53, 65], [41, 50], [24, 35]),
        (1500, [81, 100], [61, 75], [34, 50]),
        (2000, [105, 130], [81, 100], [48, 70]),
    ],
)
def test_a_gunboat_has_four_tracks_each_with_two_xs_two_criticals_and_its_own_dr(
    tons, front, side, rear
):
    tracks = Table(gunboat("Tub", tons=tons, dr=2))["Tub"].sheet.tracks
    for track, xs in zip(tracks, [front, side, rear, side], strict=True):
        assert (boxes_with(track, "X"), len(track.boxes)) == (xs, xs[-1])
        assert [box for box in track.boxes if box.startswith("R")] == ["R2", "R1"]
        assert track.boxes.count("*") == 2


@rule("SD-39")
def test_symbols_are_shared_out_among_the_tracks_with_halves_rounded_up():
    tub = gunboat("Tub", drive=7, mounts=[{"gun": "pulse-laser"}] * 2, torpedoes={"mk10": 10})
    tracks = Table(tub)["Tub"].sheet.tracks
    counts = [[len(boxes_with(track, *marks)) for track in tracks] for marks in ("d", "wW", "tT")]
    assert counts == [[0, 1, 7, 1], [1, 1, 1, 1], [3, 5, 1, 5]]


@rule("SD-39")
def test_the_betafortress_rear_track_is_laid_out_like_a_fighters():
    rear = Table(Model("Tub", design="betafortress-beta"))["Tub"].sheet.tracks[REAR]
    assert boxes_with(rear, "d") == [7, 14, 21, 28, 35, 42, 49]
    assert boxes_with(rear, "R") == [13, 26, 39]
    assert boxes_with(rear, "w", "W") == [17, 36]  # 34 holds an X, and 35 a Drive box
    assert boxes_with(rear, "t", "T") == [18, 37]
    assert boxes_with(rear, "*") == [19, 38]


@rule("SD-39")
def test_each_drive_box_on_any_track_costs_one_drive():
    table = Table(gunboat("Tub"))  # rear Drive boxes every 8, side ones every 34
    assert table.hit("Tub", 16, track=REAR)["Tub"].drive == 6
    assert table.hit("Tub", 34, track=LEFT)["Tub"].drive == 5


@rule("SD-39")
def test_each_track_loses_its_dr_alone():
    table = Table(gunboat("Tub", dr=2)).hit("Tub", 44 + 2)
    assert [table["Tub"].dr(track) for track in range(4)] == [1, 2, 2, 2]


@rule("SD-39")
@pytest.mark.parametrize(("track", "boxes", "criticals"), [(FRONT, 25, 0), (RIGHT, 81, 2)])
def test_any_two_xs_destroy_a_gunboat(track, boxes, criticals):
    table = Table(gunboat("Tub")).hit("Tub", 105, HARMLESS * 2)
    assert table.hit("Tub", boxes - 1, HARMLESS * criticals, track=track)["Tub"].flying
    assert table.hit("Tub", 1, track=track)["Tub"].status == "destroyed"


def shot_from(at):
    turret = [{"gun": "impulsegun", "crew": 1, "arcs": "all"}]
    return Table(gunboat("Tub"), Model("Foe", at, crew=2, mounts=turret))


@rule("SD-40")
@pytest.mark.parametrize(
    ("way", "track"),
    [("E", FRONT), ("SE", RIGHT), ("SW", RIGHT), ("W", REAR), ("NW", LEFT), ("NE", LEFT)],
)
def test_the_arc_that_holds_the_attacker_picks_the_track(way, track):
    table = shot_from(out(**{way: 3})).fire("Foe", [3, 4, 5], member=1)
    assert table.crossed("Tub") == [5 * (n == track) for n in range(4)]


@rule("SD-40")
def test_the_defender_chooses_on_a_boundary_between_tracks():
    table = shot_from(out(W=1, NW=1)).by_hand("blue").fire("Foe", [3, 4, 5], member=1)
    assert (table.asked, table.options) == (("blue", "SD-40", "Tub"), ["Rear, DR 0", "Left, DR 0"])
    assert table.answer("Rear, DR 0").crossed("Tub") == [0, 0, 5, 0]
    abeam = shot_from(out(NE=1, NW=1)).by_hand("blue").fire("Foe", [3, 4, 5], member=1)
    assert (abeam.asked, abeam.crossed("Tub")) == (None, [0, 0, 0, 5])


@rule("SD-40")
def test_missiles_come_from_where_the_firer_was_at_launch():
    table = Table(gunboat("Tub"), Model("Foe", out(W=2), mounts=[{"missiles": 5}]))
    table.run(LockMissiles("red", ("red.1",))).answer("5 missiles at Tub", [1])
    table.move("Foe", "ahead " * 5 + "stop").run(MissileResults(), dice=[1, 2, 3, 4, 5])
    assert table.crossed("Tub") == [0, 0, 5 + 4, 0]


@rule("SD-40", "SD-37")
def test_torpedoes_strike_the_hexside_entered_and_are_totalled_by_track():
    table = Table(gunboat("Tub", dr=3))
    for heading in ("SW", "E", "SE"):
        table.torpedo("Tub", facing=heading)
    table.run(TorpedoPhase(), dice=[4, 5, 6, 10])
    assert table.crossed("Tub") == [0, 0, 10 - 3, 5 + 6 - 3]


@rule("SD-40", "SD-31")
def test_a_gunboat_that_flies_into_a_torpedo_takes_it_on_the_nose():
    table = Table(gunboat("Tub"))
    table.torpedo("Tub", out(E=1), "SW")
    assert table.move("Tub", "ahead", [9]).crossed("Tub") == [9, 0, 0, 0]


@rule("SD-40")
@pytest.mark.parametrize("kind", ["gunboat", "warhound"])
def test_a_big_ship_can_neither_turn_tight_nor_dodge(kind):
    table = Table(gunboat("Tub", kind=kind, point_defence={"kills_on": 5, "attacks": 1}))
    assert table.by_hand("blue").move("Tub").option_ids == ["ahead", "left", "right", "stop"]
    table.hold().torpedo("Tub")
    assert table.run(TorpedoPhase()).answer("Do nothing").options == [
        "Point defence",
        "Take the hit",
    ]


@rule("SD-40")
@pytest.mark.parametrize(
    ("dice", "holds"),
    [
        ((1, 1), lambda tub: (tub.drive, tub.pilot.dead) == (0, False)),
        ((1, 2), lambda tub: (tub.can_jam, tub.dv) == (False, 10)),
        ((2, 2), lambda tub: tub.dv == 8),
        (
            (2, 3, 2),
            lambda tub: [member.dead for member in tub.crew] == [False, False, True, False],
        ),
        ((3, 3), lambda tub: tub.turn_penalty == 1),
        ((3, 4, 1), lambda tub: [mount.lost for mount in tub.mounts] == [True, False]),
        ((4, 4, 2), lambda tub: [mount.lost for mount in tub.mounts] == [False, True]),
    ],
)
def test_gunboat_criticals(dice, holds):
    table = Table(gunboat("Tub", mounts=[{"gun": "ion-ram"}, {"missiles": 5}])).critical(
        "Tub", *dice
    )
    assert table.rolled[:2] == [4, 4]
    assert holds(table["Tub"])


@rule("SD-41")
@pytest.mark.parametrize(("points", "boxes"), [(3, 0), (4, 0), (5, 1), (12, 4), (13, 5)])
def test_a_warhounds_box_absorbs_two_points_after_dr(points, boxes):
    table = Table(gunboat("Hound", kind="warhound", dr=3)).hit("Hound", points)
    assert table.crossed("Hound") == [boxes, 0, 0, 0]


@rule("SD-41")
def test_a_warhound_is_otherwise_a_2000_ton_gunboat_at_double_the_price():
    sheet = Table(Model("Hound", design="mastiff"))["Hound"].sheet
    assert [len(track.boxes) for track in sheet.tracks] == [130, 100, 70, 100]
    hull = 28 + 40 + 4 * 8  # Drive 7, DV 10, and DR 3 on four tracks
    guns = 20 + 5 + 8 + 10 + 10 + 4 + 6 + 6
    arcs = 5 * 7 + 3 * 3
    extras = 4 + 6 * 4 + 3 + 14 + 5  # launcher, torpedoes, decoys, point defence, damage control
    assert sheet.bpv == 2 * (hull + guns + arcs + extras)


@rule("SD-41")
def test_a_lighter_warhound_is_refused():
    with pytest.raises(Exception, match="2000 tons"):
        Table(gunboat("Hound", kind="warhound", tons=1000))


@rule("SD-44")
def test_a_gunboat_repairs_one_track_and_never_past_a_crossed_x():
    table = Table(gunboat("Tub", damage_control=6)).by_hand("blue")
    table.hit("Tub", 106, HARMLESS * 2).hit("Tub", 3, track=LEFT).run(
        DamageControlPhase(), dice=[6]
    )
    assert table.options == ["Front", "Left"]
    assert table.answer("Front", [4]).crossed("Tub") == [105, 0, 0, 3]
