"""Rows of cells, whichever kind of file they came from, and the limits on them."""

import re
import unicodedata
from collections.abc import Iterable

from msgspec import Struct

from starhex._content.files import MEGABYTE
from starhex._core.errors import BadFile, Problem

MOST_BYTES = 2 * MEGABYTE
MOST_LINES = 5_000
MOST_FILLED = 50_000  # cells
LONGEST_LINE = 10_000
SAVE_AGAIN = "Save it as xlsx or CSV, with no password."

# What a spreadsheet would take for a formula, a number or a date, or would trim.
_NOT_PLAIN = re.compile(r"[=+\-@\s']|\d[\d\s.,/:%-]*$")
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff]"  # colours too
)


class Line(Struct, frozen=True):
    number: int
    cells: tuple[str, ...]
    text: str  # for a line that turns out to be a title, a footnote or prose

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Grid(Struct, frozen=True):
    """Its empty lines are left out."""

    source: str
    lines: list[Line]
    sheet: str = ""

    @property
    def title(self) -> str:
        """The name of its sheet, unless that is only a number such as Sheet1."""
        return "" if re.fullmatch(r"Sheet|[^\W\d]+ ?\d+", self.sheet) else self.sheet

    def place(self, row: int | None = None, column: int | None = None) -> str:
        parts = [self.source, *([f"sheet {self.sheet}"] if self.sheet else [])]
        if row and column is not None and self.sheet:
            from openpyxl.utils import get_column_letter  # loaded by now, since it has a sheet

            parts.append(f"cell {get_column_letter(column + 1)}{row}")
        elif row:
            parts.append(f"row {row}" + ("" if column is None else f", column {column + 1}"))
        return ", ".join(parts)


def grid_of(source: str, rows: Iterable[tuple[int, Iterable[str]]], sheet: str = "") -> Grid:
    """From numbered rows of cells as they were written."""
    grid, filled = Grid(source, [], sheet), 0
    for number, written in rows:
        raw = [cell or "" for cell in written]
        if sum(map(len, raw)) > LONGEST_LINE:
            raise too_much(grid.place(number), f"{LONGEST_LINE:,} characters in a row")
        if any(cells := tuple(map(unguarded, raw))):
            text = tidied(" ".join(" ".join(cells).split()))
            grid.lines.append(line := Line(number, cells, text))
            filled += len(line.filled)
        if filled > MOST_FILLED:
            raise too_much(grid.place(), f"{MOST_FILLED:,} filled cells")
        if len(grid.lines) > MOST_LINES:
            raise too_much(grid.place(), f"{MOST_LINES:,} rows")
    return grid


def too_much(where: str, limit: str) -> BadFile:
    return BadFile(Problem(where, f"It is past the limit of {limit}."))


def tidied(text: str) -> str:
    """Without odd spaces and invisible characters. The lines of a cell stay apart."""
    lines = _UNSEEN.sub("", unicodedata.normalize("NFC", text)).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def guarded(text: str) -> str:
    """With the apostrophe that tells a spreadsheet to take it as text, if it needs one."""
    return f"'{text}" if _NOT_PLAIN.match(text) else text


def unguarded(cell: str) -> str:
    is_guarded = cell.startswith("'") and _NOT_PLAIN.match(cell, 1)
    return cell[1:] if is_guarded else cell and tidied(cell)
