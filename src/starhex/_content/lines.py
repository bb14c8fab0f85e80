"""The line on which each key and list item of a valid TOML text begins. tomllib keeps none."""

import re
import tomllib
from collections import deque

from starhex._core.shapes import Route

_TOKEN = re.compile(
    r"""
    \#.*
    | "{3} (?: \\[\s\S] | [^\\] )*? "{3,5}
    | '{3} [\s\S]*? '{3,5}
    | " (?: \\. | [^"\\] )* "
    | ' [^']* '
    | [][{}=,\n]
    | [^][{}=,\#"'\s]+
    """,
    re.VERBOSE,
)


def lines_of(text: str) -> dict[Route, int]:
    return _Scanner(text).lines


class _Scanner:
    def __init__(self, text: str) -> None:
        self.lines: dict[Route, int] = {}
        self._line = 1
        self._tokens = deque[str](t for t in _TOKEN.findall(f"{text}\n") if not t.startswith("#"))
        self._latest: dict[Route, int] = {}  # the last index of each [[list]]
        table: Route = ()
        while self._skip("\n"):
            if self._tokens[0] == "[":
                table = self._heading()
            else:
                self._pair(table)

    def _take(self) -> str:
        token = self._tokens.popleft()
        self._line += token.count("\n")
        return token

    def _skip(self, *tokens: str) -> bool:
        """Whether anything follows them."""
        while self._tokens and self._tokens[0] in tokens:
            self._take()
        return bool(self._tokens)

    def _until(self, *ends: str) -> str:
        taken = []
        while self._tokens[0] not in ends:
            taken.append(self._take())
        return "".join(taken)

    def _key(self, end: str) -> list[str]:
        keys, table = [], tomllib.loads(f"{self._until(end)} = 0")
        while table:
            ((key, table),) = table.items()
            keys.append(key)
        self._skip(end)
        return keys

    def _note(self, route: Route) -> Route:
        self.lines.setdefault(route, self._line)
        return route

    def _heading(self) -> Route:
        adds_an_item = self._tokens[1] == "["
        self._skip("[")
        route: Route = ()
        keys = self._key("]")
        for depth, key in enumerate(keys, 1):
            route = self._note((*route, key))
            if adds_an_item and depth == len(keys):
                self._latest[route] = self._latest.get(route, -1) + 1
            if route in self._latest:
                route = self._note((*route, self._latest[route]))
        return route

    def _pair(self, route: Route) -> None:
        for key in self._key("="):
            route = self._note((*route, key))
        self._value(route)

    def _value(self, route: Route) -> None:
        if (end := {"[": "]", "{": "}"}.get(self._tokens[0])) is None:
            self._until(",", "]", "}", "\n")
            return
        self._take()
        index = 0
        while self._skip(",", "\n") and self._tokens[0] != end:
            if end == "]":
                self._value(self._note((*route, index)))
            else:
                self._pair(route)
            index += 1
        self._take()
