"""How one design differs from another, in lines that a referee can read."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from starhex._campaigns.messages import Alteration
from starhex._core.shapes import Table
from starhex._shipyard import Bench, guilds
from starhex._shipyard.hints import NO_HINT, worded

_DRAWN = "art"  # its outlines mean nothing as text


def alterations(before: Table, after: Table, bench: Bench) -> list[Alteration]:
    """The bench has the words for its game's keys and entries."""
    entries = *bench.catalogue.entries(), *bench.game.listing("weapons", bench.catalogue)
    names = {entry.id: entry.name for entry in entries}
    hints = guilds.hints(bench.game.id).get(bench.game.shelves[bench.work.shelf], {})

    def titled(key: str) -> str:
        return hints.get(key, NO_HINT).label or worded(key)

    def said(value: Any) -> str:
        if isinstance(value, dict):
            return described(value)
        if isinstance(value, list):
            return " / ".join(map(said, value))
        return "" if value is None else names.get(str(value), str(value))

    def described(part: Table) -> str:
        """One that begins with an entry is called by it: "Oversized Weapon (weapons: Turret)"."""
        facts = [f"{worded(key).lower()}: {said(each)}" for key, each in part.items()]
        if name := names.get(str(next(iter(part.values()), ""))):
            return f"{name} ({', '.join(facts[1:])})" if facts[1:] else name
        return ", ".join(facts)

    def counted(items: Counter[str]) -> str:
        return "\n".join(item if n == 1 else f"{item} (x{n})" for item, n in items.items())

    def compared(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[Alteration]:
        what, kinds = ": ".join(map(titled, path)), {type(each) for each in (old, new) if each}
        if old == new:
            return
        if path == (_DRAWN,):
            yield Alteration("Looks", "", "A new outline" if new else "The usual outline")
        elif kinds == {dict} and not old and all(isinstance(n, int) for n in new.values()):
            yield Alteration(what, "", ", ".join(f"{worded(key)} {n}" for key, n in new.items()))
        elif kinds == {dict}:
            old, new = old or {}, new or {}
            for key in new | old:
                yield from compared(old.get(key), new.get(key), (*path, key))
        elif kinds == {list}:
            had, has = (Counter(map(said, each or [])) for each in (old, new))
            if had == has:  # where the order counts, as a gunboat's DR does, that is a change
                yield Alteration(what, said(old), said(new))
            else:
                yield Alteration(what, counted(had - has), counted(has - had))
        elif {} in (old, new) and None in (old, new):
            yield Alteration(what, *("" if each is None else "Listed" for each in (old, new)))
        elif said(old) != said(new):
            yield Alteration(what, said(old), said(new))

    return list(compared(before, after, ()))
