"""The entries of the loaded packs, found by id or by printed name."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from starhex._core.errors import UnknownName, no_such

T = TypeVar("T")


class Entry(Struct, Generic[T], frozen=True):
    id: str
    name: str
    pack: str  # the one that first gave its id, whichever have changed it since
    value: T


class Catalogue:
    """One game's entries by type. A later entry replaces an earlier one with its id."""

    def __init__(self, entries: Iterable[Entry[Any]] = ()) -> None:
        self._shelves: dict[type, dict[str, Entry[Any]]] = {}
        for entry in entries:
            self._shelves.setdefault(type(entry.value), {})[entry.id] = entry

    def entries(self) -> list[Entry[Any]]:
        return [entry for shelf in self._shelves.values() for entry in shelf.values()]

    def all(self, kind: type[T]) -> list[Entry[T]]:
        return list(self._shelves.get(kind, {}).values())


def find(what: str, name: str, entries: Iterable[Entry[T]], prefer: Sequence[str] = ()) -> Entry[T]:
    """The entry with this id or printed name, in any letter case. `prefer` lists the packs to
    look in first."""
    entries = list(entries)
    wanted = " ".join(name.casefold().split())
    searches = [*([entry for entry in entries if entry.pack == pack] for pack in prefer), entries]
    for among in searches:
        found = [entry for entry in among if entry.id == wanted]
        found = found or [entry for entry in among if entry.name.casefold() == wanted]
        if len(found) > 1:
            meanings = ", ".join(f"{entry.id} ({entry.pack})" for entry in found)
            raise UnknownName(f"The {what} {name!r} could be any of: {meanings}.")
        if found:
            return found[0]
    raise UnknownName(no_such(what, name, (entry.id for entry in entries)))


def by_name(what: str, numbers: dict[str, int], entries: Sequence[Entry[T]]) -> dict[str, int]:
    """A table that names entries in either way, keyed by their printed names."""
    return {find(what, name, entries).name: number for name, number in numbers.items()}
