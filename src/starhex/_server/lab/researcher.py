"""A job's process. It reads one order and writes replies, as lines of JSON.

It stops when its input is closed, which the system sees to even if the server is killed.
"""

import _thread
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO

from msgspec import Raw, json, structs

from starhex._content import library
from starhex._core.errors import StarhexError, UnknownName, no_such
from starhex._lab.reports import Findings
from starhex._lab.running import Run
from starhex._lab.workers import played
from starhex._saves import dumps
from starhex._server.lab.messages import (
    Failure,
    News,
    Order,
    Play,
    Progress,
    Reenact,
    Reenacted,
    Reply,
)

NEWS_SECONDS = 0.5
WRITING_UP = 0.1  # the share of its time that may go on findings
GRACE_SECONDS = 2.0  # to stop in good order


def main() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # the server's may be ignored
    orders, replies = _private_pipes()
    if not (line := orders.readline()).endswith(b"\n"):
        return
    with suppress(KeyboardInterrupt, BrokenPipeError):
        threading.Thread(target=_stop_with, args=[orders.fileno()], daemon=True).start()
        try:
            with closing(_replies(json.Decoder(Order).decode(line))) as stream:
                for reply in stream:
                    _write(replies, json.encode(reply) + b"\n")
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)


def _replies(order: Order) -> Generator[Reply, None, None]:
    try:
        yield from _play(order) if isinstance(order, Play) else [_reenact(order)]
    except StarhexError as error:
        yield Failure(str(error))


def _play(order: Play) -> Iterator[News]:
    with Run(order.inquiry, library(list(map(Path, order.packs))), Path(order.journal)) as run:
        yield News(Progress(run.study.title, 0, run.planned))
        if order.only_vet:
            return
        if order.gives_way:
            _give_way()
        began = due = 0.0
        with closing(run.play(played)) as games:
            for _ in games:
                now = time.monotonic()
                if run.played - run.recalled <= 1:
                    began = now  # so that starting the workers does not count against its pace
                if now >= due:
                    yield _news(run, now - began)
                    due = now + max(NEWS_SECONDS, (time.monotonic() - now) / WRITING_UP)
        yield _news(run, 0)


def _news(run: Run, seconds: float) -> News:
    found, fresh = run.findings(), run.played - run.recalled
    if found and run.journal.trouble and not run.is_finished:
        report = structs.replace(
            found.report, warnings=[*found.report.warnings, run.journal.trouble]
        )
        found = structs.replace(found, report=report)
    left = (run.planned - run.played) * seconds / (fresh - 1) if seconds > 1 else None
    answer = next(iter(found.report.answers), "") if found else ""
    progress = Progress(run.study.title, run.played, run.planned, left, answer, run.is_finished)
    return News(progress, Raw(json.encode(found)))


def _reenact(order: Reenact) -> Reenacted:
    found = json.decode(order.findings, type=Findings)
    replays = {replay.id: replay for replay in found.report.replays}
    if not found.matchup or not (replay := replays.get(order.replay)):
        raise UnknownName(no_such("replay", order.replay, replays))
    return Reenacted(dumps(found.matchup.replay(replay.number), replay.players))


def _give_way() -> None:
    """Linux has a class below the lowest priority. Workers inherit it."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _private_pipes() -> tuple[BinaryIO, int]:
    """Workers must not hold the pipes open, and nothing that is printed may get into them."""
    orders, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return orders, replies


def _write(pipe: int, data: bytes) -> None:
    """Unbuffered, so that nothing is left to flush into a pipe that has broken."""
    while data:
        data = data[os.write(pipe, data) :]


def _stop_with(orders: int) -> None:
    with suppress(OSError):
        os.read(orders, 1)
    _thread.interrupt_main()
    time.sleep(GRACE_SECONDS)
    for worker in multiprocessing.active_children():
        worker.kill()
    os._exit(1)


if __name__ == "__main__":
    main()
