"""Digests that tell whether two games would come out the same."""

import inspect
from collections.abc import Iterable
from functools import cache
from hashlib import blake2b
from pathlib import Path

from msgspec import json

from starhex._bots.importing import imported
from starhex._lab.matchup import Matchup

_PLAYING = "_core/**/*.py", "_games/**/*.py", "_bots/**/*.py", "_saves/kits.py", "_lab/matchup.py"


def digest(parts: Iterable[bytes], size: int = 16) -> str:
    whole = blake2b(digest_size=size)
    for part in parts:
        whole.update(len(part).to_bytes(8) + part)
    return whole.hexdigest()


@cache
def engine() -> str:
    """Of the code that decides a game. A clone's version number does not change when that does."""
    root = Path(__file__).parent.parent
    files = sorted((file for each in _PLAYING for file in root.glob(each)), key=Path.as_posix)
    return digest(of_file(file).encode() for file in files)


def of_matchup(matchup: Matchup) -> str:
    users_bots = (of_users_bot(bot).encode() for bot in matchup.players.values() if ":" in bot)
    return digest([engine().encode(), json.encode(matchup), *users_bots])


def of_users_bot(bot: str) -> str:
    return of_file(Path(inspect.getfile(imported(bot))))


@cache  # a module that has been imported stays as it was, whatever becomes of its file
def of_file(file: Path) -> str:
    return digest(file.read_bytes().splitlines())  # git may change the line ends on Windows
