"""A scenario, with the packs that it is read against."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from starhex._content import Library
from starhex._content.packs import SCENARIOS, shelves_of
from starhex._core.catalogue import Catalogue, Entry
from starhex._core.errors import BadFile
from starhex._core.scenario import Muster, Scenario
from starhex._core.shapes import plain
from starhex._games import game_of

# Keys whose words do not bring what they name into the battle.
_NO_USE = {"id", "name", "description", "kind", "effect"}
_NO_USE |= {"free_on", "never", "charges", "hulls", "dual_purpose", "excludes"}


class Setup(NamedTuple):
    scenario: Scenario
    catalogue: Catalogue

    @classmethod
    def named(cls, name: str, library: Library) -> "Setup":
        scenario = library.scenario(name)
        game, _ = library.kit(scenario)  # which refuses an illegal design, as the table does
        return cls(scenario, library.catalogue(game.id))

    def muster(self) -> Muster:
        """Its ships need not be legal. Raises BadFile if it could not be played."""
        muster = game_of(self.scenario).muster(self.scenario, self.catalogue)
        if muster.problems:
            raise BadFile(*muster.problems)
        return muster

    def entries(self) -> Iterator[tuple[str, Entry[Any]]]:
        """Each with its shelf."""
        for shelf, kind in shelves_of(game_of(self.scenario).id).items():
            if shelf != SCENARIOS:
                yield from ((shelf, entry) for entry in self.catalogue.all(kind))

    def entries_in_use(self) -> Iterator[tuple[str, Entry[Any]]]:
        """Those that the scenario names, and that those name in turn."""
        left, values = {(shelf, e.id): e for shelf, e in self.entries()}, [self.scenario]
        while values:
            words = {word.casefold() for word in _words(plain(values))}
            words |= {re.sub(r"-\d+$", "", word) for word in words}  # a linked mount names its gun
            named = [key for key, e in left.items() if words & {e.id, e.name.casefold()}]
            yield from ((key[0], left[key]) for key in named)
            values = [left.pop(key).value for key in named]


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for key, each in value.items():
            if key in ("torpedoes", "options") and isinstance(each, dict):
                yield from each
            if key not in _NO_USE:
                yield from _words(each)
    elif isinstance(value, list):
        yield from (word for each in value for word in _words(each))
