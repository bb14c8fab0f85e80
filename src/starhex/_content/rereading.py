"""Keeps a library for as long as its files stay as they are, since vetting them is slow."""

from collections.abc import Sequence
from pathlib import Path

from starhex._content.files import read_text
from starhex._content.folders import pack_files, pack_folders
from starhex._content.packs import Unsaved
from starhex._content.shelving import Library, library
from starhex._core.errors import BadFile


class Rereader:
    """It compares texts: a file's size and time may not tell of a quick edit."""

    def __init__(self) -> None:
        self._last: tuple[dict[Path, str], Library] | None = None

    def library(self, folders: Sequence[Path], unsaved: Unsaved) -> Library:
        try:
            texts = _texts(folders, unsaved)
        except BadFile:
            return library(folders, unsaved)  # which will say what cannot be read
        last = self._last
        if last is None or last[0] != texts:
            last = self._last = texts, library(folders, unsaved)
        return last[1]


def _texts(folders: Sequence[Path], unsaved: Unsaved) -> dict[Path, str]:
    packs = (pack for folder in folders for pack in pack_folders(folder))
    texts = {path: read_text(path) for pack in packs for path in pack_files(pack)} | dict(unsaved)
    return {path: text for path, text in texts.items() if text is not None}
