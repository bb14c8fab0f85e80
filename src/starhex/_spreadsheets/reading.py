"""Reads the rows of a source's tables, cell by cell, with their footnotes."""

from starhex._core.catalogue import Catalogue
from starhex._core.errors import MOST_PROBLEMS, StarhexError, nearest
from starhex._core.shapes import Table
from starhex._spreadsheets.columns import (
    ID,
    ID_COLUMN,
    LONGEST_NAME,
    NOTES,
    Cell,
    Column,
    is_blank,
    quoted,
)
from starhex._spreadsheets.finding import Block
from starhex._spreadsheets.footnotes import footnotes_in, unmarked
from starhex._spreadsheets.grids import Line
from starhex._spreadsheets.kinds import Row
from starhex._spreadsheets.meanings import merged
from starhex._spreadsheets.report import Report
from starhex._spreadsheets.sources import Tables

_FREE_TEXT = ("name", "text")  # in which "None" is a word like any other


def read_rows(tables: Tables, catalogue: Catalogue, report: Report) -> list[Row]:
    """Those that have no problem."""
    rows, used, prose = dict[str, Row](), set[str](), tables.prose
    for block in tables.blocks:
        reader = _Reader(block, tables.footnotes(block), catalogue, report)
        for row in reader.rows():
            row.title, row.prose = block.title or block.grid.title, prose
            said = repr((row.table, row.id, row.name or row.title))
            if rows.setdefault(said, row) is not row:
                report.warn(row.where, f"This repeats {rows[said].where}, and counts once.")
        used |= reader.used
    for grid, lines in tables.left_out(used):
        for line in (line for line in lines if footnotes_in(line.text)):
            report.warn(grid.place(line.number), f"No row points to {quoted(line.text, 200)}.")
        if others := [line for line in lines if not footnotes_in(line.text)]:
            more = f", nor is the text from there to row {others[-1].number}" * (len(others) > 1)
            message = f"{quoted(others[0].text, 50)} is not part of a table{more}."
            report.warn(grid.place(others[0].number), message)
    return list(rows.values())


class _Reader:
    def __init__(
        self, block: Block, notes: dict[str, tuple[str, str]], catalogue: Catalogue, report: Report
    ) -> None:
        self._block, self._kind, self._footnotes = block, block.kind, notes
        self._catalogue, self._report = catalogue, report
        self._columns = list(block.columns)
        self._headings = block.headings.cells if block.headings else ()
        self._assumed: Table = {}
        self.used: set[str] = set()  # the places of the footnotes that a row points to

    def rows(self) -> list[Row]:
        before = len(self._report.problems)
        self._check_headings()
        if len(self._report.problems) > before:
            return []
        lines = (line for line in self._block.rows if len(self._report.problems) < MOST_PROBLEMS)
        return [row for line in lines if (row := self._row(line))]

    def _check_headings(self) -> None:
        block, kind, report = self._block, self._kind, self._report
        where = block.grid.place(block.start)
        self._find_the_names(where)
        known = [column for column in self._columns if column]
        if block.headings is None and kind.usual:
            order = ", ".join(column.heading for column in known)
            report.warn(where, f"There are no headings, so the columns are taken to be {order}.")
        twice = {
            c.heading for c in known if known.count(c) > 1 and c.keys[0] not in (NOTES, "text")
        }
        for heading in sorted(twice):
            report.refuse(where, f"Two columns are both for {heading}. Rename or remove one.")
        for column in kind.lacks(known):
            report.refuse(where, f"A table of {kind.many} needs a column headed {column.heading}.")
        for column in kind.columns:
            if column.assumed and column not in known:
                message = f"There is no {column.heading} column: each is taken as {column.assumed}."
                report.warn(where, message)
                self._assumed |= column.read(Cell(column.assumed, self._catalogue))
        for place, heading in enumerate(self._headings):
            if self._columns[place] is None and any(_at(row, place) for row in block.rows):
                near = nearest(heading, (c.heading for c in kind.columns if c not in known))
                which = f"The column {quoted(heading)}" if heading else "A column with no heading"
                message = f"{which} was left out.{f' Did you mean {near}?' if near else ''}"
                report.warn(block.grid.place(block.start, place), message)

    def _find_the_names(self, where: str) -> None:
        """With no heading that says so, they are in the first column of words that is left."""
        names = self._kind.columns[0]
        if names in self._kind.lacks(self._columns):
            for place, column in enumerate(self._columns):
                cells = [_at(row, place) for row in self._block.rows]
                if column is None and all(any(map(str.isalpha, cell)) for cell in cells):
                    self._columns[place] = names
                    self._report.warn(where, f"The names are taken from column {place + 1}.")
                    return

    def _row(self, line: Line) -> Row | None:
        grid, report = self._block.grid, self._report
        before = len(report.problems)
        row = Row(grid.place(line.number), dict(self._assumed), {})
        row.assumed = frozenset(self._assumed)
        cells = [(n, column, _at(line, n)) for n, column in enumerate(self._columns) if column]
        name = next((unmarked(t, True)[0] for _, c, t in cells if c.keys == ("name",)), "")
        meant: Table = {}
        for place, column, text in cells:
            owner = f" of {name[:LONGEST_NAME]}" if name and column.keys != ("name",) else ""
            where = f"{grid.place(line.number, place)} ({column.heading}{owner})"
            row.places |= dict.fromkeys(column.keys, where)
            text, marks = self._unmarked(text, column)
            is_spare = column.keys == ("text",) and "text" in row.table and is_blank(text)
            read = {} if is_spare else self._read(text, column, where)
            row.id = read.pop(ID, row.id)
            notes = [(where, "", read.pop(NOTES))] if NOTES in read else []
            marks += unmarked(self._headings[place])[1] if self._headings else []
            for note in [*notes, *(self._footnote(mark, where) for mark in marks)]:
                meant = merged(meant, self._meaning(*note))
                row.notes += note[2]
            row.table = merged(row.table, read)
        # A footnote prevails over a "no" or a 0, and gives way to anything else.
        row.table = merged(meant, {k: v for k, v in row.table.items() if v or k not in meant})
        if over := [cell for cell in line.cells[len(self._columns) :] if cell]:
            message = f"{quoted(', '.join(over))} is past the last heading, and was left out."
            report.warn(row.where, message)
        if len(row.name) > LONGEST_NAME:
            report.refuse(row.places["name"], f"A name has at most {LONGEST_NAME} characters.")
        return row if len(report.problems) == before else None

    def _unmarked(self, text: str, column: Column) -> tuple[str, list[str]]:
        is_free = column.keys[0] in _FREE_TEXT
        bare, marks = unmarked(text, is_free)
        # In an export, a star with no footnote is part of the name.
        is_literal = is_free and ID_COLUMN in self._columns and not self._footnotes.keys() & marks
        return (bare, marks) if marks and column.has_marks and not is_literal else (text, [])

    def _read(self, text: str, column: Column, where: str) -> Table:
        if not text or (is_blank(text) and column.keys[0] not in _FREE_TEXT):
            if column.required:
                self._report.refuse(where, "It is empty.")
            if not column.assumed:
                return {}
            self._report.warn(where, f"It is empty, and is taken as {column.assumed}.")
            text = column.assumed
        cell = Cell(text, self._catalogue)
        try:
            table = column.read(cell)
        except StarhexError as error:
            self._report.refuse(where, str(error))
            return {}
        for remark in cell.remarks:
            self._report.warn(where, remark)
        return table

    def _footnote(self, mark: str, where: str) -> tuple[str, str, str]:
        """Its place, mark and text. One that is missing is placed where it is first pointed to."""
        place, text = self._footnotes.setdefault(mark, (where, ""))
        self.used.add(place)
        return place, mark, text

    def _meaning(self, where: str, mark: str, text: str) -> Table:
        if not text:
            asked = f"The mark {mark} (it has no footnote)"
        else:
            asked = f"The {f'footnote {mark}' if mark else 'note'} {quoted(text, 200)}"
        return self._report.ask(where, asked, *self._kind.meanings(text)).table


def _at(line: Line, place: int) -> str:
    return line.cells[place] if place < len(line.cells) else ""
