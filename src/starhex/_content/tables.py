"""Turns TOML tables into Structs, and their faults into the words of someone editing the file."""

import re
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from starhex._content.files import read_text
from starhex._core.errors import BadFile, Problem

T = TypeVar("T")
VERSION = 1

_TYPE_NAMES = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
}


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
        cause, _, path = str(error).partition(" - at ")
        raise BadFile(Problem(", ".join([where, *_steps(path)]), _plain(cause, kind))) from None


def _steps(path: str) -> Iterator[str]:
    """Reads `$.sides[0].name` as "sides #1", "name": people count from 1."""
    for key, indices in re.findall(r"\.(\w+)((?:\[\d+\])*)", path):
        yield key + "".join(f" #{int(index) + 1}" for index in re.findall(r"\d+", indices))


def _plain(cause: str, kind: type) -> str:
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        return _unknown_key(unknown[1], kind)
    if missing := re.fullmatch(r"Object missing required field `(.*)`", cause):
        return f"The key {missing[1]!r} is missing."
    if "matching regex '^[a-z0-9]" in cause:
        return "An id is up to 40 small letters, digits and hyphens."
    if cause.startswith("Expected"):
        cause = re.sub(r"`([\w |]+)`", lambda types: _either(types[1]), cause)
    return cause.replace("Invalid enum value", "This cannot be").removesuffix(".") + "."


def _either(types: str) -> str:
    names = types.removesuffix(" | null").split(" | ")
    return " or ".join(_TYPE_NAMES.get(name, name) for name in names)


def _unknown_key(key: str, kind: type) -> str:
    _, structs = msgspec.json.schema_components([kind], schema_hook=lambda _: {})
    keys = {name for struct in structs.values() for name in struct.get("properties", ())}
    if key in keys:
        return f"The key {key!r} belongs under another heading."
    near = get_close_matches(key.casefold(), keys, n=1)
    return f"There is no key {key!r}." + (f" Did you mean {near[0]!r}?" if near else "")
