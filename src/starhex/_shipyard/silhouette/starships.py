"""The part of a Nebula character's form that builds her ship."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec import structs

from starhex._core.catalogue import Entry
from starhex._core.errors import StarhexError
from starhex._core.shapes import Route
from starhex._games.silhouette.nebula.gunnery import Coprocessor, ForWeapons, Oversized, Task
from starhex._games.silhouette.nebula.hulls import HullClass, Role, Subtype
from starhex._games.silhouette.nebula.shipwright import Chosen, Ship
from starhex._games.silhouette.ships.gear import Perk, build
from starhex._games.silhouette.ships.vehicles import Vehicle
from starhex._games.silhouette.ships.weapons import ROWS, Arc, Weapon
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import AnyField, ChoiceField, Edit, GroupField
from starhex._shipyard.hints import Hint, Named, worded, words
from starhex._shipyard.layout import section
from starhex._shipyard.silhouette.vehicles import perk_named, weapon_text
from starhex._shipyard.trades import points

_FOR_VEHICLES = ("silhouette", "mospeada")  # packs whose perks she is not offered
_PERKS, _WEAPONS = ("ship", "perks"), ("ship", "weapons")


def starship_form(drafter: Drafter, ship: Ship | None) -> Iterator[AnyField]:
    catalogue = drafter.catalogue
    hulls = [_hull(entry) for entry in catalogue.all(HullClass)]
    hull = structs.replace(drafter.menu(("ship", "hull"), Hint("Hull"), hulls), style="cards")
    if ship is None:
        yield section("Ship", [hull], "NEB-9")
        return
    subtypes = [Named(e.id, e.name, _changes(e.value)) for e in catalogue.all(Subtype)]
    perks = {entry.id: entry.name for entry in catalogue.all(Perk)}
    roles = [
        Named(e.id, e.name, ", ".join(perks.get(perk, perk) for perk in e.value.perks))
        for e in catalogue.all(Role)
    ]
    role = drafter.menu(("ship", "role"), Hint("Role", rule="NEB-13"), roles, none="No role")
    kinds = drafter.ticks(("ship", "subtypes"), Hint("Subtypes", rule="NEB-12"), subtypes)
    yield section("Ship", [hull, kinds, structs.replace(role, style="cards")], "NEB-9")
    outfitter = Outfitter(drafter, ship)
    yield section("Weapons", outfitter.weapons(), "NEB-14")
    yield section("Perks and modules", outfitter.perks(), "NEB-9")


class Outfitter:
    def __init__(self, drafter: Drafter, ship: Ship) -> None:
        self.drafter, self.ship, self.catalogue = drafter, ship, drafter.catalogue
        self.picks = [perk if isinstance(perk, Chosen) else Chosen(perk) for perk in ship.perks]
        arms = (Named(entry.id, entry.name) for entry in self.catalogue.all(Weapon))
        self.carried = [each for each in arms if any(map(each.is_called, ship.weapons))]

    def weapons(self) -> Iterator[AnyField]:
        hulls = {entry.id: entry.name.lower() for entry in self.catalogue.all(HullClass)}
        for entry in self.catalogue.all(Weapon):
            weapon = entry.value
            only = " or ".join(hulls.get(hull, hull) for hull in weapon.hulls)
            note = weapon_text(weapon) + (f"; for a {only}" if only else "")
            named = Named(entry.id, entry.name, note, points(weapon.cost))
            counter = self.drafter.counter(_WEAPONS, named, *self._without(named))
            if weapon.cost or counter.count:
                yield counter
        for craft in self.catalogue.all(Vehicle):
            if craft.value.kind == "squadron":
                note, cost = "A squadron, for a hangar", points(craft.value.cost)
                named = Named(craft.id, craft.name, note, cost, "NEB-46")
                yield self.drafter.counter(("ship", "squadrons"), named)

    def _without(self, weapon: Named) -> Iterator[Edit]:
        """A perk must not go on naming a weapon that she has given up."""
        for number, pick in enumerate(self.picks):
            if any(map(weapon.is_called, pick.weapons or ())):
                rest = [name for name in pick.weapons or () if not weapon.is_called(name)]
                yield Edit((*_PERKS, number, "weapons"), rest)

    def perks(self) -> Iterator[AnyField]:
        entries, roles = self.catalogue.all(Perk), self.catalogue.all(Role)
        hers = (role for role in roles if Named(role.id, role.name).is_called(self.ship.role))
        given = [perk for role in hers for perk in role.value.perks]
        for kind in ("perk", "module"):
            offered = []
            for entry in (each for each in entries if each.value.kind == kind):
                named = perk_named(entry)
                place = next((n for n, p in enumerate(self.picks) if named.is_called(p.perk)), None)
                if place is not None:
                    offered.append(named.offered(Edit((*_PERKS, place)), chosen=True))
                elif any(map(named.is_called, given)):
                    offered.append(named._replace(cost="with her role").offered(chosen=True))
                elif entry.pack not in _FOR_VEHICLES:
                    offered.append(named.offered(self.drafter.appended(_PERKS, self._new(entry))))
            yield ChoiceField(tuple(offered), "tiles", route=(), label=f"{kind.capitalize()}s")
            yield from self._settings(entries) if kind == "perk" else ()

    def _new(self, entry: Entry[Perk]) -> object:
        """With a first guess at what it applies to."""
        gear, carried = build(entry.value.fitted(entry.id)), [each.id for each in self.carried]
        if isinstance(gear, Coprocessor):
            return {"perk": entry.id, "task": "perception"}
        if isinstance(gear, Oversized):
            costs = {each.id: each.value.cost for each in self.catalogue.all(Weapon)}
            carried = sorted(carried, key=costs.__getitem__)[-1:]
        return {"perk": entry.id, "weapons": carried} if isinstance(gear, ForWeapons) else entry.id

    def _settings(self, entries: list[Entry[Perk]]) -> Iterator[AnyField]:
        for number, pick in enumerate(self.picks):
            found = next((e for e in entries if perk_named(e).is_called(pick.perk)), None)
            route = (*_PERKS, number)
            fields = tuple(self._choices(route, pick, found)) if found else ()
            if fields or not found:
                label = found.name if found else pick.perk
                yield GroupField(fields, "row", (Edit(route),), route=route, label=label)

    def _choices(self, route: Route, pick: Chosen, entry: Entry[Perk]) -> Iterator[AnyField]:
        try:
            gear = build(entry.value.fitted(entry.id))
        except StarhexError:
            return
        made = {key: value for key, value in structs.asdict(pick).items() if value}

        def choice(label: str, offers: list[tuple[Named, bool, dict[str, Any]]], style: Any) -> Any:
            offered = (n.offered(Edit(route, t), chosen=on) for n, on, t in offers)
            return ChoiceField(tuple(offered), style, "Choose", route=(), label=label)

        def one_of(key: str, names: list[Named], usual: object) -> Any:
            now = made.get(key, usual)
            return [(each, each.id == now, made | {key: each.id}) for each in names]

        named = {each.id: any(map(each.is_called, pick.weapons or ())) for each in self.carried}
        bare = {key: value for key, value in made.items() if key not in ("weapons", "task")}
        if isinstance(gear, Oversized | Coprocessor):
            offers = [(w, named[w.id], bare | {"weapons": [w.id]}) for w in self.carried]
            tasks = words(get_args(Task)) if isinstance(gear, Coprocessor) else []
            offers += [(task, task.id == pick.task, bare | {"task": task.id}) for task in tasks]
            yield choice("Applies to", offers, "menu")
        elif isinstance(gear, ForWeapons):
            toggled = {w: [k for k, on in named.items() if on != (k == w)] for w in named}
            offers = [(w, named[w.id], made | {"weapons": toggled[w.id]}) for w in self.carried]
            yield choice("Applies to", offers, "ticks")
        if usual := getattr(gear, "row", None):
            yield choice("Always hits", one_of("row", words(ROWS), usual), "menu")
        if usual := getattr(gear, "arc", None):
            arcs = words(arc for arc in get_args(Arc) if arc != "T")  # NEB-23
            yield choice("Arc", one_of("arc", arcs, usual), "menu")
        if isinstance(gear, Coprocessor) and isinstance(self.drafter.at(route), dict):
            yield from self.drafter.key(Chosen, "model", route, label="Her second mind's name")


def _hull(entry: Entry[HullClass]) -> Named:
    hull = entry.value
    note = f"Armour {hull.armour.hull}, top speed {hull.top}, Armament {hull.armament}"
    return Named(entry.id, entry.name, f"{note}, {hull.picks} picks", art=hull.art)


def _changes(subtype: Subtype) -> str:
    changes = {k: v for k, v in structs.asdict(subtype).items() if isinstance(v, int) and v}
    units = {"armour": "%", "top": " MP"}
    return ", ".join(f"{worded(key)} {by:+}{units.get(key, '')}" for key, by in changes.items())
