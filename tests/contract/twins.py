"""Two battles in which the hunters answer alike, and the prey as it pleases in each."""

from random import Random

import pytest

from starhex import IllegalAnswer, _bots
from tests.contract.checks import all_that_is_shown, layers


class Twins:
    def __init__(self, first, second, seed, hunters="hunters", prey="prey"):
        self.matches = first, second
        self.hunters, self.prey = hunters, prey
        self.lot = Random(seed)
        self.bot = _bots.BOTS[self.lot.choice(["random", "cadet"])](self.lot)
        self.compared = 0

    def hunt(self, prey_answer, is_out, questions=20):
        """Compare all that the hunters have at each of their questions, until the secret is out."""
        first, second = self.matches
        while self.compared < questions:
            for match in self.matches:
                while waiting := self._for_the_prey(match):
                    match.answer(waiting.id, prey_answer(match, waiting))
                if match.outcome or is_out(match):
                    return
            assert self._shown(first) == self._shown(second)
            if self.compared == 0:
                assert layers(first, self.hunters) == layers(second, self.hunters)
            self.compared += 1
            question, answer = (
                first.open[0].id,
                self.bot.choose(_bots.Situation(first, first.open[0])),
            )
            for match in self.matches:
                match.answer(question, answer)

    def _for_the_prey(self, match):
        return next((each for each in match.open if each.question.side == self.prey), None)

    def _shown(self, match):
        with pytest.raises(IllegalAnswer) as refusal:
            match.answer(match.open[0].id, f"fire:0:{self.prey}.99")
        frames = [frame.position for frame in match.history.frames[self.hunters]]
        return all_that_is_shown(match, self.hunters), frames, str(refusal.value)
