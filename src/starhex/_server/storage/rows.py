"""One SQL table of saves, a whole one to a row, each with a short listing."""

import zlib
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import DecodeError, Struct, json, structs

from starhex._core.errors import UnknownName
from starhex._saves import as_damage
from starhex._server.storage.database import Database

L = TypeVar("L", bound=Struct)  # with an `id`, and the time at which it was `updated`


class NotFound(UnknownName):
    def __init__(self, what: str) -> None:
        super().__init__(f"There is no such {what}. It may have been deleted.")


class Stored(Struct, frozen=True):
    save: bytes
    revision: int  # counts the writes, so that two servers cannot overwrite each other


class Rows:
    """`what` is the players' word for one. `more` are the values of any further columns."""

    def __init__(self, database: Database, name: str, what: str) -> None:
        self._database = database
        self._name = name
        self._what = what

    def __len__(self) -> int:
        with self._database.reading() as db:
            return int(db.execute(f"SELECT count(*) FROM {self._name}").fetchone()[0])

    def listing(self, damaged: L) -> list[L]:
        """The latest first. `damaged` gives their type, and stands for any that cannot be read."""
        with self._database.reading() as db:
            rows = db.execute(f"SELECT id, listing FROM {self._name}").fetchall()
        found = (listed(*row, damaged=damaged) for row in rows)
        return sorted(found, key=attrgetter("updated"), reverse=True)

    def read(self, row_id: str) -> Stored:
        save, revision = self.columns(row_id, "save", "revision")
        with as_damage(f"{self._what.capitalize()} {row_id}"):
            return Stored(zlib.decompress(save), revision)

    def columns(self, row_id: str, *names: str) -> tuple[Any, ...]:
        query = f"SELECT {', '.join(names)} FROM {self._name} WHERE id = ?"
        with self._database.reading() as db:
            row: tuple[Any, ...] | None = db.execute(query, (row_id,)).fetchone()
        if row is None:
            raise NotFound(self._what)
        return row

    def add(self, row_id: str, listing: bytes, save: bytes, **more: bytes) -> None:
        values = {"id": row_id, "revision": 0, "listing": listing, "save": _packed(save), **more}
        marks = ", ".join(f":{name}" for name in values)
        with self._database.writing() as db:
            db.execute(f"INSERT INTO {self._name} ({', '.join(values)}) VALUES ({marks})", values)

    def update(
        self, row_id: str, revision: int, listing: bytes, save: bytes, **more: bytes
    ) -> bool:
        """False, with nothing changed, if the row is no longer at that revision."""
        values = {"revision": revision + 1, "listing": listing, "save": _packed(save), **more}
        changes = ", ".join(f"{name} = ?" for name in values)
        query = f"UPDATE {self._name} SET {changes} WHERE id = ? AND revision = ?"
        with self._database.writing_once() as db:
            return db.execute(query, (*values.values(), row_id, revision)).rowcount > 0

    def delete(self, row_id: str) -> None:
        with self._database.writing() as db:
            deleted = db.execute(f"DELETE FROM {self._name} WHERE id = ?", (row_id,)).rowcount
        if not deleted:
            raise NotFound(self._what)


def listed(row_id: str, listing: bytes, *, damaged: L) -> L:
    try:
        return json.decode(listing, type=type(damaged))
    except (DecodeError, TypeError, UnicodeError):
        # One bad row must not take a whole list down, and its save may yet be sound.
        return structs.replace(damaged, id=row_id)


def _packed(save: bytes) -> bytes:
    return zlib.compress(save, level=1)
