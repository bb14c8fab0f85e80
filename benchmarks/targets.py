"""What the benchmarks share: playing a series of games, and judging a figure against its target."""

import argparse
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does, before NumPy loads

from starhex._content import library
from starhex._lab import Matchup, Tally, results, wilson
from starhex._saves import PackedKit

# Lessons are lopsided on purpose.
SCENARIOS = [entry.id for entry in library().scenarios if not entry.value.lesson]


def parser(description, parts=()):
    made = argparse.ArgumentParser(description=description)
    if parts:
        made.add_argument(
            "--only", nargs="+", choices=parts, default=parts, help="the parts to run"
        )
    made.add_argument("--seed", type=int, default=0)
    return made


def matchup(scenario, bots=("cadet",), seed=0, effort=None):
    """Of a scenario or its id. The bots are dealt round the sides that take one."""
    scenario = library().scenario(scenario) if isinstance(scenario, str) else scenario
    game, kit = library().kit(scenario)
    sides = [side.id for side in scenario.sides if side.id not in kit.automatic]
    players = {side: bots[number % len(bots)] for number, side in enumerate(sides)}
    return Matchup(PackedKit.of(game, kit), players, seed, effort)


def played(series, games, jobs):
    return Tally(series, results(series, games, jobs))


def share(wins, games):
    low, high = wilson(wins, games)
    return f"{wins / (games or 1):.1%} ({100 * low:.1f}\N{EN DASH}{100 * high:.1f})"


def judge(what, figure, target, met):
    print(f"{'met' if met else 'MISSED':7}{what}: {figure}; target {target}", flush=True)
