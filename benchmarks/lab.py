"""Checks the lab itself, on real games: python -m benchmarks.lab [--only PART ...]"""

import tempfile
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from benchmarks.targets import judge, parser, share
from starhex._content import library
from starhex._lab import wilson
from starhex._lab.inquiries import Price, Sim
from starhex._lab.running import Run
from starhex._lab.workers import played

BETTER_GUNS = """
[plus-0]
based_on = "splattergun"
name = "Splattergun +0"

[plus-1]
based_on = "splattergun"
name = "Splattergun +1"
to_hit = 1
bonus = 1

[plus-2]
based_on = "splattergun"
name = "Splattergun +2"
to_hit = 2
bonus = 2
"""


def answer(inquiry, folder, jobs):
    packs = library([folder / "house"] if (folder / "house").exists() else [])
    with Run(inquiry, packs, folder) as run:
        for _ in run.play(partial(played, jobs=jobs)):
            pass
        return run.findings().data


def worth(price):
    return "{:,.1f} ({:,.1f} to {:,.1f})".format(price["worth"], *price["interval"])


def judge_cover(what, covered):
    low, high = wilson(sum(covered), len(covered))
    figure = f"{share(sum(covered), len(covered))} of {len(covered)} runs"
    judge(what, figure, "about 95%", low <= 0.95 <= high)


def mirror(ask, seed):
    runs = (ask(Sim(scenario="guns-only", games=100, seed=seed + n)) for n in range(200))
    covered = [low <= 0.5 <= high for low, high in (run["interval"]["blue"] for run in runs)]
    judge_cover("the interval of a mirror match covers 50%", covered)


def own_cost(ask, seed):
    def priced(ship, games, seed):
        return ask(Price(things=(ship,), against=(ship,), games=games, seed=seed))["prices"][0]

    for ship in ("tinker", "hellcat", "kestrel", "gamo"):
        price = priced(ship, 600, seed)
        low, high = price["interval"]
        cost = price["listed"]
        judge(f"{ship} against herself", worth(price), cost, low <= cost <= high)
    prices = [priced("tinker", 100, seed + 1 + n) for n in range(100)]
    covered = [each["interval"][0] <= each["listed"] <= each["interval"][1] for each in prices]
    mean = fmean(each["worth"] for each in prices)
    judge_cover(f"her own cost is within tinker's interval (mean worth {mean:.1f})", covered)


def better_gun(ask, seed):
    folder = ask.keywords["folder"] / "house"
    folder.mkdir()
    (folder / "pack.toml").write_text('id = "house"\nname = "House"\ngame = "silent-death"')
    (folder / "weapons.toml").write_text(BETTER_GUNS)
    prices = ask(Price(things=("plus-0", "plus-1", "plus-2"), games=800, seed=seed))["prices"]
    figure = "; ".join(f"{price['name']} {worth(price)}" for price in prices)
    rising = all(a["interval"][1] < b["interval"][0] for a, b in pairwise(prices))
    judge("a better gun prices higher", figure, "each clear of the last", rising)


PARTS = {"mirror": mirror, "own-cost": own_cost, "better-gun": better_gun}


def main():
    options = parser(__doc__, tuple(PARTS))
    options.add_argument("--jobs", type=int, help="by default, one a core")
    asked = options.parse_args()
    for part in asked.only:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](partial(answer, folder=Path(folder), jobs=asked.jobs), asked.seed)


if __name__ == "__main__":
    main()
