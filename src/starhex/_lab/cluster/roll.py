"""Keeps count of the workers, as they come and go."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, Any

from starhex._core.errors import StarhexError

if TYPE_CHECKING:
    from distributed import Client

# In seconds.
TO_ANSWER = 30  # for the scheduler
TO_FIND_A_WORKER = 300
ROLL_CALL = 0.5

Tell = Callable[[str], None]


class Roll:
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
