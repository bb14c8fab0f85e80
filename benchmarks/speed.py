"""How fast the cadet plays, and in how much memory. Run it on an idle machine, with uv on the PATH.

python -m benchmarks.speed [--only yardstick cores fleets memory] [--scale 0.1]
"""

import subprocess
import sys
from collections import defaultdict
from itertools import count, cycle, islice
from pathlib import Path
from statistics import fmean
from time import perf_counter, sleep

from msgspec import structs

from benchmarks.targets import judge, matchup, parser
from starhex._content import library
from starhex._lab import Tally

CATANATRON = "catanatron==3.2.1"
FLEET_TURNS = 6  # long enough for the fleets to meet, and short enough that they are still fleets


def for_seconds(series, numbers, seconds):
    """Games on this core, until they have taken this much processor time."""
    tally = Tally(series)
    while tally.seconds < seconds:
        tally.add(series.play(next(numbers)))
    return tally


def yardstick(asked):
    """The two take turns, a second at a time, so that any noise falls on both."""
    script = Path(__file__).with_name("yardstick.py")
    command = ["uv", "run", "-q", "--isolated", "--no-project", "--python", sys.executable]
    command += ["--with", CATANATRON, "python", "-P", script]
    series, numbers, rounds = matchup("dogfight", seed=asked.seed), count(), []
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as other:
        for _ in range(1 + max(1, round(20 * asked.scale))):
            print(1, file=other.stdin, flush=True)
            if not (theirs := other.stdout.readline().split()):
                sys.exit(f"{CATANATRON} could not be installed or run.")
            ours = for_seconds(series, numbers, 1)
            rounds.append((ours.games, ours.decisions, ours.seconds, *map(float, theirs)))
    # The first round fills caches.
    games, decisions, seconds, their_games, their_seconds = map(sum, zip(*rounds[1:], strict=True))
    ours, theirs = games / seconds, their_games / their_seconds
    figure = (
        f"{ours / theirs:.2f}x, at {ours:.1f} games ({decisions / seconds:,.0f} decisions)"
        f" a second against {theirs:.1f}"
    )
    judge(f"dogfight on one core, against {CATANATRON}", figure, "2x", ours >= 2 * theirs)


def sim(games, jobs, seed):
    line = f"-m starhex sim dogfight --games {games} --jobs {jobs} --seed {seed} --json"
    return subprocess.Popen([sys.executable, *line.split()], stdout=subprocess.DEVNULL)


def cores(asked):
    """The whole command by the wall clock, start-up included.

    Two separate commands, with half the games each, show the most that the machine allows.
    """
    games, seconds = max(2, round(3000 * asked.scale)), defaultdict(list)
    runs = {"one": [(games, 1)], "two": [(games, 2)], "apart": [(games // 2, 1)] * 2}
    for name in ("one", "two", "apart", "two", "one"):
        began = perf_counter()
        running = [sim(*each, asked.seed) for each in runs[name]]
        if sum(process.wait() for process in running):
            sys.exit("starhex sim failed.")
        seconds[name].append(perf_counter() - began)
    one, two, apart = (fmean(seconds[name]) for name in runs)
    figure = (
        f"{one / two:.2f}x, at {two:.1f} s against {one:.1f} s for {games} games"
        f" (two separate commands make {one / apart:.2f}x)"
    )
    judge("two cores against one", figure, "1.8x", one >= 1.8 * two)


def with_ships(scenario, ships):
    """Each side's ships repeated, on a map that has room for a line of thirty."""
    sides = []
    for side in scenario.sides:
        fleet = [structs.replace(ship, name="") for ship in islice(cycle(side.ships), ships)]
        sides.append(structs.replace(side, ships=fleet))
    return structs.replace(scenario, sides=sides, rows=max(34, scenario.rows), turns=FLEET_TURNS)


def fleets(asked):
    for name in ("dogfight", "nebula-duel"):
        each = {}
        for ships in (3, 30):
            series = matchup(with_ships(library().scenario(name), ships), seed=asked.seed)
            series.play(0)  # fills caches
            tally = for_seconds(series, count(1), 10 * asked.scale)
            each[ships] = 1000 * tally.seconds / tally.decisions
        figure = f"{each[30] / each[3]:.1f}x, at {each[30]:.2f} ms against {each[3]:.2f} ms"
        what = f"a decision with 30 ships a side against 3, {name}"
        judge(what, figure, "at most 10x", each[30] <= 10 * each[3])


def memory(asked):
    """Flat means that no process grows by more than 5% in the second half of the run."""
    if sys.platform == "win32":
        print("Memory is read with ps, so it is not measured on Windows.")
        return
    games, samples = max(2, round(10_000 * asked.scale)), defaultdict(list)
    with sim(games, 2, asked.seed) as running:
        while running.poll() is None:
            listed = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
            for pid, parent, kilobytes in (map(int, line.split()) for line in listed.splitlines()):
                if running.pid in (pid, parent) and kilobytes:
                    samples[pid].append(kilobytes / 1024)
            sleep(0.5)
    if running.returncode:
        sys.exit("starhex sim failed.")
    peak = max(map(max, samples.values()))
    growth = max(max(sizes) / sizes[len(sizes) // 2] - 1 for sizes in samples.values())
    largest = max(samples.values(), key=max)
    course = ", ".join(f"{largest[len(largest) * tenths // 10]:.0f}" for tenths in (1, 5, 9))
    figure = (
        f"at most {peak:.0f} MB a process ({course} MB a tenth, half and nine tenths of the way),"
        f" growing {growth:.1%} in the second half"
    )
    judge(
        f"memory over {games:,} games", figure, "flat, under 200 MB", peak < 200 and growth <= 0.05
    )


def main():
    parts = {part.__name__: part for part in (yardstick, cores, fleets, memory)}
    options = parser(__doc__, list(parts))
    options.add_argument("--scale", type=float, default=1, help="of each part's usual length")
    asked = options.parse_args()
    for part in asked.only:
        parts[part](asked)


if __name__ == "__main__":
    main()
