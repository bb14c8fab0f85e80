"""Finds what is to be priced, and a ship to carry it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec import structs

from starhex._content import Library
from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError, UnknownName
from starhex._games import GAMES
from starhex._lab.outfitting import SHIP, Outfitter, Thing
from starhex._lab.silent_death.outfitter import SilentDeathOutfitter
from starhex._lab.silhouette.outfitter import SilhouetteOutfitter

OUTFITTERS: dict[str, Outfitter] = {
    outfitter.game: outfitter for outfitter in (SilentDeathOutfitter(), SilhouetteOutfitter())
}
_A_FLEET = 3  # ships: a pack with fewer borrows those of the packs that it builds on


class Stores:
    """One game's."""

    def __init__(self, library: Library, game: str, catalogue: Catalogue | None = None) -> None:
        if game not in OUTFITTERS:
            name = library.pack(game).name
            raise StarhexError(f"The lab cannot price or audit {name}, but can sim and sweep it.")
        self.library, self.game, self.outfitter = library, GAMES[game], OUTFITTERS[game]
        self.catalogue = catalogue or library.catalogue(game)
        self.things = list(self.outfitter.things(self.catalogue))
        self.ships = [thing.entry for thing in self.things if thing.kind == SHIP]

    @cached_property
    def points(self) -> dict[str, int]:
        """Of each ship, as the lists give them."""
        return {e.id: e.value["points"] for e in self.game.listing("ships", self.catalogue)}

    def ship(self, name: str) -> Entry[Any]:
        return find("ship", name, self.ships)

    def carrier(self, thing: Thing) -> Entry[Any]:
        """The middling ship of those that suit it, from its own pack if that has a fleet."""
        need, *wishes = self.outfitter.wishes(thing, self.catalogue)
        able = [ship for ship in self.ships if need(ship.value)]
        home = thing.entry.pack
        packs = self.library.lineage(self.library.pack(home)) if home else []
        packs += [pack.manifest.id for pack in self.library.packs]
        fleets = ([ship for ship in able if ship.pack == pack] for pack in packs)
        ships = next((fleet for fleet in fleets if len(fleet) >= _A_FLEET), able)
        for wish in wishes:
            ships = [ship for ship in ships if wish(ship.value)] or ships
        return sorted(ships, key=lambda ship: self.points[ship.id])[len(ships) // 2]


def qualified(thing: Thing) -> str:
    return f"{thing.kind}/{thing.entry.id}"


def things_named(
    name: str, everywhere: list[Stores], packs: list[str]
) -> list[tuple[Stores, Thing]]:
    """`gun/ram` tells it from a ship of that id, and `gun/all` is every gun of the first pack."""
    name, _, choice = (part.strip() for part in name.partition(":"))
    kind, _, rest = name.casefold().partition("/")

    def entries() -> Iterator[Entry[tuple[Stores, Thing]]]:
        for stores in everywhere:
            for thing in stores.things:
                yield structs.replace(thing.entry, value=(stores, thing._replace(choice=choice)))

    among = list(entries())
    if rest and (of_kind := [entry for entry in among if entry.value[1].kind == kind]):
        among, name = of_kind, rest
        if rest == "all":
            if not (found := [entry.value for entry in among if entry.pack in packs[:1]]):
                raise UnknownName(f"For {kind}/all, name a pack that has some.")
            return found
    try:
        return [find("ship, weapon, perk or attribute", name, among, packs).value]
    except UnknownName as error:
        twins = [e.value[1] for e in among if name.casefold() in (e.id, e.name.casefold())]
        if len(twins) < 2:
            raise
        meanings = " or ".join(dict.fromkeys(map(qualified, twins)))
        advice = f"Write {meanings}." if " or " in meanings else "Name its pack, or its id."
        raise UnknownName(f"{error} {advice}") from None
