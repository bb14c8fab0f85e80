"""A file for each job, with its findings so far."""

from pathlib import Path

from msgspec import DecodeError, Raw, Struct, json, structs

from starhex._content.files import read_bytes, write_whole
from starhex._core.errors import BadFile, Problem
from starhex._saves import MOST_BYTES
from starhex._server.lab.messages import Job, Progress
from starhex._server.storage import LONG_AGO, StorageError

FORMAT, VERSION = "starhex-lab-run", 1


class _Label(Struct, frozen=True):
    format: str
    version: int


class _Record(_Label, frozen=True):
    job: Job
    findings: Raw


class Archive:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def jobs(self) -> list[Job]:
        """One whose file cannot be read is listed as failed, so that it can be deleted."""
        return [self._job(path.stem) for path in self._folder.glob("run-*.json")]

    def findings(self, job_id: str) -> Raw:
        return self._read(job_id).findings

    def write(self, job: Job, findings: Raw) -> None:
        path = self._path(job.id)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(path, json.encode(_Record(FORMAT, VERSION, job, findings)))
        except OSError as error:
            raise _error(path, f"It cannot be written: {error.strerror}.") from None
        except BadFile as error:
            raise StorageError(*error.problems) from None

    def delete(self, job_id: str) -> None:
        try:
            self._path(job_id).unlink(missing_ok=True)
        except OSError as error:
            raise _error(self._path(job_id), f"It cannot be deleted: {error.strerror}.") from None

    def _job(self, job_id: str) -> Job:
        try:
            job = self._read(job_id).job
        except BadFile as error:
            return Job(job_id, None, LONG_AGO, "failed", Progress("An unreadable run"), str(error))
        return structs.replace(job.become("stopped") if job.is_live else job, id=job_id)

    def _read(self, job_id: str) -> _Record:
        data = read_bytes(path := self._path(job_id), MOST_BYTES)
        try:
            if json.decode(data, type=_Label).version > VERSION:
                raise _error(path, "It is from a newer Starhex. Update Starhex to read it.")
            return json.decode(data, type=_Record)
        except (DecodeError, UnicodeError, RecursionError) as error:
            raise _error(path, f"It is damaged: {error}.") from None

    def _path(self, job_id: str) -> Path:
        return self._folder / f"{job_id}.json"


def _error(path: Path, message: str) -> StorageError:
    return StorageError(Problem(str(path), message))
