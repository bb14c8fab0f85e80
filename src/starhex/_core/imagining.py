"""A battle that could be the true one, as far as one side can tell. Bots look ahead on it."""

from random import Random
from typing import Any

from starhex._core.codec import encode
from starhex._core.dice import Dice
from starhex._core.history import History
from starhex._core.match import Match
from starhex._core.referee import Sight
from starhex._core.state import State


def imagine(match: Match, side: str, random: Random) -> Match:
    """The side's sight with a guess at each secret, the steps that it foresees, and new dice."""
    game, kit, known = match.game, match.kit, match.sight(side)
    guess = Sight(kit, match.codec.position(encode(known.position)), side)
    game.fill_in(guess, random)
    state: State[Any, Any, Any] = State(
        position=guess.position,
        agenda=[step for step in match.state.agenda if game.foreseen(known, step)],
        dice=Dice(f"{random.getrandbits(128):x}"),
        asked=dict.fromkeys(match.sides, 0),
        orders_off=game.first_orders(match.sides) | {side: match.state.orders_off[side]},
        sealed=[
            answer if question.side == side else None
            for question, answer in zip(match.sealed_questions(), match.state.sealed, strict=False)
            if game.foreseen(known, question)
        ],
    )
    return Match(game, kit, state, History(), match.codec)
