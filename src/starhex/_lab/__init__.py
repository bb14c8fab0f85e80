"""Many battles between bots, with statistics."""

from starhex._lab.intervals import wilson
from starhex._lab.matchup import MOST_GAMES, Matchup, Result
from starhex._lab.tally import Tally
from starhex._lab.workers import results

__all__ = ["MOST_GAMES", "Matchup", "Result", "Tally", "results", "wilson"]
