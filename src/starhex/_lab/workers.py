"""Spreads games over this computer's processes."""

import gc
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from starhex._core.errors import StarhexError
from starhex._lab.matchup import MOST_GAMES, Fixture, Matchup, Result


def results(matchup: Matchup, games: int, jobs: int | None = None) -> Generator[Result, None, None]:
    """A matchup's first games in order, as they are played."""
    return played((Fixture(matchup, number) for number in range(games)), jobs, games)


def played(
    fixtures: Iterable[Fixture], jobs: int | None = None, most: int = MOST_GAMES
) -> Generator[Result, None, None]:
    """On every core, unless `jobs` is given, or there are at `most` too few games to go round."""
    if jobs == 1 or most == 1:
        yield from map(Fixture.play, fixtures)
        return
    from joblib import Parallel, cpu_count, delayed, parallel_config
    from joblib.externals.loky.process_executor import TerminatedWorkerError

    # joblib sizes the batches by how long they take, and draws them only as they are needed.
    tasks = (delayed(Fixture.play)(fixture) for fixture in fixtures)
    setting = {"inner_max_num_threads": 1, "initializer": _settle_in, "initargs": (os.getpid(),)}
    try:
        with ExitStack() as stack:
            with parallel_config("loky", **setting), _ctrl_c_held_back():
                stream = Parallel(min(jobs or cpu_count(), most), return_as="generator")(tasks)
                stack.callback(_drop, stream)
            for result in stream:  # noqa: UP028 (`yield from` would close it, with a warning)
                yield result
    except TerminatedWorkerError:
        raise StarhexError(
            "A worker process died. It may have run out of memory: try fewer --jobs."
        ) from None


def _drop(stream: Generator[Result, None, None]) -> None:
    with warnings.catch_warnings(action="ignore"):  # that games under way are lost
        stream.close()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers that start meanwhile are deaf to it from birth, so that only their parent reacts."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    from joblib.externals.loky.backend import resource_tracker as lokys_tracker

    # Starting either of these lifts the mask.
    resource_tracker.ensure_running()
    lokys_tracker.ensure_running()
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _settle_in(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with, args=[parent], daemon=True).start()
    gc.freeze()  # loky collects garbage every second, and need not search the modules for it


def _die_with(parent: int) -> None:
    if sys.platform == "win32":  # where an orphan keeps its parent's id
        import _winapi

        with suppress(OSError):  # it has gone already
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
            _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
    else:
        while os.getppid() == parent:
            time.sleep(0.5)
    os._exit(1)
