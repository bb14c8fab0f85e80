"""Habits, saves and hints, at length: python -m benchmarks.contract [SCENARIO ...]"""

import argparse

from tests.contract.checks import SCENARIOS, begin, check_advice, check_saving, play_by_habit


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("--habits", type=int, default=200, help="played by a fixed taste")
    parser.add_argument("--saves", type=int, default=2, help="saved and loaded at every question")
    parser.add_argument("--advised", type=int, default=5, help="in which the ace is asked")
    arguments = parser.parse_args()
    for scenario in arguments.scenarios:
        saved = hints = 0
        try:
            for seed in range(arguments.habits):
                play_by_habit(begin(scenario, seed, varied=seed % 2 == 1, turns=3), seed)
            for seed in range(arguments.saves):
                saved += check_saving(scenario, seed, varied=seed % 2 == 1, every=1)
            for seed in range(arguments.advised):
                hints += check_advice(scenario, seed)
        except Exception as error:
            error.add_note(f"In {scenario} with seed {seed}.")
            raise
        print(f"{scenario}: {arguments.habits} habits, {saved} saves and loads, {hints} hints")


if __name__ == "__main__":
    main()
