"""What a bot is, and the simplest one."""

from random import Random
from typing import ClassVar

from starhex._core.match import Open


class Bot:
    """Answers one side's questions from that side's sight, with a random stream of its own."""

    description: ClassVar[str]

    def __init__(self, random: Random) -> None:
        self.random = random

    def choose(self, waiting: Open) -> str:
        """An option's id, or the steps of a path with spaces between."""
        raise NotImplementedError


class RandomBot(Bot):
    description = "Picks any legal option. It is for finding faults, not for a fight."

    def choose(self, waiting: Open) -> str:
        return self.random.choice(waiting.choices).id
