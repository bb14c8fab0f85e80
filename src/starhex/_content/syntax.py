"""Parses TOML, explains its usual slips, and reads on past those that keep to one line."""

import re
import tomllib
import unicodedata
from typing import NamedTuple

from starhex._content.problems import Located
from starhex._core.errors import Problem
from starhex._core.shapes import Table

MOST_SLIPS = 20
MOST_REREAD = 100_000  # characters: each slip costs another reading of the file

_CURLY = "\u201c\u201d\u201e\u2018\u2019"
_PLAINER = str.maketrans(f"{_CURLY}\u2013\u2014\u2212\u00a0", '"""\'\'--- ', "\u200b\ufeff")
_WHOLE_PAIR = re.compile(r"\s*([\w-]+)[\w.-]*\s*[=:](?!.*(\"\"\"|'''))(.*[^\s,\[{])?\s*")


class Parsed(NamedTuple):
    text: str  # as mended, line for line
    table: Table | None  # None if it is past mending
    problems: list[Problem]
    skipped: set[str]  # the keys of the lines that were left out


def parse(text: str, file: str) -> Parsed:
    lines, problems, skipped = text.split("\n"), list[Problem](), set[str]()
    for _ in range(MOST_SLIPS if len(text) <= MOST_REREAD else 1):
        try:
            mended = "\n".join(lines)
            return Parsed(mended, tomllib.loads(f"{mended}\n"), problems, skipped)
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).removesuffix(")").rpartition(" (at ")
        except (RecursionError, ValueError):
            problems.append(Problem(file, "A value is too long or too deeply nested."))
            break
        if not (spot := re.fullmatch(r"line (\d+), column (\d+)", place)):
            message = f"This is not valid TOML: {cause}. Is a bracket or a quote left open?"
            problems.append(Problem(f"{file}, at its end", message))
            break
        index, column = int(spot[1]) - 1, int(spot[2]) - 1
        line = lines[index]
        odd = _typeset(line[column:])
        message = odd or f"This is not valid TOML: {cause}.{_hint(cause, line)}"
        problems.append(Located(f"{file}, {place}", message, file=file, line=index + 1))
        if odd:
            lines[index] = line[:column] + line[column:].translate(_PLAINER)
            continue
        pair = _WHOLE_PAIR.fullmatch(line)
        if not pair or _is_left_open(lines[:index]):
            break
        skipped.add(pair[1])
        lines[index] = ""
    return Parsed(text, None, problems, skipped)


def _is_left_open(lines: list[str]) -> bool:
    """Whether the slip is really above, in a list or a string that was never closed."""
    try:
        tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError:
        return True
    return False


def _typeset(rest: str) -> str | None:
    """What a word processor did to a line, from where the parser stopped."""
    if not (first := rest[:1]) or ord(first) not in _PLAINER:
        return None
    if first in _CURLY:
        return f'{first} is a curly quote, as a word processor makes. Use straight ones: "text".'
    return f"This is a typesetter's {unicodedata.name(first).lower()}. Retype it, or delete it."


def _hint(cause: str, line: str) -> str:
    if "\0" in line:
        return " It does not look like plain text: save it as UTF-8."
    if any(quote in line for quote in _CURLY[:3]):
        return ' Use straight quotes, not curly ones: "text".'
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return " It is given twice."
    if cause.startswith("Unclosed"):
        return " Is a comma or a closing bracket missing, here or above?"
    if cause.startswith("Illegal character '\\n'"):
        return " Is a closing quote missing?"
    if re.search(r"=\s*(True|False|TRUE|FALSE|yes|no)\b", line):
        return " Write true or false."
    if cause == "Invalid value" or re.search(r"=\s*\d+[A-Za-z]", line):
        return ' Text goes in quotes, as in "High", and a list in square brackets.'
    return ""
