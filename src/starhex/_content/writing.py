"""Writes tables as TOML: afresh, or into a file whose comments and layout are to be kept."""

import re
import tomllib
from collections.abc import MutableMapping, MutableSequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit import items
from tomlkit.exceptions import TOMLKitError

from starhex._content.tables import DEEPEST, VERSION
from starhex._core.errors import BadFile, Problem
from starhex._core.shapes import Table, walk

WIDTH = 96
MOST_VALUES = 20_000


def written(table: Table) -> str:
    """A whole file."""
    for count, (route, value) in enumerate(walk(table)):
        if len(route) > DEEPEST or count > MOST_VALUES:
            raise BadFile(Problem("The design", "It is too large, or too deeply nested."))
        if value is None:
            raise BadFile(Problem("The design", "A value is empty.", route))
    return "\n".join(_lines({"version": VERSION} | table, ())).strip() + "\n"


def revised(text: str, table: Table) -> str:
    """The text, with no more changed than makes it read as this table."""
    for deeply in (True, False):
        with suppress(TOMLKitError, ValueError, LookupError, TypeError):
            document = tomlkit.parse(text)
            _revise_table(document, tomllib.loads(text), table, deeply)
            # tomlkit can misplace a key among dotted or scattered tables, so its work is checked.
            if _same(tomllib.loads(result := tomlkit.dumps(document)), table):
                return result
    comments = "".join(f"{line}\n" for line in _comments(text))
    return comments + "\n".join(_lines(table, ())).strip() + "\n"


def _same(one: object, other: object) -> bool:
    """Python takes true for 1."""
    kinds = ({route: type(value) for route, value in walk(each)} for each in (one, other))
    return one == other and next(kinds) == next(kinds)


def _comments(text: str) -> list[str]:
    strings = r'"""[\s\S]*?"""|\'\'\'[\s\S]*?\'\'\'|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\''
    return [found for found in re.findall(rf"{strings}|(#.*)", text) if found]


def _revise_table(held: MutableMapping[str, Any], old: Table, new: Table, deeply: bool) -> None:
    for key in old.keys() - new.keys():
        del held[key]
    for key, value in new.items():
        was = old.get(key)
        if not (_same(was, value) or (deeply and _revise(held.get(key), was, value))):
            held[key] = _item(key, value, inline=isinstance(held, items.InlineTable))


def _revise(held: Any, old: object, new: object) -> bool:
    """Whether it could be changed where it stands."""
    if isinstance(old, dict) and isinstance(new, dict) and old and new:
        _revise_table(held, old, new, deeply=True)
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        _revise_list(held, old, new)
    else:
        return False
    return True


def _revise_list(held: MutableSequence[Any], old: list[Any], new: list[Any]) -> None:
    def made(value: Any) -> Any:
        if not isinstance(held, items.AoT):
            return tomlkit.value(_inline(value))
        table = tomlkit.table()
        table.update({key: _item(key, each, inline=True) for key, each in value.items()})
        return table.add(tomlkit.nl())

    changes = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), False).get_opcodes()
    for change, start, end, first, last in reversed(changes):
        if change == "equal":
            continue
        shared = min(end - start, last - first)
        for offset in reversed(range(shared, end - start)):
            del held[start + offset]
        for offset, value in enumerate(new[first:last]):
            place = start + offset
            if offset >= shared:
                held.insert(place, made(value))
            elif not _revise(held[place], old[place], value):
                held[place] = made(value)


def _item(key: str, value: object, inline: bool) -> Any:
    if inline:
        return tomlkit.value(_inline(value))
    return tomlkit.parse("\n".join(_lines({key: value}, ())) + "\n").item(key)


def _lines(table: Table, heading: tuple[str, ...]) -> list[str]:
    """What fits goes on one line. What does not gets a heading, or a line for each item."""
    lines, later = [], []
    for key, value in table.items():
        line, path = f"{_key(key)} = {_inline(value)}", (*heading, _key(key))
        if len(line) <= WIDTH or not isinstance(value, dict | list) or not value:
            lines.append(line)
        elif isinstance(value, dict):
            later += ["", f"[{'.'.join(path)}]", *_lines(value, path)]
        elif all(isinstance(v, dict) for v in value) and max(map(len, map(_inline, value))) > WIDTH:
            for each in value:
                later += ["", f"[[{'.'.join(path)}]]", *_lines(each, path)]
        else:
            lines += [f"{_key(key)} = [", *(f"  {_inline(each)}," for each in value), "]"]
    return lines + later


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, str):
        # tomlkit writes the escape character as \e, which only TOML 1.1 reads.
        return '"' + re.sub(r'["\\\x00-\x1f\x7f]', _escaped, value) + '"'
    return str(tomlkit.item(value).as_string())


def _escaped(found: re.Match[str]) -> str:
    return {'"': '\\"', "\\": "\\\\", "\n": "\\n"}.get(found[0], f"\\u{ord(found[0]):04X}")


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _inline(key)
