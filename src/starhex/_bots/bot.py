"""What a bot is, what it may know, and the simplest one."""

from random import Random
from typing import ClassVar

from starhex._core import showing
from starhex._core.imagining import imagine
from starhex._core.match import Match, Open
from starhex._core.views import View


class Situation:
    """An open question, and the battle as the side that must answer it knows it."""

    def __init__(self, match: Match, waiting: Open) -> None:
        self._match = match
        self.waiting = waiting

    def view(self) -> View:
        return showing.view(self._match, self.waiting.question.side)

    def imagine(self, random: Random) -> tuple[Match, Open]:
        """A battle that could be this one, and the same question in it."""
        question = self.waiting.question
        match = imagine(self._match, question.side, random)
        return match, next(each for each in match.open if each.question == question)


class Bot:
    """Answers one side's questions from that side's sight, with a random stream of its own."""

    description: ClassVar[str]

    def __init__(self, random: Random) -> None:
        self.random = random

    def choose(self, situation: Situation) -> str:
        """An option's id, or the steps of a path with spaces between."""
        raise NotImplementedError


class RandomBot(Bot):
    description = "Picks any legal option. It is for finding faults, not for a fight."

    def choose(self, situation: Situation) -> str:
        return self.random.choice(situation.waiting.choices).id
