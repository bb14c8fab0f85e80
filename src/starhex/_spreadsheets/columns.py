"""A column: the headings that it goes by, and how its cells are read and written."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.shapes import Table

LONGEST_NAME = 60
BY_ID = "#"  # before an id, which may also be the name of another entry
Written = str | int
NOTES, ID = "notes", "id"  # the keys of the two columns that no entry has

_SIGNS = str.maketrans(
    dict.fromkeys("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}\N{NON-BREAKING HYPHEN}", "-")
    | dict.fromkeys("\N{FRACTION SLASH}\N{DIVISION SLASH}", "/")
    | {"\N{MULTIPLICATION SIGN}": "x"}
)
_YES = ("yes", "y", "true", "x", "1", "\N{CHECK MARK}", "ja", "oui", "wahr", "vrai")
_NO = ("no", "n", "false", "0", "nein", "non", "falsch", "faux")


class Illegible(StarhexError):
    """A cell does not hold what its column is for."""


class Cell(Struct):
    text: str
    catalogue: Catalogue
    remarks: list[str] = []  # on how it was read

    @property
    def plain(self) -> str:
        return plain(self.text)

    def is_not(self, expected: str) -> Illegible:
        return Illegible(f"{quoted(self.text)} is not {expected}.")


class Column(Struct, frozen=True):
    heading: str
    keys: tuple[str, ...]  # of the entry, that it speaks for
    read: Callable[[Cell], Table]
    write: Callable[[Any, Catalogue], Written] | None  # None, if it is only ever read
    aliases: str = ""  # with commas between them
    required: bool = False
    assumed: str = ""  # what is read, with a warning, where the column or a cell is missing
    unit: str = ""  # follows three numbers in CSV, so that they are not taken for a date
    is_shown: bool = False  # in a preview, though the table lacks it
    has_marks: bool = True  # a star in it points to a footnote

    @property
    def names(self) -> list[str]:
        return [self.heading, *filter(None, self.aliases.split(", "))]

    @property
    def is_telling(self) -> bool:
        """Whether a line is likely to be a row, if its cell in this column can be read."""
        return bool(self.required or self.assumed) and self.keys[0] not in ("name", "text")


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS).split())


def quoted(text: str, longest: int = 80) -> str:
    text = " ".join(text.split())
    return f"“{text[:longest]}{'…' * (len(text) > longest)}”"


def is_blank(text: str) -> bool:
    return plain(text) in ("", "-", "--", "n/a", "none")


def whole(cell: Cell, units: str = "") -> int:
    """As a cell's format may show it: "1,500", "2.00", "$4", "x12" or "1.5E+03"."""
    text = re.sub(rf"^x|[$£€ ]|(?:{units})?\.?$", "", cell.plain)
    text = re.sub(r"^([1-9]\d{0,2})[,.'](\d{3})$", r"\1\2", text).replace(",", ".")
    if re.fullmatch(r"[+-]?\d{1,6}(\.\d+)?(e\+?0?\d)?", text) and float(text).is_integer():
        return int(float(text))
    raise cell.is_not("a whole number")


def number(heading: str, key: str, aliases: str = "", units: str = "", **more: Any) -> Column:
    def read(cell: Cell) -> Table:
        unlimited = cell.plain in ("unlimited", "\N{INFINITY}") and not more.get("required")
        return {} if unlimited else {key: whole(cell, units)}

    def write(value: Any, _: Catalogue) -> Written:
        return "" if (held := getattr(value, key, None)) is None else int(held)

    return Column(heading, (key,), read, write, aliases, **more)


def flag(heading: str, key: str, aliases: str = "") -> Column:
    def read(cell: Cell) -> Table:
        if cell.plain not in _YES + _NO:
            raise cell.is_not("yes or no")
        return {key: cell.plain in _YES}

    return Column(heading, (key,), read, lambda v, _: "yes" if getattr(v, key) else "no", aliases)


def words(heading: str, key: str, aliases: str = "", **more: Any) -> Column:
    def read(cell: Cell) -> Table:
        return {key: cell.text.replace("\n", " ")}

    return Column(heading, (key,), read, lambda v, _: getattr(v, key) or "", aliases, **more)


def name(aliases: str) -> Column:
    return words("Name", "name", aliases, required=True)


def cost(aliases: str = "") -> Column:
    names = f"points, pts, point cost, price, bpv{aliases}"
    return number("Cost", "cost", names, "pts?|points?", assumed="0")


def named(what: str, text: str, entries: list[Entry[Any]]) -> Entry[Any]:
    """Of several with one name, the one that was loaded last: the user's own."""
    found = [e for e in entries if plain(e.name).rstrip(".") == plain(text).rstrip(".")]
    return found[-1] if found else find(what, text.removeprefix(BY_ID), entries)


def name_for(what: str, text: str, entries: list[Entry[Any]]) -> str:
    """What to write for the entry that a design names: its printed name, if that leads to it."""
    entry = find(what, text, entries)
    is_plain = re.fullmatch(r"\w[\w -]*", entry.name) and " and " not in entry.name
    if is_plain and named(what, entry.name, entries) is entry:
        return entry.name
    return f"{BY_ID}{entry.id}"


NOTES_COLUMN = Column(
    "Notes",
    (NOTES,),
    lambda cell: {NOTES: cell.text},
    None,
    "note, special, specials, special rules, rules, remarks, comments, comment",
)
ID_COLUMN = Column("Id", (ID,), lambda cell: {ID: cell.plain}, None)
