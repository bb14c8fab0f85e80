"""Findings as JSON for scripts, and as CSV for spreadsheets."""

import csv
import io
import json

from msgspec import to_builtins

from starhex._lab.reports import Findings
from starhex._spreadsheets.grids import guarded


def as_json(findings: Findings) -> str:
    return json.dumps(to_builtins(findings.data), indent=2)


def as_csv(findings: Findings) -> str:
    """Each row has its source, so that rows of several runs can share a sheet. Encode it as
    utf-8-sig, or Excel garbles accents."""
    source = findings.report.source
    origin = {
        "bots": " ".join(source.bots),
        "seed": source.seed,
        "games in all": source.games,
        "packs": " ".join(source.packs),
        "content": f"#{source.content}",  # a spreadsheet would take some digests for numbers
    }
    rows = [row | origin for row in findings.rows]
    writer = csv.writer(text := io.StringIO())
    headings = rows[0] if rows else origin  # an audit may have no weapon, and no pair that can meet
    writer.writerows([_cell(each) for each in row] for row in (headings, *map(dict.values, rows)))
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return guarded(value)
    return round(value, 4) if isinstance(value, float) else value
