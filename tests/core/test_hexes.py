from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starhex._core.hexes import (
    Grid,
    Hex,
    bearings,
    column_row,
    distance,
    hex_at,
    line_enters,
    rotated,
    within,
)

ORIGIN = Hex(0, 0)
hexes = st.builds(Hex, st.integers(-12, 12), st.integers(-12, 12))


def test_a_ring_holds_six_hexes_for_each_step_out():
    ranges = [distance(ORIGIN, at) for at in within(ORIGIN, 4)]
    assert [ranges.count(n) for n in range(6)] == [1, 6, 12, 18, 24, 0]


@pytest.mark.parametrize("facing", range(6))
def test_a_wedge_holds_what_the_rule_of_two_directions_says(facing):
    by_rule = {
        ORIGIN.step(facing, a).step(facing + side, b)
        for a, b, side in product(range(1, 9), range(9), (-1, 1))
        if a >= b and a + b <= 8
    }
    assert {at for at in within(ORIGIN, 8) if facing in bearings(ORIGIN, at)} == by_rule | {ORIGIN}


@given(hexes, st.integers(-6, 6))
def test_turning_an_offset_turns_its_bearings_and_keeps_its_range(offset, hexsides):
    turned = rotated(offset, hexsides)
    assert distance(ORIGIN, turned) == distance(ORIGIN, offset)
    assert set(bearings(ORIGIN, turned)) == {(b + hexsides) % 6 for b in bearings(ORIGIN, offset)}


def enters_by_clipping(end, centre):
    """Clip the segment against the three pairs of a hexagon's sides, in exact fractions."""
    low, high = Fraction(0), Fraction(1)
    for a, b in ((1, -1), (1, 2), (2, 1)):
        slope, offset = a * end.q + b * end.r, a * centre.q + b * centre.r
        if slope:
            first, last = sorted(Fraction(offset + side, slope) for side in (-1, 1))
            low, high = max(low, first), min(high, last)
        elif abs(offset) >= 1:
            return False
    return low < high


def test_lines_enter_the_hexes_that_exact_clipping_finds():
    for end, between in product(within(ORIGIN, 6), repeat=2):
        expected = between not in (ORIGIN, end) and enters_by_clipping(end, between)
        assert line_enters(ORIGIN, end, between) == expected, (end, between)


@given(hexes, hexes, hexes)
def test_a_line_is_the_same_from_both_ends(a, b, between):
    assert line_enters(a, b, between) == line_enters(b, a, between)


@pytest.mark.parametrize("grid", [Grid(44, 34), Grid(9, 9)])
def test_wrapping_a_step_never_puts_two_things_in_one_hex(grid):
    everywhere = grid.hexes()
    for facing in range(6):
        assert sorted(grid.wrapped(at.step(facing)) for at in everywhere) == sorted(everywhere)


def test_the_map_ends_where_players_count_it_to():
    grid = Grid(44, 34)
    for spot in product(range(-1, 47), range(-1, 37)):
        assert column_row(hex_at(*spot)) == spot
        assert (hex_at(*spot) in grid) == (1 <= spot[0] <= 44 and 1 <= spot[1] <= 34)
