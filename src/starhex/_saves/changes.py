"""The difference between two JSON values. Applying it gives the same bytes, key order and all."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.json import encode

Route = tuple[str | int, ...]  # the keys and indices that lead from the root to a value
Change = tuple[Route, Any]  # put this value there


def between(old: Any, new: Any, route: Route = ()) -> Iterator[Change]:
    # Python's == would take true for 1, and overlook the order of keys.
    if encode(old) == encode(new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        keys: Iterable[Any] = new
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        keys = range(len(new))
    else:
        yield route, new
        return
    for key in keys:
        yield from between(old[key], new[key], (*route, key))


def applied(value: Any, changes: Iterable[Change]) -> Any:
    """The value after these changes, which are made in place."""
    root = [value]
    for route, new in changes:
        parent: Any = root
        *way, last = (0, *route)
        for key in way:
            parent = parent[key]
        parent[last] = new
    return root[0]
