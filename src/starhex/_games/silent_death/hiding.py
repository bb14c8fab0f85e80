"""A hidden ship: the enemy's board holds her as she last was, and not as she is."""

from starhex._core.events import Report
from starhex._games.silent_death.board import Board
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.state import Ship

LOST_THEM = Report(
    "sd.lost-them", "SD-30", "With nothing to chase, {count:warhead is|warheads are} lost."
)


def seen(board: Board, side: str) -> Board:
    """Built up from what the side knows, so that a new field of the board is secret by default."""
    if not board.last_seen:
        return board
    ships = {
        name: board.last_seen[name] if ship.is_hidden_from(side) else ship
        for name, ship in board.ships.items()
        if not (ship.is_hidden_from(side) and board.is_unknown(ship))
    }
    return Board(
        ships=ships,
        torpedoes=board.torpedoes,
        salvos=board.salvos,
        asteroids=board.asteroids,
        asteroid_heading=board.asteroid_heading,
        hits=board.hits,
        move_order=board.move_order,
        ids_issued=board.ids_issued,
    )


def hide(ref: Ref, ship: Ship) -> None:
    ship.hidden = True
    ref.board.last_seen[ship.id] = ship.copy()
    if count := ref.board.call_off(ship):
        ref.tell(LOST_THEM, count=count)


def show(ref: Ref, ship: Ship) -> None:
    ship.hidden = False
    del ref.board.last_seen[ship.id]
    ref.reveal()


def expose(ref: Ref, ship: Ship) -> None:
    """Whatever strikes a hidden ship gives her away."""
    if ship.hidden:
        show(ref, ship)
        for _, exposed in ship.sheet.gear.overriding(Equipment.exposed):
            exposed(ship, ref)
