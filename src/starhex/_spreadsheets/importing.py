"""The import of one kind of table: what it would do, and doing it."""

import re
from typing import Any

from starhex._content.packs import MOST_ENTRIES
from starhex._content.writing import written
from starhex._core.errors import MOST_PROBLEMS, BadFile, Problem
from starhex._core.events import counted
from starhex._shipyard import Work
from starhex._spreadsheets.arrivals import Admission, Arrival, Destination
from starhex._spreadsheets.kinds import Kind
from starhex._spreadsheets.known import KINDS
from starhex._spreadsheets.reading import read_rows
from starhex._spreadsheets.report import Report
from starhex._spreadsheets.sources import Source, Tables

_NO_TABLE = (
    "No table{} was found. One needs a row of headings, such as “Weapon, Dice, Damage, Range, Cost”"
    " or “Missile, Drive, Damage, Cost” or “Ship, Tons, Drive, DV”. A critical chart needs a line"
    " for each roll of two dice, from 2 up."
)
_UNREMARKABLE = ("", "no", "nothing", 0)


def found_in(source: Source, wanted: Kind | None = None) -> dict[Kind, Tables]:
    """Every kind of table that it has. Raises BadFile unless there is one, of any wanted kind."""
    found = source.tables(KINDS)
    if wanted and wanted not in found:  # its headings may suit another kind better
        found |= {kind: t for kind, t in source.tables([wanted]).items() if t.is_complete}
    if not found or (wanted and wanted not in found):
        has = f" It has {' and '.join(kind.many for kind in found)}." if found else ""
        message = _NO_TABLE.format(f" of {wanted.many}" if wanted else "")
        raise BadFile(Problem(source.name, message + has))
    return found


class Import:
    """Nothing is changed until `save`. `title` names a chart that has no name of its own."""

    def __init__(self, tables: Tables, to: Destination, report: Report, title: str = "") -> None:
        self.kind = kind = tables.kind
        self._to, self._report, self._before = to, report, to.packs.catalogue(kind.game)
        where = tables.blocks[0].grid.place(tables.blocks[0].start)
        rows = read_rows(tables, self._before, report)
        self.needs_title = any(not (row.name or row.title) for row in rows[:1])
        for row in rows:
            row.title = row.title or title or f"Imported {kind.id}"
        self._order = {row.name: place for place, row in enumerate(rows)}
        entries = kind.entries(rows, self._before, report)
        if len(entries) > MOST_ENTRIES:
            raise BadFile(Problem(where, f"A pack holds at most {MOST_ENTRIES} entries."))
        if not (entries or report.problems):
            report.refuse(where, "There are no rows under the headings.")
        admission = Admission(kind, entries, to, report)
        self._arrivals, self._after = admission.arrivals, admission.catalogue
        del report.problems[MOST_PROBLEMS:]

    @property
    def tally(self) -> str:
        ids = {part for each in self._arrivals for part, _ in self.kind.parts(each.entry)}
        return counted(len(ids), self.kind.one, self.kind.many)

    def listing(self) -> list[dict[str, Any]]:
        """In the table's order."""
        listed = self.kind.listing([each.entry for each in self._arrivals], self._after)
        return sorted(listed, key=lambda each: self._order.get(each["name"], 0))

    def shown(self) -> list[list[str]]:
        """The headings and then the rows, as they were understood, less any column of nothing."""
        rows = [
            row | {"Status": status}
            for each, status in zip(self._arrivals, map(self._status, self._arrivals), strict=True)
            for row in self.kind.rows(each.entry, self._after)
        ]
        given = {key for each in self._arrivals for key in (*each.row.places, *each.row.table)}
        headings = [
            column.heading
            for column in self.kind.columns
            if column.write and (column.is_shown or given & set(column.keys))
            if any(row[column.heading] not in _UNREMARKABLE for row in rows)
        ]
        headings.append("Status")
        return [headings, *([str(row[heading]) for heading in headings] for row in rows)]

    def text(self) -> str:
        """As the file of its shelf in a pack."""
        self.raise_problems()
        return written({}) + "".join(map(_under_its_heading, self._arrivals))

    @property
    def is_news(self) -> bool:
        return any(self._changes(each) != [] for each in self._arrivals)

    def save(self) -> None:
        """Puts whatever is new or changed in the user's pack."""
        self.raise_problems()
        due = (each for each in self._arrivals if self._changes(each) != [])
        game, shelf = self.kind.game, self.kind.shelf
        works = (Work(game, shelf, a.table, a.entry.id if a.old else "") for a in due)
        self._to.workshop.save(*works)

    def raise_problems(self) -> None:
        if self._report.problems:
            raise BadFile(*self._report.problems)

    def _changes(self, arrival: Arrival) -> list[str] | None:
        """The headings under which it differs from the entry that it replaces. None, if new."""
        if arrival.old is None:
            return None
        old = self.kind.rows(arrival.old.entry, self._before)
        new = self.kind.rows(arrival.entry, self._after)
        if len(old) != len(new):
            return ["its rows"]
        return [key for key in new[0] if [row[key] for row in old] != [row[key] for row in new]]

    def _status(self, arrival: Arrival) -> str:
        if (changes := self._changes(arrival)) is None:
            return "new"
        return f"changes {arrival.entry.id}: {', '.join(changes)}" if changes else "as before"


def _under_its_heading(arrival: Arrival) -> str:
    table = ({"replace": True} if arrival.old else {}) | arrival.table
    _, keys = written(table).split("\n", 1)  # less the version
    entry_id = arrival.entry.id
    return f"\n[{entry_id}]\n" + re.sub(r"(?m)^\[+", rf"\g<0>{entry_id}.", keys)
