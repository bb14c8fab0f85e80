"""Entries as a table, in CSV or xlsx, which reads back as the same entries."""

import csv
import io
import re
from typing import Any, Literal

from starhex._content import Library
from starhex._core.catalogue import Entry
from starhex._core.errors import StarhexError
from starhex._spreadsheets.columns import Written
from starhex._spreadsheets.grids import guarded
from starhex._spreadsheets.kinds import Kind

Format = Literal["csv", "xlsx"]
Record = dict[str, Written]


def records(packs: Library, kind: Kind, pack: str | None = None) -> list[Record]:
    catalogue = packs.catalogue(kind.game)
    entries: list[Entry[Any]] = catalogue.all(kind.struct)
    if pack is not None:
        manifest = packs.pack(pack)
        if not (entries := [entry for entry in entries if entry.pack == manifest.id]):
            raise StarhexError(f"{manifest.name} adds no {kind.many}.")
    return [row for entry in entries for row in kind.rows(entry, catalogue)]


def exported(kind: Kind, rows: list[Record], form: Format) -> bytes:
    if form == "xlsx":
        from starhex._spreadsheets.workbooks import workbook  # openpyxl is slow to load

        return workbook(kind.many.capitalize(), [list(rows[0]), *(list(r.values()) for r in rows)])
    return as_csv(kind, rows).encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_csv(kind: Kind, rows: list[Record]) -> str:
    units = {column.heading: column.unit for column in kind.columns}
    writer = csv.writer(text := io.StringIO())
    writer.writerow(rows[0])
    writer.writerows([_safe(v, units.get(key, "")) for key, v in row.items()] for row in rows)
    return text.getvalue()


def _safe(value: Written, unit: str) -> Written:
    """CSV cannot mark a cell as text, so the text itself must not look like anything else."""
    if isinstance(value, int):
        return value
    return f"{value} {unit}" if unit and re.fullmatch(r"[\d/]+", value) else guarded(value)
