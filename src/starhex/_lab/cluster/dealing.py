"""Deals batches to the workers, and collects their replies."""

from __future__ import annotations

import asyncio
import operator
import pickle
from collections import Counter
from collections.abc import Generator, Iterable
from concurrent import futures
from math import ceil, inf
from pkgutil import resolve_name
from statistics import geometric_mean
from time import monotonic, sleep
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from starhex._lab import fingerprints
from starhex._lab.cluster.playing import (
    A_BATCH,
    NO_KIT,
    Reply,
    code_in_use,
    in_a_line,
    play_batch,
    with_kit,
)
from starhex._lab.cluster.roll import ROLL_CALL, Roll, Tell
from starhex._lab.cluster.rounds import Batch, Game, Round
from starhex._lab.matchup import Fixture, Result
from starhex._saves import PackedKit

if TYPE_CHECKING:
    from distributed import Client, Future

A_LONG_BATCH = 60  # seconds: one that is worth a notice
BATCHES_IN_HAND = 2  # a worker plays one while the next is on its way
LARGEST_BATCH = 500
MOST_KITS = 1000  # on the cluster at once


class Cluster:
    def __init__(self, client: Client, address: str, tell: Tell) -> None:
        self._client, self._tell = client, tell
        self._roll = Roll(client, address, tell)
        self._kits: dict[PackedKit, Future[bytes]] = {}  # the last to be used comes last
        self._old_kits: dict[PackedKit, Future[bytes]] = {}  # of the round before
        self._pace = A_BATCH  # the seconds that a game takes
        self._told_of_delay = -inf

    def played(self, fixtures: Iterable[Fixture]) -> Generator[Result, None, None]:
        games = Round(fixtures)
        self._old_kits, self._kits = self._kits, {}
        try:
            while True:
                yield from games.results()
                games.draw(1, 1)
                if games.is_idle:
                    return
                self._roll.call()
                self._deal(games)
                self._collect(games)
                if games.batches:
                    self._mind_delay(games.batches[0])
        finally:
            for batch in games.batches:
                batch.cancel()
            self._old_kits = {}

    def _deal(self, games: Round) -> None:
        fit, held = self._roll.fit, Counter(batch.worker for batch in games.batches)
        for batch in [batch for batch in games.batches if batch.worker not in fit]:
            games.settle(batch, Reply(unfit=self._roll.refusals.get(batch.worker, "")))
        hands, size = len(fit) * BATCHES_IN_HAND, ceil(A_BATCH / self._pace)
        for worker in (w for n in range(BATCHES_IN_HAND) for w in fit if held[w] <= n):
            # The window is wide, so that the other workers carry on past one long game.
            games.draw(hands * size, window=hands * max(8 * size, 32))
            # Batches dwindle as the fixtures run out, so that the workers finish together.
            least = size // 20 if held[worker] else 1
            share = min(size, max(ceil(len(games.unsent) / hands), least))
            if taken := [games.unsent.popleft() for _ in range(min(share, len(games.unsent)))]:
                games.batches.append(self._send(taken, worker))

    def _collect(self, games: Round) -> None:
        if not games.batches:  # there is no worker
            sleep(ROLL_CALL)
        replies = [batch.reply for batch in games.batches]
        futures.wait(replies, ROLL_CALL, futures.FIRST_COMPLETED)
        for batch in [batch for batch in games.batches if batch.reply.done()]:
            reply = batch.reply.result()
            games.settle(batch, reply)
            if reply.unfit:
                self._roll.refuse(batch.worker, reply.unfit)
            elif reply.outcomes:
                pace = max(reply.seconds / len(reply.outcomes), A_BATCH / LARGEST_BATCH)
                self._pace = geometric_mean((self._pace, pace))

    def _mind_delay(self, oldest: Batch) -> None:
        if monotonic() - max(oldest.sent, self._told_of_delay) > A_LONG_BATCH + 10 * self._pace:
            self._told_of_delay = monotonic()
            self._tell(f"{self._roll.name(oldest.worker)} is slow to answer. Still waiting.")

    def _send(self, games: list[Game], worker: str) -> Batch:
        from dask.task_spec import Task

        fixtures = [game.fixture for game in games]
        matchups = [fixture.matchup for fixture in fixtures]
        kits = {kit: n for n, kit in enumerate(dict.fromkeys(each.kit for each in matchups))}
        bots = {bot for each in matchups for bot in each.players.values()}
        users_bots = {bot: fingerprints.of_users_bot(bot) for bot in bots if ":" in bot}
        order = [(kits[each.matchup.kit], with_kit(each, NO_KIT)) for each in fixtures]
        task = self._client.submit(
            operator.call,
            Task(None, resolve_name, f"{play_batch.__module__}:{play_batch.__name__}"),
            code_in_use(),
            pickle.dumps((users_bots, order)),
            *map(self._shipped, kits),
            key=f"starhex-games-{uuid4().hex}",
            workers=[worker],
            priority=-games[0].place,
        )
        loop: Any = self._client.loop  # there, many replies can be fetched at once
        reply = asyncio.run_coroutine_threadsafe(_reply_to(task), loop.asyncio_loop)
        return Batch(worker, games, task, reply, monotonic())

    def _shipped(self, kit: PackedKit) -> Future[bytes]:
        """As a task and not as scattered data, so that it outlives the workers that hold it."""
        task = self._kits.pop(kit, None) or self._old_kits.pop(kit, None)
        if task is None or task.status in ("error", "cancelled"):
            key = f"starhex-kit-{uuid4().hex}"
            task = self._client.submit(bytes, pickle.dumps(kit), key=key, priority=1)
        self._kits[kit] = task
        if len(self._kits) > MOST_KITS:
            del self._kits[next(iter(self._kits))]
        return task


async def _reply_to(task: Future[bytes]) -> Reply:
    from distributed import KilledWorker

    try:
        return Reply(*pickle.loads(await task))
    except Exception as error:
        if task.status != "error" or isinstance(error, KilledWorker):
            return Reply()
        return Reply(unfit=f"does not have this Starhex ({in_a_line(error)}).")
