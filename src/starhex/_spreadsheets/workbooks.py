"""Reads and writes xlsx."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from starhex._content.files import MEGABYTE
from starhex._core.errors import BadFile, Problem
from starhex._spreadsheets.grids import SAVE_AGAIN, Grid, grid_of, guarded, too_much, unguarded

MOST_UNPACKED = 10 * MEGABYTE
MOST_CELLS = 500_000  # counting the empty ones before the last, in a row or down a sheet
MOST_SHEETS = 50
_WIDEST = 60


def read_workbook(data: bytes, source: str) -> tuple[list[Grid], list[Problem]]:
    """A grid for each sheet that is shown, and warnings of what was not read."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions
            return _read(data, source)
    except BadFile:
        raise
    except Exception as error:  # openpyxl lets out whatever its zip and XML readers raise
        message = f"It is damaged, or is not an xlsx workbook. {SAVE_AGAIN}"
        raise BadFile(Problem(source, message)) from error


def _read(data: bytes, source: str) -> tuple[list[Grid], list[Problem]]:
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > MOST_UNPACKED:
        raise too_much(source, f"{MOST_UNPACKED // MEGABYTE} MB once it is unpacked")
    unread = []
    if any("comment" in part.filename.casefold() for part in parts):
        unread.append(Problem(source, "Comments on cells are not read. Use a Notes column."))
    with (
        closing(load_workbook(BytesIO(data), read_only=True)) as typed,
        closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as worked_out,
    ):
        if len(typed.worksheets) > MOST_SHEETS:
            raise too_much(source, f"{MOST_SHEETS} sheets")
        grids, reader = [], _Reader(source)
        for sheet, results in zip(typed.worksheets, worked_out.worksheets, strict=True):
            if sheet.sheet_state == "visible":
                grids.append(grid_of(source, reader.rows(sheet, results), sheet.title))
            else:
                unread.append(Problem(f"{source}, sheet {sheet.title}", "It is hidden: not read."))
    return grids, unread


class _Reader:
    def __init__(self, source: str) -> None:
        self._source, self._cells = source, 0

    def rows(self, typed: Any, results: Any) -> Iterator[tuple[int, list[str]]]:
        """A formula gives its result or, if none was stored, its own text."""
        typed.reset_dimensions()  # which some programs misstate
        results.reset_dimensions()
        for number, (row, values) in enumerate(zip(typed, results, strict=True), 1):
            self._cells += len(row) + 1
            if self._cells > MOST_CELLS:
                raise too_much(self._source, f"{MOST_CELLS:,} cells")
            yield number, list(map(_text, row, values))


def _text(typed: Any, result: Any) -> str:
    is_blank = result.data_type == "str"  # a formula that came to ""
    value = typed.value if result.value is None and not is_blank else result.value
    if isinstance(value, date):
        # With no year on show, none was typed: the spreadsheet supplied its own.
        shown = result.number_format.casefold()
        return f"{value:%d-%b}" if "m" in shown and "y" not in shown else f"{value:%Y-%m-%d}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)


def workbook(title: str, rows: Sequence[Sequence[str | int]]) -> bytes:
    """The first row is the headings. No text becomes a formula or, if it is edited, a date."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for column, values in enumerate(zip(*rows, strict=True), 1):
        for row, value in enumerate(values, 1):
            if isinstance(value, int):
                sheet.cell(row, column, value)
                continue
            text = ILLEGAL_CHARACTERS_RE.sub("", value)
            cell = sheet.cell(row, column, text if unguarded(text) == text else guarded(text))
            cell.data_type, cell.number_format = "s", "@"
            cell.quotePrefix = guarded(text) != text
        sheet.cell(1, column).font = Font(bold=True)
        layout = sheet.column_dimensions[get_column_letter(column)]
        layout.width = min(_WIDEST, 2 + max(len(str(value)) for value in values))
        if not any(isinstance(value, int) for value in values):
            layout.number_format = "@"  # for the rows that are yet to be typed
    book.save(file := BytesIO())
    return file.getvalue()
