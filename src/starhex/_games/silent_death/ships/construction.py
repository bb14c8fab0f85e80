"""SD-45 to SD-47: what a design costs, what it fills, and which rules it breaks."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.shapes import Route
from starhex._core.survey import Breach, Budget, Item, Survey
from starhex._games.silent_death.ships.designs import PILOT, Design, Fitting
from starhex._games.silent_death.ships.equipment import Device, assemble
from starhex._games.silent_death.ships.prices import Cost, Hull, Ladder, Yard
from starhex._games.silent_death.ships.tracks import GUNBOAT_TRACKS
from starhex._games.silent_death.ships.weapons import Warhead, guns


class Part(NamedTuple):
    label: str
    cost: Cost
    rule: str


class Rated(NamedTuple):
    """A rating that the design buys from a ladder."""

    label: str
    level: int
    ladder: Ladder
    rule: str
    route: Route


def survey(design: Design, catalogue: Catalogue) -> Survey:
    if design.bpv is not None:
        printed = Item("As printed", design.bpv)
        return Survey((Budget("points", "Points", "SD-1", (printed,)),))
    builder = Builder(design, catalogue)
    budgets = builder.points(), builder.slots(), builder.torpedoes()
    return Survey(budgets, tuple(builder.breaches()))


def hull_of(design: Design, catalogue: Catalogue) -> Entry[Hull]:
    hulls = [entry for entry in catalogue.all(Hull) if entry.value.kind == design.kind]
    for entry in hulls:
        if entry.value.tons == design.tons:
            return entry
    sizes = ", ".join(str(entry.value.tons) for entry in hulls)
    raise StarhexError(
        f"No {design.kind} hull has {design.tons} 'tons'. Choose from {sizes}, or enter her"
        " as printed, with points of her own in bpv (SD-45)."
    )


class Builder:
    def __init__(self, design: Design, catalogue: Catalogue) -> None:
        self.design, self.catalogue = design, catalogue
        self.hull = hull_of(design, catalogue).value
        self.yard = find("yard", design.yard, catalogue.all(Yard)).value
        self.berths = self.hull.berths(design.crew)
        self.devices = [find("equipment", n, catalogue.all(Device)) for n in design.equipment]
        self.racks = [
            (find("torpedo", name, catalogue.all(Warhead)).value, count)
            for name, count in design.torpedoes.items()
        ]

    def points(self) -> Budget:
        items = [Item(part.label, part.cost.points, part.rule) for part in self.parts]
        if self.hull.per_cent != 100:
            more = _share(sum(item.amount for item in items), self.hull.per_cent - 100)
            items.append(Item(self.hull.name, more, "SD-41"))
        total = sum(item.amount for item in items)
        for device in (entry.value for entry in self.devices):
            if per_cent := device.price.total_per_cent:
                free = self.design.name in device.price.free_on
                label = f"{device.name}, {'unpriced' if free else f'{per_cent}% of the total'}"
                items.append(Item(label, 0 if free else _share(total, per_cent), _rule(device)))
        return Budget("points", "Points", "SD-45", tuple(items))

    def slots(self) -> Budget:
        items = (Item(p.label, p.cost.slots, p.rule) for p in self.parts if p.cost.slots)
        limit = self.berths.slots if self.yard.limits else None
        return Budget("slots", "Slots", "SD-45", tuple(items), limit)

    def torpedoes(self) -> Budget:
        items = (Item(warhead.name, count) for warhead, count in self.racks)
        limit = self.berths.torpedoes if self.yard.limits else None
        return Budget("torpedoes", "Torpedoes", "SD-45", tuple(items), limit)

    def ratings(self) -> list[Rated]:
        return [*self._structure(), *self._defences()]

    def breaches(self) -> Iterator[Breach]:
        design, hull = self.design, self.hull
        if self.berths.crew != design.crew:
            sizes = " or ".join(str(berths.crew) for berths in hull.crews)
            complaint = f"A {hull.name} has a crew of {sizes}, not {design.crew}"
            yield Breach("SD-45", complaint, ("crew",))
        for label, level, ladder, rule, route in self.ratings():
            if not ladder.sells(level):
                complaint = (
                    f"{label} is not sold: the list runs from {ladder.least} to {ladder.most}"
                )
                yield Breach(rule, complaint, route)
        defence = design.point_defence
        if defence.attacks and self.yard.defence(defence.kills_on).kills_on != defence.kills_on:
            complaint = f"No point defence that kills on 1-{defence.kills_on} is sold"
            yield Breach("SD-46", complaint, ("point_defence", "kills_on"))
        for number, fitting in enumerate(design.mounts):
            if fitting.crew == PILOT and fitting.hexsides != (0,):
                complaint = f"The pilot works mount {number + 1}, so its arc must be F alone"
                yield Breach("SD-14", complaint, ("mounts", number, "arcs"))
        for number, entry in enumerate(self.devices):
            if why := assemble(entry).why_not_fit(design):
                yield Breach(_rule(entry.value), why, ("equipment", number))
        if (slots := self.slots()).is_overspent:
            yield Breach("SD-45", f"She fills {slots.spent} slots, and has {slots.limit}")
        if (load := self.torpedoes()).is_overspent:
            complaint = f"She carries {load.spent} torpedoes, and her limit is {load.limit}"
            yield Breach("SD-45", complaint, ("torpedoes",))

    @cached_property
    def parts(self) -> list[Part]:
        def bought(ratings: Iterator[Rated]) -> Iterator[Part]:
            return (Part(each.label, each.ladder.cost(each.level), each.rule) for each in ratings)

        return [
            *bought(self._structure()),
            *(part for fitting in self.design.mounts for part in self._mount(fitting)),
            *(Part(f"{n} {each.name}", self.rack(each, n), "SD-46") for each, n in self.racks),
            *bought(self._defences()),
            *(part for entry in self.devices for part in self._device(entry.value)),
        ]

    def rack(self, warhead: Warhead, count: int) -> Cost:
        """In whichever racks fill the fewest slots."""
        if isinstance(warhead.slots, int):
            return Cost(warhead.cost * count, warhead.slots * count)
        racks = list(zip(self.yard.racks, warhead.slots, strict=False))
        fewest = [0]
        for held in range(1, count + 1):
            fewest.append(min((fewest[max(0, held - n)] + slots for n, slots in racks), default=0))
        return Cost(warhead.cost * count, fewest[count])

    def _structure(self) -> Iterator[Rated]:
        design, hull = self.design, self.hull
        yield Rated(f"Drive {design.drive}", design.drive, hull.drive, "SD-45", ("drive",))
        yield Rated(f"DV {design.dv}", design.dv, hull.dv, "SD-45", ("dv",))
        for track, level in zip(GUNBOAT_TRACKS, design.dr_by_track, strict=False):
            label = f"DR {level}" + ("" if design.kind == "fighter" else f", {track.lower()}")
            if level:
                yield Rated(label, level, hull.dr, "SD-45", ("dr",))

    def _defences(self) -> Iterator[Rated]:
        design, yard = self.design, self.yard
        if decoys := design.decoys:
            yield Rated(f"Decoys {decoys}", decoys, yard.decoys, "SD-46", ("decoys",))
        if attacks := design.point_defence.attacks:
            kills_on = design.point_defence.kills_on
            label, ladder = (
                f"Point defence 1-{kills_on} [{attacks}]",
                yard.defence(kills_on).attacks,
            )
            yield Rated(label, attacks, ladder, "SD-46", ("point_defence", "attacks"))
        if level := design.damage_control:
            label = f"Damage control 1-{level}"
            yield Rated(label, level, yard.damage_control, "SD-46", ("damage_control",))

    def _mount(self, fitting: Fitting) -> Iterator[Part]:
        if fitting.missiles:
            name = f"Launcher ({fitting.missiles})"
            yield Part(name, self.yard.launchers[fitting.missiles // 5 - 1], "SD-46")
        else:
            gun = find("weapon", fitting.gun, guns(self.catalogue)).value
            yield Part(name := gun.name, Cost(gun.cost, gun.slots), "SD-45")
            if (more := (fitting.shots or 0) - (gun.shots or 0)) > 0:
                cost = Cost(*(part * more for part in self.yard.extra_shot))
                yield Part(f"{name}: {more} more to fire", cost, "SD-22")
        if (arcs := len(fitting.hexsides)) > 1:
            yield Part(f"{name}: {arcs} arcs", self.yard.arcs.cost(arcs), "SD-46")

    def _device(self, device: Device) -> Iterator[Part]:
        price, engine = device.price, self.hull.drive.cost(self.design.drive).points
        cost = Cost(price.points + _share(engine, price.engine_per_cent), price.slots)
        if self.design.name in price.free_on:
            cost = Cost(0, price.slots)
        if any(cost) or not price.total_per_cent:
            yield Part(device.name, cost, _rule(device))


def _share(points: int, per_cent: int) -> int:
    """Rounded up."""
    return -(-points * per_cent // 100)


def _rule(device: Device) -> str:
    return device.price.rule or device.rule or "SD-47"
