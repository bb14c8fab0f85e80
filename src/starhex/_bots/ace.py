"""The ace tries its best few ideas on imagined battles, and keeps the one that turns out best."""

from math import ceil, inf, log2, sqrt
from operator import sub
from random import Random
from statistics import fmean, stdev
from time import monotonic
from typing import NamedTuple

from starhex._bots.bot import Situation
from starhex._bots.cadet import Cadet
from starhex._bots.doctrine import Doctrine
from starhex._bots.doctrines import doctrine_for

FEWEST_TRIALS = 3
SURE = 2  # standard errors

Tried = dict[str, list[float]]  # how each idea has turned out, trial by trial


class Advice(NamedTuple):
    answer: str
    reason: str


class Ace(Cadet):
    description = "Plays its best ideas forward, through your replies and the dice."

    def __init__(self, random: Random, effort: int | None = None, seconds: float = inf) -> None:
        """`effort` caps the simulations for one decision, and `seconds` the time."""
        super().__init__(random)
        self.effort = effort
        self.seconds = seconds

    def choose(self, situation: Situation) -> str:
        deadline = monotonic() + self.seconds
        doctrine = doctrine_for(situation.waiting)
        effort = self.effort or doctrine.effort
        ideas = doctrine.ideas(situation.waiting)[: max(1, effort // 2)]
        if not ideas:
            return super().choose(situation)
        return self._best(situation, doctrine, ideas, effort, deadline)

    def advise(self, situation: Situation) -> Advice:
        answer = self.choose(situation)
        return Advice(answer, doctrine_for(situation.waiting).reason(situation.waiting, answer))

    def _best(
        self,
        situation: Situation,
        doctrine: Doctrine,
        ideas: list[str],
        effort: int,
        deadline: float,
    ) -> str:
        """Successive halving: each round spends an even share, and drops the worse half."""
        tried: Tried = {idea: [] for idea in ideas}
        trials_left = doctrine.most_trials or effort
        for rounds_left in range(ceil(log2(len(ideas))), 0, -1):
            trials = min(max(1, effort // rounds_left // len(tried)), effort // len(tried))
            trials = min(trials, trials_left)
            effort, trials_left = effort - trials * len(tried), trials_left - trials
            for _ in range(trials):
                # Every idea meets the same secrets and dice, so that luck cancels out.
                seed, outlooks = self.random.getrandbits(64), []
                for idea in tried:
                    if monotonic() > deadline:
                        return _ranked(tried)[0]
                    outlooks.append(doctrine.outlook(*situation.imagine(Random(seed)), idea))
                for so_far, outlook in zip(tried.values(), outlooks, strict=True):
                    so_far.append(outlook)
                if _is_settled(tried):
                    return _ranked(tried)[0]
            tried = {idea: tried[idea] for idea in _ranked(tried)[: ceil(len(tried) / 2)]}
        return next(iter(tried))


def _ranked(tried: Tried) -> list[str]:
    return sorted(tried, key=lambda idea: -sum(tried[idea]))


def _is_settled(tried: Tried) -> bool:
    """Whether the best idea leads each of the others by more than luck would explain."""
    best, *others = (tried[idea] for idea in _ranked(tried))
    leads = (list(map(sub, best, other)) for other in others)
    return len(best) >= FEWEST_TRIALS and all(
        fmean(lead) >= SURE * stdev(lead) / sqrt(len(lead)) for lead in leads
    )
