"""The lab's intervals, tried on made-up games whose truth is known."""

from math import comb, log

import numpy as np
import pytest

from starhex._lab.intervals import gain, rate, wilson
from starhex._lab.ladders import Ladder, Rung
from starhex._lab.pacing import Pace
from starhex._lab.price.evens import evens, mean_even


def test_intervals_are_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == (0, pytest.approx(0.1611, abs=1e-4))
    assert wilson(29, 29) == (pytest.approx(0.8830, abs=1e-4), 1)


@pytest.mark.parametrize("games", [100, 200, 1000])
def test_a_fair_coin_is_within_its_interval_95_times_in_100(games):
    covering = sum(comb(games, wins) for wins in range(games + 1) if rate(wins, games).covers(0.5))
    assert covering / 2**games == pytest.approx(0.95, abs=0.01)


@pytest.mark.parametrize("truth", [0.5, 0.8])
def test_stopping_at_a_precision_keeps_the_intervals_honest(truth):
    random, pace, covered = np.random.default_rng(0), Pace(10**6, 0.03, first=100, least=100), 0
    for _ in range(1000):
        wins = games = 0
        while more := pace.next_round(games, pace.goal(games, [rate(wins, games)])):
            wins, games = wins + random.binomial(more, truth), games + more
        assert rate(wins, games).reach <= 0.03
        assert games < 1200
        covered += rate(wins, games).covers(truth)
    assert 930 < covered < 970


def test_a_change_on_the_same_seeds_is_sharper_than_two_rates():
    random, covered = np.random.default_rng(0), 0
    for _ in range(1000):
        gained, lost, _ = random.multinomial(200, [0.08, 0.03, 0.89])
        change = gain(gained, lost, 200)
        covered += change.covers(0.05)
        assert change.reach < rate(100, 200).reach
    assert 930 < covered < 970


def test_no_change_in_a_few_games_is_not_taken_for_certainty():
    assert gain(0, 0, 10).reach > 0.1


def test_games_go_to_the_rungs_on_either_side_of_even():
    ladder = Ladder(3)
    assert ladder.around(log(4 / 3) * 0.7, 10) == {Rung(3, 3): 3, Rung(3, 4): 7}
    assert ladder.around(0, 10) == {Rung(3, 3): 8, Rung(3, 4): 2}
    assert ladder.around(-9, 10) == {Rung(12, 3): 8, Rung(11, 3): 2}


def lead(truths, slope, random, ladder, alike):
    """Of one build over another, played as a price study would. In a share of the games that is
    `alike`, both have the same luck."""
    luck = random.random((len(ladder.rungs), 2, 128))
    luck[:, 1] = np.where(random.random((len(luck), 128)) < alike, luck[:, 0], luck[:, 1])
    scores = {}
    for pairs in (2, 2, 4, 8, 16, 32):
        for build, even in enumerate(evens(2, scores, 0, ladder.smaller).handicaps):
            for rung, count in ladder.around(even, pairs).items():
                row = scores.setdefault(rung.handicap, np.full((2, 128), np.nan))[build]
                seeds = np.flatnonzero(np.isnan(row))[: 2 * count]
                chance = 1 / (1 + np.exp(slope * (rung.handicap - truths[build])))
                row[seeds] = luck[ladder.rungs.index(rung), build, seeds] < chance
    return mean_even([evens(2, scores, 0, ladder.smaller)], 0, 1)


@pytest.mark.parametrize(
    ("smaller", "slope", "truths", "alike"),
    [(3, 9, (0.7, 0.5), 0), (1, 3, (0.2, -0.1), 0), (1, 3, (0.1, 0.05), 0.8)],
)
def test_the_even_handicap_is_found_and_its_interval_covers_it(smaller, slope, truths, alike):
    random, truth = np.random.default_rng(1), truths[0] - truths[1]
    leads = [lead(truths, slope, random, Ladder(smaller), alike) for _ in range(100)]
    assert np.mean([each.value for each in leads]) == pytest.approx(truth, abs=0.02)
    assert 89 <= sum(each.covers(truth) for each in leads) <= 99


def test_shared_luck_narrows_the_interval():
    random = np.random.default_rng(1)
    apart, alike = (lead((0.1, 0.1), 3, random, Ladder(1), alike) for alike in (0, 0.95))
    assert alike.reach < apart.reach / 2


def test_a_build_that_never_wins_has_a_finite_handicap_past_the_last_it_lost_at():
    (even,) = evens(1, {-log(4): np.zeros((1, 500))}, 0, 3).handicaps
    assert -5 < even < -log(4)
