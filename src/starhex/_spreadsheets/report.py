"""What there is to tell the user about a table, and to ask."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from starhex._core.errors import Problem
from starhex._spreadsheets.meanings import NOTHING, Meaning


class Doubt(Struct, frozen=True):
    """Words that had to be interpreted. Until it has a `reading`, the first choice is taken."""

    id: str
    where: str
    text: str
    choices: list[Meaning]
    reading: Meaning | None

    def __str__(self) -> str:
        if self.reading:
            return f"{self.where}: {self.text} was read as: {self.reading.label}."
        return f"{self.where}: {self.text} was not understood, so: {self.choices[0].label}."


class Report:
    def __init__(self, answers: Mapping[str, str] | None = None) -> None:
        """`answers` gives the id of a meaning for the id of a doubt."""
        self._answers = answers or {}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.doubts: dict[str, Doubt] = {}

    def refuse(self, where: str, message: str) -> None:
        self.problems.append(Problem(where, message))

    def warn(self, where: str, message: str) -> None:
        self.warnings.append(Problem(where, message))

    def ask(
        self,
        where: str,
        text: str,
        guess: Meaning | None,
        others: Sequence[Meaning],
        failing: Meaning = NOTHING,
    ) -> Meaning:
        """The user's answer, or else the guess, or else `failing`."""
        first = guess or failing
        choices = [first, *(meaning for meaning in others if meaning.id != first.id)]
        doubt_id = f"{where}: {text}"
        answer = next((each for each in choices if each.id == self._answers.get(doubt_id)), None)
        self.doubts[doubt_id] = Doubt(doubt_id, where, text, choices, answer or guess)
        return answer or first
