"""Problems that know their line, and the order in which they are listed."""

from collections.abc import Iterable
from itertools import islice

from starhex._core.errors import MOST_PROBLEMS, Problem


class Located(Problem, frozen=True, kw_only=True):
    file: str
    line: int  # 0 for the file as a whole
    is_bare: bool = False  # the message speaks of a value without naming its key


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """By file and line, each once, and no more than anyone would read."""
    found = dict.fromkeys(islice(problems, MOST_PROBLEMS))
    return sorted(found, key=lambda p: (p.file, p.line) if isinstance(p, Located) else (p.where, 0))
