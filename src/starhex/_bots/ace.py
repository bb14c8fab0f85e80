"""The ace tries its best few ideas on imagined battles, and keeps the one that turns out best."""

from math import ceil, inf, log2
from random import Random
from time import monotonic
from typing import NamedTuple

from starhex._bots.bot import Situation
from starhex._bots.cadet import Cadet
from starhex._bots.doctrine import Doctrine
from starhex._bots.doctrines import doctrine_for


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
        totals, trials_left = dict.fromkeys(ideas, 0.0), doctrine.most_trials or effort
        for rounds_left in range(ceil(log2(len(ideas))), 0, -1):
            trials = min(max(1, effort // rounds_left // len(ideas)), effort // len(ideas))
            trials = min(trials, trials_left)
            trials_left -= trials
            for _ in range(trials):
                # Every idea meets the same secrets and dice, so that luck cancels out.
                seed, outlooks = self.random.getrandbits(64), {}
                for idea in ideas:
                    if monotonic() > deadline:
                        return max(ideas, key=totals.__getitem__)
                    outlooks[idea] = doctrine.outlook(*situation.imagine(Random(seed)), idea)
                totals = {idea: totals[idea] + outlooks[idea] for idea in ideas}
            effort -= trials * len(ideas)
            ideas = sorted(ideas, key=lambda idea: -totals[idea])[: ceil(len(ideas) / 2)]
        return ideas[0]
