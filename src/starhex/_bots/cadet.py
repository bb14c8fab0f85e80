"""The cadet looks one step ahead, with an evaluator for each game."""

from collections.abc import Callable

from starhex._bots.bot import Bot
from starhex._bots.silent_death import tactics as silent_death
from starhex._bots.silhouette import tactics as silhouette
from starhex._core.game import BaseKit
from starhex._core.match import Open
from starhex._games.silent_death.kit import Kit as SilentDeathKit
from starhex._games.silhouette.kit import Kit as SilhouetteKit

_EVALUATORS: dict[type[BaseKit], Callable[[Open], str | None]] = {
    SilentDeathKit: silent_death.choose,
    SilhouetteKit: silhouette.choose,
}


class Cadet(Bot):
    description = "Scores every position that it can reach, and takes the best shot on offer."

    def choose(self, waiting: Open) -> str:
        if answer := _EVALUATORS[type(waiting.sight.kit)](waiting):
            return answer
        return waiting.question.routine(waiting.sight, waiting.choices).id
