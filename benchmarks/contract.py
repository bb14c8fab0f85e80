"""The contract suite, exhaustively: python -m benchmarks.contract [SCENARIO ...] [--games N]"""

import argparse
from math import inf

from tests.contract.checks import SCENARIOS, begin, check_advice, check_saving, play, play_by_habit


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("--games", type=int, default=200, help="played to the end, a scenario")
    parser.add_argument("--saves", type=int, default=2, help="saved and loaded at every question")
    parser.add_argument("--advised", type=int, default=5, help="in which the ace is asked")
    arguments = parser.parse_args()
    for scenario in arguments.scenarios:
        answered = saved = hints = 0
        try:
            for seed in range(arguments.games):
                match = begin(scenario, seed, varied=seed % 4 > 0)
                answered += len(play(match, seed, (0, 0, 0.6, 0.9)[seed % 4], lead_in=inf))
                for event in match.history.events:
                    event.line()
                play_by_habit(begin(scenario, seed, varied=seed % 2 == 1, turns=3), seed)
            for seed in range(arguments.saves):
                saved += check_saving(scenario, seed, varied=seed % 2 == 1, every=1)
            for seed in range(arguments.advised):
                hints += check_advice(scenario, seed)
        except Exception as error:
            error.add_note(f"In {scenario} with seed {seed}.")
            raise
        counts = f"{answered} answers, {saved} saves and loads, {hints} hints"
        print(f"{scenario}: {arguments.games} games; {counts}")


if __name__ == "__main__":
    main()
