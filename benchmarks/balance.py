"""Who wins each scenario between cadets: python -m benchmarks.balance [SCENARIO ...] [--games N]"""

import argparse
import time
from collections import Counter
from math import sqrt
from statistics import median, quantiles

from starhex import _bots
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match


def outcomes(scenario, games, names):
    game, kit = library().kit(library().scenario(scenario))
    for seed in range(games):
        match = Match.begin(game, kit, Dice.seeded(seed), replay=False)
        bots = _bots.seat(dict(zip(match.playable_sides, names, strict=False)), seed)
        while _bots.answer_one(match, bots):
            pass
        yield match.outcome


def wilson(wins, games, z=1.96):
    centre = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return centre - spread, centre + spread


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=[e.id for e in library().scenarios])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--bots", default="cadet,cadet")
    arguments = parser.parse_args()
    games = arguments.games
    for scenario in arguments.scenarios:
        began = time.process_time()
        ended = list(outcomes(scenario, games, arguments.bots.split(",")))
        rate = games / (time.process_time() - began)
        turns = [outcome.turns for outcome in ended]
        short, *_, long = quantiles(turns, n=10, method="inclusive")
        print(f"{scenario}: {games} games, {rate:.1f} games a second")
        print(f"  median {median(turns):g} turns; the middle 80% last {short:g} to {long:g}")
        for winner, wins in Counter(o.winner or "draw" for o in ended).most_common():
            low, high = wilson(wins, games)
            print(f"  {winner:10}{wins / games:7.1%}  (95% interval {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
