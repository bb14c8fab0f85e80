"""The designer for fighters and gunboats."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.options import OptionalRule
from starhex._core.scenario import Entrant, Scenario
from starhex._core.shapes import Route
from starhex._games import GAMES
from starhex._games.silent_death.ships.construction import Builder
from starhex._games.silent_death.ships.designs import (
    ARCS,
    PILOT,
    CriticalChart,
    Design,
    Fitting,
    seat_title,
)
from starhex._games.silent_death.ships.equipment import Device
from starhex._games.silent_death.ships.prices import Hull, Yard
from starhex._games.silent_death.ships.sheets import chart_of, draw_up
from starhex._games.silent_death.ships.tracks import BLANK, GUNBOAT_TRACKS, MEANINGS, MOST_BOXES
from starhex._games.silent_death.ships.weapons import Gun, Weapon, guns
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import Alternative, AnyField, ChoiceField, Edit, GroupField, TrackField
from starhex._shipyard.hints import Hint, Named
from starhex._shipyard.layout import folded, row, section, tick
from starhex._shipyard.silent_death.criticals import chart_fields
from starhex._shipyard.trades import MOST_RIVALS, Trade, Trial, duel, points

GAME = GAMES["silent-death"]
LAUNCHERS = (5, 10, 15, 20)
_ARC_NAMES = ("Front", "Front right", "Rear right", "Rear", "Rear left", "Front left")


def gun_text(gun: Gun) -> str:
    return f"{gun.dice_text}, {gun.damage_text}, range {'/'.join(map(str, gun.range))}"


class ShipForm:
    def __init__(self, drafter: Drafter, design: Design) -> None:
        self.drafter, self.design, self.catalogue = drafter, design, drafter.catalogue
        self.printed = design.bpv is not None
        self.builder: Builder | None = None
        self.prices: dict[Route, str] = {}
        with suppress(StarhexError):  # its faults are reported beside the form
            self.builder = None if self.printed else Builder(design, self.catalogue)
            for rated in self.builder.ratings() if self.builder else ():
                self.prices[rated.route] = points(*rated.ladder.cost(rated.level))

    def __iter__(self) -> Iterator[AnyField]:
        drafter = self.drafter
        yield section("Ship", [*drafter.key(Design, "name"), *self._hull(), self._as_printed()])
        yield section("Engine and armour", [*self._rated("drive"), *self._rated("dv"), *self._dr()])
        mounts = (self._mount(n, fitting) for n, fitting in enumerate(self.design.mounts))
        yield section("Guns and launchers", [*mounts, self._another_mount()], "SD-14")
        yield section("Torpedoes", drafter.key(Design, "torpedoes", label=""), "SD-28")
        yield section("Defences", self._defences(), "SD-46")
        yield section("Equipment", [self._equipment()])
        if self.printed:
            yield section("Damage track", self._tracks(), "SD-23")
        yield section("Critical hits", self._criticals(), "SD-25")
        yield folded("Rarely needed", drafter.keys(Design, "crewed_by", "torpedo_boxes"))
        yield drafter.art(("art",))

    def _hull(self) -> Iterator[AnyField]:
        drafter, design = self.drafter, self.design
        if self.printed:
            yield from drafter.keys(Design, "bpv", "kind", "tons", "crew")
            return
        hulls = tuple(self._refit(entry.value) for entry in self.catalogue.all(Hull))
        yield ChoiceField(hulls, prompt="Choose", route=("tons",), label="Hull", rule="SD-45")
        crews = self.builder.hull.crews if self.builder else ()
        sizes = [Named(each.crew, str(each.crew), cost=f"{each.slots} slots") for each in crews]
        offered = (n.offered(*self._crewed(n.id), chosen=n.id == design.crew) for n in sizes)
        yield ChoiceField(tuple(offered), prompt=str(design.crew), route=("crew",), label="Crew")
        yield from drafter.key(Design, "yard")

    def _refit(self, hull: Hull) -> Alternative:
        """Another hull, with each rating brought within what it sells."""
        design = self.design
        dr = min(max(design.dr_by_track), hull.dr.most)
        edits = (
            *(Edit(("kind",), hull.kind), Edit(("tons",), hull.tons), Edit(("dr",), dr)),
            Edit(("drive",), min(max(design.drive, hull.drive.least), hull.drive.most)),
            Edit(("dv",), min(max(design.dv, hull.dv.least), hull.dv.most)),
            *self._crewed(hull.berths(design.crew).crew),
        )
        return Alternative(hull.name, edits, (hull.kind, hull.tons) == (design.kind, design.tons))

    def _crewed(self, crew: int) -> Iterator[Edit]:
        yield Edit(("crew",), crew)
        for number, fitting in enumerate(self.design.mounts):
            if fitting.crew >= crew:
                yield Edit(("mounts", number, "crew"), crew - 1)

    def _as_printed(self) -> ChoiceField:
        note = "Its own points, damage track and critical chart, with no check on its construction."
        note += " Unticking this drops its points and track." * self.printed
        edits = [Edit(("bpv",)), Edit(("tracks",))]
        if not self.printed:
            edits = [Edit(("bpv",), 1)]
            with suppress(StarhexError):
                edits = [Edit(("bpv",), draw_up(self.design, self.catalogue).bpv)]
        return tick(("bpv",), Hint("Enter it as printed in a book", note), self.printed, *edits)

    def _rated(self, key: str, at: Route = (), kind: Any = Design) -> list[AnyField]:
        return self.drafter.key(kind, key, at, note=self.prices.get((*at, key), ""))

    def _dr(self) -> Iterator[AnyField]:
        design, drafter = self.design, self.drafter
        by_track = isinstance(design.dr, tuple)
        if by_track:
            for number, track in enumerate(GUNBOAT_TRACKS):
                yield drafter.number(("dr", number), Hint(f"DR, {track.lower()}"), 0, 10)
        else:
            price = self.prices.get(("dr",), "")
            note = f"{price} a track" if price and design.kind != "fighter" else price
            yield drafter.number(("dr",), Hint("DR", note, "SD-20"), 0, 10)
        if by_track or design.kind != "fighter":
            other = max(design.dr_by_track) if by_track else list(design.dr_by_track)
            yield tick((), Hint("DR differs by track"), by_track, Edit(("dr",), other))

    def _weapons(self) -> Iterator[Named]:
        """Each id is the keys of a mount that has it."""
        for number, missiles in enumerate(LAUNCHERS):
            cost = points(*self.builder.yard.launchers[number]) if self.builder else ""
            name = f"Launcher with {missiles} missiles"
            yield Named({"missiles": missiles}, name, cost=cost, group="launchers")
        for entry in guns(self.catalogue):
            cost = "" if self.printed else points(entry.value.cost, entry.value.slots)
            yield Named({"gun": entry.id}, entry.name, gun_text(entry.value), cost, "", entry.pack)

    def _another_mount(self) -> ChoiceField:
        """It goes to whoever has the least to do."""
        busy = [fitting.crew for fitting in self.design.mounts]
        seat = min(range(self.design.crew), key=busy.count)
        crew = {"crew": seat} if seat else {}
        offered = (
            n.offered(self.drafter.appended(("mounts",), n.id | crew)) for n in self._weapons()
        )
        return ChoiceField(tuple(offered), prompt="Add a weapon", route=("mounts",), label="")

    def _mount(self, number: int, fitting: Fitting) -> GroupField:
        drafter, route = self.drafter, ("mounts", number)
        kept = {key: value for key, value in drafter.at(route).items() if key in ("crew", "arcs")}
        offered = []
        for each in self._weapons():
            gun = Named(each.id.get("gun"), each.name)
            on = gun.is_called(fitting.gun) or each.id.get("missiles") == fitting.missiles
            offered.append(each.offered(Edit(route, each.id | kept), chosen=on))
        fields: list[AnyField] = [
            ChoiceField(tuple(offered), prompt=fitting.gun, route=(*route, "gun"), label="Weapon")
        ]
        if self.design.crew > 1 or fitting.crew:
            crew = self.design.crew
            seats = [Named(n, seat_title(n, crew).capitalize()) for n in range(crew)]
            fields.append(drafter.menu((*route, "crew"), Hint("Worked by"), seats, PILOT))
        weapons = (e for e in self.catalogue.all(Weapon) if e.value.most_shots)
        if fitting.shots or any(Named(e.id, e.name).is_called(fitting.gun) for e in weapons):
            fields += drafter.key(Fitting, "shots", route)
        if fitting.crew != PILOT or fitting.hexsides != (0,) or self.printed:
            arcs = [Named(*arc) for arc in zip(ARCS, _ARC_NAMES, strict=True)]
            held = [ARCS[side] for side in fitting.hexsides]
            fields.append(drafter.ticks((*route, "arcs"), Hint("Arcs"), arcs, held))
        return row(route, f"Mount {number + 1}", fields)

    def _defences(self) -> Iterator[AnyField]:
        yield from self._rated("decoys")
        yield from self._rated("damage_control")
        route, fitted = ("point_defence",), self.design.point_defence
        on = bool(fitted.attacks or fitted.kills_on)
        edit = Edit(route, None if on else {"kills_on": 4, "attacks": 1})
        fields: list[AnyField] = [tick(route, Hint("Fitted"), on, edit)]
        for key in ("kills_on", "attacks") if on else ():
            fields += self._rated(key, route, type(fitted))
        yield GroupField(tuple(fields), "row", route=route, label="Point defence", rule="SD-36")

    def _equipment(self) -> ChoiceField:
        names = [
            Named(e.id, e.name, e.value.description, _price(e.value), e.value.rule)
            for e in self.catalogue.all(Device)
        ]
        return self.drafter.ticks(("equipment",), Hint(), names)

    def _tracks(self) -> Iterator[AnyField]:
        design, laid_out = self.design, None
        if not design.tracks:
            laid_out = [f"D{design.drive} {f'R{dr} ' * bool(dr)}X X" for dr in design.dr_by_track]
            with suppress(StarhexError):
                laid_out = [track.typed for track in draw_up(design, self.catalogue).tracks]
        hint = Hint("Type in its own", "Otherwise it is laid out from the ship's numbers.")
        yield tick(("tracks",), hint, bool(design.tracks), Edit(("tracks",), laid_out))
        marks = {BLANK: "Blank", f"D{design.drive}": "Drive", "R1": "DR"} | MEANINGS
        for number, name in enumerate(GUNBOAT_TRACKS[: len(design.tracks)]):
            label = "Hull" if len(design.tracks) == 1 else name
            yield TrackField(
                marks | {"X": "Destroyed"}, MOST_BOXES, route=("tracks", number), label=label
            )

    def _criticals(self) -> Iterator[AnyField]:
        drafter, route = self.drafter, ("criticals",)
        own, copy = isinstance(self.design.criticals, CriticalChart), None
        if not own:
            charts = [Named(entry.id, entry.name) for entry in self.catalogue.all(CriticalChart)]
            yield drafter.menu(route, Hint("Chart"), charts, none="The usual one")
            with suppress(StarhexError):
                chart = structs.replace(chart_of(self.design, self.catalogue), name="Her own chart")
                copy = msgspec.to_builtins(chart)
        yield tick((), Hint("She has a chart of her own"), own, Edit(route, copy))
        if isinstance(self.design.criticals, CriticalChart):
            yield from chart_fields(drafter, self.design.criticals, route)


def _price(device: Device) -> str:
    price = device.price
    parts = {
        points(price.points, price.slots): price.points or price.slots,
        f"{price.engine_per_cent}% of the engine": price.engine_per_cent,
        f"{price.total_per_cent}% of the total": price.total_per_cent,
    }
    return ", ".join(words for words, holds in parts.items() if holds) or "free"


def trial(entry: Entry[Design], catalogue: Catalogue) -> Trial:
    """Against the ships of the conversion that built or equipped her, or else the base game's,
    under whatever optional rules all its scenarios use."""
    home = _home(entry, catalogue)
    rivals = [e.id for e in catalogue.all(Design) if e.pack == home]
    switches = (e.id for e in catalogue.all(OptionalRule) if e.value.switch)
    scenarios = [e.value for e in catalogue.all(Scenario) if e.pack == home]
    usual = {id: True for id in switches if all(s.options.get(id) for s in scenarios)}
    options = usual if len(scenarios) > 1 else {}
    return duel(GAME, catalogue, entry.name, Entrant(entry.id), rivals, options=options)


def _home(entry: Entry[Design], catalogue: Catalogue) -> str:
    design = entry.value
    parts: list[Entry[Any]] = [
        find("yard", design.yard, catalogue.all(Yard)),
        *(find("equipment", name, catalogue.all(Device)) for name in design.equipment),
        *(find("weapon", each.gun, guns(catalogue)) for each in design.mounts if each.gun),
    ]
    fleets = Counter(each.pack for each in catalogue.all(Design))
    packs = (part.pack for part in parts if part.pack != GAME.id)
    return next((pack for pack in packs if fleets[pack] > MOST_RIVALS), GAME.id)


SHIPS = Trade(
    one="ship",
    many="Ships",
    starter={
        "name": "New fighter",
        "tons": 200,
        "crew": 1,
        "drive": 14,
        "dv": 13,
        "dr": 1,
        "mounts": [{"gun": "pulse-laser-2"}],
    },
    form=ShipForm,
    trial=trial,
    has_sheet=True,
)
