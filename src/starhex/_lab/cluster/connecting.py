"""Reaches a scheduler, and keeps Dask quiet meanwhile."""

import asyncio
import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starhex._core.errors import StarhexError
from starhex._lab.cluster.dealing import Cluster
from starhex._lab.cluster.playing import in_a_line
from starhex._lab.cluster.roll import TO_ANSWER, Tell
from starhex._lab.matchup import Hands

TO_CONNECT = 5  # seconds


@contextmanager
def connected(address: str, tell: Tell) -> Iterator[Hands]:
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
            why = "nothing answered" if isinstance(error, OSError) else in_a_line(error)
            raise StarhexError(
                f"There is no Dask scheduler at {address!r}: {why}. Give the address that "
                "`dask scheduler` prints, such as tcp://127.0.0.1:8786."
            ) from None
        try:
            if any("Mismatched versions" in str(each.message) for each in mismatches):
                tell("The cluster has other versions of Python or Dask, and that may not work.")
            for topic in ("print", "warn"):  # by which any task can write to every client's output
                client.unsubscribe_topic(topic)
            yield Cluster(client, address, tell).played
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
