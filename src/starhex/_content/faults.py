"""Puts msgspec's complaints into the words of someone who is editing the file."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

import msgspec

from starhex._core.errors import Problem

_TYPE_NAMES = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
}


def explained(error: msgspec.ValidationError, kind: type, where: str) -> Problem:
    cause, _, path = str(error).partition(" - at ")
    steps = list(_steps(path))
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        message = _unknown_key(unknown[1], kind)
    elif missing := re.fullmatch(r"Object missing required field `(.*)`", cause):
        message = f"The key {missing[1]!r} is missing."
    elif steps and (value := re.fullmatch(r"Invalid enum value (.*)", cause)):
        message = f"It cannot be {value[1]}.{_choices(steps[-1].split()[0], kind)}"
    elif "matching regex '^[a-z0-9]" in cause:
        message = "An id is up to 40 small letters, digits and hyphens."
    else:
        message = re.sub(r"`([\w |]+)`", _type_names, cause).removesuffix(".") + "."
    return Problem(", ".join([where, *steps]), message)


def _steps(path: str) -> Iterator[str]:
    """Reads `$.sides[0].name` as "sides #1", "name": people count from 1."""
    for key, indices in re.findall(r"\.(\w+)((?:\[\d+\])*)", path):
        yield key + "".join(f" #{int(index) + 1}" for index in re.findall(r"\d+", indices))


def _type_names(types: re.Match[str]) -> str:
    names = types[1].removesuffix(" | null").split(" | ")
    return " or ".join(_TYPE_NAMES.get(name, name) for name in names)


def _unknown_key(key: str, kind: type) -> str:
    keys = {name for name, _ in _fields(kind)}
    if key in keys:
        return f"The key {key!r} belongs under another heading."
    near = get_close_matches(key.casefold(), keys, n=1)
    return f"There is no key {key!r}." + (f" Did you mean {near[0]!r}?" if near else "")


def _choices(key: str, kind: type) -> str:
    values = [value for name, schema in _fields(kind) if name == key for value in _allowed(schema)]
    return f" Choose from: {', '.join(map(str, dict.fromkeys(values)))}." if values else ""


def _fields(kind: type) -> Iterator[tuple[str, dict[str, Any]]]:
    """The name and JSON schema of every key in a type, however deep."""
    _, structs = msgspec.json.schema_components([kind], schema_hook=lambda _: {})
    for struct in structs.values():
        yield from struct.get("properties", {}).items()


def _allowed(schema: dict[str, Any]) -> Iterator[object]:
    yield from schema.get("enum", ())
    for inner in [*schema.get("anyOf", ()), schema.get("items")]:
        if inner:
            yield from _allowed(inner)
