"""Reads TOML files, and turns their tables into Structs."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from starhex._content.faults import explained
from starhex._content.files import read_text
from starhex._core.errors import BadFile, Problem

T = TypeVar("T")
VERSION = 1


def read_toml(path: Path) -> dict[str, Any]:
    """A file's top-level table, less its `version`."""
    try:
        table = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).removesuffix(")").rpartition(" (at ")
        raise BadFile(Problem(f"{path}, {place}", f"This is not valid TOML: {cause}.")) from None
    except BadFile:
        raise
    except (RecursionError, ValueError):
        raise BadFile(Problem(str(path), "A value is too long or too deeply nested.")) from None
    version = table.pop("version", VERSION)
    if type(version) is not int or version < 1:
        raise BadFile(Problem(f"{path}, version", "Expected a whole number, 1 or more."))
    if version > VERSION:
        message = f"It is version {version}, and this Starhex reads up to version {VERSION}."
        raise BadFile(Problem(str(path), f"{message} Update Starhex to use it."))
    return table


def convert(table: object, kind: type[T], where: str) -> T:
    try:
        return msgspec.convert(table, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise BadFile(explained(error, kind, where)) from None
