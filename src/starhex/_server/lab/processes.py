"""Starts a job's process at the lowest priority, hears it out, and sees that it ends."""

import asyncio
import os
import subprocess
import sys
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from msgspec import DecodeError, json

from starhex._core.errors import StarhexError
from starhex._saves import MOST_BYTES
from starhex._server.children import spawn
from starhex._server.lab.messages import Failure, News, Order, Reenacted, Reply

LOWEST_PRIORITY = 19
STOPPING_SECONDS = 3.0  # and then it is killed

Listen = Callable[[], Awaitable[News | Reenacted]]
_read = json.Decoder(Reply).decode


@asynccontextmanager
async def carrying_out(order: Order, *, is_eager: bool) -> AsyncIterator[Listen]:
    """Gives a way to wait for the next reply, which raises StarhexError if the order fails."""
    flags = 0 if is_eager else getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)
    try:
        process = await spawn("starhex._server.lab.researcher", flags, limit=2 * MOST_BYTES)
    except OSError as error:
        raise StarhexError(f"The lab's process cannot start: {error.strerror}.") from None
    assert process.stdin
    try:
        if not is_eager and sys.platform != "win32":
            # From here and not from within, so that even its imports wait their turn.
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, LOWEST_PRIORITY)
        process.stdin.write(json.encode(order) + b"\n")
        yield partial(_listen, process)
    finally:
        process.stdin.close()
        await _end(process)


async def _listen(process: Process) -> News | Reenacted:
    assert process.stdout
    try:
        reply: Reply = _read(await process.stdout.readline())
    except (DecodeError, ValueError):
        raise StarhexError(
            "The lab's process ended unexpectedly. The server's window may say why."
        ) from None
    if isinstance(reply, Failure):
        raise StarhexError(reply.message)
    return reply


async def _end(process: Process) -> None:
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(process.communicate(), STOPPING_SECONDS)
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
