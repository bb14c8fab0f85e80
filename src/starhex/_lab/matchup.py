"""A numbered series of games. Any process can play any one of them, and it comes out the same."""

import gc
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from time import process_time
from typing import NamedTuple

from msgspec import Struct

from starhex._bots import play_out
from starhex._bots.doctrines import doctrine_for
from starhex._core.accounts import Account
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
    accounts: dict[str, Account] = {}  # by side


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
        began, (seed, players) = process_time(), self._deal(number)
        with _no_collecting():
            match = self._begin(seed)
            decisions = play_out(match, players, seed, self.effort)
            assert match.outcome
            winner, turns = match.outcome.winner, match.outcome.turns
            accounts = match.game.accounts(match.ref)
            del match
        return Result(seed, players, winner, turns, decisions, process_time() - began, accounts)

    def replay(self, number: int) -> Match:
        """The same game again, with all that a save needs."""
        seed, players = self._deal(number)
        match = self._begin(seed, replay=True)
        play_out(match, players, seed, self.effort)
        return match

    def _deal(self, number: int) -> tuple[int, dict[str, str]]:
        seatings = self.seatings
        deal, seating = divmod(number, len(seatings))
        return self.seed * MOST_GAMES + deal, seatings[seating]

    def _begin(self, seed: int, *, replay: bool = False) -> Match:
        return Match.begin(*self.kit.unpack(), Dice.seeded(seed), replay=replay)


class Fixture(NamedTuple):
    """One game that is to be played."""

    matchup: Matchup
    number: int

    def play(self) -> Result:
        return self.matchup.play(self.number)


# Something that plays games and gives their results in the same order. It draws the games only as
# it needs them, maybe on another thread, and drops those under way when it is closed.
Hands = Callable[[Iterable[Fixture]], Generator[Result, None, None]]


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
