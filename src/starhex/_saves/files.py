"""Saves as files."""

from collections.abc import Mapping
from pathlib import Path

from starhex._content.files import read_bytes, write_whole
from starhex._core.match import Match
from starhex._saves.contents import dumps, loads
from starhex._saves.envelope import MOST_BYTES


def load(path: Path) -> tuple[Match, dict[str, str]]:
    return loads(read_bytes(path, MOST_BYTES), str(path))


def save(path: Path, match: Match, players: Mapping[str, str] = {}) -> None:
    write_whole(path, dumps(match, players))
