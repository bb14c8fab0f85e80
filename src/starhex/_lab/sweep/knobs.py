"""The numbers of the packs, and of a scenario, each by a path such as `salamander.dv`."""

import re
from typing import Any, NamedTuple

from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError, UnknownName, no_such
from starhex._core.shapes import converted, plain
from starhex._games import game_of
from starhex._lab.setups import Setup

ITSELF = "scenario"
Value = bool | int | float | str


class Knob(NamedTuple):
    entry: Entry[Any] | None  # None for the scenario
    keys: tuple[str, ...]

    @classmethod
    def at(cls, path: str, setup: Setup) -> "Knob":
        """The shelf comes first, but only where an id is on two."""
        first, *rest = (step.strip() for step in path.casefold().split("."))
        entries = list(setup.entries())
        if first == ITSELF:
            entry = None
        elif len(rest) > 1 and (shelved := [e for shelf, e in entries if shelf == first]):
            entry = find("entry", rest.pop(0), shelved)
        elif len(shelves := [shelf for shelf, e in entries if e.id == first]) > 1:
            meanings = " or ".join(f"{shelf}.{path}" for shelf in shelves)
            raise UnknownName(f"{first!r} is on more than one shelf. Write {meanings}.")
        else:
            entry = find("entry", first, (entry for _, entry in entries))
        if not rest or not all(rest):
            raise StarhexError("Name an entry and one of its keys, such as salamander.dv.")
        return cls(entry, tuple(rest))

    def value(self, setup: Setup) -> Value | None:
        holder, key = self._reach(plain(self._whole(setup)))
        value = holder[key] if isinstance(holder, list) else holder.get(key)
        return value if isinstance(value, Value) else None

    def turned(self, setup: Setup, value: Value) -> Setup:
        """Raises StarhexError if a pack could not have that value."""
        whole = self._whole(setup)
        holder, key = self._reach(table := plain(whole))
        holder[key] = value
        changed = converted(table, type(whole), self.entry.name if self.entry else ITSELF)
        if self.entry is None:
            return setup._replace(scenario=changed)
        entry = structs.replace(self.entry, value=changed)
        catalogue = Catalogue([*setup.catalogue.entries(), entry])
        if faults := game_of(setup.scenario).check(entry, catalogue):
            raise StarhexError("\n".join(faults))
        return setup._replace(catalogue=catalogue)

    def _whole(self, setup: Setup) -> Any:
        if (entry := self.entry) is None:
            return setup.scenario
        return next(e.value for e in setup.catalogue.all(type(entry.value)) if e.id == entry.id)

    def _reach(self, table: dict[str, Any]) -> tuple[Any, Any]:
        """The table or list that holds the number, and its key there."""
        holder: Any = table
        for step in self.keys[:-1]:
            key = _key(holder, step)
            # An optional rule that is merely switched on has no table until it is given a number.
            if isinstance(holder, dict) and isinstance(holder.get(key), bool | None):
                holder[key] = {}
            if not isinstance(holder := holder[key], dict | list):
                raise StarhexError(f"{step!r} is one value, with no keys of its own.")
        return holder, _key(holder, self.keys[-1])


def _key(holder: dict[str, Any] | list[Any], step: str) -> Any:
    """People count from 1, and may call a side by its id."""
    if isinstance(holder, dict):
        return next((key for key in holder if key.casefold() == step), step)
    names = {str(index + 1): index for index in range(len(holder))}
    names |= {e["id"]: n for n, e in enumerate(holder) if isinstance(e, dict) and "id" in e}
    if step not in names:
        raise UnknownName(no_such("place in that list", step, names))
    return names[step]


def values_in(text: str, most: int) -> list[Value]:
    """Reads `1,2,5`, `10..14`, `0..100:25` or `Low,High`."""
    found: list[Value] = []
    typed = text.translate(_AS_TYPED).replace(";", ",")
    for part in filter(None, map(str.strip, typed.split(","))):
        if run := _RUN.fullmatch(part):
            first, last, step = int(run[1]), int(run[2]), int(run[3] or 1) or 1
            values = range(min(first, last), max(first, last) + 1, step)
            found += values[: most + 1]
        else:
            found.append(_value(part))
    if not found:
        raise StarhexError("Give its values after =, such as =10..14 or =1,2,5.")
    if len(found := list(dict.fromkeys(found))) > most:
        raise StarhexError(f"A sweep takes at most {most} variants.")
    return found


_AS_TYPED = str.maketrans(
    {"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{HORIZONTAL ELLIPSIS}": ".."}
)
_WHOLE = r"[-+]?\d{1,9}"
_RUN = re.compile(rf"({_WHOLE}) *(?:\.\.+|-|to) *({_WHOLE})(?: *(?::|by|step) *(\d{{1,9}}))?")


def _value(word: str) -> Value:
    if re.fullmatch(_WHOLE, word):
        return int(word)
    if re.fullmatch(rf"{_WHOLE}\.\d{{1,9}}", word):
        return float(word)
    return {"true": True, "on": True, "false": False, "off": False}.get(word.casefold(), word)
