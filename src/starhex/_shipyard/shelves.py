"""Everything that can be opened in the shipyard, by game and by kind."""

from msgspec import Struct

from starhex._content import Library
from starhex._core.views import Art
from starhex._games import GAMES
from starhex._shipyard import guilds


class Shown(Struct, frozen=True):
    id: str
    name: str
    pack: str  # its printed name
    description: str
    points: int | None
    art: Art | None
    is_own: bool  # the user made it, or has changed it
    is_shipped: bool
    illegal: bool


class Shelf(Struct, frozen=True):
    game: str
    game_name: str
    id: str
    one: str
    many: str
    can_start: bool  # from nothing
    can_copy: bool
    can_fly: bool
    entries: list[Shown]


class Stock(Struct, frozen=True):
    shelves: list[Shelf]
    warnings: list[str]


def stock(packs: Library) -> Stock:
    return Stock([shelf for game in GAMES for shelf in _shelves(packs, game)], packs.warnings)


def _shelves(packs: Library, game: str) -> list[Shelf]:
    catalogue, illegal = packs.catalogue(game), packs.outlawed(game)
    names = {pack.manifest.id: pack.manifest.name for pack in packs.packs}
    ships = {entry.id: entry.value for entry in GAMES[game].listing("ships", catalogue)}
    shelves = {
        shelf: Shelf(
            game, names[game], shelf, t.one, t.many, bool(t.starter), t.copies, bool(t.trial), []
        )
        for shelf, t in guilds.trades(game).items()
    }
    for key, shelved in packs.stock(game).items():
        entry, trade = shelved.entry, guilds.trade(game, key[0])
        facts = ships.get(entry.id, {}) if trade.has_sheet else {}
        description = facts.get("description") or getattr(entry.value, "description", "")
        shelves[key[0]].entries.append(
            Shown(
                entry.id,
                entry.name,
                names[entry.pack],
                trade.describe(entry, catalogue) if trade.describe else description,
                facts.get("points"),
                getattr(entry.value, "art", None),
                shelved.is_own,
                packs.is_shipped(shelved),
                key in illegal,
            )
        )
    return list(shelves.values())
