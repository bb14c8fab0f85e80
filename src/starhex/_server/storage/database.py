"""The one SQLite connection, its schema, and its failures in words."""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from starhex._core.errors import BadFile, Problem

FILE_NAME = "battles.sqlite3"
LONG_AGO = "1970-01-01T00:00:00+00:00"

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
    """
    ALTER TABLE battles ADD COLUMN party BLOB NOT NULL DEFAULT x'7b7d';  -- {}
    CREATE TABLE campaigns (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        listing BLOB NOT NULL,
        save BLOB NOT NULL
    );
    CREATE TABLE tickets (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        place TEXT NOT NULL,
        at TEXT NOT NULL,
        is_referee INTEGER NOT NULL,
        key TEXT NOT NULL UNIQUE
    );
    CREATE TABLE chat (battle TEXT NOT NULL, channel TEXT NOT NULL, line BLOB NOT NULL);
    CREATE INDEX chat_by_battle ON chat (battle);
    CREATE TRIGGER battle_deleted AFTER DELETE ON battles BEGIN
        DELETE FROM tickets WHERE place = 'battle' AND at = old.id;
        DELETE FROM chat WHERE battle = old.id;
    END;
    CREATE TRIGGER campaign_deleted AFTER DELETE ON campaigns BEGIN
        DELETE FROM tickets WHERE place = 'campaign' AND at = old.id;
    END;
    CREATE TRIGGER tabletop_deleted AFTER DELETE ON tabletops BEGIN
        DELETE FROM tickets WHERE place = 'table' AND at = old.id;
    END;
    """,
]


class StorageError(BadFile):
    """The database cannot be read or written."""


@contextmanager
def unless_damaged() -> Iterator[None]:
    """One bad row must not lock the others. A failing disk is another matter."""
    try:
        yield
    except StorageError:
        raise
    except BadFile:
        pass


class Database:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = threading.RLock()
        with self._alone("opened"):
            folder.mkdir(0o700, parents=True, exist_ok=True)  # it will hold every link
            self._path.touch(0o600)  # it holds every link; SQLite's own files follow its mode
            self._db = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._alone("read"):
            yield self._db

    @contextmanager
    def writing_once(self) -> Iterator[sqlite3.Connection]:
        """For a single statement, which is its own transaction unless it is within another."""
        with self._alone("written"):
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All that is written within the outermost of these is kept, or none of it."""
        with self._alone("written"):
            if self._db.in_transaction:
                yield self._db
                return
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield self._db

    def error(self, message: str, where: object = FILE_NAME) -> StorageError:
        """Guests may read it, so the folder is named only when the server cannot start."""
        return StorageError(Problem(str(where), message))

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(SCHEMA):
            message = (
                f"This database is from a newer Starhex: it is version {version},"
                f" and this one reads up to version {len(SCHEMA)}. Update Starhex to use it."
            )
            raise self.error(message, self._path)
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        for number, script in enumerate(SCHEMA[version:], version + 1):
            self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
        self._db.execute("SELECT id, revision, listing FROM battles").fetchall()  # is it sound?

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
            raise self.error(message, self._path if done == "opened" else FILE_NAME) from error


def new_id() -> str:
    return secrets.token_hex(6)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
