"""What a form needs to know of a key besides its type: its words, and what it may name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from starhex._core.catalogue import Catalogue
from starhex._core.views import Art
from starhex._shipyard.forms import Alternative, Edit


class Named(NamedTuple):
    """Something that a key may hold."""

    id: Any
    name: str
    note: str = ""
    cost: str = ""
    rule: str = ""
    group: str = ""
    art: Art | None = None

    def is_called(self, value: object) -> bool:
        said = " ".join(value.casefold().split()) if isinstance(value, str) else None
        return value == self.id or said in (str(self.id).casefold(), self.name.casefold())

    def offered(self, *edits: Edit, chosen: bool = False, warning: str = "") -> Alternative:
        facts = self.note, self.cost, self.rule, self.group, warning, self.art
        return Alternative(self.name, edits, chosen, *facts)


Names = Callable[[Catalogue], Sequence[Named]]


class Hint(Struct, frozen=True):
    """What the type of a key does not say."""

    label: str = ""
    note: str = ""
    rule: str = ""
    names: Names | None = None  # what its text may be
    parts: tuple[str, ...] = ()  # the labels of a list's items, by place
    forms: tuple[str, ...] = ()  # the labels of a union's members
    item: str = ""  # what one of a list's items is called
    new: Any = None  # what one starts as
    rare: bool = False


Hints = Mapping[type, Mapping[str, Hint]]
NO_HINT = Hint()


def entries_of(kind: type[Struct]) -> Names:
    def names(catalogue: Catalogue) -> list[Named]:
        return [
            Named(e.id, e.name, getattr(e.value, "description", ""), group=e.pack)
            for e in catalogue.all(kind)
        ]

    return names


def words(ids: Iterable[Any]) -> list[Named]:
    return [Named(each, worded(str(each))) for each in ids]


def worded(key: str) -> str:
    spaced = key.replace("_", " ").replace("-", " ")
    return spaced[:1].upper() + spaced[1:]
