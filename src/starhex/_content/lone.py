"""A file that is in no pack: a scenario, a ship, a character. It changes nothing that is loaded."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from starhex._content.amending import Amender, Shelved
from starhex._content.loading import Pack, in_order, stock_of
from starhex._content.packs import SCENARIOS, Draft, Key, shelves_of
from starhex._content.tables import Document, Place
from starhex._content.vetting import Vetting
from starhex._core.errors import BadFile, Problem, no_such
from starhex._core.shapes import Table, faults, keys_of
from starhex._core.survey import Survey
from starhex._games import GAMES

_NO_ID = "(this file)"  # not its name, which may by chance be the id of a loaded entry


class Lone(NamedTuple):
    game: str
    shelf: str
    shelved: Shelved
    survey: Survey


def read_lone(document: Document, packs: Sequence[Pack], shelf: str | None = None) -> Lone:
    """Unless the shelf is given, its keys tell. Raises BadFile."""
    path, place = document.path, Place(document)
    if not (kind := _kind(document.table, packs, shelf)):
        message = "It has none of the keys of a scenario, a ship or any other entry."
        raise BadFile(*document.slips, Problem(str(path), f"{message} Is its pack.toml missing?"))
    game, shelf = kind
    if shelf == SCENARIOS and (named := document.table.get("game") or game) != game:
        raise BadFile(place.problem(no_such("game", str(named), GAMES), ("game",)))
    return vetted(document, packs, game, (shelf, _NO_ID))


def vetted(document: Document, packs: Sequence[Pack], game: str, key: Key) -> Lone:
    """The document as this entry, on top of the packs. Raises BadFile."""
    stock = stock_of(packs, game)
    amender = Amender(game, "", {key: Draft(document.table, Place(document))}, stock)
    vetting = Vetting(GAMES[game], stock, amender.entries)
    found = chain(document.slips, amender.problems, vetting.problems())
    if problems := in_order(found) or in_order(vetting.unexplained()):
        raise BadFile(*problems)
    return Lone(game, key[0], amender.entries[key], vetting.surveys()[key])


def _kind(table: Table, packs: Sequence[Pack], shelf: str | None) -> tuple[str, str] | None:
    """The game and shelf that suit it best. In a tie it is the first, and so the default game."""
    base = str(table.get("based_on", "")).casefold()

    def fit(kind: tuple[str, str]) -> tuple[bool, int, bool, int]:
        game, name = kind
        struct = shelves_of(game)[name]
        based = base in _names(each for k, each in stock_of(packs, game).items() if k[0] == name)
        known = len(table.keys() & keys_of(struct).keys() - {"name", "description"})
        return based, known, table.get("game") == game, -len(faults(table, struct))

    kinds = [(game, name) for game in GAMES for name in shelves_of(game) if shelf in (None, name)]
    best = max(kinds, key=fit)
    return best if shelf or any(fit(best)[:2]) else None


def _names(entries: Iterable[Shelved]) -> set[str]:
    return {name for each in entries for name in (each.entry.id, each.entry.name.casefold())}
