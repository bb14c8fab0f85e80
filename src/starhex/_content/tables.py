"""A TOML file that has been read, and places within it."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from msgspec import Struct, structs

from starhex._content.files import read_text
from starhex._content.lines import lines_of
from starhex._content.problems import Located
from starhex._content.syntax import parse
from starhex._core.errors import BadFile, Problem, unknown_in
from starhex._core.shapes import Fault, Route, Table, spelt, walk

VERSION = 1
LARGEST = 1_000_000
DEEPEST = 12


class Document(Struct, frozen=True, dict=True):
    path: Path
    text: str
    table: Table  # less its `version`
    slips: list[Problem]  # of syntax, which were mended in order to read on
    skipped: set[str]  # the keys that were lost in mending them

    @cached_property
    def lines(self) -> dict[Route, int]:
        return lines_of(self.text)


class Place(Struct, frozen=True):
    """Where a table is written: a whole file, or one heading in it."""

    document: Document
    heading: str | None = None

    def problem(self, message: str, route: Route = ()) -> Located:
        """One at a key, or at the nearest thing around it that the file has."""
        whole = route if self.heading is None else (self.heading, *route)
        around = (self.document.lines.get(whole[:length]) for length in range(len(whole), 0, -1))
        file, line = str(self.document.path), next(filter(None, around), 0)
        parts = [file, f"line {line}"] if line else [file]
        parts += [] if self.heading is None else [f"[{self.heading[:60]}]"]
        return Located(", ".join([*parts, *spelt(route)]), message, route, file=file, line=line)

    def faults(self, faults: Iterable[Fault]) -> list[Problem]:
        """A key that was lost to a slip of syntax is not also missing."""
        real = (f for f in faults if not (f.missing and f.route[-1] in self.document.skipped))
        return [
            structs.replace(self.problem(f.message, f.route), is_bare=not (f.missing or f.stray))
            for f in real
        ]

    def about(self, message: str, table: Table, route: Route = ()) -> Problem:
        """One at the key or value that the message names, at or below this route."""
        if (unknown := unknown_in(message)) is not None:
            names = [unknown]
        else:
            names = re.findall(r"(?<=['`])[^'`]+(?=['`])|(?<=, )\w+(?=[:,]| #)", message)
        below = [(at, value) for at, value in walk(table) if at[: len(route)] == route]
        named = (at for name in names for at, value in below if name in (value, *at[-1:]))
        return self.problem(message, next(named, route))


def read_toml(path: Path, text: str | None = None) -> Document:
    """The file, or this text in its place. Raises BadFile if there is no reading it."""
    text, table, slips, skipped = parse(read_text(path) if text is None else text, str(path))
    if table is None:
        raise BadFile(*slips)
    version = table.pop("version", VERSION)
    document = Document(path, text, table, slips, skipped)
    if type(version) is not int or version < 1:
        raise BadFile(Place(document).problem("Expected a whole number, 1 or more.", ("version",)))
    if version > VERSION:
        message = f"It is version {version}, and this Starhex reads up to version {VERSION}."
        raise BadFile(Problem(str(path), f"{message} Update Starhex to use it."))
    for route, value in walk(table):
        if len(route) > DEEPEST:
            raise BadFile(Problem(str(path), "A value is too deeply nested."))
        if isinstance(value, int | float) and not abs(value) <= LARGEST:
            raise BadFile(Place(document).problem(f"No number may pass {LARGEST:,}.", route))
    return document
