"""Silent Death's guns, torpedoes, equipment, ratings and skills, put aboard a ship."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from msgspec import Struct, structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.shapes import converted, plain
from starhex._games.silent_death.game import SilentDeath
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.designs import PILOT, Design
from starhex._games.silent_death.ships.equipment import Device
from starhex._games.silent_death.ships.weapons import Warhead, guns
from starhex._lab.arms import Rack
from starhex._lab.outfitting import SHIP, Build, Outfitter, Refit, Thing
from starhex._lab.silent_death import armoury

_RATINGS = {"drive": "Drive", "dv": "DV", "dr": "DR"}
_SKILLS = {"piloting": "Piloting", "gunnery": "Gunnery"}
_USUAL_TORPEDOES = 3


class SilentDeathOutfitter(Outfitter):
    game = SilentDeath.id
    priced = "ships", "weapons", "torpedoes", "equipment"
    played = *Outfitter.played, "decks"

    def things(self, catalogue: Catalogue) -> Iterator[Thing]:
        yield from (Thing(SHIP, entry) for entry in catalogue.all(Design))
        yield from (Thing("gun", entry) for entry in guns(catalogue))
        yield from (Thing("torpedo", entry) for entry in catalogue.all(Warhead))
        yield from (Thing("equipment", entry) for entry in catalogue.all(Device))
        for kind, names in (("rating", _RATINGS), ("skill", _SKILLS)):
            yield from (Thing(kind, Entry(key, names[key], self.game, None)) for key in names)

    def racks(self, catalogue: Catalogue, pack: str, also: Collection[str]) -> list[Rack]:
        return armoury.racks(catalogue, pack, also)

    def squadron(self, ship: Struct) -> int:
        return 3 if isinstance(ship, Design) and ship.kind == "fighter" else 2

    def wishes(self, thing: Thing, catalogue: Catalogue) -> Sequence[Callable[[Any], object]]:
        def suits(ship: Design) -> bool:
            if thing.kind == "equipment":
                return len(_others(ship, thing, catalogue)) < len(ship.equipment)
            return _main_gun(ship, catalogue).id != thing.entry.id

        return [
            lambda ship: any(fitting.gun for fitting in ship.mounts),
            lambda ship: ship.kind == "fighter",
            suits,
            lambda ship: ship.bpv is None,
            lambda ship: ship.crew == 1,
        ]

    def refit(self, thing: Thing, carrier: Design, catalogue: Catalogue) -> Refit:
        # Under another name, she pays for whatever her own price leaves out (BSG-11).
        ship = structs.replace(carrier, name=f"{carrier.name} (refitted)")
        refit = _REFITS[thing.kind](thing, ship, catalogue)
        is_surveyed = ship.bpv is None or thing.kind == "skill"
        return refit._replace(is_listed=is_surveyed or refit.cost is not None)


def _main_gun(ship: Design, catalogue: Catalogue) -> Entry[Any]:
    if name := next((fitting.gun for fitting in ship.mounts if fitting.gun), None):
        return find("weapon", name, guns(catalogue))
    raise StarhexError("That ship has no gun for it to replace.")


def _gun(thing: Thing, ship: Design, catalogue: Catalogue) -> Refit:
    """Whoever works it has no other gun, which would make up for a poor one."""
    thing.takes_no_choice()
    old, new = _main_gun(ship, catalogue), thing.entry
    main = next(fitting for fitting in ship.mounts if fitting.gun)
    rest = [fitting for fitting in ship.mounts if not fitting.gun or fitting.crew != main.crew]

    def armed(gun: str) -> Build:
        mount = structs.replace(main, gun=gun, shots=None)
        return Build(structs.replace(ship, mounts=(mount, *rest)))

    return Refit(
        armed(old.id),
        armed(new.id),
        new.name,
        f"in place of {old.name}, which is taken to be worth its {old.value.cost}",
        yardstick=old.value.cost,
        cost=new.value.cost,
        watched=new.name,
    )


def _torpedo(thing: Thing, ship: Design, catalogue: Catalogue) -> Refit:
    count, entry = thing.amount(_USUAL_TORPEDOES, 30), thing.entry
    return Refit(
        Build(structs.replace(ship, torpedoes={})),
        Build(structs.replace(ship, torpedoes={entry.id: count})),
        entry.name,
        f"for each of {count}, against having no torpedoes",
        number=count,
        cost=entry.value.cost,
        watched=entry.name,
    )


def _others(ship: Design, thing: Thing, catalogue: Catalogue) -> tuple[str, ...]:
    """Her equipment, less any that does this piece's job. In order, so like builds are equal."""
    fitted = (find("equipment", name, catalogue.all(Device)) for name in ship.equipment)
    return tuple(sorted(e.id for e in fitted if e.value.effect != thing.entry.value.effect))


def _equipment(thing: Thing, ship: Design, catalogue: Catalogue) -> Refit:
    thing.takes_no_choice()
    entry, others = thing.entry, _others(ship, thing, catalogue)
    price = entry.value.price
    charges = {"engine": price.engine_per_cent, "total": price.total_per_cent}
    return Refit(
        Build(structs.replace(ship, equipment=others)),
        Build(structs.replace(ship, equipment=tuple(sorted((*others, entry.id))))),
        entry.name,
        charge=" and ".join(f"{part}% of the {whole}" for whole, part in charges.items() if part),
        watched=entry.name,
    )


def _rating(thing: Thing, ship: Design, catalogue: Catalogue) -> Refit:
    more, entry = thing.amount(1, 5), thing.entry
    old = getattr(ship, entry.id)
    new = [track + more for track in old] if isinstance(old, tuple) else old + more
    fitted = converted(plain(ship) | {entry.id: new}, Design, ship.name)
    return Refit(Build(ship), Build(fitted), f"{entry.name} +{more}")


def _skill(thing: Thing, ship: Design, catalogue: Catalogue) -> Refit:
    more, entry = thing.amount(1, skills.HIGHEST - skills.AVERAGE), thing.entry
    members = ship.crew if entry.id == "gunnery" else PILOT + 1
    ship = structs.replace(ship, crewed_by="")
    trained = Build(ship, ({entry.id: skills.AVERAGE + more},) * members)
    how = f"from {skills.AVERAGE}, for each of the crew who has it"
    return Refit(Build(ship), trained, f"{entry.name} +{more}", how, number=members)


_REFITS = {
    "gun": _gun,
    "torpedo": _torpedo,
    "equipment": _equipment,
    "rating": _rating,
    "skill": _skill,
}
