"""Where bots think: the quick ones on threads, and the ace in processes, clear of the GIL."""

import asyncio
import logging
import os
from asyncio.subprocess import Process
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from msgspec import DecodeError, json, structs

from starhex._bots.ace import Advice
from starhex._server.children import spawn
from starhex._server.playing.errands import ACE, CADET, Errand

MOST_AT_ONCE = 4  # threads, and processes
LATE_SECONDS = 0.95  # and then the cadet answers for the ace
HUNG_SECONDS = 20.0  # and then the process is replaced

log = logging.getLogger(__name__)
_read_advice = json.Decoder(Advice | None).decode


class Worker:
    """One process, which starts when it is first needed and again if it dies."""

    def __init__(self) -> None:
        self.process: Process | None = None
        self._starting: asyncio.Task[None] | None = None

    def start(self) -> asyncio.Task[None]:
        if not self._starting or (self.process and self.process.returncode is not None):
            self.process, self._starting = None, asyncio.create_task(self._start())
        return self._starting

    async def ask(self, errand: Errand) -> Advice | None:
        if self.process and self.process.stdin:
            self.process.stdin.write(json.encode(errand) + b"\n")
        return await self._listen()

    async def stop(self) -> None:
        if self._starting:
            self._starting.cancel()
            await asyncio.wait([self._starting])
        await self._bury()

    async def _start(self) -> None:
        try:
            self.process = await spawn("starhex._server.playing.worker")
        except OSError as error:
            log.warning("The ace's process cannot start: %s.", error)
        await self._listen()

    async def _listen(self) -> Advice | None:
        if self.process and self.process.stdout:
            with suppress(TimeoutError, DecodeError):
                line = await asyncio.wait_for(self.process.stdout.readline(), HUNG_SECONDS)
                advice: Advice | None = _read_advice(line)
                return advice
        if self.process:
            log.warning("The ace's process has stopped answering, and will be replaced.")
        await self._bury()
        return None

    async def _bury(self) -> None:
        process, self.process, self._starting = self.process, None, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class BotPool:
    def __init__(self) -> None:
        # Threads of their own, so that no command waits for one.
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE, "bot")
        self.workers = [Worker() for _ in range(min(MOST_AT_ONCE, os.cpu_count() or 1))]
        # The last to be used is used next, so another starts only when two must think at once.
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        for worker in reversed(self.workers):
            self._idle.put_nowait(worker)

    def warm_up(self) -> None:
        self.workers[0].start()

    async def think(self, errand: Errand) -> Advice:
        if errand.bot == ACE:
            with suppress(TimeoutError):
                if advice := await self._in_a_worker(errand):
                    return advice
            errand = structs.replace(errand, bot=CADET)
        return await asyncio.get_running_loop().run_in_executor(self._threads, errand.run)

    async def close(self) -> None:
        self._threads.shutdown(wait=False)
        await asyncio.gather(*(worker.stop() for worker in self.workers))

    async def _in_a_worker(self, errand: Errand) -> Advice | None:
        async with asyncio.timeout(LATE_SECONDS):
            worker = await self._idle.get()
        try:
            await asyncio.shield(worker.start())  # off the clock, or a seed would not repeat
        except asyncio.CancelledError:
            self._idle.put_nowait(worker)
            raise
        # A late worker is left to finish: a new one would be later still.
        reply = asyncio.create_task(worker.ask(errand))
        reply.add_done_callback(lambda _: self._idle.put_nowait(worker))
        return await asyncio.wait_for(asyncio.shield(reply), LATE_SECONDS)
