"""What is to be printed: an entry of the packs, a design's file, or a design on the bench."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec import structs

from starhex._content import Library, library
from starhex._content.amending import Shelved
from starhex._content.files import names_a_file
from starhex._content.folders import pack_around
from starhex._content.lone import read_loose
from starhex._content.packs import Key, Manuscript
from starhex._content.tables import read_toml
from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import BadFile, StarhexError, UnknownName
from starhex._core.survey import Survey
from starhex._games import GAMES
from starhex._shipyard import Bench, Work

What = Literal["ship", "deck"]
_SHELVES: dict[What, tuple[str, ...]] = {"ship": ("ships", "characters"), "deck": ("decks",)}


class Subject(NamedTuple):
    shelved: Shelved
    survey: Survey
    catalogue: Catalogue
    setting: str  # the name of its game, or of its conversion
    stem: str  # for the name of its PDF
    origin: Literal["shipped", "changed", "own"] = "own"

    @property
    def name(self) -> str:
        return self.shelved.entry.name

    @property
    def design(self) -> Any:
        return self.shelved.entry.value


def named(packs: Library, what: What, name: str) -> Subject:
    """By its id, its printed name or its file."""
    try:
        return _shelved(packs, *find(what, name, _printable(packs, what)).value)
    except UnknownName:
        if not names_a_file(name):
            raise
    return _filed(packs, what, Path(name))


def on_the_bench(packs: Library, work: Work) -> Subject:
    bench = Bench(packs, work)
    if not any(work.shelf in shelves for shelves in _SHELVES.values()):
        raise StarhexError("Only ships, characters and decks can be printed.")
    shelved, survey, key = bench.sound.shelved, bench.sound.survey, (work.shelf, work.id)
    if key not in packs.stock(work.game):
        return Subject(shelved, survey, bench.catalogue, packs.pack(work.game).name, work.shelf)
    saved = _shelved(packs, work.game, key)
    is_changed = saved.origin == "shipped" and saved.design != shelved.entry.value
    origin = "changed" if is_changed else saved.origin
    return saved._replace(shelved=shelved, survey=survey, catalogue=bench.catalogue, origin=origin)


def _printable(packs: Library, what: What) -> list[Entry[tuple[str, Key]]]:
    return [
        Entry(each.entry.id, each.entry.name, each.entry.pack, (game, key))
        for game in GAMES
        for key, each in packs.stock(game).items()
        if key[0] in _SHELVES[what]
    ]


def _shelved(packs: Library, game: str, key: Key) -> Subject:
    shelved, survey = packs.stock(game)[key], packs.survey(game, key)
    stem = re.sub(r"[^\w.-]+", "-", shelved.entry.id)
    subject = Subject(shelved, survey, packs.catalogue(game), packs.pack(game).name, stem)
    if not packs.is_shipped(shelved):
        return subject
    setting = packs.pack(shelved.entry.pack).name
    return subject._replace(setting=setting, origin="changed" if shelved.is_own else "shipped")


def _filed(packs: Library, what: What, path: Path) -> Subject:
    """A file in a pack is read with that pack, whose weapons it may carry."""
    document, packs = read_toml(path), _with_pack_of(path, packs)
    held = [
        entry
        for entry in _printable(packs, what)
        if path.samefile(packs.stock(entry.value[0])[entry.value[1]].place.document.path)
    ]
    if held:
        return _shelved(packs, *_only(held, what, path))
    loose = [each for each in read_loose(document, packs.packs) if each.shelf in _SHELVES[what]]
    entries = [structs.replace(each.shelved.entry, value=each) for each in loose]
    game, _, shelved, survey = _only(entries, what, path)
    return Subject(shelved, survey, packs.catalogue(game), packs.pack(game).name, path.stem)


def _only(entries: Sequence[Entry[Any]], what: What, path: Path) -> Any:
    if not entries:
        raise StarhexError(f"{path} holds no {what}.")
    if len(entries) > 1:
        ids = ", ".join(entry.id for entry in entries)
        advice = "Name one of them, in a pack that is installed or given with --packs."
        raise UnknownName(f"{path} holds more than one {what}: {ids}. {advice}")
    return entries[0].value


def _with_pack_of(path: Path, packs: Library) -> Library:
    folder = pack_around(path)
    if folder is None or any(folder.samefile(pack.folder) for pack in packs.packs):
        return packs
    its_id = Manuscript(folder).manifest.id  # an installed pack with this id is an older copy
    others = [p.folder for p in packs.packs if not p.is_shipped and p.manifest.id != its_id]
    loaded = library([*others, folder])
    if problems := [problem for found in loaded.skipped.values() for problem in found]:
        raise BadFile(*problems)
    return loaded
