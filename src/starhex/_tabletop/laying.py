"""Setting a table up, from a scenario or from any ships and any deck."""

from typing import Any

from msgspec import structs

from starhex._content import Library
from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.dice import Dice
from starhex._core.errors import BadFile, Problem, StarhexError, no_such
from starhex._core.options import Options, as_data
from starhex._core.scenario import Entrant, Pick, Scenario, Side
from starhex._core.state import Position, State
from starhex._games.silent_death.board import Board
from starhex._games.silent_death.doomsday.deck import Deck
from starhex._games.silent_death.doomsday.setting import Setting
from starhex._games.silent_death.kit import Kit, Rule, rule_types
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.sheets import draw_up
from starhex._tabletop.hits import USUAL_HARMS
from starhex._tabletop.joining import enlist, side_of
from starhex._tabletop.mat import GAME, Mat, MatState
from starhex._tabletop.messages import MatDeck, MatSupplies, NewMat
from starhex._tabletop.turns import NewTurn

_CARDS_SIDE = {"gunboat": "The Machine", "swarm": "The Swarm"}


def supplies(library: Library) -> MatSupplies:
    """All that a table can be set up with."""
    catalogue = library.catalogue(GAME.id)
    sheets = {entry.id: draw_up(entry.value, catalogue) for entry in catalogue.all(Design)}
    decks = []
    for deck in (None, *catalogue.all(Deck)):
        kit = _bare_kit(_open_scenario(deck), catalogue)
        sides = [side_of(kit, side, sheets) for side in kit.scenario.sides]
        decks.append(MatDeck(deck.id, deck.name, sides) if deck else MatDeck("", "No deck", sides))
    scenarios = [Pick(each.id, each.name, _cast(each.value)) for each in _scenarios(library)]
    return MatSupplies(scenarios, decks, library.muster(_open_scenario(None)))


def lay(library: Library, wanted: NewMat, dice: Dice) -> Mat:
    catalogue = library.catalogue(GAME.id)
    scenario = _scenario(library, wanted)
    kit = _bare_kit(scenario, catalogue)
    sides = [side.id for side in scenario.sides]
    # No standing order is on: at a real table every choice is somebody's to make.
    orders_off = dict.fromkeys(sides, sorted(order.id for order in GAME.orders))
    position: Position[Board, Any] = Position(Board({}), kit.hooks.fold(Rule.memos, []))
    state: MatState = State(position, [], dice, dict.fromkeys(sides, 0), orders_off)
    mat = Mat(kit, state, dict(USUAL_HARMS))
    designs = catalogue.all(Design)
    for called in scenario.roll_call(lambda _, entrant: find("ship", entrant.ship, designs).name):
        enlist(mat, called.side.id, structs.replace(called.entrant, name=called.name), catalogue)
    mat.do(lambda ref: ref.then(NewTurn()))
    mat.past.clear()
    return mat


def _scenarios(library: Library) -> list[Entry[Scenario]]:
    return [e for e in library.scenarios if e.value.game == GAME.id and not e.value.lesson]


def _cast(scenario: Scenario) -> str:
    return " against ".join(f"{side.name} ({len(side.ships)})" for side in scenario.sides)


def _scenario(library: Library, wanted: NewMat) -> Scenario:
    if wanted.scenario and (wanted.deck or wanted.ships):
        raise StarhexError("A scenario brings its own ships and deck.")
    if wanted.scenario:
        scenario = find("scenario", wanted.scenario, _scenarios(library)).value
    else:
        decks = library.catalogue(GAME.id).all(Deck)
        deck = find("deck", wanted.deck, decks) if wanted.deck else None
        scenario = _manned(_open_scenario(deck), wanted)
    return structs.replace(scenario, name=" ".join(wanted.name.split()) or scenario.name)


def _open_scenario(deck: Entry[Deck] | None) -> Scenario:
    """Two sides with no ships yet."""
    if deck is None:
        sides = [Side("blue", "Blue", "west", []), Side("red", "Red", "east", [])]
        return Scenario("Skirmish", sides, GAME.id)
    kind = deck.value.kind
    rules = rule_types().items()
    rule = next(tag for tag, each in rules if issubclass(each, Setting) and each.kind == kind)
    sides = [Side("players", "Players", "east", []), Side("cards", _CARDS_SIDE[kind], "west", [])]
    options: dict[str, Any] = {rule: {"side": "cards", "deck": deck.id}}
    return Scenario(deck.name[:60], sides, GAME.id, options=options)


def _manned(scenario: Scenario, wanted: NewMat) -> Scenario:
    forces: dict[str, list[Entrant]] = {side.id: [] for side in scenario.sides}
    for each in wanted.ships:
        if each.side not in forces:
            raise StarhexError(no_such("side", each.side, forces))
        forces[each.side].append(Entrant(each.ship, each.name))
    if not (forces["cards"] if wanted.deck else wanted.ships):
        raise StarhexError("The deck needs a ship to fly." if wanted.deck else "Add a ship first.")
    sides = [structs.replace(side, ships=forces[side.id]) for side in scenario.sides]
    return structs.replace(scenario, sides=sides)


def _bare_kit(scenario: Scenario, catalogue: Catalogue) -> Kit:
    """The rules in force, with their deck. Each ship brings its own sheet as it joins."""
    problems: list[Problem] = []
    options = Options(rule_types(), catalogue)
    rules = options.in_force(scenario, problems, lambda rule: rule.stocked(scenario, catalogue))
    if problems:
        raise BadFile(*problems)
    automatic = [rule.side for rule in rules if isinstance(rule, Setting)]
    return Kit(scenario, automatic, {}, {}, as_data(rules))
