"""Makes entries of rows, gives each its place among those that there are, and vets them."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from starhex._content import Library
from starhex._content.amending import Shelved
from starhex._core.catalogue import Catalogue, Entry
from starhex._core.shapes import Table, faults, keys_of
from starhex._games import GAMES
from starhex._shipyard import Work, Workshop
from starhex._spreadsheets.columns import plain
from starhex._spreadsheets.kinds import Kind, Row
from starhex._spreadsheets.report import Report


class Destination(Struct, frozen=True):
    workshop: Workshop
    packs: Library
    file: Path | None = None  # in place of the user's own pack


class Arrival(Struct, frozen=True):
    """An entry as the table would have it."""

    row: Row
    entry: Entry[Any]
    table: Table
    old: Shelved | None  # whose place it takes


class Admission:
    """A row takes the place of the entry whose Id it has, or else of the one with its name at the
    destination. Any other is a new entry, so a name alone never changes a shipped one."""

    def __init__(self, kind: Kind, rows: list[Row], to: Destination, report: Report) -> None:
        self._kind, self._to, self._report = kind, to, report
        self._game, self._pack = GAMES[kind.game], f"my-{kind.game}"
        stock = to.packs.stock(kind.game)
        self._stock = {key[1]: each for key, each in stock.items() if key[0] == kind.shelf}
        self._by_name = {plain(s.entry.name): s for s in self._stock.values() if self._is_there(s)}
        self.arrivals: list[Arrival] = []
        for row in self._without_repeats(rows):
            self._admit(row)
        before = to.packs.catalogue(kind.game).entries()
        self.catalogue = Catalogue([*before, *(each.entry for each in self.arrivals)])
        self.arrivals = [each for each in self.arrivals if self._is_sound(each)]
        self._compare_ids()
        self._compare_names()
        self._check_the_rest()

    def _is_there(self, shelved: Shelved) -> bool:
        if self._to.file:
            return shelved.place.document.path.resolve() == self._to.file.resolve()
        return shelved.entry.pack == self._pack

    def _replaced(self, row: Row) -> Shelved | None:
        return self._stock.get(row.id) or self._by_name.get(plain(row.name))

    def _without_repeats(self, rows: list[Row]) -> list[Row]:
        kept: dict[str, Row] = {}
        for row in rows:
            old = self._replaced(row)
            first = kept.setdefault(old.entry.id if old else f" {plain(row.name)}", row)
            if first is row:
                continue
            if row.id and row.id == first.id:
                message = f"The Id {row.id} is also at {first.where}. Clear the Id of a new one."
                self._report.refuse(row.where, message)
            else:
                message = f"The name {row.name} is also at {first.where}. Rename one."
                self._report.refuse(row.where, message)
        return list(kept.values())

    def _admit(self, row: Row) -> None:
        kind, table = self._kind, row.table
        if old := self._replaced(row):
            spoken = {*row.places, *kind.told}
            kept = {key: value for key, value in old.table.items() if key not in spoken}
            said = {k: v for k, v in table.items() if k not in row.assumed or k not in kept}
            table = kind.revised(old.table, kept | said)
        table = _tidied(table, kind.struct)
        if found := faults(table, kind.struct):
            for fault in found:
                key = str(fault.route[0]) if fault.route else ""
                self._report.refuse(row.places.get(key, row.where), fault.message)
            return
        value = msgspec.convert(table, kind.struct, str_keys=True)
        if old:
            entry = structs.replace(old.entry, name=row.name, value=value)
            table |= {"allowed": list(old.allowed)} if old.allowed else {}
        else:
            work, ids = Work(kind.game, kind.shelf, table), [a.entry.id for a in self.arrivals]
            entry_id = self._to.workshop.free_id(self._to.packs, work, row.name, ids)
            entry = Entry(entry_id, row.name, self._pack, value)
        self.arrivals.append(Arrival(row, entry, table, old))

    def _is_sound(self, arrival: Arrival) -> bool:
        entry, where = arrival.entry, arrival.row.where
        complaints = self._game.check(entry, self.catalogue)
        for complaint in complaints:
            self._report.refuse(f"{where} ({entry.name})", complaint)
        for breach in () if complaints else self._game.survey(entry, self.catalogue).breaches:
            if not (arrival.old and arrival.old.allows(breach)):
                self._report.warn(where, f"{entry.name} is illegal. {breach.message}")
        return not complaints

    def _compare_ids(self) -> None:
        """A gun named "Laser 2" would have the id of two lasers."""
        owners: dict[str, Arrival] = {}
        for each in self.arrivals:
            for part, _ in self._kind.parts(each.entry):
                if (other := owners.setdefault(part, each)) is not each:
                    message = f"It would share the id {part} with {other.entry.name}. Rename one."
                    self._report.refuse(each.row.where, message)

    def _compare_names(self) -> None:
        shipped = (each for each in self._stock.values() if self._to.packs.is_shipped(each))
        names = {plain(each.entry.name) for each in shipped}
        if twins := [a.row for a in self.arrivals if not a.old and plain(a.row.name) in names]:
            which = twins[0].name + (f" and {len(twins) - 1} more" if twins[1:] else "")
            message = f"Starhex has its own {which}. Those stay as they are, beside yours."
            self._report.warn(twins[0].where, message)

    def _check_the_rest(self) -> None:
        """A ship may carry a linked mount that the table no longer has."""
        changed = [each.row for each in self.arrivals if each.old]
        for entry in self.catalogue.entries() if changed and not self._report.problems else ():
            for complaint in self._game.check(entry, self.catalogue):
                where = changed[0].where.rpartition(", ")[0]
                self._report.refuse(where, f"This would break {entry.name}. {complaint}")


def _tidied(table: Table, struct: type[Struct]) -> Table:
    """In the usual order of keys, and without those that say what would be assumed."""
    usual = {key: field.default for key, field in keys_of(struct).items()}
    said = {key: table[key] for key in (*usual, *table) if key in table}
    return {key: value for key, value in said.items() if value not in ([], usual.get(key))}
