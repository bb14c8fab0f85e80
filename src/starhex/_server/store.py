"""Battles in SQLite: one row each, holding the whole save. A write returns once it is on disk."""

import secrets
import sqlite3
import threading
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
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
    """
]


class StorageError(BadFile):
    """The database cannot be read or written."""


class NoSuchBattle(UnknownName):
    def __init__(self) -> None:
        super().__init__("There is no such battle. It may have been deleted.")


class Stored(Struct, frozen=True):
    save: bytes
    revision: int  # counts the writes, so that two servers cannot overwrite each other


class Store:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = threading.Lock()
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
        with self._alone("read"):
            rows = self._db.execute("SELECT id, listing FROM battles").fetchall()
        return sorted((_listed(*row) for row in rows), key=lambda row: row.updated, reverse=True)

    def read(self, battle_id: str) -> Stored:
        with self._alone("read"):
            query = "SELECT save, revision FROM battles WHERE id = ?"
            row = self._db.execute(query, (battle_id,)).fetchone()
        if row is None:
            raise NoSuchBattle
        with as_damage(f"Battle {battle_id}"):
            return Stored(zlib.decompress(row[0]), row[1])

    def add(self, match: Match, players: Mapping[str, str]) -> str:
        battle_id = secrets.token_hex(6)
        columns = _columns(battle_id, match, players)
        with self._alone("written"):
            self._db.execute("INSERT INTO battles VALUES (?, 0, ?, ?)", (battle_id, *columns))
        return battle_id

    def update(
        self, battle_id: str, revision: int, match: Match, players: Mapping[str, str]
    ) -> int:
        """Replace the revision that was read, and give the new one."""
        columns = _columns(battle_id, match, players)
        with self._alone("written"):
            changed = self._db.execute(
                "UPDATE battles SET listing = ?, save = ?, revision = revision + 1"
                " WHERE id = ? AND revision = ?",
                (*columns, battle_id, revision),
            ).rowcount
        if not changed:
            raise self._error("Another Starhex has changed this battle, so that was not done.")
        return revision + 1

    def delete(self, battle_id: str) -> None:
        with self._alone("written"):
            deleted = self._db.execute("DELETE FROM battles WHERE id = ?", (battle_id,)).rowcount
        if not deleted:
            raise NoSuchBattle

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


def _columns(battle_id: str, match: Match, players: Mapping[str, str]) -> tuple[bytes, bytes]:
    listed = Listed(
        id=battle_id,
        name=match.kit.scenario.name,
        turn=match.state.position.turn,
        players={side: players[side] for side in match.playable_sides},
        outcome=match.outcome,
        updated=datetime.now(UTC).isoformat(timespec="milliseconds"),
        turn_name=match.game.turn_name,
    )
    return json.encode(listed), zlib.compress(dumps(match, players), level=1)


def _listed(battle_id: str, listing: bytes) -> Listed:
    try:
        return json.decode(listing, type=Listed)
    except (DecodeError, TypeError, UnicodeError):
        # One bad row must not take the home page down, and its save may yet be sound.
        return Listed(battle_id, "A damaged battle", 0, {}, None, "1970-01-01T00:00:00+00:00")
