"""Splits text into cells. Nothing says which separator it has, so each is tried."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from markdown_it import MarkdownIt

from starhex._core.errors import BadFile, Problem
from starhex._spreadsheets.grids import LONGEST_LINE, MOST_LINES, Grid, grid_of, too_much
from starhex._spreadsheets.webpages import rows_of_page

Rows = Iterator[tuple[int, list[str]]]

MOST_MARKUP = 50_000
_MARKUP = re.compile(r"[*_`\\\[<&]")
_LINES_IN_A_CELL = 40


def decoded(data: bytes, source: str) -> tuple[str, list[Problem]]:
    """The text, with a warning if its encoding is a guess."""
    with suppress(UnicodeDecodeError):
        return data.decode(json.detect_encoding(data)), []  # any UTF, with or without its mark
    if b"\0" in data:
        raise BadFile(Problem(source, "It is neither text nor an xlsx workbook."))
    # A table has too few accents for a detector, but only Cyrillic has whole words of them.
    name = "Windows-1251" if re.search(rb"[\xc0-\xff]{4}", data) else "Windows-1252"
    warning = Problem(source, f"It was read as {name}. If a name is garbled, save it as UTF-8.")
    return data.decode(name, errors="replace"), [warning]


def splittings(text: str, source: str) -> Iterator[Grid]:
    if re.search(r"<t[dh][\s>]", text, re.IGNORECASE):
        yield grid_of(source, enumerate(rows_of_page(text), 1))
        return
    lines = re.split(r"\r\n?|\n", text)
    if len(lines) > 20 * MOST_LINES:  # a spreadsheet may add any number of empty ones
        raise too_much(source, f"{MOST_LINES:,} rows")
    if long := next((n for n, line in enumerate(lines, 1) if len(line) > LONGEST_LINE), None):
        raise too_much(f"{source}, row {long}", f"{LONGEST_LINE:,} characters in a row")
    for separator in "\t;,":
        if separator in text:
            yield grid_of(source, _separated(lines, separator))
    if "|" in text:
        if len(_MARKUP.findall(text)) > MOST_MARKUP:
            raise too_much(source, f"{MOST_MARKUP:,} marks of Markdown")
        yield grid_of(source, _markdown(lines))
    yield grid_of(source, _spaced(lines))


def _separated(lines: list[str], separator: str) -> Rows:
    """A stray quotation mark in a title or in prose must not swallow the rows below it."""
    start = 0
    while start < len(lines):
        cells, length = lines[start].split(separator), 1
        if '"' in lines[start]:
            ahead = (f"{line.rstrip(' ')}\n" for line in lines[start : start + _LINES_IN_A_CELL])
            reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
            with suppress(csv.Error):
                cells, length = next(reader), reader.line_num
        yield start + 1, cells
        start += length


def _spaced(lines: list[str]) -> Rows:
    for number, line in enumerate(lines, 1):
        if not _is_ruled(line):
            yield number, re.split(r"\s{2,}|\t", line.strip())


def _markdown(lines: list[str]) -> Rows:
    for number, line in enumerate(lines, 1):
        if not _is_ruled(line):
            inner = re.sub(r"^(\||#+ )", "", line.strip())
            yield number, [_unmarked(cell.strip()) for cell in re.split(r"(?<!\\)\|", inner)]


def _is_ruled(line: str) -> bool:
    return not line.strip(" \t|:+=-`")


def _unmarked(cell: str) -> str:
    """Bold type loses its stars, and a footnote's stars stay."""
    if not _MARKUP.search(cell):
        return cell
    tags = {"<br>": "\n", "<br/>": "\n", "<br />": "\n", "<sup>": "[", "</sup>": "]"}
    tokens = _parser().parseInline(cell)[0].children or []
    return "".join(
        tags.get(t.content, "") if t.type == "html_inline" else t.content for t in tokens
    )


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark")
