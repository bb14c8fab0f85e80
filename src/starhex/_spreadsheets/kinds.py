"""A kind of table: its columns, and how its rows become entries and entries become rows."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from msgspec import Struct

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.shapes import Table
from starhex._games import GAMES
from starhex._spreadsheets.columns import ID, ID_COLUMN, NOTES_COLUMN, Column, Written, plain
from starhex._spreadsheets.meanings import NOTHING, Meaning
from starhex._spreadsheets.report import Report


class Row(Struct):
    """One that has been read, or the entry that several have made."""

    where: str
    table: Table
    places: dict[str, str]  # of the cell that speaks for each key, whether or not it is filled
    id: str = ""  # from the Id column
    notes: str = ""  # its footnotes and its Notes
    title: str = ""  # of its table
    prose: Sequence[str] = ()  # around its table
    assumed: frozenset[str] = frozenset()  # the keys that it has only for want of a column

    @property
    def name(self) -> str:
        return str(self.table.get("name", ""))


class Kind:
    id: ClassVar[str]
    game: ClassVar[str]
    shelf: ClassVar[str]
    one: ClassVar[str]
    many: ClassVar[str]
    columns: ClassVar[tuple[Column, ...]]  # in the order of an export
    usual: ClassVar[int] = 0  # how many of them a table with no headings has, if one may
    told: ClassVar[tuple[str, ...]] = ()  # the keys that any table speaks for, by its footnotes
    listed_as: ClassVar[str] = "weapons"

    @property
    def struct(self) -> type[Struct]:
        return GAMES[self.game].shelves[self.shelf]

    @cached_property
    def _by_heading(self) -> dict[str, Column]:
        columns = (ID_COLUMN, NOTES_COLUMN, *self.columns)
        return {_letters(name): column for column in columns for name in column.names}

    def column(self, heading: str) -> Column | None:
        """A heading may explain itself, as "Range (S/M/L)" does."""
        if not 0 < len(heading) <= 60:
            return None
        whole, short = _spellings(heading)
        return self._by_heading.get(whole) or self._by_heading.get(short)

    def lacks(self, columns: Sequence[Column | None]) -> list[Column]:
        """The columns that a table needs, and has not got."""
        keys = {key for column in columns if column for key in column.keys}
        needed = {c.keys[0]: c for c in reversed(self.columns) if c.required}  # Range, not Short
        return [column for key, column in needed.items() if key not in keys]

    # From rows to entries.

    def meanings(self, note: str) -> tuple[Meaning | None, list[Meaning]]:
        """What a footnote plainly means, if anything, and what else it might."""
        return None, [NOTHING]

    def entries(self, rows: list[Row], catalogue: Catalogue, report: Report) -> list[Row]:
        return rows

    def revised(self, old: Table, new: Table) -> Table:
        """The last word on an entry that takes another's place."""
        return new

    # From entries to rows.

    def parts(self, entry: Entry[Any]) -> Iterator[tuple[str, Any]]:
        """The id of each of its rows, and what the columns are written from."""
        yield entry.id, entry.value

    def rows(self, entry: Entry[Any], catalogue: Catalogue) -> list[dict[str, Written]]:
        return [
            {c.heading: c.write(part, catalogue) for c in self.columns if c.write}
            | {ID.capitalize(): part_id}
            for part_id, part in self.parts(entry)
        ]

    def listing(self, entries: list[Entry[Any]], catalogue: Catalogue) -> list[dict[str, Any]]:
        """As `starhex list` gives them."""
        listed = GAMES[self.game].listing(self.listed_as, self.alone(entries, catalogue))
        ids = {part_id for entry in entries for part_id, _ in self.parts(entry)}
        return [
            {"id": e.id, "name": e.name, "pack": e.pack, **e.value} for e in listed if e.id in ids
        ]

    def alone(self, entries: list[Entry[Any]], catalogue: Catalogue) -> Catalogue:
        """With nothing else that could be listed beside them."""
        return Catalogue(entries)


@lru_cache(maxsize=256)  # each kind asks in turn
def _spellings(heading: str) -> tuple[str, str]:
    short = re.sub(r"[(\[].*|\bs/m/l\b|\bin hexes", "", plain(heading))
    return _letters(plain(heading)), _letters(short)


def _letters(heading: str) -> str:
    return re.sub(r"[^a-z0-9]", "", heading.casefold())
