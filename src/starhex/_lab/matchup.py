"""A numbered series of games. Any process can play any one of them, and it comes out the same."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time

from msgspec import Struct

from starhex._bots import play_out
from starhex._bots.doctrines import doctrine_for
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._saves import PackedKit

MOST_GAMES = 10**9  # each series has this many seeds to itself


class Result(Struct, frozen=True):
    seed: int
    players: dict[str, str]
    winner: str | None
    turns: int
    decisions: int
    seconds: float  # of processor time


class Matchup(Struct, frozen=True):
    kit: PackedKit
    players: dict[str, str]  # a bot for each side that takes one
    seed: int
    effort: int | None = None

    @property
    def seatings(self) -> list[dict[str, str]]:
        """The bots move round the sides, and play each seed from every different position."""
        bots = tuple(self.players.values())
        turned = dict.fromkeys(bots[n:] + bots[:n] for n in range(len(bots) or 1))
        return [dict(zip(self.players, each, strict=True)) for each in turned]

    @property
    def ace_effort(self) -> int | None:
        """The simulations that the ace spends on a decision, if it plays."""
        if "ace" not in self.players.values():
            return None
        usual = (doctrine_for(waiting).effort for waiting in self._begin(0).open)
        return self.effort or next(usual, None)

    def play(self, number: int) -> Result:
        began, seatings = process_time(), self.seatings
        deal, seating = divmod(number, len(seatings))
        seed, players = self.seed * MOST_GAMES + deal, seatings[seating]
        with _no_collecting():
            match = self._begin(seed)
            decisions = play_out(match, players, seed, self.effort)
            assert match.outcome
            winner, turns = match.outcome.winner, match.outcome.turns
            del match
        return Result(seed, players, winner, turns, decisions, process_time() - began)

    def _begin(self, seed: int) -> Match:
        return Match.begin(*self.kit.unpack(), Dice.seeded(seed), replay=False)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A game's log is freed whole at its end, so to search it for cycles meanwhile is waste."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
