"""The errors that a user can cause. Each message names the place and the cause."""

from collections.abc import Iterable
from difflib import get_close_matches

from msgspec import Struct


class StarhexError(Exception):
    """Something was refused, and nothing was changed."""


class IllegalAnswer(StarhexError, ValueError):
    """The answer is not one that the open question allows."""


class UnknownName(StarhexError, LookupError):
    """A name matches nothing, or more than one thing."""


class Problem(Struct, frozen=True):
    where: str
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message}"


class BadFile(StarhexError, ValueError):
    """A save, pack or scenario cannot be read or fails its checks."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def no_such(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and what may have been meant."""
    names = sorted(set(known))
    if near := get_close_matches(name.casefold(), names, n=1):
        return f"There is no {what} {name!r}. Did you mean {near[0]!r}?"
    listing = f" Choose from: {', '.join(names)}." if 0 < len(names) <= 12 else ""
    return f"There is no {what} {name!r}.{listing}"
