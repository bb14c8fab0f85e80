"""What the page's forms offer."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from starhex._content import Library
from starhex._core.options import OptionalRule
from starhex._core.scenario import Side
from starhex._core.shapes import plain
from starhex._games import GAMES
from starhex._lab.setups import Setup
from starhex._lab.stores import Stores, qualified
from starhex._lab.studies import can_judge
from starhex._lab.sweep.knobs import ITSELF

__all__ = ["Knob", "Menu", "can_judge", "knobs", "menu"]

_NOT_OFFERED = "art", "at", "rank", "budget", "criticals", "terrain", "crew", "slots", "price"
_PRICE_LISTS = "yards", "criticals"


class Named(Struct, frozen=True):
    id: str  # as an inquiry names it
    name: str
    kind: str = ""


class Staging(Struct, frozen=True):
    id: str
    name: str
    sides: list[Side]


class PackMenu(Struct, frozen=True):
    """What one pack offers."""

    id: str
    name: str
    game: str
    scenarios: list[Staging]
    ships: list[Named]
    things: list[Named]  # to price, ships among them
    rules: list[Named]


class Menu(Struct, frozen=True):
    packs: list[PackMenu]


class Knob(Struct, frozen=True):
    path: str
    group: str  # the name of its entry
    label: str
    value: int | float


def menu(library: Library) -> Menu:
    everywhere = {game: Stores(library, game) for game in GAMES}
    packs = []
    for pack in (each.manifest for each in library.packs):
        stores = everywhere[pack.game]
        scenarios = (entry for entry in library.scenarios if entry.pack == pack.id)
        things = (thing for thing in stores.things if thing.entry.pack == pack.id)
        rules = (e for e in stores.catalogue.all(OptionalRule) if e.pack == pack.id)
        offers = PackMenu(
            pack.id,
            pack.name,
            pack.game,
            [Staging(each.id, each.name, each.value.sides) for each in scenarios],
            [Named(ship.id, ship.name) for ship in stores.ships if ship.pack == pack.id],
            [Named(qualified(thing), thing.entry.name, thing.kind) for thing in things],
            [Named(rule.id, rule.name) for rule in rules if rule.value.switch],
        )
        packs.append(offers)
    return Menu(packs)


def knobs(library: Library, scenario: str) -> list[Knob]:
    """Those of the scenario, of its ships, and of whatever those name."""
    setup = Setup.named(scenario, library)
    table = plain(setup.scenario)
    found = list(_numbers(table, (ITSELF,), "The scenario"))
    for shelf, entry in setup.entries_in_use():
        if shelf in _PRICE_LISTS:
            continue
        numbers = _numbers(plain(entry.value), (shelf, entry.id), entry.name)
        given = table["options"].get(entry.id) if shelf == "options" else None
        own = given if isinstance(given, dict) else {}  # the scenario's, which override the pack's
        found += [knob for knob in numbers if knob.path.rpartition(".")[2] not in own]
    return found


def _numbers(value: Any, path: tuple[str, ...], group: str, depth: int = 0) -> Iterator[Knob]:
    if type(value) in (int, float):
        label = " ".join(step for step in path[-depth:] if step != "numbers").replace("_", " ")
        yield Knob(".".join(path), group, label, value)
    elif isinstance(value, dict | list):
        steps = value.items() if isinstance(value, dict) else enumerate(value, 1)
        for step, each in steps:
            if step not in _NOT_OFFERED:
                yield from _numbers(each, (*path, str(step)), group, depth + 1)
