"""Finds every faulty part of an entry, though a game's check stops at the first that it meets.

The entry is stripped to what it cannot do without. Its parts then go back one by one, and any
that brings a complaint with it is at fault.
"""

from collections.abc import Callable
from typing import Any

from starhex._core.shapes import Route, Table, parts_of

MOST_PARTS = 60  # a longer list or table is judged as a whole

# What is wrong with a table, or None if it has not even the right shape.
Judge = Callable[[Table], list[str] | None]


def isolated(table: Table, judge: Judge) -> list[tuple[Route, str]]:
    search = _Search(table, judge)
    search.put_back((), table)
    return search.complaints()


class _Search:
    def __init__(self, table: Table, judge: Judge) -> None:
        self._table, self._judge = table, judge
        self._out: set[Route] = set()
        self._suspects: list[Route] = []

    def _verdict(self, out: set[Route]) -> list[str] | None:
        return self._judge(_less(self._table, (), out))

    def put_back(self, route: Route, value: object) -> None:
        """Restore as much of this part as draws no complaint."""
        out = self._out - {route}
        if self._verdict(out) == []:
            self._out = out
            return
        if stripped := self._strip(route, value, out):
            out |= {at for at, _ in stripped}
            if self._verdict(out) == []:
                self._out = out
                for at, part in stripped:
                    self.put_back(at, part)
                return
        self._suspects.append(route)

    def _strip(self, route: Route, value: object, out: set[Route]) -> list[tuple[Route, object]]:
        """The parts within a part that its shape can do without. A list's items stay whole."""
        parts, spared = parts_of(value), list[tuple[Route, object]]()
        if len(parts) > MOST_PARTS or any(isinstance(step, int) for step in route):
            return []
        for step, part in parts:
            if self._verdict(out | {at for at, _ in spared} | {(*route, step)}) is not None:
                spared.append(((*route, step), part))
        return spared

    def complaints(self) -> list[tuple[Route, str]]:
        """A suspect is tried again, since it may only have wanted a part that came after it."""
        found = []
        for route in self._suspects:
            if (messages := self._verdict(self._out - {route})) == []:
                self._out -= {route}
            found += [(route, message) for message in messages or ()]
        return found


def _less(value: Any, route: Route, out: set[Route]) -> Any:
    kept = {
        step: _less(part, (*route, step), out)
        for step, part in parts_of(value)
        if (*route, step) not in out
    }
    if isinstance(value, dict):
        return kept
    return list(kept.values()) if isinstance(value, list) else value
