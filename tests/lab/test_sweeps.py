import re

import pytest

from starhex._content import library
from starhex._core.errors import StarhexError
from starhex._lab import Result
from starhex._lab.inquiries import Sweep
from starhex._lab.menu import knobs
from starhex._lab.reports import Heat, Lines, Spans
from starhex._lab.setups import Setup
from starhex._lab.sweep.knobs import Knob, values_in
from tests.lab.harness import answered, first_kits


def by_dv(fixtures):
    """Blue wins the seeds that end in a digit below her Tinker's DV, less 8."""
    for matchup, number in fixtures:
        dv = next(s.dv for s in matchup.kit.unpack()[1].sheets.values() if s.name == "Tinker")
        yield Result(number, {}, "blue" if number % 10 < dv - 8 else "red", 5, 0, 0)


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("10..12", [10, 11, 12]),
        (" 10 - 12 ", [10, 11, 12]),
        ("10\N{EN DASH}12", [10, 11, 12]),
        ("12 to 10", [10, 11, 12]),
        ("\N{MINUS SIGN}2..0", [-2, -1, 0]),
        ("-5..-4", [-5, -4]),
        ("0..100:50", [0, 50, 100]),
        ("1, 2; 5,5,", [1, 2, 5]),
        ("Low,High", ["Low", "High"]),
        ("off,True", [False, True]),
    ],
)
def test_values_are_read_as_people_type_them(typed, values):
    assert values_in(typed, 100) == values


def test_variants_play_the_same_seeds_and_are_compared_with_the_packs_own_number(tmp_path):
    sweep = Sweep(scenario="guns-only", vary=("tinker.dv=13..15",), games=200)
    found = answered(sweep, tmp_path, hands=by_dv)
    lower, usual, higher = found.data["variants"]
    assert [each["wins"] for each in (lower, usual, higher)] == [100, 120, 140]
    assert (found.data["base"], lower["change"], higher["change"]) == (1, -0.1, 0.1)
    # The rates' own intervals overlap, and yet seed by seed the change is clear.
    assert higher["interval"][0] < usual["interval"][1]
    assert higher["change_interval"][0] > 0.05
    assert found.data["warnings"] == []
    assert lower["points"] < usual["points"] < higher["points"]


def test_a_change_that_alters_no_game_is_within_the_noise(tmp_path):
    sweep = Sweep(scenario="guns-only", vary=("scenario.turns=30,31",), games=6, seed=1)
    found = answered(sweep, tmp_path)
    assert found.data["variants"][1]["change"] == 0
    assert "within the noise for scenario.turns = 31" in found.data["warnings"][0]


def test_a_precision_sharpens_every_variant(tmp_path):
    sweep = Sweep(scenario="guns-only", vary=("tinker.dv=13,16",), precision=4, side="Red")
    even, lopsided = answered(sweep, tmp_path, hands=by_dv).data["variants"]
    assert 590 < even["games"] == lopsided["games"] < 660
    assert lopsided["wins"] / lopsided["games"] == pytest.approx(0.2, abs=0.01)


@pytest.mark.parametrize(
    ("vary", "kind", "marks"),
    [
        (["tinker.dv=13..15"], Lines, 3),
        (["tinker.dv=13..15", "tinker.drive=15,16"], Lines, 6),
        (["tinker.dv=11..15", "tinker.drive=12..16"], Heat, 25),
        (["plazgun.damage=Low,High"], Spans, 2),
    ],
)
def test_the_chart_suits_the_dials(tmp_path, vary, kind, marks):
    sweep = Sweep(scenario="guns-only", vary=tuple(vary), games=1)
    (chart,) = answered(sweep, tmp_path, hands=by_dv).report.charts
    assert (type(chart), len(chart.marks)) == (kind, marks)


@pytest.mark.parametrize(
    ("scenario", "path", "read"),
    [
        (
            "dogfight",
            "Pulse Laser.range.1",
            lambda k: k.sheets["blue/pit-viper-ii"].guns[0][1].range[0],
        ),
        ("dogfight", "asteroids.numbers.count", lambda k: k.rules["asteroids"]["count"]),
        ("dogfight", "scenario.options.asteroids.count", lambda k: k.rules["asteroids"]["count"]),
        (
            "dogfight",
            "scenario.sides.red.ships.2.skill",
            lambda k: k.scenario.sides[1].ships[1].skill,
        ),
        ("dogfight", "torpedoes.mk10.dice", lambda k: k.warheads["mk10"].dice),
        (
            "nebula-duel",
            "medium-turret.accuracy",
            lambda k: k.sheets["kestrel"].mounts[0].weapon.accuracy,
        ),
    ],
)
def test_a_number_of_any_kind_of_entry_reaches_the_battle(scenario, path, read):
    assert list(map(read, first_kits(Sweep(scenario=scenario, vary=(f"{path}=1,2",))))) == [1, 2]


def test_a_ship_with_no_number_fills_the_points():
    forces = "pit-viper-ii", "2 x Salamander + tinker@9, 1 pit viper ii"
    kits = first_kits(Sweep(scenario="doomsday", forces=forces, points=300))
    swarm, mixed = ([(s.ship, s.skill) for s in kit.scenario.sides[0].ships] for kit in kits)
    assert swarm == [("pit-viper-ii", None)] * 12
    assert mixed == [*[("Salamander", None)] * 2, *[("tinker", 9)] * 2, ("pit viper ii", None)]


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({}, "one or two numbers"),
        ({"vary": ("tinker.dv",)}, "Give its values after ="),
        ({"vary": ("tinker=1",)}, "Name an entry and one of its keys"),
        ({"vary": ("tinkr.dv=1",)}, "Did you mean 'tinker'?"),
        ({"vary": ("tinker.driv=1",)}, "Did you mean 'drive'?"),
        ({"vary": ("tinker.dv.x=1",)}, "no keys of its own"),
        ({"vary": ("tinker.dv=40,41",)}, "tinker.dv = 41: Tinker, dv: Expected a whole number"),
        ({"vary": ("plazgun.range.4=1",)}, "Choose from: 1, 2, 3"),
        ({"vary": ("turbos.numbers.tohit=1",)}, "Did you mean 'to_hit'?"),
        ({"vary": ("viper.dv=12,13",)}, "viper.dv makes no difference"),
        ({"vary": ("tinker.dv=1..999999999",)}, "at most 100 variants"),
        ({"vary": ("tinker.dv=1..20", "tinker.drive=1..20")}, "at most 100 variants"),
        ({"vary": ("tinker.dv=1", "Tinker.DV=2")}, "varied twice"),
        ({"vary": ("tinker.dv=1",), "side": "green"}, "There is no side 'green'"),
        ({"forces": ("3 tinker",), "points": 100}, "It costs 117 points, and the limit is 100"),
        ({"forces": ("999999 tinker",)}, "at most 200 ships"),
        ({"forces": ("tinker +",)}, "A force reads like"),
        ({"forces": ("tinker@11",)}, "runs from 1 to 10"),
    ],
)
def test_a_sweep_that_cannot_be_played_is_refused_with_its_cause(terms, message):
    with pytest.raises(StarhexError, match=re.escape(message)):
        first_kits(Sweep(scenario="guns-only", **terms))


@pytest.mark.parametrize(
    ("scenario", "some"),
    [
        ("convoy", {"turbos.numbers.to_hit", "laser-torpedo.range.3"}),
        ("nebula-duel", {"cruiser.armour.hull", "kestrel.attributes.luck"}),
    ],
)
def test_every_number_that_the_page_offers_is_found_where_it_says(scenario, some):
    setup, offered = Setup.named(scenario, library()), knobs(library(), scenario)
    assert some <= {knob.path for knob in offered}
    assert [Knob.at(k.path, setup).value(setup) for k in offered] == [k.value for k in offered]
