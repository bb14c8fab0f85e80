"""Finds pack folders and reads one: its manifest, its shelves of entries and its rulebook."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os.path import lexists
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from starhex._content.rulebook import Book, read_rulebook
from starhex._content.tables import convert, read_toml
from starhex._core.catalogue import Entry
from starhex._core.errors import BadFile, Problem, no_such
from starhex._core.scenario import Id, Scenario
from starhex._games import GAMES

MANIFEST = "pack.toml"


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    name: str
    game: str
    description: str = ""
    builds_on: Id | None = None


class Pack(Struct, frozen=True):
    folder: Path
    manifest: Manifest
    entries: dict[str, Entry[Any]]  # by the place where each is written
    rulebook: Book | None


def pack_folders(folder: Path) -> list[Path]:
    """The folder itself if it is a pack, or else those within it."""
    inside = _contents(folder)
    if folder / MANIFEST in inside:
        return [folder]
    found = [path for path in inside if path.is_dir()]
    # Not Path.exists, which raises where a folder is barred to us.
    if any(map(_is_toml, inside)) and not any(lexists(path / MANIFEST) for path in found):
        raise BadFile(Problem(str(folder), f"A pack needs a {MANIFEST}, and there is none here."))
    return found


def read_pack(folder: Path) -> Pack:
    """Decode every entry, so that one BadFile can list the faults of them all."""
    manifest = convert(read_toml(folder / MANIFEST), Manifest, str(folder / MANIFEST))
    if manifest.game not in GAMES:
        raise BadFile(Problem(f"{folder / MANIFEST}, game", no_such("game", manifest.game, GAMES)))
    reader = _Reader(manifest, {**GAMES[manifest.game].shelves, "scenarios": Scenario})
    rulebook = None
    for path in _contents(folder):
        with _noting(reader.problems):
            if path.name.casefold() == "rulebook.md":
                rulebook = read_rulebook(path, manifest.id)
            elif path.is_dir():
                reader.read_folder(path)
            elif _is_toml(path) and path.name != MANIFEST:
                reader.read_file(path)
    if reader.problems:
        raise BadFile(*reader.problems)
    return Pack(folder, manifest, reader.entries, rulebook)


@contextmanager
def _noting(problems: list[Problem]) -> Iterator[None]:
    """Note a BadFile's problems and carry on."""
    try:
        yield
    except BadFile as error:
        problems.extend(error.problems)


class _Reader:
    def __init__(self, manifest: Manifest, shelves: Mapping[str, type[Struct]]) -> None:
        self.entries: dict[str, Entry[Any]] = {}
        self.problems: list[Problem] = []
        self._manifest = manifest
        self._shelves = shelves
        self._places: dict[tuple[type, str], str] = {}

    def read_file(self, path: Path) -> None:
        """`ships.toml` holds a table for each entry."""
        kind = self._shelf(path)
        for entry_id, table in read_toml(path).items():
            if not isinstance(table, dict):
                message = f"The key {entry_id!r} must come under a heading such as [an-id]."
                raise BadFile(Problem(str(path), message))
            with _noting(self.problems):
                self._add(kind, entry_id, table, f"{path}, [{entry_id}]")

    def read_folder(self, folder: Path) -> None:
        """`ships/` holds a file for each entry."""
        for path in _contents(folder):
            if _is_toml(path):
                kind = self._shelf(folder)
                with _noting(self.problems):
                    self._add(kind, path.stem.casefold(), read_toml(path), str(path))
            elif path.is_dir() and any(map(_is_toml, _contents(path))):
                message = f"Entries go in {folder.name} itself, not in a folder within it."
                self.problems.append(Problem(str(path), message))

    def _shelf(self, path: Path) -> type[Struct]:
        if kind := self._shelves.get(path.stem.casefold()):
            return kind
        raise BadFile(Problem(str(path), no_such("kind of entry", path.stem, self._shelves)))

    def _add(self, kind: type[Struct], entry_id: str, table: object, where: str) -> None:
        convert(entry_id, Id, where)
        if (first := self._places.setdefault((kind, entry_id), where)) != where:
            raise BadFile(Problem(where, f"The id {entry_id!r} is already used at {first}."))
        value: Any = convert(table, kind, where)
        if not value.name.strip():
            raise BadFile(Problem(f"{where}, name", "It needs a name."))
        if isinstance(value, Scenario):
            game = self._manifest.game
            if value.game not in ("", game):
                raise BadFile(Problem(f"{where}, game", f"This pack's game is {game!r}."))
            value = structs.replace(value, game=game)
        self.entries[where] = Entry(entry_id, value.name, self._manifest.id, value)


def _contents(folder: Path) -> list[Path]:
    """What a folder holds, less the hidden files that systems, archivers and editors leave."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    except OSError as error:
        problem = Problem(str(folder), f"The folder cannot be read: {error.strerror}.")
        raise BadFile(problem) from error


def _is_toml(path: Path) -> bool:
    return path.suffix.casefold() == ".toml"
