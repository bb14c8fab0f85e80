"""A file that is in no pack: a scenario, a ship, a character. It changes nothing that is loaded."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from starhex._content.amending import Amender, Shelved
from starhex._content.lessons import lesson_problems
from starhex._content.loading import Pack, stock_of
from starhex._content.packs import MOST_ENTRIES, SCENARIOS, Draft, Key, shelves_of
from starhex._content.problems import in_order
from starhex._content.tables import Document, Place
from starhex._content.vetting import Vetting
from starhex._core.errors import BadFile, Problem, no_such
from starhex._core.scenario import Id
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
    game, shelf = _kind(document, document.table, packs, shelf)
    if shelf == SCENARIOS and (named := document.table.get("game") or game) != game:
        raise BadFile(Place(document).problem(no_such("game", str(named), GAMES), ("game",)))
    return vetted(document, packs, game, (shelf, _NO_ID))


def read_loose(document: Document, packs: Sequence[Pack]) -> list[Lone]:
    """One entry, or several of one kind under headings. Raises BadFile."""
    tables = document.table
    if not (tables and all(isinstance(table, dict) for table in tables.values())):
        return [read_lone(document, packs)]
    if len(tables) > MOST_ENTRIES:
        raise BadFile(Problem(str(document.path), f"A file holds at most {MOST_ENTRIES} entries."))
    every_key = {key: value for table in tables.values() for key, value in table.items()}
    game, shelf = _kind(document, every_key, packs, None)
    drafts = {(shelf, name): Draft(table, Place(document, name)) for name, table in tables.items()}
    if ids := [p for key, draft in drafts.items() for p in draft.place.faults(faults(key[1], Id))]:
        raise BadFile(*in_order(ids))
    return _vetted(document, packs, game, drafts)


def vetted(document: Document, packs: Sequence[Pack], game: str, key: Key) -> Lone:
    """The document as this entry, on top of the packs. Raises BadFile."""
    return _vetted(document, packs, game, {key: Draft(document.table, Place(document))})[0]


def _vetted(
    document: Document, packs: Sequence[Pack], game: str, drafts: Mapping[Key, Draft]
) -> list[Lone]:
    stock = stock_of(packs, game)
    amender = Amender(game, "", drafts, stock)
    vetting = Vetting(GAMES[game], stock, amender.entries)
    lessons = lesson_problems(amender.entries, stock, (pack.rulebook for pack in packs))
    found = chain(document.slips, amender.problems, vetting.problems(), lessons)
    if problems := in_order(found) or in_order(vetting.unexplained()):
        raise BadFile(*problems)
    surveys = vetting.surveys()
    return [Lone(game, key[0], amender.entries[key], surveys[key]) for key in drafts]


def _kind(
    document: Document, table: Table, packs: Sequence[Pack], shelf: str | None
) -> tuple[str, str]:
    """The game and shelf that suit it best. In a tie it is the first, and so the default game."""
    base = str(table.get("based_on", "")).casefold()

    def fit(kind: tuple[str, str]) -> tuple[bool, int, bool, int]:
        game, name = kind
        struct = shelves_of(game)[name]
        based = any(base in each.names for k, each in stock_of(packs, game).items() if k[0] == name)
        known = len(table.keys() & keys_of(struct).keys() - {"name", "description"})
        return based, known, table.get("game") == game, -len(faults(table, struct))

    kinds = [(game, name) for game in GAMES for name in shelves_of(game) if shelf in (None, name)]
    best = max(kinds, key=fit)
    if shelf or any(fit(best)[:2]):
        return best
    message = "It has none of the keys of a scenario, a ship or any other entry."
    problem = Problem(str(document.path), f"{message} Is its pack.toml missing?")
    raise BadFile(*document.slips, problem)
