"""Reads one pack folder: its manifest, its rulebook, and its entries as they are written."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from starhex._content.files import read_text
from starhex._content.folders import MANIFEST, RULEBOOK, manifest_in, pack_files
from starhex._content.rulebook import Book, read_rulebook
from starhex._content.salvage import STAND_IN, fitted, salvaged
from starhex._content.tables import Document, Place, read_toml
from starhex._core.errors import BadFile, Problem, no_such
from starhex._core.scenario import Id, Name, Scenario
from starhex._core.shapes import Table, faults, keys_of
from starhex._games import GAMES

SCENARIOS = "scenarios"
MOST_ENTRIES = 500
MOST_SCENARIOS = 50

Key = tuple[str, str]  # a shelf and an id
Unsaved = Mapping[Path, str | None]  # files to be read as if they had this text, or were gone


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    name: Name
    game: str
    description: str = ""
    builds_on: Id | tuple[Id, ...] = ()

    @property
    def bases(self) -> tuple[str, ...]:
        return (self.builds_on,) if isinstance(self.builds_on, str) else self.builds_on


class Draft(Struct, frozen=True):
    """An entry as it is written, which may be only what differs from another."""

    table: Table
    place: Place


def shelves_of(game: str) -> Mapping[str, type[Struct]]:
    return {**GAMES[game].shelves, SCENARIOS: Scenario}


class Manuscript:
    """All that can be read of a pack, with what could not. Raises BadFile if that is nothing."""

    def __init__(self, folder: Path, unsaved: Unsaved | None = None) -> None:
        self.folder = folder
        self._unsaved = {p: text for p, text in (unsaved or {}).items() if folder in p.parents}
        self.problems: list[Problem] = []
        self.drafts: dict[Key, Draft] = {}
        self.rulebook: Book | None = None
        self.lost: set[str] = set()  # what may be the ids of entries that could not be read
        files = sorted({*pack_files(folder), *self._unsaved})
        files = [path for path in files if self._unsaved.get(path, "") is not None]
        if (path := manifest_in(folder)) is None:
            raise BadFile(Problem(str(folder), _no_manifest(files)))
        self.place = Place(self._document(path))
        self.manifest = self._manifest(self.place.document.table)
        for file in files:
            try:
                if file != path:
                    self._read(file)
            except BadFile as error:
                self.problems += error.problems
                self._lose(file)
            self._keep_to_the_limits()

    def _document(self, path: Path) -> Document:
        document = read_toml(path, self._unsaved.get(path))
        self.problems += document.slips
        return document

    def _manifest(self, table: Table) -> Manifest:
        found = faults(table, Manifest)
        self.problems += self.place.faults(found)
        manifest = fitted(salvaged(table, found), Manifest)
        if manifest and manifest.game in GAMES:
            return manifest
        if manifest and manifest.game != STAND_IN:
            message = no_such("game", manifest.game, GAMES)
            self.problems.append(self.place.problem(message, ("game",)))
        raise BadFile(*self.problems)

    def _read(self, path: Path) -> None:
        top, *below = path.relative_to(self.folder).parts
        if path.suffix.casefold() == ".txt":
            raise BadFile(Problem(str(path), f"Take .txt off its name, to leave {path.stem}."))
        if path.name.casefold() == RULEBOOK:
            if below:
                raise BadFile(Problem(str(path), f"The rulebook goes beside {MANIFEST}."))
            self.rulebook = read_rulebook(path, self.manifest.id)
        elif len(below) > 1:
            message = f"Entries go in {top} itself, not in a folder within it."
            raise BadFile(Problem(str(path), message))
        elif below:  # ships/ holds a file for each entry
            shelf, document = self._shelf(top, self.folder / top), self._document(path)
            self._read_entry((shelf, path.stem.casefold()), document)
        else:  # ships.toml holds a table for each
            self._read_shelf(self._shelf(path.stem, path), self._document(path))

    def _read_entry(self, key: Key, document: Document) -> None:
        place, keys = Place(document), keys_of(shelves_of(self.manifest.game)[key[0]])
        match list(document.table.items()):
            case [(heading, {"name": _})] if heading not in keys:
                message = f"In {key[0]}/ a file is one entry, with no heading. Take this line out."
                raise BadFile(place.problem(message, (heading,)))
        self._add(key, Draft(document.table, place))

    def _read_shelf(self, shelf: str, document: Document) -> None:
        if loose := [key for key, table in document.table.items() if not isinstance(table, dict)]:
            message = f"The key {loose[0]!r} must come under a heading such as [an-id]."
            raise BadFile(Place(document).problem(message, (loose[0],)))
        if len(document.table) > MOST_ENTRIES:
            raise BadFile(Problem(str(document.path), _TOO_MANY))
        for entry_id, table in document.table.items():
            self._add((shelf, entry_id), Draft(table, Place(document, entry_id)))

    def _shelf(self, name: str, path: Path) -> str:
        if name.casefold() not in (shelves := shelves_of(self.manifest.game)):
            raise BadFile(Problem(str(path), no_such("kind of entry", name, shelves)))
        return name.casefold()

    def _add(self, key: Key, draft: Draft) -> None:
        self.problems += draft.place.faults(faults(key[1], Id))
        if (first := self.drafts.setdefault(key, draft)) is not draft:
            message = f"The id {key[1]!r} is already used at {first.place.problem('').where}."
            self.problems.append(draft.place.problem(message))

    def _lose(self, path: Path) -> None:
        self.lost.add(path.stem.casefold().removesuffix(".toml"))
        with suppress(BadFile):
            headings_and_names = r"""^\s*(?:\[|name\s*=\s*["'])([^]"'.\n]+)"""
            self.lost.update(re.findall(headings_and_names, read_text(path).casefold(), re.M))

    def _keep_to_the_limits(self) -> None:
        scenarios = sum(shelf == SCENARIOS for shelf, _ in self.drafts)
        if len(self.drafts) > MOST_ENTRIES or scenarios > MOST_SCENARIOS:
            raise BadFile(Problem(str(self.folder), _TOO_MANY))


_TOO_MANY = f"A pack holds at most {MOST_ENTRIES} entries, and {MOST_SCENARIOS} scenarios."


def _no_manifest(files: list[Path]) -> str:
    message = f"A pack needs a {MANIFEST}, and there is none here."
    near = [path for path in files if path.name.casefold().startswith(MANIFEST)]
    return f"{message} Move or rename {near[0]}." if near else message
