"""SD-42: the asteroid field."""

import pytest

from starhex._core.hexes import COMPASS, distance, hex_at
from starhex._games.silent_death.options.asteroids import DriftAsteroids
from starhex._games.silent_death.warheads.locking import LockMissiles
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import GAME, Model, Table, gunboat, muster

pytestmark = pytest.mark.rule("SD-42")


def rocks(table):
    return list(table.board.asteroids.values())


def test_there_are_none_by_default():
    assert rocks(Table(Model("Ace"))) == []


@pytest.mark.parametrize("die", range(1, 7))
def test_twenty_are_scattered_and_all_drift_the_way_a_d6_fixed(die):
    table = Table(Model("Ace"), options={"asteroids": True}, dice=[die])
    before, grid = rocks(table), table.match.kit.grid
    assert (table.rolled, len(set(before))) == ([6], 20)
    table.turn([1, 9])
    assert rocks(table) == [grid.wrapped(at.step(die - 1)) for at in before]


def test_none_starts_next_to_a_ship():
    table = Table(Model("Ace"), options={"asteroids": {"count": 700}}, dice=[1])
    assert min(distance(rock, MIDDLE) for rock in rocks(table)) == 2


@pytest.mark.parametrize(
    ("heading", "start", "end"),
    [("E", (44, 5), (1, 5)), ("W", (1, 6), (44, 6)), ("SW", (9, 34), (9, 1))],
)
def test_they_wrap_at_the_edges(heading, start, end):
    table = Table(Model("Ace")).asteroid(start)
    table.board.asteroid_heading = COMPASS.index(heading)
    assert rocks(table.run(DriftAsteroids())) == [hex_at(*end)]


def test_one_that_drifts_into_a_ship_does_5d12_less_dr_and_is_gone():
    table = Table(Model("Ace", dr=3)).asteroid(out(W=1)).run(DriftAsteroids(), dice=[1, 2, 3, 4, 5])
    assert (table.rolled, table.crossed("Ace"), rocks(table)) == ([12] * 5, 12, [])


def test_flying_into_one_does_the_same_and_ends_the_move():
    table = Table(Model("Ace", dr=3)).asteroid(out(E=2))
    table.move("Ace", "ahead ahead ahead stop", [1, 2, 3, 4, 5])
    assert (table.crossed("Ace"), rocks(table)) == (12, [])
    assert (table["Ace"].at, table.asked) == (out(E=2), None)


@pytest.mark.rule("SD-12")
def test_a_drifting_ship_hits_one_too():
    table = Table(Model("Ace"), Model("Foe", (40, 30), drive=5), options={"drift": True})
    table.asteroid(out(E=2)).turn([5, 1, 1, 1, 1, 1, 1, 9])
    assert (table["Ace"].at, table.crossed("Ace")) == (out(E=2), 5)


@pytest.mark.rule("SD-40")
def test_a_gunboat_takes_one_on_the_hexside_by_which_it_came():
    table = Table(gunboat("Tub"), options={"sideslip": True}).asteroid(out(W=1))
    assert table.run(DriftAsteroids(), dice=[1] * 5).crossed("Tub") == [0, 0, 5, 0]
    assert table.asteroid(out(E=1)).move("Tub", "ahead", [1] * 5).crossed("Tub") == [5, 0, 5, 0]
    table.asteroid(out(E=1, NE=1)).move("Tub", "slip-left", [1] * 5)
    assert table.crossed("Tub") == [5, 0, 5, 5]


def test_one_that_drifts_onto_a_torpedo_destroys_it_and_goes_on():
    table = Table(Model("Ace")).asteroid((4, 5))
    table.torpedo("Ace", (5, 5))
    table.run(DriftAsteroids())
    assert (table.torpedoes, rocks(table)) == ([], [hex_at(5, 5)])


def test_torpedoes_steer_round_them():
    table = Table(Model("Ace")).asteroid(out(E=1))
    torpedo = table.torpedo("Ace", out(E=2), "NW")
    table.move("Ace", "stop")  # ahead, left, ahead, left, ahead: 9 MP
    assert (torpedo.at, COMPASS[torpedo.facing]) == (MIDDLE, "SW")
    assert rocks(table) == [out(E=1)]


@pytest.mark.parametrize(
    ("target", "between", "clear"),
    [
        (out(E=4), [out(E=2)], False),
        (out(E=4), [out(E=5), out(W=1), out(E=1, NE=1)], True),
        (out(E=1, NE=1), [out(E=1), out(NE=1)], True),  # the line runs along their shared edge
        (out(E=2, NE=1), [out(E=1)], False),
        (out(E=2, NE=1), [out(E=1, NE=1)], False),
        (out(E=2, NE=1), [out(NE=1), out(E=2)], True),
    ],
)
def test_they_block_cannon_and_lock_on_where_the_line_enters_their_hex(target, between, clear):
    mounts = [{"gun": "impulsegun"}, {"missiles": 5}]
    table = Table(Model("Ace", mounts=mounts), Model("Foe", target)).asteroid(*between)
    assert bool(table.aim("Ace").asked) == clear
    assert bool(table.hold().run(LockMissiles("blue", ("blue.1",))).asked) == clear


@pytest.mark.parametrize(
    ("numbers", "fault"), [({"at": [[9, 1]]}, "9,1 is off the map"), ({"count": 33}, "too small")]
)
def test_asteroids_that_do_not_fit_the_map_are_refused(numbers, fault):
    sides = {"blue": [Model("Ace", (1, 1))], "red": [Model("Foe", (8, 8))]}
    (problem,) = GAME.muster(*muster(sides, {"asteroids": numbers}, columns=8, rows=8)).problems
    assert (problem.where, fault in problem.message) == ("options.asteroids", True)
