"""Finds pack folders, and the files in one."""

import os
from contextlib import suppress
from pathlib import Path

from starhex._content.files import MEGABYTE
from starhex._core.errors import BadFile, Problem

SHIPPED = Path(__file__).parent.parent / "packs"
MANIFEST, RULEBOOK = "pack.toml", "rulebook.md"
MOST_PACKS = 100  # in one folder
MOST_FILES = 600  # in one pack
MOST_BYTES = 4 * MEGABYTE


def pack_folders(folder: Path) -> list[Path]:
    """The folder itself if it is a pack, or was meant for one; or else those within it."""
    if manifest_in(folder):
        return [folder]
    inside = _contents(folder)
    folders = [path for path in inside if _is_folder(path)]
    if not any(map(manifest_in, folders)) and any(map(_is_meant, inside)):
        return [folder]
    found = [_unwrapped(path) for path in folders if _may_be_a_pack(path)]
    found += [path for path in inside if _is_zip(path) and path.with_suffix("") not in folders]
    if len(found) > MOST_PACKS:
        raise BadFile(Problem(str(folder), f"A folder holds at most {MOST_PACKS} packs."))
    return found


def pack_around(file: Path) -> Path | None:
    """The pack of which a file is part, spelt as nearly as can be like the file."""
    parent = file.parent
    above = parent.parent if parent.name not in ("", "..") else parent / ".."
    return next((folder for folder in (parent, above) if manifest_in(folder)), None)


def manifest_in(folder: Path) -> Path | None:
    """In any letter case, as on Windows."""
    try:
        return next((path for path in _contents(folder) if path.name.casefold() == MANIFEST), None)
    except BadFile:
        return None


def pack_files(folder: Path) -> list[Path]:
    """All that seems meant for Starhex, two folders deep. Too much is refused unread."""
    if _is_zip(folder):
        raise BadFile(Problem(str(folder), "If this is a pack, unzip it. If not, move it away."))
    files = _files(folder, depth=2)
    if len(files) > MOST_FILES:
        raise BadFile(Problem(str(folder), f"A pack holds at most {MOST_FILES} files."))
    if sum(path.stat().st_size for path in files) > MOST_BYTES:
        message = f"Its files are larger than the limit of {MOST_BYTES // MEGABYTE} MB for a pack."
        raise BadFile(Problem(str(folder), message))
    return files


def _files(folder: Path, depth: int) -> list[Path]:
    found = []
    for path in _contents(folder):
        if _is_meant(path):
            found.append(path)
        elif depth and _is_folder(path):
            found += _files(path, depth - 1)
    return found


def _unwrapped(folder: Path) -> Path:
    """Unzipping a pack often leaves its folder alone within another."""
    with suppress(BadFile):
        if len(inside := _contents(folder)) == 1 and manifest_in(inside[0]):
            return inside[0]
    return folder


def _may_be_a_pack(folder: Path) -> bool:
    try:
        return bool(_files(folder, depth=1))
    except BadFile:
        return True  # reading it will say why it cannot be read


def _contents(folder: Path) -> list[Path]:
    """What a folder holds, less the hidden files that systems, archivers and editors leave."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        problem = Problem(str(folder), f"The folder cannot be read: {error.strerror}.")
        raise BadFile(problem) from error
    return [path for path in paths if not path.name.startswith((".", "__", "~$"))]


# Unlike Path's methods, os.path's do not raise where a folder is barred to us.
def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def _is_zip(path: Path) -> bool:
    return path.suffix.casefold() == ".zip" and not _is_folder(path)


def _is_meant(path: Path) -> bool:
    """Notepad adds .txt to a name unless it is stopped."""
    name = path.name.casefold().removesuffix(".txt")
    return (name.endswith(".toml") or name == RULEBOOK) and os.path.isfile(path)  # noqa: PTH113
