"""Pricing a ship, and entering one as printed."""

import pytest

from starhex import StarhexError
from starhex._content import library
from starhex._games import GAMES
from tests.rules.silent_death.table import Model, Table, breaches, gunboat, points, survey

rule = pytest.mark.rule
BARE = {
    "mounts": [],
    "torpedoes": {},
    "decoys": 0,
    "point_defence": {},
    "damage_control": 0,
    "drive": 10,
    "dv": 10,
    "dr": 0,
}


def extra(design="seraph", **fit):
    """The points and the slots that this adds to a bare hull."""
    bare, fitted = survey(design, **BARE).spent, survey(design, **BARE | fit).spent
    return fitted["points"] - bare["points"], fitted["slots"] - bare["slots"]


@rule("SD-45")
def test_a_ships_points_are_the_sum_of_its_prices():
    items = survey("pit-viper-ii").budgets[0].items
    assert [(item.label, item.amount) for item in items] == [
        ("Drive 19", 2),
        ("DV 16", 2),
        ("2 Pulse lasers", 2),
        ("2 Mk10", 2),
        ("Decoys 1", 1),
        ("Damage control 1-2", 1),
    ]


@rule("SD-45", "SD-48")
def test_the_betafortress_comes_to_its_published_points():
    assert points("betafortress-beta") == 220


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_design_is_priced_by_the_rules_and_legal(game):
    packs = library()
    for key, shelved in packs.stock(game).items():
        assert "bpv" not in shelved.table
        assert (key, packs.survey(game, key).breaches) == (key, ())


@rule("SD-45")
@pytest.mark.parametrize(("crew", "slots", "torpedoes"), [(1, 38, 10), (2, 35, 15), (3, 30, 15)])
def test_a_larger_crew_leaves_fewer_slots(crew, slots, torpedoes):
    budgets = survey("salamander", **BARE, crew=crew).budgets
    assert [budget.limit for budget in budgets] == [None, slots, torpedoes]


@rule("SD-45")
@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"crew": 4}, "A 400-ton fighter has a crew of 1 or 2 or 3, not 4"),
        ({"drive": 9}, "Drive 9 is not sold: the list runs from 10 to 20"),
        ({"dv": 18}, "DV 18 is not sold: the list runs from 10 to 17"),
        ({"drive": 20, "dr": 4}, "She fills 39 slots, and has 35"),
        ({"torpedoes": {"mk10": 16}}, "She carries 16 torpedoes, and her limit is 15"),
    ],
)
def test_each_breach_names_its_rule(change, complaint):
    assert breaches("salamander", **BARE | change) == [f"{complaint} (SD-45)."]


@rule("SD-45")
def test_a_rating_above_the_list_is_priced_pro_rata():
    assert points("salamander", **BARE | {"drive": 30}) == 24 * 30 // 20 + 8


@rule("SD-45")
def test_a_gunboat_buys_dr_for_each_track():
    assert extra("corvid", dr=3) == (4 * 4, 4 * 8)
    assert extra("corvid", dr=[3, 2, 0, 2]) == (4 + 3 + 3, 8 + 5 + 5)
    tracks = Table(gunboat("Ace", dr=[3, 2, 0, 1]))["Ace"].sheet.tracks
    assert [track.dr[0] for track in tracks] == [3, 2, 0, 1]


@rule("SD-41")
def test_a_warhound_costs_double():
    assert points("mastiff") == 2 * points("mastiff", kind="gunboat")


@rule("WC-16")
def test_the_wing_commander_yard_has_no_limit_on_slots_or_torpedoes():
    assert not breaches("longbow")
    assert any("torpedoes, and her limit" in each for each in breaches("longbow", yard="standard"))


@rule("SD-46")
@pytest.mark.parametrize(
    ("fit", "cost"),
    [
        ({"mounts": [{"missiles": 5}]}, (1, 1)),
        ({"mounts": [{"missiles": 20}]}, (4, 2)),
        ({"mounts": [{"missiles": 5, "crew": 1, "arcs": ["F", "R", "FQL"]}]}, (1 + 3, 1)),
        ({"mounts": [{"missiles": 5, "crew": 1, "arcs": "all"}]}, (1 + 7, 1 + 2)),
        ({"torpedoes": {"mk10": 4}}, (4, 1)),
        ({"torpedoes": {"mk30": 5}}, (15, 4)),
        ({"torpedoes": {"mk50": 7}}, (35, 9)),  # racks of 4 and 3 beat those of 6 and 1
        ({"torpedoes": {"mk50": 10, "cobra": 2}}, (58, 15)),
        ({"decoys": 1}, (1, 0)),
        ({"decoys": 6}, (3, 3)),
        ({"damage_control": 2}, (1, 0)),
        ({"damage_control": 8}, (7, 3)),
        ({"point_defence": {"kills_on": 7, "attacks": 3}}, (11, 4)),
        ({"point_defence": {"kills_on": 6, "attacks": 5}}, (15, 4)),
        ({"point_defence": {"kills_on": 5, "attacks": 6}}, (15, 5)),
    ],
)
def test_extras_cost_points_and_slots(fit, cost):
    assert extra(**fit) == cost


@rule("SD-22")
def test_each_further_bolt_costs_a_point_and_a_slot():
    one, four = (extra(mounts=[{"gun": "protobolter", "shots": n}]) for n in (1, 4))
    assert four == (one[0] + 3, one[1] + 3)


@rule("SD-46")
@pytest.mark.parametrize(
    "fit",
    [{"decoys": 7}, {"damage_control": 1}, {"point_defence": {"kills_on": 9, "attacks": 1}}],
)
def test_an_extra_that_is_not_on_the_list_is_a_breach(fit):
    (breach,) = survey("seraph", **BARE | fit).breaches
    assert (breach.rule, breach.route[0]) == ("SD-46", *fit)


def test_a_ship_as_printed_has_its_own_points_track_and_chart_and_breaks_no_rule():
    results = [{"rolls": list(range(2, 13)), "text": "Boom.", "effects": [{"do": "destroy"}]}]
    chart = {"name": "Mine", "dice": [6, 6], "results": results}
    printed = {"bpv": 77, "tons": 250, "drive": 30, "dr": 1, "criticals": chart}
    assert not breaches("tinker", **printed)
    ship = Table(Model("Ace", **printed, track="printed", tracks=[". d30, R1 * D5 x"]))["Ace"]
    assert (ship.sheet.bpv, ship.sheet.criticals.name) == (77, "Mine")
    (track,) = ship.sheet.tracks
    assert (track.typed, track.drive_lost) == (". D30 R1 * D5 X", [0, 0, 25, 25, 25, 30, 30])


@pytest.mark.parametrize(
    ("tracks", "complaint"),
    [
        (["R1 Q X"], "Box 2 of the hull one of its 'tracks' holds Q"),
        (["R1 X ."], "needs 1 X, and to end in one"),
        ([""], "needs 1 X"),
        (["R2 X"], "starts at DR 2, not her 1"),
        (["R1 D9 X"], "starts at Drive 9, not her 12"),
        (["R1 X", "R1 X"], r"must list 1 track \(hull\), not 2"),
    ],
)
def test_a_track_that_is_mistyped_is_refused_with_the_cause(tracks, complaint):
    with pytest.raises(StarhexError, match=complaint):
        Table(Model("Ace", drive=12, dr=1, tracks=tracks))
