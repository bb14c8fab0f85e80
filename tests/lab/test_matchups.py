import pytest

from starhex._content import library
from starhex._lab import Matchup, Result, Tally
from starhex._saves import PackedKit

KIT = PackedKit.of(*library().kit(library().scenario("guns-only")))


def matchup(*bots, seed=1):
    return Matchup(KIT, dict(zip(("blue", "red", "green", "gold"), bots, strict=False)), seed)


@pytest.mark.parametrize(
    ("bots", "seatings"),
    [
        ("aa", ["aa"]),
        ("ab", ["ab", "ba"]),
        ("abb", ["abb", "bba", "bab"]),
        ("abab", ["abab", "baba"]),
        ("", [""]),
    ],
)
def test_the_bots_take_every_different_turn_of_the_table(bots, seatings):
    assert ["".join(each.values()) for each in matchup(*bots).seatings] == seatings


def test_two_bots_play_each_seed_from_both_sides():
    first, second, third = map(matchup("cadet", "random").play, range(3))
    assert first.seed == second.seed != third.seed
    assert (first.players["blue"], second.players["blue"]) == ("cadet", "random")


def test_neighbouring_seeds_share_no_game():
    series = [matchup("random", "random", seed=seed) for seed in (-1, 0, 1)]
    assert len({each.play(n).seed for each in series for n in (0, 1, 10**9 - 1)}) == 9


def test_a_tally_credits_the_side_and_whichever_bot_played_it():
    series = matchup("ace", "cadet")
    straight, swapped = series.seatings
    games = [(straight, "blue", 4), (swapped, "red", 6), (straight, "red", 5), (swapped, None, 9)]
    tally = Tally(series, [Result(0, *game, decisions=10, seconds=0.5) for game in games])
    assert (tally.wins, tally.wins_by_bot) == ({"blue": 1, "red": 2}, {"ace": 2, "cadet": 1})
    assert (tally.games, tally.draws, tally.turns, tally.decisions) == (4, 1, 6, 40)
