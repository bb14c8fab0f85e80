"""Vehicles, their pilots, their weapons and their perks."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.hooks import tagged
from starhex._core.scenario import Entrant
from starhex._core.views import Row, Table
from starhex._games import GAMES
from starhex._games.silhouette.nebula.abilities import GUNNERY, Attributes
from starhex._games.silhouette.nebula.characters import Character
from starhex._games.silhouette.nebula.shipwright import Ship
from starhex._games.silhouette.ships.gear import PACKAGE, Gear, Perk
from starhex._games.silhouette.ships.pilots import Pilot
from starhex._games.silhouette.ships.vehicles import Vehicle
from starhex._games.silhouette.ships.weapons import Weapon
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.effects import EffectForm
from starhex._shipyard.forms import AnyField
from starhex._shipyard.hints import Hint, Named
from starhex._shipyard.layout import folded, section
from starhex._shipyard.trades import Specimen, Trade, Trial, duel, test_bed

GAME = GAMES["silhouette"]
_AIRCRAFT, _STARSHIPS = "mospeada", "nebula"  # the packs that they come from


def weapon_text(weapon: Weapon) -> str:
    numbers = [f"x{weapon.dm}", f"range {weapon.br}", f"arc {weapon.arc}"]
    numbers += [f"accuracy {weapon.accuracy:+}"] * bool(weapon.accuracy)
    numbers += [f"ROF {weapon.rof}"] * bool(weapon.rof)
    numbers += [f"{weapon.ammunition} attacks"] * bool(weapon.ammunition)
    return ", ".join(numbers + weapon.traits)


def perk_named(entry: Entry[Perk]) -> Named:
    return Named(entry.id, entry.name, entry.value.description, rule=entry.value.rule)


def _form(drafter: Drafter, vehicle: Vehicle) -> Iterator[AnyField]:
    def keys(names: str) -> list[AnyField]:
        return drafter.keys(Vehicle, *names.split())

    catalogue, cost = drafter.catalogue, " cost" * (vehicle.kind == "squadron")
    yield section("Vehicle", keys(f"name model kind size armour{cost}"))
    yield section("Crew", keys("crew crewed_by fitness"), "SIL-6")
    yield section("Movement", keys("mode top manoeuvre stall ground control_surfaces modes"))
    yield section("Electronics", keys("fire_control sensors comms sensor_range stealth"))
    arms = [Named(e.id, e.name, weapon_text(e.value), group=e.pack) for e in catalogue.all(Weapon)]
    yield section("Weapons", [drafter.counters(("weapons",), Hint(item="weapon"), arms)])
    perks = [e for e in catalogue.all(Perk) if not e.value.needs_a_section]
    ticks = drafter.ticks(("perks",), Hint(), [perk_named(entry) for entry in perks])
    theirs = {entry.name for entry in perks if entry.pack == _STARSHIPS}
    rare = tuple(each for each in ticks.alternatives if each.label in theirs)
    usual = tuple(each for each in ticks.alternatives if each.label not in theirs)
    others = folded("Starships' perks and modules", [structs.replace(ticks, alternatives=rare)])
    yield section("Perks", [structs.replace(ticks, alternatives=usual), others])
    yield folded("Rarely needed", keys("heat_resistance"))
    yield drafter.art(("art",))


def against_starships(ours: Entry[Character], catalogue: Catalogue) -> Trial:
    rivals = [entry.id for entry in catalogue.all(Character) if entry.pack == _STARSHIPS]
    return duel(GAME, catalogue, ours.name, Entrant(ours.id), rivals)


def _in_a_starship(title: str, catalogue: Catalogue, ship: Ship, gunnery: str) -> Trial:
    skills = {GUNNERY + gunnery: 3, "pilot_space": 2, "perception": 2}
    tester = Character("Test bed", attributes=Attributes(2, 2, 2, 1), skills=skills, ship=ship)
    return test_bed(title, tester, catalogue, against_starships)


def _trial(entry: Entry[Vehicle], catalogue: Catalogue, pilot: str = "") -> Trial:
    """One with wings, wheels or an aircraft's parts flies under the sky, against her like."""
    vehicle = entry.value
    if vehicle.kind == "squadron":
        carrier = Ship("cruiser", role="carrier", squadrons=(entry.id,) * 3)
        return _in_a_starship(entry.name, catalogue, carrier, "turrets")
    modes: tuple[Any, ...] = (vehicle, *vehicle.modes)
    parts = {each.id for each in catalogue.entries() if each.pack == _AIRCRAFT}
    aloft = parts & {entry.id, *vehicle.perks, *vehicle.weapons}
    flies = bool(aloft) or any(m.stall or m.ground or m.control_surfaces for m in modes)
    home = _AIRCRAFT if flies else GAME.id
    rivals = [e.id for e in catalogue.all(Vehicle) if e.pack == home and e.value.kind == "vehicle"]
    ours = Entrant(entry.id, crewed_by=pilot, at=(9, 13) if vehicle.kind == "structure" else None)
    options = {"sky": True, "daylight": True} if flies else {}
    return duel(GAME, catalogue, entry.name, ours, rivals, options=options)


def _with_pilot(entry: Entry[Pilot], catalogue: Catalogue) -> Trial:
    mount = next(each for each in catalogue.all(Vehicle) if each.id == "armo-fighter")
    return _trial(structs.replace(mount, name=entry.name), catalogue, entry.id)


def _with_weapon(entry: Entry[Weapon], catalogue: Catalogue) -> Trial:
    if entry.value.cost:
        ship = Ship("cruiser", weapons=(entry.id,) * 3)
        return _in_a_starship(entry.name, catalogue, ship, entry.value.gunnery)
    bed = Vehicle("Test bed", size=6, armour=14, top=12, weapons=(entry.id,))
    return test_bed(entry.name, bed, catalogue, _trial)


def _bands(entry: Entry[Weapon], catalogue: Catalogue) -> Specimen:
    (listed,) = (e.value for e in GAME.listing("weapons", catalogue) if e.id == entry.id)
    reach = Row(("Hexes", *map(str, listed["range"])))
    headings = ("Range", "Short", "Medium", "Long", "Extreme")
    return Specimen(weapon_text(entry.value), Table(headings, (reach,)))


VEHICLES = Trade(
    one="vehicle",
    many="Vehicles",
    starter={"name": "New vehicle", "size": 6, "armour": 12, "top": 12, "weapons": ["autocannon"]},
    form=_form,
    trial=_trial,
    has_sheet=True,
)
PILOTS = Trade(
    one="pilot",
    many="Pilots",
    starter={"name": "New pilot", "piloting": {"dice": 2}, "gunnery": {"dice": 2, "bonus": 1}},
    trial=_with_pilot,
)
WEAPONS = Trade(
    one="weapon",
    many="Weapons",
    starter={"name": "New weapon", "dm": 10, "br": 3},
    describe=lambda entry, _: weapon_text(entry.value),
    specimen=_bands,
    trial=_with_weapon,
)
_BONUS = {"on": ["attack"], "by": 1, "when": [], "unless": []}
_FITTING = {"How it is fitted": ("kind", "place", "weapon", "aux")}
PERKS = Trade(
    one="perk",
    many="Perks and modules",
    starter={"name": "New perk", "effect": "modifier", "numbers": _BONUS},
    form=EffectForm("Perk", tagged(Gear, PACKAGE), _BONUS, _FITTING),
)
