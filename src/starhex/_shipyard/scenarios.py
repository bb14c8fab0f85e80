"""The scenario editor, for any game: forces, rules, and a map to place things on."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct, structs

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.game import Game
from starhex._core.hexes import COMPASS, hex_at
from starhex._core.options import OptionalRule
from starhex._core.scenario import (
    WIDEST_PATCH,
    Enlisted,
    Entrant,
    Feature,
    Force,
    Pick,
    Scenario,
    Side,
)
from starhex._core.shapes import Route, keys_of
from starhex._core.views import Art, Overlay, Row, Table
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import (
    Alternative,
    AnyField,
    ChoiceField,
    Edit,
    GroupField,
    MapField,
    Token,
)
from starhex._shipyard.hints import Hint, Named, worded
from starhex._shipyard.layout import button, folded, row, section
from starhex._shipyard.trades import Specimen, Trade, Trial, points

_ROCK = Art("M34-18L12-38L-22-32L-40-4L-26 30L6 38L36 18Z", size=70)
_NAMES = ("Blue", "Red", "Green", "Gold", "Violet", "White")


class Setting(NamedTuple):
    game: Game[Any, Any]
    rules: Mapping[str, type[Struct]]
    ship: str  # that a new side starts with
    terrain: type[Struct] | None = None  # the kind of entry that a patch names
    rocks: str = ""  # the optional rule whose `at` places asteroids


class ScenarioForm:
    def __init__(self, setting: Setting, drafter: Drafter, scenario: Scenario) -> None:
        self.setting, self.drafter, self.scenario = setting, drafter, scenario
        self.muster = setting.game.muster(scenario, drafter.catalogue)
        self.hulls = {hull.id: hull for hull in self.muster.hulls}
        self.grounds = drafter.catalogue.all(setting.terrain) if setting.terrain else []

    def __iter__(self) -> Iterator[AnyField]:
        drafter, sides = self.drafter, self.scenario.sides
        yield section("Scenario", drafter.keys(Scenario, "name", "turns", "briefing"))
        size = drafter.keys(Scenario, "columns", "rows")
        patches = [folded("Terrain, as a list", self._patches())] if self.scenario.terrain else []
        yield section("Map", [*size, self._map(), *patches])
        for number, (side, force) in enumerate(zip(sides, self.muster.forces, strict=True)):
            route = ("sides", number)
            fields = section(side.name or "Side", self._side(route, side, force))
            removal = (Edit(route),) if len(sides) > 2 else ()
            yield structs.replace(fields, route=route, removal=removal, note=points(force.points))
        if len(sides) < len(_NAMES):
            name = next(name for name in _NAMES if all(s.id != name.lower() for s in sides))
            new = new_side(name, "east" if len(sides) % 2 else "west", self.setting.ship)
            yield button((), "Add a side", drafter.appended(("sides",), new))
        yield section("Rules", self._rules())

    def _side(self, route: Route, side: Side, force: Force) -> Iterator[AnyField]:
        drafter = self.drafter
        yield from drafter.keys(Side, "name", "edge", at=route)
        placements = _named(force.placements)
        yield drafter.menu((*route, "placement"), Hint("Placement"), placements, "line")
        rare = ("id", "budget", *(["crews"] if force.may_roll_crews else []))
        known = self.hulls.values()
        ships = [Named(h.id, h.name, h.description, points(h.points), group=h.pack) for h in known]
        for number, enlisted in enumerate(force.ships):
            place = (*route, "ships", number)
            fields = self._ship(place, enlisted, ships, force)
            yield row(place, "", fields, points(enlisted.points))
        offered = (n.offered(drafter.appended((*route, "ships"), {"ship": n.id})) for n in ships)
        yield ChoiceField(tuple(offered), prompt="Add a ship", route=(*route, "ships"), label="")
        yield folded("More", drafter.keys(Side, *rare, at=route))

    def _ship(
        self, route: Route, enlisted: Enlisted, ships: list[Named], force: Force
    ) -> Iterator[AnyField]:
        drafter = self.drafter
        yield drafter.menu((*route, "ship"), Hint("Ship"), [s._replace(note="") for s in ships])
        yield from drafter.key(Entrant, "name", route)
        if enlisted.crew and not force.automatic:
            usual = min(enlisted.crew[0].skills.values(), default=None)
            yield drafter.number((*route, "skill"), Hint("Skill"), *self.muster.skill_range, usual)
        if (crews := _named(self.muster.named_crews)) and not force.automatic:
            yield drafter.menu((*route, "crewed_by"), Hint("Crew"), crews, none="Its usual one")

    def _map(self) -> MapField:
        scenario, overlays = self.scenario, []
        for feature in scenario.terrain:
            if ground := self._ground(feature):
                middle = (hex_at(*feature.at),)
                overlays.append(Overlay(ground.name, ground.value.ground, middle, feature.radius))
        sides = tuple(side.id for side in scenario.sides)
        tokens, supply = (*self._ships(), *self._scenery()), tuple(self._supply())
        size = scenario.columns, scenario.rows
        return MapField(*size, sides, tuple(overlays), tokens, supply, route=(), label="")

    def _ground(self, feature: Feature) -> Entry[Any] | None:
        return next((e for e in self.grounds if Named(e.id, e.name).is_called(feature.kind)), None)

    def _ships(self) -> Iterator[Token]:
        for index, side in enumerate(self.scenario.sides):
            enlisted = zip(side.ships, self.muster.forces[index].ships, strict=True)
            for number, (entrant, ship) in enumerate(enlisted):
                route, hull = ("sides", index, "ships", number), self.hulls.get(ship.hull)
                yield Token(
                    ship.name,
                    (*route, "at"),
                    entrant.at and hex_at(*entrant.at),
                    side.facing(entrant),
                    side.id,
                    hull.art if hull else _ROCK,
                    turns=tuple(Edit((*route, "facing"), point) for point in COMPASS),
                    removal=(Edit((*route, "at")), Edit((*route, "facing"))),
                )

    def _scenery(self) -> Iterator[Token]:
        for number, feature in enumerate(self.scenario.terrain):
            route, ground = ("terrain", number), self._ground(feature)
            label = ground.name if ground else feature.kind
            radius = self.drafter.number((*route, "radius"), Hint("Radius"), 0, WIDEST_PATCH, 0)
            at, removal = hex_at(*feature.at), (Edit(route),)
            yield Token(label, (*route, "at"), at, removal=removal, radius=radius)
        rocks = ("options", self.setting.rocks, "at")
        for number, spot in enumerate(self.drafter.listed(rocks)):
            if isinstance(spot, list) and [type(part) for part in spot] == [int, int]:
                at, place = hex_at(*spot), (*rocks, number)
                yield Token("Asteroid", place, at, art=_ROCK, removal=(Edit(place),))

    def _supply(self) -> Iterator[Token]:
        for ground in self.grounds:
            patch = self.drafter.appended(("terrain",), {"kind": ground.id, "radius": 1})
            yield Token(ground.name, (*patch.route, "at"), first=(patch,))
        if rocks := self.setting.rocks:
            # Switched on by placing one, they are not scattered as well.
            route = ("options", rocks)
            first = () if self.drafter.at(route) else (Edit(route, {"count": 0}),)
            place = self.drafter.appended((*route, "at"), None).route
            yield Token("Asteroid", place, art=_ROCK, first=first)

    def _patches(self) -> Iterator[AnyField]:
        kinds = [Named(entry.id, entry.name) for entry in self.grounds]
        for number, feature in enumerate(self.scenario.terrain):
            route = ("terrain", number)
            kind = self.drafter.menu((*route, "kind"), Hint("Terrain"), kinds)
            fields = [kind, *self.drafter.key(Feature, "radius", route)]
            yield row(route, "", fields, "At {},{}".format(*feature.at))

    def _rules(self) -> Iterator[AnyField]:
        switches, settings = [], []
        for entry in self.drafter.catalogue.all(OptionalRule):
            rule, route = entry.value, ("options", entry.id)
            on = self.drafter.at(route, rule.on) is not False
            switched = (not on and self._first_numbers(entry)) if on == rule.on else None
            edit = Edit(route, switched)
            switches.append(Alternative(rule.name, (edit,), on, rule.description, rule=rule.rule))
            if numbers := on and tuple(self._numbers(route, entry)):
                settings.append(GroupField(numbers, "row", route=route, label=rule.name))
        yield ChoiceField(tuple(switches), "tiles", route=("options",), label="")
        yield from settings

    def _first_numbers(self, entry: Entry[OptionalRule]) -> dict[str, Any] | bool:
        """A rule that is about a side starts with one that this scenario has."""
        first, *_, last = (side.id for side in self.scenario.sides)
        guesses: dict[str, Any] = {"side": last, "raider": first, "defender": last}
        guesses["charges"] = [ship.hull for ship in self.muster.forces[-1].ships[:1]]
        keys = keys_of(self.setting.rules[entry.id])
        return {key: guess for key, guess in guesses.items() if key in keys} or True

    def _numbers(self, route: Route, entry: Entry[OptionalRule]) -> Iterator[AnyField]:
        """Its simpler ones. The rest can be changed in the rule's own entry."""
        drafter, kind = self.drafter, self.setting.rules[entry.id]
        sides = [Named(side.id, side.name) for side in self.scenario.sides]
        fielded = {ship.hull for force in self.muster.forces for ship in force.ships}
        for key, field in keys_of(kind).items():
            usual, place, hint = entry.value.numbers.get(key), (*route, key), Hint(worded(key))
            if key in ("side", "raider", "defender"):
                yield drafter.menu(place, hint, sides, usual)
            elif key == "charges":
                ships = [Named(h.id, h.name) for h in self.muster.hulls if h.id in fielded]
                yield drafter.ticks(place, hint, ships)
            elif isinstance(usual, int | str) or (usual is None and field.required):
                yield from drafter.key(kind, key, route, usual)


def _named(picks: list[Pick]) -> list[Named]:
    return [Named(pick.id, pick.name, pick.description) for pick in picks]


def new_side(name: str, edge: str, ship: str) -> dict[str, Any]:
    return {"id": name.lower(), "name": name, "edge": edge, "ships": [{"ship": ship}]}


def _forces(game: Game[Any, Any], entry: Entry[Scenario], catalogue: Catalogue) -> Specimen:
    sides = zip(entry.value.sides, game.muster(entry.value, catalogue).forces, strict=True)
    rows = (Row((side.name, str(len(f.ships)), str(f.points))) for side, f in sides)
    return Specimen(
        "The forces, with their crews.", Table(("Side", "Ships", "Points"), tuple(rows))
    )


def _as_it_is(entry: Entry[Scenario], catalogue: Catalogue) -> Trial:
    return Trial(entry.value)


def scenarios(setting: Setting) -> Trade:
    sides = [new_side("Blue", "west", setting.ship), new_side("Red", "east", setting.ship)]
    return Trade(
        one="scenario",
        many="Scenarios",
        starter={"name": "New scenario", "game": setting.game.id, "sides": sides},
        form=partial(ScenarioForm, setting),
        describe=lambda entry, _: entry.value.briefing,
        copied=lambda table: {k: v for k, v in table.items() if k not in ("rank", "lesson")},
        specimen=partial(_forces, setting.game),
        trial=_as_it_is,
    )
