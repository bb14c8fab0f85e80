"""The opponents. They answer through the same door as people do."""

from collections.abc import Mapping
from random import Random

from starhex._bots.ace import Ace
from starhex._bots.bot import Bot, RandomBot, Situation
from starhex._bots.cadet import Cadet
from starhex._core.errors import UnknownName, no_such
from starhex._core.match import Match

__all__ = ["BOTS", "Bot", "Situation", "answer_one", "seat"]

BOTS: dict[str, type[Bot]] = {"cadet": Cadet, "ace": Ace, "random": RandomBot}


def seat(players: Mapping[str, str], seed: int | None) -> dict[str, Bot]:
    """A bot for each side, by name."""
    for name in players.values():
        if name not in BOTS:
            raise UnknownName(no_such("bot", name, BOTS))
    return {
        side: BOTS[name](Random(None if seed is None else f"{seed}/{side}"))
        for side, name in players.items()
    }


def answer_one(match: Match, bots: Mapping[str, Bot]) -> bool:
    """Answer an open question that belongs to a bot's side, if there is one."""
    for waiting in match.open:
        if bot := bots.get(waiting.question.side):
            match.answer(waiting.id, bot.choose(Situation(match, waiting)))
            return True
    return False
