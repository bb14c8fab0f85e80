"""Random play, in search of faults: python -m benchmarks.random_games [SCENARIO ...]

Each scenario is played as it stands, then with ships and optional rules drawn by lot, then with
random legal designs. A game that fails is saved as it stood before its last answer.
"""

import argparse
import sys
import traceback
from functools import partial
from itertools import islice
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

from starhex import _saves
from starhex._content import library
from starhex._core import showing
from tests.contract.checks import SCENARIOS, answers, begin, check_ending
from tests.contract.designs import SHELVES, design_at_random

CADET_SHARES = (0, 0.6, 0.9)  # random ships seldom meet, so in varied games the cadet helps
SHOWN_EVERY = 10  # varied games, for one that is also drawn at every question and saved


def fight(start, seed, share, *, shown, failed):
    """How many answers the game took, or None if it failed."""
    given = 0
    try:
        match = start(replay=shown)
        for waiting, _ in answers(match, seed, share, lead_in=inf):
            given += 1
            if shown:
                showing.view(match, waiting.question.side)
        check_ending(match)
        if shown:
            _saves.loads(_saves.dumps(match))
    except Exception:
        print(f"{failed.stem} failed:\n{traceback.format_exc(limit=-4)}", flush=True)
        if given:
            match = start()
            _, answer = next(islice(answers(match, seed, share, inf), given - 1, None))
            failed.parent.mkdir(parents=True, exist_ok=True)
            _saves.save(failed, match, {})
            print(f"Its last answer was {answer!r}, in {failed}", flush=True)
        return None
    return given


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("--games", type=int, default=1000, help="of each scenario as it stands")
    parser.add_argument("--varied", type=int, default=50, help="with ships and rules by lot")
    parser.add_argument("--designed", type=int, default=50, help="the same, with random designs")
    parser.add_argument("--designs", type=int, default=12, help="of each kind")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--failures", type=Path, default=Path("failures"), help="a folder")
    arguments = parser.parse_args()
    first, failures, designed = arguments.seed, 0, {}
    with TemporaryDirectory() as folder:
        for game in SHELVES if arguments.designed else ():
            home = Path(folder, game)
            designed[game] = design_at_random(home, game, first, each=arguments.designs, clicks=40)
    for scenario in arguments.scenarios:
        for kind, games, packs in [
            ("plain", arguments.games, None),
            ("varied", arguments.varied, None),
            ("designed", arguments.designed, designed.get(library().scenario(scenario).game)),
        ]:
            lengths, varied = [], kind != "plain"
            for seed in range(first, first + games):
                start = partial(begin, scenario, seed, varied=varied, packs=packs)
                share = CADET_SHARES[seed % len(CADET_SHARES)] if varied else 0
                shown = varied and seed % SHOWN_EVERY == 1
                failed = arguments.failures / f"{scenario}-{kind}-{seed}.json"
                lengths.append(fight(start, seed, share, shown=shown, failed=failed))
            failures += (lost := lengths.count(None))
            if games:
                counts = f"{games} games, {sum(filter(None, lengths))} answers, {lost} failed"
                print(f"{scenario}, {kind}: {counts}", flush=True)
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
