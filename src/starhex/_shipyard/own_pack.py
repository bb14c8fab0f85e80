"""The pack in which a user's new designs for one game are kept."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from starhex._content import Library
from starhex._content.folders import MANIFEST, manifest_in
from starhex._content.loading import lineage
from starhex._content.tables import read_toml
from starhex._content.writing import revised, written
from starhex._core.shapes import Table, walk
from starhex._games import GAMES
from starhex._shipyard import guilds
from starhex._shipyard.filing import write_text

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no file on Windows may have these names


class OwnPack:
    def __init__(self, home: Path, game: str) -> None:
        self._game, self._id = game, f"my-{game}"
        self.folder = home / self._id

    def path(self, shelf: str, entry_id: str) -> Path:
        return self.folder / shelf / f"{entry_id}.toml"

    def free_id(self, packs: Library, shelf: str, name: str, more: Iterable[str]) -> str:
        weapons = GAMES[self._game].listing("weapons", packs.catalogue(self._game))
        taken = {*more, *(entry.id for entry in weapons)}
        taken |= {entry_id for game in GAMES for _, entry_id in packs.stock(game)}
        plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
        stem = "-".join(re.findall("[a-z0-9]+", plain))[:34].strip("-")
        stem = stem or guilds.trade(self._game, shelf).one.split()[-1]
        # `-v2`, since `-2` would be the id of two such guns, linked.
        ids = (stem if number == 1 else f"{stem}-v{number}" for number in count(1))
        free = (each for each in ids if each not in taken and not _DEVICES.fullmatch(each))
        return next(each for each in free if not self.path(shelf, each).exists())

    def manifest_for(self, packs: Library, tables: list[Table]) -> dict[Path, str | None]:
        """The change, if any, by which it builds on each pack that these take something from."""
        if (path := manifest_in(self.folder)) is None:
            title = f"My {packs.pack(self._game).name} designs"
            path = self.folder / MANIFEST
            write_text(path, written({"id": self._id, "name": title, "game": self._game}))
        own = next((pack.manifest for pack in packs.packs if pack.folder == self.folder), None)
        bases = list(own.bases) if own else []
        needed = self._sources(packs, own.id if own else self._id, tables)
        if set(needed) <= set(bases):
            return {}
        text, builds_on = read_toml(path).text, list(dict.fromkeys(bases + needed))
        return {path: revised(text, tomllib.loads(text) | {"builds_on": builds_on})}

    def _sources(self, packs: Library, own_id: str, tables: list[Table]) -> list[str]:
        """The user's other packs that hold something which these tables name."""
        said = {str(word) for t in tables for route, v in walk(t) for word in (*route[-1:], v)}
        said = {form for word in said for form in (word.casefold(), re.sub(r"-\d+$", "", word))}
        return [
            pack.manifest.id
            for pack in packs.packs
            if pack.manifest.game == self._game and not pack.is_shipped
            if own_id not in lineage(pack.manifest, packs.packs)
            if any(said & shelved.names for shelved in pack.entries.values())
        ]
