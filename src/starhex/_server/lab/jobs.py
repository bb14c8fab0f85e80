"""The lab's jobs: those that run, those that wait their turn, and those that are kept."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

from msgspec import Raw, structs

from starhex._bots import BOTS
from starhex._content import Library
from starhex._core.catalogue import find
from starhex._core.errors import StarhexError, UnknownName, no_such
from starhex._lab.inquiries import Fair, Inquiry, Sim, Sweep
from starhex._server.lab.archive import Archive
from starhex._server.lab.messages import (
    NOTHING,
    Job,
    News,
    Play,
    Progress,
    Reenact,
    Reenacted,
    State,
)
from starhex._server.lab.processes import carrying_out
from starhex._server.storage import NotFound, StorageError, new_id, now

MOST_WAITING = 8  # behind the one that runs
MOST_KEPT = 100
MOST_FAIR_KEPT = 10  # besides; the oldest makes way
KEEP_SECONDS = 10.0  # between writes of a running job's file

log = logging.getLogger(__name__)


class Attempt:
    """One spell of a job, from when it is started or resumed until it stops."""

    task: asyncio.Task[None]

    def __init__(self, job: Job, findings: Raw) -> None:
        self.job, self.findings = job, findings
        self.is_accepted = False
        self.vetted = asyncio.Event()

    def become(self, state: State, error: str = "") -> None:
        self.job = self.job.become(state, error)

    def hear(self, news: News) -> None:
        """A resumed job shows what it had until it has something new to show."""
        if news.findings != NOTHING or self.findings == NOTHING:
            self.job = structs.replace(self.job, progress=news.progress)
            self.findings = news.findings

    def stop(self) -> None:
        if self.job.is_live:
            self.become("stopped")
            self.vetted.set()
            self.task.cancel()


class Jobs:
    def __init__(self, folder: Path, library: Callable[[], Library]) -> None:
        self.is_eager = False  # its processes then have the usual priority
        self._folder, self._library = folder, library
        self._archive = Archive(folder)
        self._kept = {job.id: job for job in self._archive.jobs()}
        self._live: dict[str, Attempt] = {}
        self._unwritten: dict[str, Raw] = {}  # the findings of jobs that the disk would not take
        self._turn = asyncio.Lock()
        self._reenacting = asyncio.Lock()

    def listing(self) -> list[Job]:
        """The latest first."""
        live = {job_id: each.job for job_id, each in self._live.items() if each.is_accepted}
        return sorted((self._kept | live).values(), key=lambda job: job.began, reverse=True)

    def job(self, job_id: str) -> Job:
        if attempt := self._live.get(job_id):
            return attempt.job
        if job_id not in self._kept:
            raise NotFound("run")
        return self._kept[job_id]

    async def findings(self, job_id: str) -> Raw:
        if attempt := self._live.get(job_id):
            return attempt.findings
        if self.job(job_id).inquiry is None:
            return NOTHING
        if job_id in self._unwritten:
            return self._unwritten[job_id]
        return await asyncio.to_thread(self._archive.findings, job_id)

    async def start(self, inquiry: Inquiry) -> Job:
        """Returns once the inquiry is known to be sound, even if it must then wait its turn."""
        if inquiry.seed is None:  # or two jobs that ask the same would share their games
            inquiry = structs.replace(inquiry, seed=secrets.randbelow(10**6))
        job = Job(f"run-{new_id()}", inquiry, now(), "queued", Progress("A run not yet begun"))
        job = await self._launch(job, NOTHING)
        for old in [each for each in self.listing() if _is_fair(each)][MOST_FAIR_KEPT:]:
            with suppress(StarhexError):
                await self.delete(old.id)
        return job

    async def resume(self, job_id: str) -> Job:
        if self.job(job_id).state in ("stopped", "failed"):
            await self.stop(job_id)  # its last process may still be on its way out
        findings, job = await self.findings(job_id), self.job(job_id)
        if job.state not in ("stopped", "failed"):
            return job
        return await self._launch(job.become("queued"), findings)

    async def stop(self, job_id: str) -> Job:
        if attempt := self._live.get(job_id):
            attempt.stop()
            await asyncio.wait([attempt.task])
        return self.job(job_id)

    async def delete(self, job_id: str) -> None:
        await self.stop(job_id)
        self._archive.delete(job_id)
        self._kept.pop(job_id, None)
        self._unwritten.pop(job_id, None)

    async def reenact(self, job_id: str, replay: str) -> bytes:
        """Plays one of a job's games again, and gives its save."""
        if (findings := await self.findings(job_id)) == NOTHING:
            raise StarhexError("This run has no games to show yet.")
        if self._reenacting.locked():
            raise StarhexError("Another game is being played again. Try once it has opened.")
        order = Reenact(findings, replay)
        async with self._reenacting, carrying_out(order, is_eager=self.is_eager) as listen:
            reply = await listen()
        assert isinstance(reply, Reenacted)
        return reply.save

    async def close(self) -> None:
        attempts = list(self._live.values())
        for attempt in attempts:
            attempt.stop()
        await asyncio.gather(*(each.task for each in attempts), return_exceptions=True)

    async def _launch(self, job: Job, findings: Raw) -> Job:
        if job.inquiry is None:
            raise StarhexError("This run's file cannot be read, so it cannot be resumed.")
        library = await asyncio.to_thread(self._library)
        _admit(job.inquiry, library)
        if job.id in self._live:  # it was resumed twice at once
            return self.job(job.id)
        self._make_room(job)
        folders = [*(p.folder for p in library.packs if not p.is_shipped), *library.skipped]
        gives_way = not (self.is_eager or _is_fair(job))
        order = Play(job.inquiry, list(map(str, folders)), str(self._folder), gives_way=gives_way)
        self._live[job.id] = attempt = Attempt(job, findings)
        attempt.task = asyncio.create_task(self._attend(attempt, order))
        attempt.task.add_done_callback(partial(self._retire, attempt))
        await attempt.vetted.wait()
        if not attempt.is_accepted:
            await asyncio.wait([attempt.task])
            raise StarhexError(attempt.job.error or "It was stopped before it could begin.")
        return attempt.job

    def _make_room(self, job: Job) -> None:
        rivals = [each for each in self._live.values() if _is_fair(each.job) == _is_fair(job)]
        if _is_fair(job):
            for rival in rivals:
                rival.stop()
            return
        if len(rivals) > MOST_WAITING:
            raise StarhexError(f"At most {MOST_WAITING} runs can wait. Stop one, or let one end.")
        others = {each.id for each in self._kept.values() if not _is_fair(each)}
        if job.id not in others and len(others | {each.job.id for each in rivals}) >= MOST_KEPT:
            raise StarhexError(f"The lab keeps at most {MOST_KEPT} runs. Delete one first.")

    async def _attend(self, attempt: Attempt, order: Play) -> None:
        queues = not _is_fair(attempt.job)
        try:
            if queues and self._turn.locked():
                await self._follow(attempt, structs.replace(order, only_vet=True))
            async with self._turn if queues else nullcontext():
                attempt.become("running")
                await self._follow(attempt, order)
        except StarhexError as error:
            attempt.become("failed", str(error))
        finally:
            if attempt.is_accepted:
                await self._keep(attempt)

    async def _follow(self, attempt: Attempt, order: Play) -> None:
        due = 0.0
        async with carrying_out(order, is_eager=self.is_eager) as listen:
            while not attempt.job.progress.is_finished:
                news = await listen()
                assert isinstance(news, News)
                attempt.hear(news)
                attempt.is_accepted = True
                if time.monotonic() > due or news.progress.is_finished:
                    await self._keep(attempt)
                    due = time.monotonic() + KEEP_SECONDS
                attempt.vetted.set()
                if order.only_vet:
                    return
            attempt.become("finished")

    async def _keep(self, attempt: Attempt) -> None:
        job, findings = attempt.job, attempt.findings
        writing = asyncio.create_task(asyncio.to_thread(self._write, job, findings))
        try:
            await asyncio.shield(writing)
        finally:
            await writing  # even if it is stopped meanwhile, or a later write could be overtaken

    def _write(self, job: Job, findings: Raw) -> None:
        try:
            self._archive.write(job, findings)
            self._unwritten.pop(job.id, None)
        except StorageError as error:
            if job.id not in self._unwritten:
                log.warning("A run of the lab will not outlast this server. %s", error)
            self._unwritten[job.id] = findings

    def _retire(self, attempt: Attempt, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            log.error("A run of the lab failed.", exc_info=error)
            attempt.become("failed", "It met a fault in Starhex. The server's window says more.")
        job = self._live.pop(attempt.job.id).job
        if job.id in self._unwritten and not job.error:
            job = structs.replace(job, error="It could not be saved. Download it to keep it.")
        if attempt.is_accepted:
            self._kept[job.id] = job
        attempt.vetted.set()


def _is_fair(job: Job) -> bool:
    return isinstance(job.inquiry, Fair)


def _admit(inquiry: Inquiry, library: Library) -> None:
    """The command line may name code to run and files to read. A request may not."""
    for bot in inquiry.bots:
        if bot not in BOTS:
            raise UnknownName(no_such("built-in bot", bot, BOTS))
    if isinstance(inquiry, Sim | Sweep):
        find("scenario", inquiry.scenario, library.scenarios)
