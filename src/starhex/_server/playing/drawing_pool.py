"""Processes that draw questions for a crowded server, which would otherwise have one core.

Drawing a question, with its paths and odds, is the largest part of an answer's work. They are only
ever a help: when none is free, or one fails, the server draws the question itself.
"""

import gc
import os
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from msgspec import DecodeError, Raw, Struct, json

from starhex._core import showing
from starhex._core.codec import encode
from starhex._core.match import Match, Open
from starhex._core.views import Ask
from starhex._saves import PackedKit
from starhex._server.children import apart, command_for

MOST_PROCESSES = 3
WAIT_SECONDS = 0.01  # for one to come free
_BUFFER = 2**18  # bytes: a whole reply in one read, since each read waits for the other threads


class _Relayed(Ask, frozen=True):
    """Its largest parts go on to the screens unread."""

    plan: Raw  # type: ignore[assignment]
    overlays: Raw  # type: ignore[assignment]


_read_ask = json.Decoder(_Relayed).decode


class Commission(Struct, frozen=True):
    kit: PackedKit
    state: bytes
    question: str

    def draw(self) -> Ask:
        return showing.ask(self.kit.take_up(self.state).question(self.question))


class DrawingPool:
    def __init__(self) -> None:
        self.processes: list[subprocess.Popen[bytes]] = []
        self._idle = SimpleQueue[subprocess.Popen[bytes]]()
        self._at_work: set[int] = set()  # the ids of those that have started and not failed
        self._starting: threading.Thread | None = None

    def start(self) -> None:
        """They are started once, in the background."""
        if self._starting is None:
            self._starting = threading.Thread(target=self._start, daemon=True)
            self._starting.start()

    def ask(self, match: Match, waiting: Open) -> Ask:
        with suppress(Empty):
            if self._at_work and (ask := self._commission(match, waiting)):
                return ask
        return showing.ask(waiting)

    def stop(self) -> None:
        if self._starting:
            self._starting.join()
        self._at_work.clear()
        for process in self.processes:
            process.kill()
            with suppress(OSError):
                process.communicate()

    def _start(self) -> None:
        pipe, command = subprocess.PIPE, command_for(__name__)
        with suppress(OSError):
            for _ in range(min(MOST_PROCESSES, (os.cpu_count() or 1) - 1)):
                process = subprocess.Popen(command, _BUFFER, stdin=pipe, stdout=pipe, **apart())
                self.processes.append(process)
                if process.stdout and process.stdout.readline():
                    self._at_work.add(process.pid)
                    self._idle.put(process)

    def _commission(self, match: Match, waiting: Open) -> Ask | None:
        order = Commission(PackedKit.of(match.game, match.kit), encode(match.state), waiting.id)
        process = self._idle.get(timeout=WAIT_SECONDS)
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(json.encode(order) + b"\n")
            process.stdin.flush()
            reply = process.stdout.readline()
        except (OSError, ValueError):
            reply = b""
        if reply:
            self._idle.put(process)
        else:
            self._at_work.discard(process.pid)
        with suppress(DecodeError):
            return _read_ask(reply)
        return None


def _work() -> None:
    """Until the server has gone. A blank line is the first reply, and that to any failure."""
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    reply = b""
    gc.freeze()
    gc.set_threshold(20_000)
    with suppress(BrokenPipeError):
        while True:
            replies.write(reply + b"\n")
            replies.flush()
            if not (line := sys.stdin.buffer.readline()):
                break
            reply = b""
            with suppress(Exception):  # the server will meet it too, and report it
                reply = json.encode(json.decode(line, type=Commission).draw())
    os._exit(0)


if __name__ == "__main__":
    _work()
