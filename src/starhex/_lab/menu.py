"""What the page's forms offer."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from starhex._content import Library
from starhex._core.options import OptionalRule
from starhex._core.scenario import Side
from starhex._core.shapes import keys_of
from starhex._games import game_of
from starhex._lab.outfitting import SHIP
from starhex._lab.setups import Setup
from starhex._lab.stores import OUTFITTERS, Stores, qualified
from starhex._lab.sweep.knobs import ITSELF
from starhex._shipyard import guilds
from starhex._shipyard.hints import NO_HINT, Hint, Hints, worded

_NOT_OFFERED = {"art", "at", "rank", "budget", "terrain"}
_NOT_OFFERED |= {"criticals", "crew", "slots", "mounts", "linked"}
_PRICE_LISTS = "yards", "criticals", "tariffs"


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
    warnings: list[str]  # of the packs that were skipped


class Knob(Struct, frozen=True):
    path: str
    group: str  # the name of its entry
    label: str
    value: int | float


def menu(library: Library) -> Menu:
    everywhere = {game: Stores(library, game) for game in OUTFITTERS}
    packs = []
    for pack in (each.manifest for each in library.packs):
        stores = everywhere.get(pack.game)
        scenarios = (e for e in library.scenarios if e.pack == pack.id and not e.value.lesson)
        things = [thing for thing in stores.things if thing.entry.pack == pack.id] if stores else []
        rules = (e for e in library.catalogue(pack.game).all(OptionalRule) if e.pack == pack.id)
        offers = PackMenu(
            pack.id,
            pack.name,
            pack.game,
            [Staging(each.id, each.name, each.value.sides) for each in scenarios],
            [Named(thing.entry.id, thing.entry.name) for thing in things if thing.kind == SHIP],
            [Named(qualified(thing), thing.entry.name, thing.kind) for thing in things],
            [Named(rule.id, rule.name) for rule in rules if rule.value.switch],
        )
        packs.append(offers)
    return Menu(packs, library.warnings)


def knobs(library: Library, scenario: str) -> list[Knob]:
    """Those of the scenario, of its ships, and of whatever those name."""
    setup = Setup.named(scenario, library)
    hints = guilds.hints(game_of(setup.scenario).id)
    shelves = Counter(entry.id for _, entry in setup.entries())
    wholes: list[tuple[str, str, Any, Any]] = [(ITSELF, "The scenario", setup.scenario, {})]
    for shelf, entry in setup.entries_in_use():
        given = setup.scenario.options.get(entry.id) if shelf == "options" else None
        overridden = given if isinstance(given, dict) else {}
        if shelf not in _PRICE_LISTS:
            path = entry.id if shelves[entry.id] == 1 else f"{shelf}.{entry.id}"
            wholes.append((path, entry.name, entry.value, overridden))
    return [
        Knob(".".join((path, *keys)), name, ": ".join(words), number)
        for path, name, whole, overridden in wholes
        for keys, words, number in _numbers(whole, hints)
        if keys[-1] not in overridden
    ]


def _numbers(
    value: Any, hints: Hints, hint: Hint = NO_HINT
) -> Iterator[tuple[tuple[str, ...], tuple[str, ...], int | float]]:
    """Each with the keys that lead to it, and the shipyard's words for them."""
    if type(value) in (int, float):
        yield (), (), value
    for key, label, inner, its_hint in _parts(value, hints, hint):
        if key not in _NOT_OFFERED:
            for keys, words, number in _numbers(inner, hints, its_hint):
                yield (key, *keys), words if key == "numbers" else (label, *words), number


def _parts(value: Any, hints: Hints, hint: Hint) -> Iterator[tuple[str, str, Any, Hint]]:
    if isinstance(value, Struct):
        own = {k: h for kind in type(value).__mro__ for k, h in hints.get(kind, {}).items()}
        for key, field in keys_of(type(value)).items():
            hint = own.get(key, NO_HINT)
            yield key, hint.label or worded(key), getattr(value, field.name), hint
    elif isinstance(value, dict):
        yield from ((key, worded(key), each, NO_HINT) for key, each in value.items())
    elif isinstance(value, list | tuple):
        for n, each in enumerate(value, 1):
            label = hint.parts[n - 1] if n <= len(hint.parts) else getattr(each, "name", "")
            yield str(n), label or str(n), each, NO_HINT
