"""The difference between two JSON values. Applying it gives the same bytes, key order and all."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from msgspec.json import decode, encode

Route = tuple[str | int, ...]  # the keys and indices that lead from the root to a value
Change = tuple[Route, Any]  # put this value there


@lru_cache(maxsize=32)  # where nothing is secret, every side has the same frames
def between(before: bytes, after: bytes) -> bytes:
    """All three are compact JSON."""
    if before == after:
        return b"[]"
    old, new = decode(before), decode(after)
    changes = list(_unequal(old, new, ()))
    # Python's == is quick, but takes true for 1 and overlooks the order of keys.
    return encode(changes if encode(applied(old, changes)) == after else [((), new)])


def _unequal(old: Any, new: Any, route: Route) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        keys: Iterable[Any] = new
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        keys = range(len(new))
    else:
        yield route, new
        return
    for key in keys:
        if old[key] != new[key]:
            yield from _unequal(old[key], new[key], (*route, key))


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
