"""Keeps a round's results in order, whichever workers play its games or lose them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent import futures
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from starhex._core.errors import StarhexError
from starhex._lab.cluster.playing import Reply
from starhex._lab.matchup import Fixture, Result

if TYPE_CHECKING:
    from distributed import Future

MOST_LOSSES = 4  # of workers that held the same game


class Game(NamedTuple):
    place: int  # in the order of results
    fixture: Fixture
    losses: int = 0


class Batch(NamedTuple):
    worker: str
    games: list[Game]
    task: Future[bytes]
    reply: futures.Future[Reply]
    sent: float

    def cancel(self) -> None:
        self.reply.cancel()
        self.task.release()


class Round:
    """Fixtures on their way from being drawn to having their results given, in order."""

    def __init__(self, fixtures: Iterable[Fixture]) -> None:
        self._undrawn = (Game(*each) for each in enumerate(fixtures))
        self._drawn = self._given = 0
        self.unsent: deque[Game] = deque()
        self.batches: list[Batch] = []
        self.outcomes: dict[int, Result | Exception] = {}

    @property
    def is_idle(self) -> bool:
        return self._drawn == self._given

    def draw(self, wanted: int, window: int) -> None:
        """Until so many are unsent, but never further ahead of the results than `window`."""
        room = min(wanted - len(self.unsent), window - (self._drawn - self._given))
        games = list(islice(self._undrawn, max(0, room)))
        self.unsent += games
        self._drawn += len(games)

    def results(self) -> Iterator[Result]:
        """Those whose turn has come. An error waits its turn too, as it would in one process."""
        while self._given in self.outcomes:
            outcome = self.outcomes.pop(self._given)
            self._given += 1
            if isinstance(outcome, Exception):
                raise outcome
            yield outcome

    def settle(self, batch: Batch, reply: Reply) -> None:
        self.batches.remove(batch)
        batch.cancel()
        for game, outcome in zip(batch.games, reply.outcomes, strict=False):
            self.outcomes[game.place] = outcome
        rest = batch.games[len(reply.outcomes) :]
        if not (reply.outcomes or reply.unfit):
            rest = [game._replace(losses=game.losses + 1) for game in rest]
        if any(game.losses >= MOST_LOSSES for game in rest):
            raise StarhexError(
                f"{MOST_LOSSES} workers in turn were lost with the same games. A bot may be "
                "crashing them, or they may be running out of memory: see their logs."
            )
        self.unsent.extendleft(reversed(rest))
