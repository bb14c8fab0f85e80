"""Kills the server outright at random moments of play, and looks for a lost answer each time.

python -m benchmarks.crashes [--kills 50]
"""

from argparse import ArgumentParser
from tempfile import TemporaryDirectory

from tests.server.crashing import survive

if __name__ == "__main__":
    options = ArgumentParser(description=__doc__)
    options.add_argument("--kills", type=int, default=50)
    options.add_argument("--seed", type=int, default=1)
    asked = options.parse_args()
    with TemporaryDirectory() as data:
        answers, mid_play = survive(data, asked.kills, asked.seed)  # raises if one is lost
    print(f"{asked.kills} kills, {mid_play} of them in the middle of play.")
    print(f"None of {answers} acknowledged answers was lost.")
