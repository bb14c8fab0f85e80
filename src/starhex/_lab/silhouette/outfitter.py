"""Silhouette's weapons, perks and ratings, and Nebula's attributes and skills, put aboard."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from msgspec import Struct, structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.shapes import converted, plain
from starhex._games.silhouette.game import Silhouette
from starhex._games.silhouette.nebula.abilities import GUNNERY, Attributes, Syllabus, titled
from starhex._games.silhouette.nebula.characters import Character
from starhex._games.silhouette.ships.gear import Perk
from starhex._games.silhouette.ships.vehicles import Vehicle
from starhex._games.silhouette.ships.weapons import Weapon
from starhex._lab.arms import Rack
from starhex._lab.outfitting import SHIP, Build, Outfitter, Refit, Thing
from starhex._lab.silhouette import armoury, starships

_NEBULA = "nebula"
_RATINGS = {
    "armour": "Armour",
    "manoeuvre": "Manoeuvre",
    "fire_control": "Fire Control",
    "top": "Top speed",
}
_FIGHTING_SKILLS = GUNNERY, "pilot_space", "perception", "electronic_warfare"
_STARSHIPS_ALONE = "attribute", "skill", "squadron"


class SilhouetteOutfitter(Outfitter):
    game = Silhouette.id
    priced = "ships", "characters", "weapons", "perks"

    def things(self, catalogue: Catalogue) -> Iterator[Thing]:
        vehicles, perks = catalogue.all(Vehicle), catalogue.all(Perk)
        yield from (Thing(SHIP, e) for e in catalogue.all(Character) if e.value.ship)
        yield from (Thing(SHIP, e) for e in vehicles if e.value.kind == "vehicle")
        yield from (Thing("squadron", e) for e in vehicles if e.value.kind == "squadron")
        yield from (Thing("weapon", e) for e in catalogue.all(Weapon) if e.value.attacks)
        yield from (Thing("perk", e) for e in perks if e.value.kind != "standard")
        yield from (Thing("rating", Entry(key, _RATINGS[key], self.game, None)) for key in _RATINGS)
        skills = (s for s in Syllabus(catalogue, {}).listed if s.startswith(_FIGHTING_SKILLS))
        for kind, names in (("attribute", Attributes.__struct_fields__), ("skill", skills)):
            yield from (Thing(kind, Entry(name, titled(name), _NEBULA, None)) for name in names)

    def racks(self, catalogue: Catalogue, pack: str, also: Collection[str]) -> list[Rack]:
        return armoury.racks(catalogue, pack, also)

    def squadron(self, ship: Struct) -> int:
        return 1 if isinstance(ship, Character) else 2

    def wishes(self, thing: Thing, catalogue: Catalogue) -> Sequence[Callable[[Any], object]]:
        kind, value = thing.kind, thing.entry.value
        wants_a_starship = (
            kind in _STARSHIPS_ALONE
            or (kind == "weapon" and value.cost)
            or (kind == "perk" and (value.needs_a_section or starships.is_hers(value, catalogue)))
        )
        return [
            lambda ship: isinstance(ship, Character if wants_a_starship else Vehicle),
            lambda ship: kind != "squadron" or ship.ship.squadrons,
            lambda ship: not (kind == "weapon" and value.cost) or value.suits(ship.ship.hull),
        ]

    def refit(self, thing: Thing, carrier: Vehicle | Character, catalogue: Catalogue) -> Refit:
        if isinstance(carrier, Character):
            return starships.refit(thing, carrier, catalogue)
        entry = thing.entry
        if thing.kind in _STARSHIPS_ALONE:
            raise StarhexError(f"It is for a Nebula character, which {carrier.name} is not.")
        if thing.kind == "rating":
            more = thing.amount(1, 10)
            table = plain(carrier) | {entry.id: getattr(carrier, entry.id) + more}
            fitted = converted(table, Vehicle, carrier.name)
            return Refit(Build(carrier), Build(fitted), f"{entry.name} +{more}")
        thing.takes_no_choice()
        if thing.kind == "weapon":
            fitted = structs.replace(carrier, weapons=(*carrier.weapons, entry.id))
            return Refit(
                Build(carrier), Build(fitted), entry.name, "as one more", watched=entry.name
            )
        aboard = (find("perk", name, catalogue.all(Perk)) for name in carrier.perks)
        others = tuple(each.id for each in aboard if not starships.displaces(entry, each))
        without, fitted = (structs.replace(carrier, perks=p) for p in (others, (*others, entry.id)))
        return Refit(Build(without), Build(fitted), entry.name, watched=entry.name)
