"""Battles and real tables in SQLite, a whole save to a row. A write returns once it is on disk."""

import secrets
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from msgspec import DecodeError, Struct, json

from starhex._core.errors import BadFile, Problem, UnknownName
from starhex._core.match import Match
from starhex._saves import as_damage, dumps
from starhex._server.messages import Listed

FILE_NAME = "battles.sqlite3"

# Each script takes the database from one `user_version` to the next.
SCHEMA = [
    """
    CREATE TABLE battles (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        listing BLOB NOT NULL,
        save BLOB NOT NULL
    );
    """,
    """
    CREATE TABLE tabletops (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        listing BLOB NOT NULL,
        save BLOB NOT NULL
    );
    """,
]

Connect = Callable[[str], AbstractContextManager[sqlite3.Connection]]


class StorageError(BadFile):
    """The database cannot be read or written."""


class NoSuchBattle(UnknownName):
    def __init__(self, what: str = "battle") -> None:
        super().__init__(f"There is no such {what}. It may have been deleted.")


class Stored(Struct, frozen=True):
    save: bytes
    revision: int  # counts the writes, so that two servers cannot overwrite each other


class Rows:
    """One SQL table of saves, each with a short listing. `what` is the players' word for one."""

    def __init__(self, name: str, what: str, connection: Connect) -> None:
        self._name = name
        self._what = what
        self._connection = connection

    def listings(self) -> list[tuple[str, bytes]]:
        with self._connection("read") as db:
            return db.execute(f"SELECT id, listing FROM {self._name}").fetchall()

    def read(self, row_id: str) -> Stored:
        with self._connection("read") as db:
            query = f"SELECT save, revision FROM {self._name} WHERE id = ?"
            row = db.execute(query, (row_id,)).fetchone()
        if row is None:
            raise NoSuchBattle(self._what)
        with as_damage(f"{self._what.capitalize()} {row_id}"):
            return Stored(zlib.decompress(row[0]), row[1])

    def add(self, row_id: str, listing: bytes, save: bytes) -> None:
        values = row_id, listing, zlib.compress(save, level=1)
        with self._connection("written") as db:
            db.execute(f"INSERT INTO {self._name} VALUES (?, 0, ?, ?)", values)

    def update(self, row_id: str, revision: int, listing: bytes, save: bytes) -> bool:
        """False, with nothing changed, if the row is no longer at that revision."""
        values = listing, zlib.compress(save, level=1), row_id, revision
        query = (
            f"UPDATE {self._name} SET listing = ?, save = ?, revision = revision + 1"
            " WHERE id = ? AND revision = ?"
        )
        with self._connection("written") as db:
            return db.execute(query, values).rowcount > 0

    def delete(self, row_id: str) -> None:
        with self._connection("written") as db:
            deleted = db.execute(f"DELETE FROM {self._name} WHERE id = ?", (row_id,)).rowcount
        if not deleted:
            raise NoSuchBattle(self._what)


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / FILE_NAME
        self._lock = threading.Lock()
        self._battles = Rows("battles", "battle", self._connection)
        self.tabletops = Rows("tabletops", "table", self._connection)
        with self._alone("opened"):
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def listing(self) -> list[Listed]:
        """The latest first."""
        rows = (_listed(*row) for row in self._battles.listings())
        return sorted(rows, key=lambda row: row.updated, reverse=True)

    def read(self, battle_id: str) -> Stored:
        return self._battles.read(battle_id)

    def add(self, match: Match, players: Mapping[str, str]) -> str:
        battle_id = new_id()
        self._battles.add(battle_id, *_columns(battle_id, match, players))
        return battle_id

    def update(
        self, battle_id: str, revision: int, match: Match, players: Mapping[str, str]
    ) -> int:
        """Replace the revision that was read, and give the new one."""
        if not self._battles.update(battle_id, revision, *_columns(battle_id, match, players)):
            raise self._error("Another Starhex has changed this battle, so that was not done.")
        return revision + 1

    def delete(self, battle_id: str) -> None:
        self._battles.delete(battle_id)

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(SCHEMA):
            raise self._error(
                f"This database is from a newer Starhex: it is version {version},"
                f" and this one reads up to version {len(SCHEMA)}. Update Starhex to use it."
            )
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        for number, script in enumerate(SCHEMA[version:], version + 1):
            self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
        self._db.execute("SELECT id, revision, listing FROM battles").fetchall()  # is it sound?

    @contextmanager
    def _connection(self, done: str) -> Iterator[sqlite3.Connection]:
        with self._alone(done):
            yield self._db

    @contextmanager
    def _alone(self, done: str) -> Iterator[None]:
        """Take the one connection, and put any failure into words."""
        try:
            with self._lock:
                yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            message = f"The database of battles cannot be {done}: {cause}."
            if type(error) is sqlite3.DatabaseError:  # its subclasses are for other troubles
                message += " It is damaged: move it aside, or choose another folder with --data."
            raise self._error(message) from error

    def _error(self, message: str) -> StorageError:
        return StorageError(Problem(str(self._path), message))


def new_id() -> str:
    return secrets.token_hex(6)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def _columns(battle_id: str, match: Match, players: Mapping[str, str]) -> tuple[bytes, bytes]:
    listed = Listed(
        id=battle_id,
        name=match.kit.scenario.name,
        turn=match.state.position.turn,
        players={side: players[side] for side in match.playable_sides},
        outcome=match.outcome,
        updated=now(),
        turn_name=match.game.turn_name,
    )
    return json.encode(listed), dumps(match, players)


def _listed(battle_id: str, listing: bytes) -> Listed:
    try:
        return json.decode(listing, type=Listed)
    except (DecodeError, TypeError, UnicodeError):
        # One bad row must not take the home page down, and its save may yet be sound.
        return Listed(battle_id, "A damaged battle", 0, {}, None, "1970-01-01T00:00:00+00:00")
