"""Reads a user's text file, however their editor saved it, and writes a file safely."""

import codecs
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from starhex._core.errors import BadFile, Problem

MEGABYTE = 1_000_000
MOST_TEXT = 2 * MEGABYTE
_PAUSES = 0.01, 0.05, 0.2, 0.5  # seconds


def names_a_file(name: str) -> bool:
    """Whether what a user typed is more likely a file than the name of an entry."""
    # Unlike Path.is_file, os.path.isfile is false for a name that the system cannot hold.
    return Path(name).suffix.casefold() == ".toml" or os.path.isfile(name)  # noqa: PTH113


def read_bytes(path: Path, most: int) -> bytes:
    """The file's contents. One that is too large is refused without being read to its end."""
    if path.is_dir():
        raise BadFile(Problem(str(path), "This is a folder, not a file."))
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise BadFile(Problem(str(path), "There is no such file.")) from None
    except OSError as error:
        raise BadFile(Problem(str(path), f"It cannot be read: {error.strerror}.")) from error
    if len(data) > most:
        raise BadFile(Problem(str(path), f"It is larger than the limit of {most // MEGABYTE} MB."))
    return data


def as_text(data: bytes, where: str) -> str:
    """UTF-8, or the UTF-16 that Notepad and PowerShell write, with plain line ends."""
    if data.startswith(b"PK\x03\x04"):
        raise BadFile(Problem(where, "This is not text, but a zip file or an office document."))
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problem = Problem(f"{where}, line {line}", "This is not UTF-8 text. Save it as UTF-8.")
        raise BadFile(problem) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return as_text(read_bytes(path, MOST_TEXT), str(path))


def write_whole(path: Path, data: bytes) -> None:
    """Written beside its target and then renamed, so a failure leaves the old file as it was."""
    try:
        if path.exists() and not path.is_file():
            raise BadFile(Problem(str(path), "A file cannot replace a folder or a device."))
        _replace(path.resolve(), data)
    except OSError as error:
        raise BadFile(Problem(str(path), f"It cannot be written: {error.strerror}.")) from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".starhex-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses while either is open, as a reader or a virus scanner has it for a moment."""
    for pause in _PAUSES:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)
