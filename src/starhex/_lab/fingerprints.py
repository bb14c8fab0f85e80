"""Digests that tell whether two games would come out the same."""

import inspect
from collections.abc import Iterable
from functools import cache
from hashlib import blake2b
from pathlib import Path

from msgspec import json

from starhex._bots.importing import imported
from starhex._lab.matchup import Matchup

_PLAYING = ("_core", "_games", "_bots")


def digest(parts: Iterable[bytes], size: int = 16) -> str:
    whole = blake2b(digest_size=size)
    for part in parts:
        whole.update(len(part).to_bytes(8) + part)
    return whole.hexdigest()


@cache
def engine() -> str:
    """Of the code that decides a game. A clone's version number does not change when that does."""
    root = Path(__file__).parent.parent
    files = sorted((f for name in _PLAYING for f in (root / name).rglob("*.py")), key=Path.as_posix)
    return digest(map(_source, files))


def of_matchup(matchup: Matchup) -> str:
    guests = (inspect.getfile(imported(bot)) for bot in matchup.players.values() if ":" in bot)
    return digest([engine().encode(), json.encode(matchup), *(_source(Path(f)) for f in guests)])


def _source(file: Path) -> bytes:
    return file.read_bytes().replace(b"\r\n", b"\n")  # as git may leave it on Windows
