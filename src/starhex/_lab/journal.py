"""Keeps the games of unfinished runs, so that a run which is cut short can go on."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import DecodeError, json

from starhex._lab.matchup import Result

KEPT_DAYS = 30
_FILE = "journal-1.sqlite"  # a later format takes another name: no game outlives its engine
_WRITE_EVERY = 1.0  # seconds
_SCHEMA = """
PRAGMA foreign_keys = ON;
PRAGMA auto_vacuum = FULL;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, inquiry TEXT UNIQUE, seed TEXT, touched REAL);
CREATE TABLE IF NOT EXISTS games (
    run INTEGER REFERENCES runs ON DELETE CASCADE, matchup TEXT, number INTEGER, result BLOB,
    PRIMARY KEY (run, matchup, number));
"""

_TOUCH = "UPDATE runs SET touched = ? WHERE id = ?"

_read = json.Decoder(Result).decode


class Journal:
    """If it cannot be kept, the run goes on without it, and `trouble` says why."""

    def __init__(self, folder: Path, inquiry: str) -> None:
        self._path, self._inquiry = folder / _FILE, inquiry
        self._database: sqlite3.Connection | None = None
        self._run = 0
        self._unwritten: list[tuple[int, str, int, bytes]] = []
        self._written_at = time.monotonic()
        self.trouble = ""
        with self._trying():
            folder.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self._path, timeout=10)
            self._database.executescript(_SCHEMA)
        self._change("DELETE FROM runs WHERE touched < ?", time.time() - KEPT_DAYS * 86400)

    def seed(self) -> int | None:
        """That of an unfinished run of this inquiry."""
        rows = self._query("SELECT seed FROM runs WHERE inquiry = ?", self._inquiry)
        return next((int(seed) for (seed,) in rows), None)

    def begin(self, seed: int) -> None:
        self._change(
            "INSERT INTO runs (inquiry, seed, touched) VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET touched = excluded.touched",
            *(self._inquiry, str(seed), time.time()),
        )
        for (run,) in self._query("SELECT id FROM runs WHERE inquiry = ?", self._inquiry):
            self._run = int(run)

    def has_games(self) -> bool:
        return any(list(self._query("SELECT 1 FROM games WHERE run = ? LIMIT 1", self._run)))

    def recall(self, matchup: str, numbers: range) -> Iterator[tuple[int, Result]]:
        for number, result in self._query(
            "SELECT number, result FROM games"
            " WHERE run = ? AND matchup = ? AND number >= ? AND number < ?",
            *(self._run, matchup, numbers.start, numbers.stop),
        ):
            with suppress(DecodeError):  # then it is played again
                yield int(number), _read(result)

    def note(self, matchup: str, number: int, result: Result) -> None:
        self._unwritten.append((self._run, matchup, number, json.encode(result)))
        if time.monotonic() - self._written_at > _WRITE_EVERY:
            self._write()

    def forget(self) -> None:
        self._unwritten.clear()
        self._change("DELETE FROM runs WHERE inquiry = ?", self._inquiry)

    def close(self) -> None:
        self._write()
        if self._database:
            self._database.close()
            self._database = None

    def _write(self) -> None:
        # The run is gone if a twin of this one has finished meanwhile.
        with self._trying(), suppress(sqlite3.IntegrityError):
            if database := self._database:
                with database:
                    database.executemany("REPLACE INTO games VALUES (?, ?, ?, ?)", self._unwritten)
                    database.execute(_TOUCH, (time.time(), self._run))
        self._unwritten, self._written_at = [], time.monotonic()

    def _change(self, statement: str, *values: object) -> None:
        with self._trying():
            if database := self._database:
                with database:
                    database.execute(statement, values)

    def _query(self, statement: str, *values: object) -> Iterator[tuple[bytes, ...]]:
        with self._trying():
            if database := self._database:
                yield from database.execute(statement, values)

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            self.trouble = f"If this run is stopped it cannot be resumed. {self._path}: {cause}."
            if self._database:
                self._database.close()
            self._database = None
