"""Saves as files. A write happens whole or not at all."""

import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from starhex._content.files import read_bytes
from starhex._core.errors import BadFile, Problem
from starhex._core.match import Match
from starhex._saves.contents import dumps, loads
from starhex._saves.envelope import MOST_BYTES


def load(path: Path) -> tuple[Match, dict[str, str]]:
    return loads(read_bytes(path, MOST_BYTES), str(path))


def save(path: Path, match: Match, players: Mapping[str, str] = {}) -> None:
    data = dumps(match, players)
    try:
        if path.exists() and not path.is_file():
            raise BadFile(Problem(str(path), "A save cannot replace a folder or a device."))
        _replace(path.resolve(), data)
    except OSError as error:
        problem = Problem(str(path), f"The save cannot be written: {error.strerror}.")
        raise BadFile(problem) from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".starhex-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
