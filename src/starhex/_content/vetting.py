"""Checks new entries against those that are loaded: what they name, and what they would break."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from msgspec import structs

from starhex._content.amending import Shelved
from starhex._content.isolating import isolated
from starhex._content.misplacing import NUMBERS
from starhex._content.packs import SCENARIOS, Key
from starhex._content.salvage import STAND_IN, fitted
from starhex._content.tables import Place
from starhex._core.catalogue import Catalogue, Entry
from starhex._core.errors import Problem, StarhexError, unknown_in
from starhex._core.game import Game
from starhex._core.scenario import Scenario
from starhex._core.shapes import Route, Table, retold
from starhex._core.survey import Survey

MOST_SUSPECTS = 30

Stock = Mapping[Key, Shelved]


class Vetting:
    """A faulty entry is set aside, so that those which rely on it do not echo its fault."""

    def __init__(self, game: Game[Any, Any], earlier: Stock, new: Stock, lost: Iterable[str] = ()):
        """`lost` names the entries that could not be read at all."""
        self._game, self._earlier, self._new = game, earlier, new
        self._lost = {*lost, *(STAND_IN for shelved in new.values() if shelved.guessed)}
        self._sound = {**earlier, **new}
        self._catalogue = _catalogue(self._sound)
        self._faulty: list[tuple[Key, Shelved]] = []
        while failing := [
            (key, shelved)
            for key, shelved in self._sound.items()
            if key[0] != SCENARIOS and game.check(shelved.entry, self._catalogue)
        ]:
            self._set_aside(failing)

    def _set_aside(self, failing: list[tuple[Key, Shelved]]) -> None:
        """An earlier entry may fail only because a new one does, so the new go first."""
        new = [(key, shelved) for key, shelved in failing if shelved is self._new.get(key)]
        for key, shelved in new or failing:
            self._faulty.append((key, shelved))
            self._lost |= shelved.names
            if new and key in self._earlier:
                self._sound[key] = self._earlier[key]
            else:
                del self._sound[key]
        self._catalogue = _catalogue(self._sound)

    def problems(self) -> Iterator[Problem]:
        """The faults of the new entries."""
        faulty = {key for key, shelved in self._faulty if shelved is self._new.get(key)}
        for key, shelved in self._new.items():
            place, entry = shelved.place, shelved.entry
            if key in faulty:
                found = self._isolated(shelved)
            elif key[0] == SCENARIOS:
                found = _routed(entry.value, self._muster(entry.value, self._catalogue))
            else:
                continue
            for route, message in found:
                if hasattr(entry.value, NUMBERS) and (fault := retold(message, entry.name)):
                    # In a salvaged entry, a number may be missing only because it was misplaced.
                    if not (shelved.guessed and fault.missing):
                        yield from place.faults([fault._replace(route=(NUMBERS, *fault.route))])
                elif self._is_real(message, shelved):
                    yield place.about(message, shelved.table, route)

    def surveys(self) -> dict[Key, Survey]:
        """Construction rules bind only the new entries: new prices do not outlaw the ships that
        were built under the old."""
        return {
            key: self._game.survey(shelved.entry, self._catalogue)
            for key, shelved in self._new.items()
            if self._sound.get(key) is shelved and not shelved.guessed
        }

    def damage(self, pack: Place) -> Iterator[Problem]:
        """The earlier entries that no longer work, each at the new one that is to blame."""
        scenarios = [(key, each) for key, each in self._sound.items() if key[0] == SCENARIOS]
        for key, shelved in (*self._faulty, *scenarios):
            if shelved is self._new.get(key):
                continue
            entry = shelved.entry
            for message in self._complaints(entry, self._catalogue):
                if self._is_real(message, shelved):
                    culprit = self._culprit(entry)
                    if not (culprit and culprit.guessed):
                        what = f"This breaks {entry.name}, in the pack {entry.pack}."
                        yield (culprit.place if culprit else pack).problem(f"{what} {message}")

    def unexplained(self) -> Iterator[Problem]:
        """For when nothing else was found: faulty entries may each have seemed another's echo."""
        for _, shelved in self._faulty:
            for message in self._complaints(shelved.entry, self._catalogue):
                yield shelved.place.about(message, shelved.table)

    def _culprit(self, entry: Entry[Any]) -> Shelved | None:
        changes_first = sorted(self._new, key=lambda key: key not in self._earlier)
        for key in islice(changes_first, MOST_SUSPECTS):
            stock = {k: each for k, each in self._sound.items() if k != key}
            stock |= {key: self._earlier[key]} if key in self._earlier else {}
            if not self._complaints(entry, _catalogue(stock)):
                return self._new[key]
        return None

    def _is_real(self, message: str, shelved: Shelved) -> bool:
        """Of an entry that was salvaged, only a complaint about a name can be trusted."""
        if (name := unknown_in(message)) is None:
            return not shelved.guessed
        name = name.casefold()
        # `blatgun-4` is lost along with `blatgun`.
        others = self._lost - shelved.names
        return others.isdisjoint((name, re.sub(r"-\d+$", "", name)))

    def _complaints(self, entry: Entry[Any], catalogue: Catalogue) -> list[str]:
        if isinstance(entry.value, Scenario):
            return [str(problem) for problem in self._muster(entry.value, catalogue)]
        return [line for text in self._game.check(entry, catalogue) for line in text.splitlines()]

    def _muster(self, scenario: Scenario, catalogue: Catalogue) -> list[Problem]:
        try:
            return self._game.muster(scenario, catalogue).problems
        except StarhexError as error:
            return [Problem("sides", str(error))]

    def _isolated(self, shelved: Shelved) -> list[tuple[Route, str]]:
        def judge(table: Table) -> list[str] | None:
            if (value := fitted(table, type(shelved.entry.value))) is None:
                return None
            return self._complaints(structs.replace(shelved.entry, value=value), self._catalogue)

        return isolated(shelved.table, judge)


def _catalogue(stock: Stock) -> Catalogue:
    return Catalogue(shelved.entry for shelved in stock.values())


def _routed(scenario: Scenario, problems: list[Problem]) -> list[tuple[Route, str]]:
    """A muster names places as the set-up page shows them. These are the same in the file."""
    routes: dict[str, Route] = {}
    for index, side in enumerate(scenario.sides):
        routes[side.name] = ("sides", index)
        for number in range(len(side.ships)):
            routes[f"{side.name}, ship {number + 1}"] = ("sides", index, "ships", number)
    routes |= {f"terrain {n + 1}": ("terrain", n) for n in range(len(scenario.terrain))}
    return [
        (routes.get(p.where) or tuple(re.split(r"\.|, ", p.where)), p.message) for p in problems
    ]
