"""Spreads games over the workers of a Dask cluster.

Each batch is sent to a named worker, so that one with other code can be left out. The scheduler
sees only bytes and the standard library's functions, and so needs no Starhex.
"""

from __future__ import annotations

import asyncio
import inspect
import logging
import operator
import pickle
import sys
import threading
import traceback
import warnings
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent import futures
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice
from math import ceil, inf
from pathlib import Path
from pkgutil import resolve_name
from statistics import geometric_mean
from time import monotonic, sleep
from typing import TYPE_CHECKING, Any, NamedTuple
from uuid import uuid4

from msgspec import structs

from starhex._bots.importing import imported
from starhex._core.errors import StarhexError
from starhex._lab import fingerprints
from starhex._lab.matchup import Fixture, Hands, Result
from starhex._saves import PackedKit

if TYPE_CHECKING:
    from distributed import Client, Future

# In seconds.
TO_CONNECT = 5
TO_ANSWER = 30  # for the scheduler
TO_FIND_A_WORKER = 300
A_LONG_BATCH = 60  # one that is worth a notice
ROLL_CALL = 0.5
A_BATCH = 1.0  # a worker hands back the games that it has not begun in twice this

BATCHES_IN_HAND = 2  # a worker plays one while the next is on its way
LARGEST_BATCH = 500
MOST_LOSSES = 4  # of workers that held the same game
MOST_KITS = 1000  # on the cluster at once

Tell = Callable[[str], None]


def _to_stderr(notice: str) -> None:
    print(notice, file=sys.stderr, flush=True)


@contextmanager
def connected(address: str, tell: Tell = _to_stderr) -> Iterator[Hands]:
    """`tell` is given notices of trouble that the run may yet get over."""
    try:
        from distributed import Client
    except ImportError:
        raise StarhexError(
            '--cluster needs Dask. To install it, in the Starhex folder: pip install ".[cluster]"'
        ) from None
    with _logs_held_back():
        try:
            asyncio.run(asyncio.wait_for(_hail(address), TO_CONNECT))
            with warnings.catch_warnings(record=True) as mismatches:
                warnings.filterwarnings("always", "Mismatched versions")
                client = Client(address, timeout=TO_ANSWER, set_as_default=False)
        except Exception as error:  # anything may be listening there
            why = "nothing answered" if isinstance(error, OSError) else _in_a_line(error)
            raise StarhexError(
                f"There is no Dask scheduler at {address!r}: {why}. Give the address that "
                "`dask scheduler` prints, such as tcp://127.0.0.1:8786."
            ) from None
        try:
            if any("Mismatched versions" in str(each.message) for each in mismatches):
                tell("The cluster has other versions of Python or Dask, and that may not work.")
            for topic in ("print", "warn"):  # by which any task can write to every client's output
                client.unsubscribe_topic(topic)
            yield _Cluster(client, address, tell).played
        finally:
            with suppress(OSError):
                client.close(timeout=2)


async def _hail(address: str) -> None:
    """A `Client` waits for ever on a port that is open and silent, such as the dashboard's."""
    from distributed import Security, rpc

    async with rpc(address, connection_args=Security().get_connection_args("client")) as other:
        if "workers" not in await other.identity():
            raise ValueError("that is a worker")


@contextmanager
def _logs_held_back() -> Iterator[None]:
    levels = {log: log.level for log in map(logging.getLogger, ("distributed", "tornado"))}
    levels |= {child: child.level for log in levels for child in _descendants(log)}
    for log in levels:
        log.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for log, level in levels.items():
            log.setLevel(level)


def _descendants(log: logging.Logger) -> list[logging.Logger]:
    names = [name for name in list(log.manager.loggerDict) if name.startswith(f"{log.name}.")]
    return list(map(logging.getLogger, names))


def _in_a_line(error: BaseException) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200].rstrip(".")


class _Game(NamedTuple):
    place: int  # in the order of results
    fixture: Fixture
    losses: int = 0


class _Reply(NamedTuple):
    """With nothing in it, the batch was lost."""

    outcomes: tuple[Result | Exception, ...] = ()  # of the first games
    seconds: float = 0
    unfit: str = ""  # why the worker may not play


class _Batch(NamedTuple):
    worker: str
    games: list[_Game]
    task: Future[bytes]
    reply: futures.Future[_Reply]
    sent: float

    def cancel(self) -> None:
        self.reply.cancel()
        self.task.release()


class _Round:
    """Fixtures on their way from being drawn to having their results given, in order."""

    def __init__(self, fixtures: Iterable[Fixture]) -> None:
        self._undrawn = (_Game(*each) for each in enumerate(fixtures))
        self._drawn = self._given = 0
        self.unsent: deque[_Game] = deque()
        self.batches: list[_Batch] = []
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

    def settle(self, batch: _Batch, reply: _Reply) -> None:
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


class _Roll:
    """The workers that the scheduler has, and which of them may play."""

    def __init__(self, client: Client, address: str, tell: Tell) -> None:
        self._client, self._address, self._tell = client, address, tell
        self._names: dict[str, str] = {}  # by address
        self.refusals: dict[str, str] = {}
        self._called = -inf
        self._empty_since: float | None = None
        self._told_of_threads = False

    @property
    def fit(self) -> list[str]:
        return [worker for worker in self._names if worker not in self.refusals]

    def name(self, worker: str) -> str:
        return self._names[worker]

    def refuse(self, worker: str, why: str) -> None:
        if worker in self.fit:
            self.refusals[worker] = refusal = f"{self.name(worker)} {why}"
            if self.fit:
                self._tell(f"{refusal} It is left out.")

    def call(self) -> None:
        """Raises StarhexError if there is no hope of another game."""
        if monotonic() - self._called >= ROLL_CALL or self._client.status != "running":
            self._update(self._present())
            self._called = monotonic()
        if self._names:
            self._empty_since = None
            if not self.fit:
                refusals = islice(self.refusals.values(), 3)
                raise StarhexError("\n".join(["No worker can play these games.", *refusals]))
        elif self._empty_since is None:
            self._empty_since = monotonic()
            self._tell(f"Waiting for a worker. Start one with: dask worker {self._address}")
        elif monotonic() - self._empty_since > TO_FIND_A_WORKER:
            raise StarhexError(f"{self._address} has had no worker for {TO_FIND_A_WORKER} seconds.")

    def _present(self) -> dict[str, dict[str, Any]]:
        client, scheduler = self._client, self._client.scheduler
        if client.status == "running" and scheduler:
            with suppress(OSError):
                workers = client.sync(scheduler.identity, callback_timeout=TO_ANSWER)["workers"]
                return {at: each for at, each in workers.items() if each["status"] == "running"}
        raise StarhexError(f"The Dask scheduler at {self._address} has stopped answering.")

    def _update(self, present: dict[str, dict[str, Any]]) -> None:
        for worker in self.fit:
            if worker not in present:
                self._tell(f"{self.name(worker)} has stopped. Its games will be played again.")
        self.refusals = {at: why for at, why in self.refusals.items() if at in present}
        self._names = {
            at: f"Worker {at}" if each["name"] == at else f"Worker {each['name']!r} ({at})"
            for at, each in present.items()
        }
        if not self._told_of_threads and any(each["nthreads"] > 1 for each in present.values()):
            self._told_of_threads = True
            self._tell(
                "A worker plays one game at a time, however many threads it has. To use every "
                "core, start them with: --nthreads 1 --nworkers CORES"
            )


class _Cluster:
    def __init__(self, client: Client, address: str, tell: Tell) -> None:
        self._client, self._tell = client, tell
        self._roll = _Roll(client, address, tell)
        self._kits: dict[PackedKit, Future[bytes]] = {}  # the last to be used comes last
        self._old_kits: dict[PackedKit, Future[bytes]] = {}  # of the round before
        self._pace = A_BATCH  # the seconds that a game takes
        self._told_of_delay = -inf

    def played(self, fixtures: Iterable[Fixture]) -> Generator[Result, None, None]:
        games = _Round(fixtures)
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

    def _deal(self, games: _Round) -> None:
        fit, held = self._roll.fit, Counter(batch.worker for batch in games.batches)
        for batch in [batch for batch in games.batches if batch.worker not in fit]:
            games.settle(batch, _Reply(unfit=self._roll.refusals.get(batch.worker, "")))
        hands, size = len(fit) * BATCHES_IN_HAND, ceil(A_BATCH / self._pace)
        for worker in (w for n in range(BATCHES_IN_HAND) for w in fit if held[w] <= n):
            # The window is wide, so that the other workers carry on past one long game.
            games.draw(hands * size, window=hands * max(8 * size, 32))
            # Batches dwindle as the fixtures run out, so that the workers finish together.
            least = size // 20 if held[worker] else 1
            share = min(size, max(ceil(len(games.unsent) / hands), least))
            if taken := [games.unsent.popleft() for _ in range(min(share, len(games.unsent)))]:
                games.batches.append(self._send(taken, worker))

    def _collect(self, games: _Round) -> None:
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

    def _mind_delay(self, oldest: _Batch) -> None:
        if monotonic() - max(oldest.sent, self._told_of_delay) > A_LONG_BATCH + 10 * self._pace:
            self._told_of_delay = monotonic()
            self._tell(f"{self._roll.name(oldest.worker)} is slow to answer. Still waiting.")

    def _send(self, games: list[_Game], worker: str) -> _Batch:
        from dask.task_spec import Task

        fixtures = [game.fixture for game in games]
        matchups = [fixture.matchup for fixture in fixtures]
        kits = {kit: n for n, kit in enumerate(dict.fromkeys(each.kit for each in matchups))}
        guests = {bot: _edition(bot) for m in matchups for bot in m.players.values() if ":" in bot}
        order = [(kits[each.matchup.kit], _with_kit(each, _NO_KIT)) for each in fixtures]
        task = self._client.submit(
            operator.call,
            Task(None, resolve_name, f"{__name__}:{play_batch.__name__}"),
            _code(),
            pickle.dumps((guests, order)),
            *map(self._shipped, kits),
            key=f"starhex-games-{uuid4().hex}",
            workers=[worker],
            priority=-games[0].place,
        )
        loop: Any = self._client.loop  # there, many replies can be fetched at once
        reply = asyncio.run_coroutine_threadsafe(_reply_to(task), loop.asyncio_loop)
        return _Batch(worker, games, task, reply, monotonic())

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


async def _reply_to(task: Future[bytes]) -> _Reply:
    from distributed import KilledWorker

    try:
        return _Reply(*pickle.loads(await task))
    except Exception as error:
        if task.status != "error" or isinstance(error, KilledWorker):
            return _Reply()
        return _Reply(unfit=f"does not have this Starhex ({_in_a_line(error)}).")


_NO_KIT = PackedKit("", b"")


def _with_kit(fixture: Fixture, kit: PackedKit) -> Fixture:
    return fixture._replace(matchup=structs.replace(fixture.matchup, kit=kit))


@cache
def _code() -> str:
    """The rules and bots, and all that deals a game and carries its result."""
    files = (inspect.getfile(each) for each in (Fixture, PackedKit, play_batch))
    return fingerprints.digest(
        part.encode() for part in (fingerprints.engine(), *map(_read, files))
    )


def _edition(bot: str) -> str:
    return _read(inspect.getfile(imported(bot)))


@cache  # a module that has been imported stays as it was, whatever becomes of its file
def _read(file: str) -> str:
    return fingerprints.digest(Path(file).read_bytes().splitlines())


# A game turns the collector off and is timed by the process's clock. Threads would be no faster.
_one_at_a_time = threading.Lock()


def play_batch(code: str, order: bytes, *kits: bytes) -> bytes:
    """Runs on a worker, which may have any version: keep its name, and its reply a bare tuple."""
    with _one_at_a_time:
        if code != _code():
            reply = _Reply(
                unfit="has other rules code. Install this Starhex there, and restart it."
            )
        else:
            guests, games = pickle.loads(order)
            reply = _play(guests, games, list(map(pickle.loads, kits)))
    return pickle.dumps(tuple(reply))


def _play(
    guests: dict[str, str], games: list[tuple[int, Fixture]], kits: list[PackedKit]
) -> _Reply:
    for bot, edition in guests.items():
        try:
            if _edition(bot) != edition:
                return _Reply(unfit=f"has another version of {bot}. Copy yours, and restart it.")
        except StarhexError as error:
            return _Reply(unfit=f"cannot load {bot}: {_in_a_line(error)}.")
    began, outcomes = monotonic(), list[Result | Exception]()
    for kit, fixture in games:
        try:
            outcomes.append(_with_kit(fixture, kits[kit]).play())
        except StarhexError as error:
            outcomes.append(error)
        except Exception:  # it may not survive pickling, and its traceback would not
            outcomes.append(RuntimeError(f"A game failed on a worker.\n{traceback.format_exc()}"))
        if monotonic() - began > 2 * A_BATCH:
            break
    return _Reply(tuple(outcomes), monotonic() - began)
