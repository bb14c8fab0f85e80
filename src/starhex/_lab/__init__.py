"""Many battles between bots, with statistics.

`running.py` is the place to start. It takes a question from `inquiries.py` to its `Study`, in
`sim/`, `price/`, `sweep/` or `audit/`, and has the games played by `workers.py` or a `cluster/`.
"""

from starhex._lab.intervals import wilson
from starhex._lab.matchup import MOST_GAMES, Matchup, Result
from starhex._lab.tally import Tally
from starhex._lab.workers import results

__all__ = ["MOST_GAMES", "Matchup", "Result", "Tally", "results", "wilson"]
