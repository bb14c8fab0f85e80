"""The cadet looks one step ahead, with an evaluator for each game."""

from collections.abc import Callable

from starhex._bots.bot import Bot
from starhex._bots.silent_death import tactics
from starhex._core.game import BaseKit
from starhex._core.match import Open
from starhex._games.silent_death.kit import Kit

_EVALUATORS: dict[type[BaseKit], Callable[[Open], str | None]] = {Kit: tactics.choose}


class Cadet(Bot):
    description = "Scores every position that it can reach, and takes the best shot on offer."

    def choose(self, waiting: Open) -> str:
        evaluator = _EVALUATORS.get(type(waiting.sight.kit))
        if evaluator and (answer := evaluator(waiting)):
            return answer
        return waiting.question.routine(waiting.sight, waiting.choices).id
