"""The errors that a user can cause. Each message names the place and the cause."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from msgspec import Struct

MOST_PROBLEMS = 100  # in one list of them
_MOST_CHOICES = 12


class StarhexError(Exception):
    """Something was refused, and nothing was changed."""


class IllegalAnswer(StarhexError, ValueError):
    """The answer is not one that the open question allows."""


class UnknownName(StarhexError, LookupError):
    """A name matches nothing, or more than one thing."""


class Problem(Struct, frozen=True):
    where: str
    message: str
    route: tuple[str | int, ...] = ()  # the keys that lead to it, within an entry

    @property
    def rule(self) -> str | None:
        """The rule that the message cites, in brackets at its end."""
        cited = re.search(r"\(([A-Z][A-Z0-9]*-\d+[a-z]?)\)\.$", self.message)
        return cited[1] if cited else None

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
    return f"There is no {what} {name[:100]!r}.{suggestion(name, known)}"


def unknown_in(message: str) -> str | None:
    """The name that a message of `no_such` is about."""
    found = re.search(r"""There is no [\w ]+ (['"])(.*?)\1\.""", message)
    return found[2] if found else None


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence to follow a complaint, or nothing if no name is near and there are many."""
    names = sorted(set(known), key=lambda each: each.zfill(9) if each.isdecimal() else each)
    if near := nearest(name, names):
        return f" Did you mean {near!r}?"
    if len(names) > _MOST_CHOICES:  # it may be one of them, cut short
        names = [each for each in names if name.casefold() in each.casefold()]
        return f" Did you mean {min(names, key=len)!r}?" if names and len(name) > 2 else ""
    return f" Choose from: {', '.join(names)}." if names else ""


def nearest(name: str, known: Iterable[str]) -> str | None:
    folded = {each.casefold(): each for each in known}
    near = get_close_matches(name[:100].casefold(), folded, n=1)
    return folded[near[0]] if near else None


@contextmanager
def blaming(what: str) -> Iterator[None]:
    """Say which part of a call was at fault. It is then no fault of any file."""
    try:
        yield
    except StarhexError as error:
        raise StarhexError(f"{what}: {error}") from None
