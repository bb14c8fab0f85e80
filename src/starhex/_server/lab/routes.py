"""The lab's routes. All are on one router, so who may use them is settled there."""

from asyncio import to_thread
from collections.abc import Callable
from typing import NamedTuple

from litestar import Response, Router, delete, get, post
from litestar.params import FromPath, FromQuery
from msgspec import DecodeError, Raw, Struct, json

from starhex._core.catalogue import find
from starhex._core.errors import StarhexError, UnknownName, no_such
from starhex._lab import menu as menus
from starhex._lab.exports import as_csv, as_json
from starhex._lab.inquiries import Inquiry
from starhex._lab.reports import Findings, Report
from starhex._lab.studies import can_judge
from starhex._lab.webpage import as_html
from starhex._server.downloads import attachment, slug
from starhex._server.lab.messages import NOTHING, Job, JobView
from starhex._server.messages import Created
from starhex._server.requests import Body, T, TheLobby


class Format(NamedTuple):
    write: Callable[[Findings], str]
    media_type: str
    encoding: str = "utf-8"


FORMATS = {
    "html": Format(as_html, "text/html"),
    "csv": Format(as_csv, "text/csv", "utf-8-sig"),
    "json": Format(as_json, "application/json"),
}


class _Reported(Struct):
    """Findings, less the parts that only downloads and replays need."""

    report: Report


@get("/menu", sync_to_thread=True)
def menu(lobby: TheLobby) -> menus.Menu:
    """List what the lab can study."""
    return menus.menu(lobby.reread())


@get("/knobs", sync_to_thread=True)
def knobs(lobby: TheLobby, scenario: FromQuery[str]) -> list[menus.Knob]:
    """List the numbers that a sweep of a scenario can turn."""
    library = lobby.library
    return menus.knobs(library, find("scenario", scenario, library.scenarios).id)


@get("/judges/{game:str}/{shelf:str}", sync_to_thread=False)
def judges(game: FromPath[str], shelf: FromPath[str]) -> bool:
    """Say whether "Is it fair?" can judge the designs of a shelf."""
    return can_judge(game, shelf)


@get("/jobs")
async def listing(lobby: TheLobby) -> list[Job]:
    """List the jobs."""
    return lobby.jobs.listing()


@post("/jobs")
async def start(lobby: TheLobby, given: Body[Inquiry]) -> Job:
    """Start a job, or queue it.

    A bad inquiry is refused at once, even if it would have had to wait.
    """
    return await lobby.jobs.start(given)


@get("/jobs/{job:str}")
async def look(lobby: TheLobby, job: FromPath[str]) -> JobView:
    """Look at a job, with its report so far."""
    standing, findings = lobby.jobs.job(job), await lobby.jobs.findings(job)
    if findings == NOTHING:
        return JobView(standing, None, "")
    report = _read(findings, _Reported).report
    return JobView(standing, report, str(report.source))


@post("/jobs/{job:str}/cancel", status_code=200)
async def cancel(lobby: TheLobby, job: FromPath[str]) -> Job:
    """Stop a job."""
    return await lobby.jobs.stop(job)


@post("/jobs/{job:str}/resume", status_code=200)
async def resume(lobby: TheLobby, job: FromPath[str]) -> Job:
    """Take up a job that was stopped, or that failed."""
    return await lobby.jobs.resume(job)


@delete("/jobs/{job:str}")
async def forget(lobby: TheLobby, job: FromPath[str]) -> None:
    """Delete a job."""
    await lobby.jobs.delete(job)


@get("/jobs/{job:str}/downloads/{kind:str}", downloads=[f.media_type for f in FORMATS.values()])
async def download(lobby: TheLobby, job: FromPath[str], kind: FromPath[str]) -> Response[bytes]:
    """Download a job's findings so far.

    `kind` is `html`, `csv` or `json`.
    """
    if kind not in FORMATS:
        raise UnknownName(no_such("format", kind, FORMATS))
    if (findings := await lobby.jobs.findings(job)) == NOTHING:
        raise StarhexError("This run has found nothing yet.")
    return await to_thread(_as_download, findings, kind)


@post("/jobs/{job:str}/replays/{replay:str}")
async def watch(lobby: TheLobby, job: FromPath[str], replay: FromPath[str]) -> Created:
    """Play one of a job's games again, and add it to the finished battles.

    `replay` is `typical` or `extreme`.
    """
    return Created(await to_thread(lobby.take_in, await lobby.jobs.reenact(job, replay)))


def lab() -> Router:
    reading = [menu, knobs, judges, listing, look, download]
    running = [start, cancel, resume, forget, watch]
    return Router("/lab", route_handlers=[*reading, *running], tags=["Lab"])


def _read(findings: Raw, kind: type[T]) -> T:
    try:
        return json.decode(findings, type=kind)
    except DecodeError as error:
        raise StarhexError(f"This run's findings are damaged: {error}.") from None


def _as_download(findings: Raw, kind: str) -> Response[bytes]:
    found = _read(findings, Findings)
    write, media_type, encoding = FORMATS[kind]
    name = slug(found.report.title)[:80] or "report"
    return attachment(write(found).encode(encoding), f"{name}.{kind}", media_type)
