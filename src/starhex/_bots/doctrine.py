"""What the bots need to know about a game."""

from abc import ABC, abstractmethod

from starhex._core.match import Match, Open


class Doctrine(ABC):
    effort: int  # the simulations that the ace spends on a decision, unless told otherwise
    most_trials: int | None = None  # of one idea, where more would only repeat the same outlooks

    @abstractmethod
    def preference(self, waiting: Open) -> str | None:
        """The best answer at a glance, or None if the standing order's will do."""

    def toss_up(self, waiting: Open) -> list[str]:
        """Where a habit would give a secret away, the answers to pick among at random."""
        return []

    @abstractmethod
    def ideas(self, waiting: Open) -> list[str]:
        """The answers that are worth simulating, the most promising first. There may be none."""

    @abstractmethod
    def outlook(self, match: Match, waiting: Open, idea: str) -> float:
        """Give the answer in an imagined battle, play on a while, and say how that side stands."""

    @abstractmethod
    def reason(self, waiting: Open, answer: str) -> str:
        """Why it is a good answer, in one line for a player."""

    def answer(self, waiting: Open) -> str:
        return (
            self.preference(waiting) or waiting.question.routine(waiting.sight, waiting.choices).id
        )

    def play_on(self, match: Match) -> None:
        """Answer for every side at a glance, until the battle ends or comes to one of its halts."""
        while match.open:
            match.answer(match.open[0].id, self.answer(match.open[0]))
