"""Makes whole entries of drafts. A draft's keys are laid over the entry that it starts from: the
one that `based_on` names, or else the one that has its id, unless it says `replace = true`."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Annotated, Any

from msgspec import Meta, Struct

from starhex._content.folders import SHIPPED
from starhex._content.misplacing import advised, among_the_numbers
from starhex._content.packs import SCENARIOS, Draft, Key, shelves_of
from starhex._content.salvage import fitted, salvaged
from starhex._content.tables import Place
from starhex._core.catalogue import Entry, find
from starhex._core.errors import BadFile, Problem, UnknownName, no_such, suggestion
from starhex._core.scenario import Name
from starhex._core.shapes import Fault, Table, faults, keys_of, laid_over
from starhex._core.survey import Breach, Survey

LONGEST_CHAIN = 20


class Start(Struct, frozen=True):
    """The keys that any entry may have, and that none inherits."""

    based_on: Name | None = None
    replace: bool = False
    without: Annotated[tuple[Name, ...], Meta(max_length=40)] = ()
    allowed: Annotated[tuple[Name, ...], Meta(max_length=40)] = ()  # rules that a referee waives


def less_start(table: Table) -> Table:
    return {key: value for key, value in table.items() if key not in keys_of(Start)}


class Shelved(Struct, frozen=True):
    entry: Entry[Any]
    table: Table  # the whole of it
    place: Place  # of the draft that last changed it
    guessed: bool = False  # it is only a salvage of what was written
    allowed: tuple[str, ...] = ()
    inherited: Table = {}  # the whole of the entry that it starts from

    @property
    def names(self) -> set[str]:
        """What another entry may call it, in small letters."""
        return {self.entry.id, self.entry.name.casefold()}

    @property
    def is_own(self) -> bool:
        """The user made it, or has changed it."""
        return SHIPPED not in self.place.document.path.parents

    def outlawed(self, survey: Survey) -> list[Problem]:
        """The breaches that no referee has allowed, each at its place in the file."""
        standing = (breach for breach in survey.breaches if not self.allows(breach))
        return [self.place.problem(breach.message, breach.route) for breach in standing]

    def allows(self, breach: Breach) -> bool:
        return breach.rule in (rule.upper() for rule in self.allowed)


class Amender:
    def __init__(
        self, game: str, pack: str, drafts: Mapping[Key, Draft], stock: Mapping[Key, Shelved]
    ) -> None:
        """`stock` holds the entries of the packs before this one."""
        self.problems: list[Problem] = []
        self._game, self._pack, self._drafts, self._stock = game, pack, drafts, stock
        self._done: dict[Key, Shelved | None] = {}
        self._chain: list[Key] = []
        self.entries = {key: shelved for key in drafts if (shelved := self._whole(key))}

    def _whole(self, key: Key) -> Shelved | None:
        if key not in self._done:
            self._chain.append(key)
            try:
                self._done[key] = self._make(key, self._drafts[key])
            except BadFile as error:
                self.problems += error.problems
                self._done[key] = None
            self._chain.pop()
        return self._done[key]

    def _make(self, key: Key, draft: Draft) -> Shelved | None:
        (shelf, entry_id), place = key, draft.place
        if (start := fitted(draft.table, Start)) is None:
            raise BadFile(*place.faults(faults(draft.table, Start)))
        base = self._base(key, start, place)
        own = less_start(draft.table)
        table = laid_over(self._less(base.table if base else {}, start, place), own)
        if shelf == SCENARIOS:
            if (table.get("game") or self._game) != self._game:
                self._note(place, f"This pack's game is {self._game!r}.", "game")
            table["game"] = self._game
        if base and base.entry.id != entry_id and "name" not in own:
            self._note(place, "An entry that is based on another needs a name of its own.")
        kind = shelves_of(self._game)[shelf]
        found = [advised(fault, table, kind, keys_of(Start)) for fault in faults(table, kind)]
        found += among_the_numbers(table, kind, keys_of(Start))
        if base is None and any(f.missing and f.route == ("name",) for f in found):
            self._seems_a_change(key, place, found)
        self.problems += place.faults(fault for fault in found if fault.route)
        self.problems += [place.about(fault.message, table) for fault in found if not fault.route]
        table = salvaged(table, found) if found else table
        if (value := fitted(table, kind) or fitted(_salvaged_again(table, kind), kind)) is None:
            return None
        name = getattr(value, "name", entry_id)
        if not name.strip():
            self._note(place, "It needs a name.", "name")
        home = self._stock[key].entry.pack if key in self._stock else self._pack
        guessed = any(not f.meant for f in found) or bool(place.document.skipped)
        guessed = guessed or bool(base and base.guessed)
        entry, inherited = Entry(entry_id, name, home, value), base.table if base else {}
        return Shelved(entry, table, place, guessed, start.allowed, inherited)

    def _note(self, place: Place, message: str, *route: str | int) -> None:
        self.problems.append(place.problem(message, route))

    def _base(self, key: Key, start: Start, place: Place) -> Shelved | None:
        if start.based_on is None:
            return None if start.replace else self._stock.get(key)
        shelf, at = key[0], ("based_on",)
        if start.based_on == key[1] and key not in self._stock:
            raise BadFile(place.problem("An entry cannot be based on itself.", at))
        names = {k: str(draft.table.get("name", "")) for k, draft in self._drafts.items()}
        names = {k: s.entry.name for k, s in self._stock.items()} | {
            k: name for k, name in names.items() if k != key and (name or k not in self._stock)
        }
        others = (Entry(k[1], name, self._pack, k) for k, name in names.items() if k[0] == shelf)
        try:
            found = find("entry", start.based_on, others).value
        except UnknownName as error:
            raise BadFile(place.problem(str(error), at)) from None
        if found == key or found not in self._drafts:
            return self._stock[found]
        if found in self._chain:
            raise BadFile(place.problem(f"{found[1]!r} is itself based on this entry.", at))
        if len(self._chain) > LONGEST_CHAIN:
            message = f"At most {LONGEST_CHAIN} entries may be based one on the next."
            raise BadFile(place.problem(message, at))
        if (base := self._whole(found)) is None:
            raise BadFile  # the base has had its say
        return base

    def _less(self, table: Table, start: Start, place: Place) -> Table:
        table = deepcopy(table)
        for index, dotted in enumerate(start.without):
            *way, last = dotted.split(".")
            holder: Any = table
            for step in way:
                holder = holder[step] if isinstance(holder.get(step), dict) else {}
            if holder.pop(last, None) is None:
                self._note(place, no_such("inherited key", last, holder), "without", index)
        return table

    def _seems_a_change(self, key: Key, place: Place, found: list[Fault]) -> None:
        """With no name and more missing besides, it is likelier that its id is misspelt."""
        missing = [fault for fault in found if fault.missing and len(fault.route) == 1]
        ids = [entry_id for shelf, entry_id in self._stock if shelf == key[0]]
        if len(missing) < 2 or key in self._stock or not self._pack or place.document.skipped:
            return
        needs = ", ".join(str(fault.route[0]) for fault in missing)
        message = f"There is no {key[1]!r} among the {key[0]} to change.{suggestion(key[1], ids)}"
        others = place.faults(fault for fault in found if fault not in missing)
        raise BadFile(place.problem(f"{message} A new entry needs: {needs}."), *others)


def _salvaged_again(table: Table, kind: type[Struct]) -> Table:
    """A respelt key may bring a value that does not suit it."""
    return salvaged(table, faults(table, kind))
