"""What the page is told of a job, and what passes between the server and a job's process."""

from typing import Literal, Self

from msgspec import Raw, Struct, structs

from starhex._lab.inquiries import Inquiry
from starhex._lab.reports import Report

State = Literal["queued", "running", "stopped", "failed", "finished"]
NOTHING = Raw(b"null")


class Progress(Struct, frozen=True):
    title: str
    played: int = 0
    planned: int = 0
    seconds_left: float | None = None
    answer: str = ""  # the chief one, so far
    is_finished: bool = False


class Job(Struct, frozen=True):
    id: str
    inquiry: Inquiry | None  # None if its file cannot be read
    began: str
    state: State
    progress: Progress
    error: str = ""

    @property
    def is_live(self) -> bool:
        return self.state in ("queued", "running")

    def become(self, state: State, error: str = "") -> Self:
        """Whatever befalls it after its last game, it has finished."""
        if self.progress.is_finished:
            state, error = "finished", ""
        return structs.replace(self, state=state, error=error)


class JobView(Struct, frozen=True):
    job: Job
    report: Report | None
    source: str  # the report's, in words


class Play(Struct, frozen=True, tag="play"):
    inquiry: Inquiry
    packs: list[str]  # the user's folders
    journal: str  # its folder
    only_vet: bool = False
    gives_way: bool = False  # even to other jobs


class Reenact(Struct, frozen=True, tag="reenact"):
    findings: Raw
    replay: str


Order = Play | Reenact


class News(Struct, frozen=True, tag="news"):
    progress: Progress
    findings: Raw = NOTHING  # the server keeps them, and need not read them


class Reenacted(Struct, frozen=True, tag="reenacted"):
    save: bytes


class Failure(Struct, frozen=True, tag="failure"):
    message: str


Reply = News | Reenacted | Failure
