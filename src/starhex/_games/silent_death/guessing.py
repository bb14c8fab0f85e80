"""A guess at what a side cannot see, for a bot to look ahead with."""

from random import Random

from starhex._core.agenda import Step, names_in
from starhex._core.hexes import within
from starhex._games.silent_death.kit import Rule, Seen
from starhex._games.silent_death.setup.deployment import put, starting_zone
from starhex._games.silent_death.ships.state import Doings, Ship


def fill_in(sight: Seen, random: Random) -> None:
    board, position = sight.board, sight.position
    for ship in board.ships.values():
        if ship.hidden:
            board.last_seen[ship.id] = ship.copy()
        if ship.is_hidden_from(sight.side):
            _put_somewhere(sight, ship, random)
    position.memos = sight.kit.hooks.fold(Rule.guessed, position.memos, sight, random)


def _put_somewhere(sight: Seen, ship: Ship, random: Random) -> None:
    """Within a move of where she vanished or, if she was never seen, where she may have begun."""
    if ship.flying:
        hexes = [at for at in within(ship.at, ship.engines) if at in sight.kit.grid]
    else:
        hexes = starting_zone(sight, ship.side)
    put(ship, random.choice(hexes), random.randrange(6))
    ship.doings = Doings()


def foreseen(sight: Seen, step: Step) -> bool:
    """All of a turn can be foreseen, but for the steps that concern a hidden enemy."""
    ships = sight.board.ships
    if sight.kit.has_hiders:
        sides = tuple(f"{side.id}." for side in sight.kit.scenario.sides)
        if any(name.startswith(sides) and name not in ships for name in names_in(step)):
            return False  # a referee has brought her on unseen
    ship = ships.get(getattr(step, "ship_id", ""))
    return not (ship and ship.is_hidden_from(sight.side))
