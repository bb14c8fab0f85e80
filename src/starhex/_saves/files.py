"""Saves as files."""

from collections.abc import Mapping
from pathlib import Path

from starhex._content.files import read_bytes, write_whole
from starhex._core.match import Match
from starhex._saves.contents import dumps, loads
from starhex._saves.envelope import MOST_BYTES
from starhex._saves.recordings import Recording, is_recording, load_recording


def load(path: Path) -> tuple[Match, dict[str, str]]:
    return loads(read_bytes(path, MOST_BYTES), str(path))


def load_to_watch(path: Path) -> Match | Recording:
    """A save, or a replay file."""
    data = read_bytes(path, MOST_BYTES)
    return load_recording(data, str(path)) if is_recording(data) else loads(data, str(path))[0]


def save(path: Path, match: Match, players: Mapping[str, str] = {}) -> None:
    write_whole(path, dumps(match, players))
