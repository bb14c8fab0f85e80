"""Moving a ship, taking it out of the battle, and bringing it back."""

from collections.abc import Iterator

from starhex._core.hexes import Pose
from starhex._core.refereeing import units
from starhex._core.refereeing.desk import Power
from starhex._core.refereeing.forms import Filled
from starhex._games.silent_death.harm.losses import destroy
from starhex._games.silent_death.refereeing import aftermath, damage
from starhex._games.silent_death.refereeing.aftermath import Table
from starhex._games.silent_death.setup.deployment import put
from starhex._games.silent_death.ships.state import Doings, Ship


def bring_on(desk: Table, ship: Ship, pose: Pose) -> None:
    """The rules have dealt no card for it this turn, if they are to fly it."""
    aftermath.must_be_empty(desk.board, pose.at, but=ship)
    if not ship.flying:
        ship.doings = Doings(moved=ship.side in desk.kit.automatic)
    put(ship, *pose)
    aftermath.ship_put(desk, ship)


def moving(desk: Table, ship: Ship) -> Power:
    def move(filled: Filled) -> None:
        if ship.status == "destroyed":
            damage.refit(desk, ship)
        bring_on(desk, ship, Pose(filled.hex, filled.facing))
        units.log_pose(desk, units.MOVED, ship, ship.pose)

    return Power(units.moving_form(ship.status, ship.pose), move)


def removing(desk: Table, ship: Ship) -> Iterator[Power]:
    def remove(filled: Filled) -> None:
        if filled.choice("fate") == units.DESTROYED:
            desk.log(units.DOOMED, ship=ship.name)
            destroy(desk, ship)
        else:
            desk.log_of(ship, units.REMOVED)
            ship.status = "removed"  # if she is hidden, the enemy goes on looking for her
            desk.board.call_off(ship)
        aftermath.ship_gone(desk, ship)

    if ship.status in ("flying", "waiting"):
        yield Power(units.removing_form("Taken out of play, and counted for nobody"), remove)
