"""Reads the rulebooks' tables, and writes a pack's entries as those tables do."""

from itertools import groupby

from starhex._content import library
from tests.rules.silhouette.table import PACKS

BOOKS = {book.pack: book for book in library().rulebooks}
_SECTIONS = {section.id: section for book in BOOKS.values() for section in book.sections}


def shelf(pack, kind):
    return {entry.id: entry.value for entry in PACKS.all(kind) if entry.pack == pack}


def tables(rule_id):
    """The cells of each of a section's tables, below its heading."""
    blocks = groupby(_SECTIONS[rule_id].markdown.splitlines(), lambda line: line.startswith("|"))
    return [
        [[cell.strip() for cell in line[1:-1].split("|")] for line in list(lines)[2:]]
        for is_table, lines in blocks
        if is_table
    ]


def cells(*values):
    return [str(value or "") for value in values]


def signed(number, unit=""):
    return f"{number:+}{unit}" if number else ""


def speeds(top):
    return f"{(top + 1) // 2}/{top}"
