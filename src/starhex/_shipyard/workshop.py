"""The user's own designs, as files in their pack folders."""

import hashlib
import re
import threading
import tomllib
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct, structs

from starhex._content import Library
from starhex._content.amending import Shelved
from starhex._content.files import MOST_TEXT, as_text
from starhex._content.lone import read_loose
from starhex._content.packs import Unsaved
from starhex._content.rereading import Rereader
from starhex._content.tables import read_toml
from starhex._content.writing import revised, written
from starhex._core.errors import BadFile, Problem, StarhexError, UnknownName, no_such
from starhex._core.shapes import Table
from starhex._shipyard import guilds
from starhex._shipyard.bench import Work
from starhex._shipyard.filing import own_part, with_entry, write_text
from starhex._shipyard.own_pack import OwnPack

BIN = ".deleted"  # in a pack's folder, where it is not read


class Stale(StarhexError):
    """The file has changed since the design was opened."""


class Opened(Struct, frozen=True):
    work: Work
    one: str  # what kind of thing it is
    file: str  # empty, unless it is the user's own
    is_shipped: bool  # though the user may have changed it
    warnings: tuple[str, ...] = ()  # of what saving it has done to other designs


class Workshop:
    """Nothing is written that would keep a pack from loading."""

    def __init__(self, home: Path, others: Iterable[Path] = ()) -> None:
        self._home, self._others = home, list(others)
        self._lock = threading.RLock()
        self._rereader = Rereader()

    def library(self, unsaved: Unsaved | None = None) -> Library:
        folders = [self._home] * self._home.is_dir() + self._others
        return self._rereader.library(folders, unsaved or {})

    def open(self, packs: Library, game: str, shelf: str, entry_id: str = "") -> Opened:
        """With no id, a new one."""
        trade = guilds.trade(game, shelf)
        if not entry_id:
            if trade.starter is None:
                raise UnknownName(f"To make a {trade.one}, copy one.")
            return Opened(Work(game, shelf, trade.starter), trade.one, "", False)
        shelved = _shelved(packs, game, shelf, entry_id)
        work = Work(game, shelf, _whole(shelved), entry_id, _revision(shelved))
        file = str(shelved.place.document.path) if shelved.is_own else ""
        return Opened(work, trade.one, file, packs.is_shipped(shelved))

    def copy(self, packs: Library, game: str, shelf: str, entry_id: str) -> Opened:
        shelved, trade = _shelved(packs, game, shelf, entry_id), guilds.trade(game, shelf)
        if not trade.copies:
            raise StarhexError(f"The rules know each {trade.one} by its id, so it has no copies.")
        name = f"Custom {shelved.entry.name.removeprefix('The ')}"[:60]
        table = trade.copied(shelved.table) | {"name": name}
        return Opened(Work(game, shelf, table), trade.one, "", False)

    def save(self, *works: Work) -> list[str]:
        """All of them or none, and returns their ids. An empty `revision` overrules the file."""
        with self._lock:
            packs, files, ids = self.library(), dict[Path, str | None](), list[str]()
            for work in works:
                guilds.trade(work.game, work.shelf)
                if (work.shelf, work.id) not in packs.stock(work.game) and not packs.skipped:
                    work = structs.replace(work, id="")  # it has been deleted meanwhile
                name = work.table.get("name", "")
                ids.append(work.id or self.free_id(packs, work, str(name), ids))
                path, files[path] = self._text(packs, work, ids[-1], files)
            self._commit(packs, files, [(work.game, work.table) for work in works])
            return ids

    def keep(self, work: Work) -> Opened:
        """Saves it, and opens it again with word of any design that the change has outlawed."""
        with self._lock:
            before = self.library()
            (entry_id,) = self.save(work)
            after = self.library()
        stock = after.stock(work.game)
        warnings = tuple(
            f"This has made {stock[key].entry.name} illegal. {found[0].message}"
            for key, found in after.outlawed_since(before, work.game).items()
            if key != (work.shelf, entry_id)
        )
        return structs.replace(self.open(after, work.game, work.shelf, entry_id), warnings=warnings)

    def text(self, packs: Library, work: Work) -> str:
        """A file that stands alone, with its author's comments if its own does."""
        shelved = packs.stock(work.game).get((work.shelf, work.id))
        if shelved and shelved.is_own and not (shelved.inherited or shelved.place.heading):
            return with_entry(shelved.place.document.text, shelved, work.table)
        return written(work.table)

    def upload(self, name: str, data: bytes) -> tuple[str, str, str]:
        """Keeps a design's file as it was written. Returns the first one's game, shelf and id."""
        where = Path(re.sub(r".*[/\\]|\0", "", name)[-100:] or "The file")
        text = as_text(data, str(where))
        with self._lock:
            packs = self.library()
            entries = read_loose(read_toml(where, text), packs.packs)
            game, shelf, shelved, _ = entries[0]
            if shelved.place.heading:
                ids = self.save(*(Work(game, shelf, _whole(each.shelved)) for each in entries))
                return game, shelf, ids[0]
            work = Work(game, shelf, shelved.table)
            entry_id = self.free_id(packs, work, shelved.entry.name, [])
            self._commit(packs, {self._path(work, entry_id): text}, [(game, tomllib.loads(text))])
            return game, shelf, entry_id

    def delete(self, game: str, shelf: str, entry_id: str) -> Path:
        """Returns where a copy is kept. A shipped entry goes back to what it was."""
        with self._lock:
            guilds.trade(game, shelf)
            packs = self.library()
            if not (shelved := _shelved(packs, game, shelf, entry_id)).is_own:
                raise StarhexError(f"{shelved.entry.name} comes with Starhex, and stays.")
            document, heading, rest = shelved.place.document, shelved.place.heading, None
            if heading:
                others = {k: v for k, v in tomllib.loads(document.text).items() if k != heading}
                rest = revised(document.text, others)
            pack = document.path.parent if heading else document.path.parent.parent
            kept = pack / BIN / f"{shelf}-{entry_id}-{datetime.now(UTC):%Y%m%d-%H%M%S}.toml"
            try:
                self._vet(packs, {document.path: rest})
            except BadFile as error:
                places = "\n".join(problem.where for problem in error.problems)
                raise StarhexError(f"{shelved.entry.name} is still needed:\n{places}") from None
            write_text(kept, document.text)
            write_text(document.path, rest)
            return kept

    def free_id(self, packs: Library, work: Work, name: str, more: Iterable[str]) -> str:
        return OwnPack(self._home, work.game).free_id(packs, work.shelf, name, more)

    def _path(self, work: Work, entry_id: str) -> Path:
        return OwnPack(self._home, work.game).path(work.shelf, entry_id)

    def _text(self, packs: Library, work: Work, entry_id: str, files: Unsaved) -> tuple[Path, str]:
        fresh = written(work.table)
        if not work.id:
            return self._path(work, entry_id), fresh
        shelved = _shelved(packs, work.game, work.shelf, work.id)
        if work.revision not in ("", _revision(shelved)):
            raise Stale(f"{shelved.entry.name} has been changed elsewhere since you opened it.")
        if not shelved.is_own:
            if (path := self._path(work, entry_id)).exists():  # in a pack that was skipped
                raise StarhexError("\n".join(packs.warnings) or f"{path} is in the way.")
            return path, written(own_part({}, shelved.table, work.table))
        document = shelved.place.document
        text = files.get(document.path) or document.text
        return document.path, with_entry(text, shelved, work.table)

    def _commit(
        self, before: Library, files: dict[Path, str | None], tables: list[tuple[str, Table]]
    ) -> None:
        for game in {game for game, _ in tables}:
            own = OwnPack(self._home, game)
            if any(own.folder in path.parents for path in files):
                ours = [table for each, table in tables if each == game]
                files = own.manifest_for(before, ours) | files
        self._vet(before, files)
        for path, text in files.items():
            write_text(path, text)

    def _vet(self, before: Library, files: Unsaved) -> None:
        for path, text in files.items():
            if len((text or "").encode()) > MOST_TEXT:
                raise BadFile(Problem(str(path), "It would be larger than the limit of 2 MB."))
        for folder, problems in self.library(files).skipped.items():
            if folder not in before.skipped or any(folder in path.parents for path in files):
                raise BadFile(*problems)


def _shelved(packs: Library, game: str, shelf: str, entry_id: str) -> Shelved:
    stock = packs.stock(game)
    if (shelf, entry_id) not in stock:
        known = (key[1] for key in stock if key[0] == shelf)
        message = no_such(guilds.trade(game, shelf).one, entry_id, known)
        raise UnknownName("\n".join([message, *packs.warnings]))
    return stock[shelf, entry_id]


def _whole(shelved: Shelved) -> Table:
    return shelved.table | ({"allowed": list(shelved.allowed)} if shelved.allowed else {})


def _revision(shelved: Shelved) -> str:
    """Of the entry and not of its file, in which a comment or a neighbour may safely change."""
    return hashlib.sha256(repr(_whole(shelved)).encode()).hexdigest()[:16]
