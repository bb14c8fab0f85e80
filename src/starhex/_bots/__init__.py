"""The opponents. They answer through the same door as people do.

`bot.py` is the place to start. The cadet and the ace know a game only by its `Doctrine`.
"""

from collections.abc import Mapping, Sequence
from random import Random

from starhex._bots.ace import Ace
from starhex._bots.bot import Bot, RandomBot, Situation
from starhex._bots.cadet import Cadet
from starhex._bots.importing import imported
from starhex._bots.users_bot import BotFault, UsersBot
from starhex._core.errors import StarhexError, UnknownName, no_such
from starhex._core.match import Match

__all__ = ["BOTS", "Bot", "Situation", "answer_one", "play_out", "players_for", "seat"]

BOTS: dict[str, type[Bot]] = {"cadet": Cadet, "ace": Ace, "random": RandomBot}


def players_for(bots: Sequence[str], sides: Sequence[str]) -> dict[str, str]:
    if len(bots) == 1:
        return dict.fromkeys(sides, bots[0])
    if len(bots) != len(sides):
        named = ", ".join(sides)
        raise StarhexError(f"Name one bot for all, or one for each side that takes one: {named}.")
    return dict(zip(sides, bots, strict=True))


def seat(players: Mapping[str, str], seed: int | None, effort: int | None = None) -> dict[str, Bot]:
    """A bot for each side. `module:Class` runs that module, so names must be the user's own."""
    return {
        side: _recruit(name, Random(None if seed is None else f"{seed}/{side}"), effort)
        for side, name in players.items()
    }


def _recruit(name: str, random: Random, effort: int | None) -> Bot:
    if ":" in name:
        return UsersBot(random, imported(name))
    if name not in BOTS:
        raise UnknownName(f"{no_such('bot', name, BOTS)} Name one of your own as module:Class.")
    return Ace(random, effort) if BOTS[name] is Ace else BOTS[name](random)


def answer_one(match: Match, bots: Mapping[str, Bot]) -> bool:
    """Answer an open question that belongs to a bot's side, if there is one."""
    for waiting in match.open:
        if bot := bots.get(waiting.question.side):
            match.answer(waiting.id, bot.choose(Situation(match, waiting)))
            return True
    return False


def play_out(match: Match, players: Mapping[str, str], seed: int, effort: int | None) -> int:
    """Let bots finish a battle that began with this seed, and count their decisions."""
    decisions = 0
    try:
        bots = seat(players, seed, effort)
        while answer_one(match, bots):
            decisions += 1
    except BotFault as fault:
        options = f"--seed {seed} --bots {','.join(players.values())}"
        raise fault.repeated_by(f"{options} --effort {effort}" if effort else options) from None
    return decisions
