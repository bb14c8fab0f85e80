"""The library: every pack that passes its checks, each loaded after the one it builds on."""

import os
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from starhex._content.packs import MANIFEST, Manifest, Pack, pack_folders, read_pack
from starhex._content.rulebook import Book
from starhex._content.tables import convert, read_toml
from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import BadFile, Problem, UnknownName, no_such
from starhex._core.game import BaseKit, Game
from starhex._core.scenario import Muster, Scenario
from starhex._games import DEFAULT_GAME, GAMES

SHIPPED = Path(__file__).parent.parent / "packs"


class Library:
    def __init__(self, packs: Sequence[Pack] = (), warnings: Sequence[str] = ()) -> None:
        self.packs = list(packs)
        self.warnings = list(warnings)  # one for each pack that was skipped
        self._catalogues = {
            game: Catalogue(_entries(pack for pack in packs if pack.manifest.game == game))
            for game in GAMES
        }

    def catalogue(self, game_id: str) -> Catalogue:
        return self._catalogues[game_id]

    def pack(self, name: str) -> Manifest:
        """A pack by its id or printed name."""
        manifests = (pack.manifest for pack in self.packs)
        return find("pack", name, (Entry(m.id, m.name, m.id, m) for m in manifests)).value

    def lineage(self, pack: Manifest) -> list[str]:
        """A pack's id, then those of the packs that it builds on."""
        return [pack.id, *(self.lineage(self.pack(pack.builds_on)) if pack.builds_on else ())]

    @property
    def rulebooks(self) -> list[Book]:
        return [pack.rulebook for pack in self.packs if pack.rulebook]

    @property
    def scenarios(self) -> list[Entry[Scenario]]:
        entries = Catalogue(_entries(self.packs)).all(Scenario)
        return sorted(entries, key=lambda entry: (entry.value.rank, entry.name))

    def scenario(self, name: str | os.PathLike[str]) -> Scenario:
        """A scenario by its id, its printed name or its file."""
        if isinstance(name, str):
            try:
                return find("scenario", name, self.scenarios).value
            except UnknownName as error:
                if not _looks_like_a_file(name):
                    raise UnknownName("\n".join([str(error), *self.warnings])) from None
        path = Path(name)
        scenario = convert(read_toml(path), Scenario, str(path))
        if problems := self._problems(scenario, str(path)):
            raise BadFile(*problems)
        return scenario

    def muster(self, scenario: Scenario) -> Muster:
        game = _game_of(scenario)
        return game.muster(scenario, self.catalogue(game.id))

    def kit(self, scenario: Scenario) -> tuple[Game[Any, Any], BaseKit]:
        """All that a battle needs to begin."""
        if problems := self.muster(scenario).problems:
            raise BadFile(*problems)
        game = _game_of(scenario)
        return game, game.kit(scenario, self.catalogue(game.id))

    def adding(self, pack: Pack) -> "Library":
        """A library with this pack as well, if its entries agree with the rest."""
        manifest, place = pack.manifest, pack.folder / MANIFEST
        loaded = {other.manifest.id: other.folder for other in self.packs}
        if manifest.id in loaded:
            message = f"The pack in {loaded[manifest.id]} already has the id {manifest.id!r}."
            raise BadFile(Problem(f"{place}, id", message))
        if manifest.builds_on and manifest.builds_on not in loaded:
            message = no_such("loaded pack", manifest.builds_on, loaded)
            raise BadFile(Problem(f"{place}, builds_on", message))
        larger = Library([*self.packs, pack], self.warnings)
        larger._check(GAMES[manifest.game], manifest.id)
        return larger

    def _check(self, game: Game[Any, Any], newest: str) -> None:
        """Earlier packs are checked again, since a later one may replace what they rely on.

        They are not surveyed again: new prices do not outlaw ships that were built under the old.
        """
        catalogue = self.catalogue(game.id)
        latest = {
            (type(entry.value), entry.id): (where, entry)
            for pack in self.packs
            if pack.manifest.game == game.id
            for where, entry in pack.entries.items()
        }
        problems = [
            Problem(where, message)
            for where, entry in latest.values()
            if not isinstance(entry.value, Scenario)
            for message in game.check(entry, catalogue)
            or (game.survey(entry, catalogue) if entry.pack == newest else ())
        ]
        # Only sound ships can be mustered.
        problems = problems or [
            problem
            for where, entry in latest.values()
            if isinstance(entry.value, Scenario)
            for problem in self._problems(entry.value, where)
        ]
        if problems:
            raise BadFile(*problems)

    def _problems(self, scenario: Scenario, place: str) -> list[Problem]:
        try:
            problems: Sequence[Problem] = self.muster(scenario).problems
        except BadFile as error:
            problems = error.problems
        return [Problem(f"{place}, {problem.where}", problem.message) for problem in problems]


def library(folders: Iterable[str | os.PathLike[str]] = ()) -> Library:
    """The shipped packs, then those in these folders. A broken one becomes a warning."""
    paths = [Path(folder) for folder in folders]
    if not paths:
        return _shipped()
    loaded, skipped = _load(_shipped(), paths)
    warnings = [f"Skipped the pack in {folder}:\n{error}" for folder, error in skipped.items()]
    return Library(loaded.packs, warnings)


@cache
def _shipped() -> Library:
    loaded, skipped = _load(Library(), [SHIPPED])
    if skipped:
        raise BadFile(*(problem for error in skipped.values() for problem in error.problems))
    return loaded


def _load(loaded: Library, folders: Iterable[Path]) -> tuple[Library, dict[Path, BadFile]]:
    skipped: dict[Path, BadFile] = {}
    found: dict[Path, Path] = {}  # by real path, so that a pack named twice loads once
    for folder in folders:
        try:
            found |= {path.resolve(): path for path in pack_folders(folder)}
        except BadFile as error:
            skipped[folder] = error
    packs = []
    for folder in found.values():
        try:
            packs.append(read_pack(folder))
        except BadFile as error:
            skipped[folder] = error
    for pack in _bases_first(packs):
        try:
            loaded = loaded.adding(pack)
        except BadFile as error:
            skipped[pack.folder] = error
    return loaded, skipped


def _bases_first(packs: Sequence[Pack]) -> Iterable[Pack]:
    waiting = list(packs)
    while waiting:
        ids = {pack.manifest.id for pack in waiting}
        ready = (index for index, pack in enumerate(waiting) if pack.manifest.builds_on not in ids)
        # In a circle none is ready, and each is refused in turn for want of its base.
        yield waiting.pop(next(ready, 0))


def _entries(packs: Iterable[Pack]) -> Iterable[Entry[Any]]:
    return (entry for pack in packs for entry in pack.entries.values())


def _game_of(scenario: Scenario) -> Game[Any, Any]:
    if game := GAMES.get(scenario.game or DEFAULT_GAME):
        return game
    raise BadFile(Problem("game", no_such("game", scenario.game, GAMES)))


def _looks_like_a_file(name: str) -> bool:
    path = Path(name)
    # Unlike Path.is_file, os.path.isfile is false for a name that the system cannot hold.
    return path.suffix.casefold() == ".toml" or len(path.parts) > 1 or os.path.isfile(name)  # noqa: PTH113
