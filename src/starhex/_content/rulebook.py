"""A pack's rulebook.md: a `# Title`, a preface, then a `## SD-1 Name` section for each rule."""

import re
from pathlib import Path

from msgspec import Struct

from starhex._content.files import read_text
from starhex._core.errors import BadFile, Problem

_RULE_HEADING = re.compile(r"([A-Z][A-Z0-9]*-\d+[a-z]?)[.:]?\s+(.+)")


class Section(Struct, frozen=True):
    id: str
    name: str
    markdown: str


class Book(Struct, frozen=True):
    pack: str
    title: str
    preface: str
    sections: list[Section]


def read_rulebook(path: Path, pack: str) -> Book:
    front, *parts = re.split(r"^## ", read_text(path), flags=re.MULTILINE)
    title, _, preface = front.strip().partition("\n")
    problems = []
    if not title.startswith("# "):
        problems.append(Problem(f"{path}, line 1", "A rulebook begins with '# ' and its title."))
    sections: dict[str, Section] = {}
    line = front.count("\n") + 1
    for part in parts:
        heading, _, body = part.partition("\n")
        where = f"{path}, line {line}, heading {heading.strip()[:60]!r}"
        line += part.count("\n")
        if not (rule := _RULE_HEADING.fullmatch(heading.strip())):
            problems.append(Problem(where, "Expected a rule's id and name, as in '## SD-1 Hexes'."))
        elif rule[1] in sections:
            problems.append(Problem(where, f"Two rules have the id {rule[1]}."))
        else:
            sections[rule[1]] = Section(rule[1], rule[2], body.strip())
    if problems:
        raise BadFile(*problems)
    return Book(pack, title.removeprefix("# ").strip(), preface.strip(), list(sections.values()))
