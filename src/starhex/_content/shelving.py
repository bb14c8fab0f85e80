"""The library: every pack that passes its checks."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import structs

from starhex._content.amending import Shelved
from starhex._content.files import names_a_file
from starhex._content.folders import SHIPPED
from starhex._content.loading import Loader, Pack, lineage, stock_of
from starhex._content.lone import read_lone
from starhex._content.packs import SCENARIOS, Key, Manifest, Unsaved
from starhex._content.rulebook import Book
from starhex._content.tables import read_toml
from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import BadFile, Problem, UnknownName
from starhex._core.game import BaseKit, Game
from starhex._core.scenario import Muster, Pick, Scenario
from starhex._core.survey import Survey
from starhex._games import GAMES, game_of

MOST_WARNED = 8  # of one pack's problems


class Library:
    def __init__(self, packs: Sequence[Pack], skipped: Mapping[Path, list[Problem]]) -> None:
        self.packs = packs
        self.skipped = skipped
        self._catalogues = {
            game: Catalogue(shelved.entry for shelved in self.stock(game).values())
            for game in GAMES
        }

    @property
    def warnings(self) -> list[str]:
        """One for each pack that was skipped."""
        return [warning(folder, problems) for folder, problems in self.skipped.items()]

    def stock(self, game_id: str) -> dict[Key, Shelved]:
        return stock_of(self.packs, game_id)

    def is_shipped(self, shelved: Shelved) -> bool:
        """Though the user may have changed it."""
        return any(p.is_shipped and p.manifest.id == shelved.entry.pack for p in self.packs)

    def catalogue(self, game_id: str) -> Catalogue:
        return self._catalogues[game_id]

    def pack(self, name: str) -> Manifest:
        """A pack by its id or printed name."""
        manifests = (pack.manifest for pack in self.packs)
        return find("pack", name, (Entry(m.id, m.name, m.id, m) for m in manifests)).value

    def lineage(self, pack: Manifest) -> list[str]:
        """A pack's id, then those of the packs that it builds on."""
        return lineage(pack, self.packs)

    @property
    def rulebooks(self) -> list[Book]:
        return [pack.rulebook for pack in self.packs if pack.rulebook]

    @property
    def scenarios(self) -> list[Entry[Scenario]]:
        entries = (entry for each in self._catalogues.values() for entry in each.all(Scenario))
        return sorted(entries, key=lambda entry: (entry.value.rank, entry.name))

    def scenario(self, name: str | os.PathLike[str]) -> Scenario:
        """A scenario by its id, its printed name or its file."""
        if isinstance(name, str):
            try:
                return find("scenario", name, self.scenarios).value
            except UnknownName as error:
                if not (names_a_file(name) or len(Path(name).parts) > 1):
                    raise UnknownName("\n".join([str(error), *self.warnings])) from None
        scenario: Scenario = self._lone_scenario(Path(name)).entry.value
        return scenario

    def _lone_scenario(self, path: Path) -> Shelved:
        """The file of a loaded pack's scenario means that scenario, with its game and its base."""
        for pack in reversed(self.packs):
            shelved = pack.entries.get((SCENARIOS, path.stem.casefold()))
            if shelved and shelved.place.document.path.resolve() == path.resolve():
                return shelved
        return read_lone(read_toml(path), self.packs, SCENARIOS).shelved

    def muster(self, scenario: Scenario) -> Muster:
        game = game_of(scenario)
        muster = game.muster(scenario, self.catalogue(game.id))
        homes, manifests = {hull.pack for hull in muster.hulls}, (p.manifest for p in self.packs)
        packs = [Pick(m.id, m.name, m.description) for m in manifests if m.id in homes]
        illegal = {key[1]: found for key, found in self.outlawed(game.id).items()}
        hulls = [structs.replace(hull, illegal=hull.id in illegal) for hull in muster.hulls]
        fielded = {ship.hull for force in muster.forces for ship in force.ships}
        barred = [_barred(h.name, illegal[h.id]) for h in hulls if h.illegal and h.id in fielded]
        return structs.replace(muster, hulls=hulls, packs=packs, problems=muster.problems + barred)

    def survey(self, game_id: str, key: Key) -> Survey:
        return GAMES[game_id].survey(self.stock(game_id)[key].entry, self.catalogue(game_id))

    def outlawed(self, game_id: str) -> dict[Key, list[Problem]]:
        """The designs that break a construction rule without a referee's leave."""
        ours = (pack for pack in self.packs if pack.manifest.game == game_id)
        found = {key: pack.outlawed(key) for pack in ours for key in pack.surveys}
        return {key: problems for key, problems in found.items() if problems}

    def outlawed_since(self, before: "Library", game_id: str) -> dict[Key, list[Problem]]:
        """The designs that were legal in the earlier library, and are not in this."""
        legal = before.stock(game_id).keys() - before.outlawed(game_id).keys()
        return {key: found for key, found in self.outlawed(game_id).items() if key in legal}

    def kit(self, scenario: Scenario) -> tuple[Game[Any, Any], BaseKit]:
        """All that a battle needs to begin."""
        if problems := self.muster(scenario).problems:
            raise BadFile(*problems)
        game = game_of(scenario)
        return game, game.kit(scenario, self.catalogue(game.id))


def library(
    folders: Iterable[str | os.PathLike[str]] = (), unsaved: Unsaved | None = None
) -> Library:
    """The shipped packs, then those in these folders as they are now. A broken one is skipped."""
    if not (paths := [Path(folder) for folder in folders]):
        return _shipped()
    loader = Loader(_shipped().packs, paths, unsaved or {})
    return Library(loader.packs, loader.skipped)


def warning(folder: Path, problems: list[Problem]) -> str:
    lines = [f"Skipped the pack in {folder}:", *map(str, problems[:MOST_WARNED])]
    if more := len(problems[MOST_WARNED:]):
        lines.append(f"And {more} more, which `starhex check` lists.")
    return "\n".join(lines)


def _barred(name: str, breaches: list[Problem]) -> Problem:
    rules = ", ".join(dict.fromkeys(f'"{breach.rule}"' for breach in breaches))
    advice = f"A referee may allow it in the shipyard, or with allowed = [{rules}] in its file."
    return Problem(name, f"The design is illegal. {breaches[0].message} {advice}")


@cache
def _shipped() -> Library:
    loader = Loader((), [SHIPPED], {})
    if loader.skipped:
        raise BadFile(*(problem for problems in loader.skipped.values() for problem in problems))
    return Library(loader.packs, {})
