"""Moving a unit, taking it out of the battle, and bringing it back."""

from collections.abc import Iterator

from msgspec import structs

from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report
from starhex._core.hexes import Hex, Pose, hex_name
from starhex._core.refereeing import units
from starhex._core.refereeing.desk import Power
from starhex._core.refereeing.forms import Filled, NumberBlank
from starhex._games.silhouette.acting.declarations import Declare
from starhex._games.silhouette.harm.fates import destroy
from starhex._games.silhouette.initiative import Activations, takes_part
from starhex._games.silhouette.kit import Rule
from starhex._games.silhouette.refereeing import aftermath, damage
from starhex._games.silhouette.refereeing.aftermath import IN_PLAY, Table
from starhex._games.silhouette.sensing import secrets, space
from starhex._games.silhouette.setup.deployment import LINE
from starhex._games.silhouette.ships.state import Doings, Unit


def must_be_passable(desk: Table, unit: Unit, at: Hex) -> None:
    if at in space.impassable(desk) and not unit.is_structure:
        raise IllegalAnswer(f"Hex {hex_name(at)} is solid.")


def bring_on(desk: Table, unit: Unit, pose: Pose) -> None:
    """It takes its part in whatever is left of the round."""
    must_be_passable(desk, unit, pose.at)
    unit.status, unit.at, unit.facing = "flying", *pose
    unit.doings, unit.stalled = Doings(), False
    side = structs.replace(desk.kit.scenario.side(unit.side), placement=LINE.pick.id)
    desk.kit.hooks.fold(Rule.deployed, unit, side)
    board, agenda = desk.board, desk.state.agenda
    if not takes_part(unit):
        return
    if any(isinstance(step, Declare) for step in agenda):
        if not unit.is_structure:
            desk.then(Declare(unit.side, unit.id))
    elif Activations() in agenda and unit.side not in board.rota and unit.id not in board.queue:
        board.queue.append(unit.id)


def announce(desk: Table, report: Report, unit: Unit) -> None:
    """To the sides that now see it. Among look-alikes, it is said to be at their centre."""
    if desk.position.turn:
        with aftermath.glancing(desk.board):
            secrets.look(desk)
    for intel in desk.board.intel.values():
        if (contact := intel.contacts.get(unit.id)) and contact.live:
            contact.announced = "live"
    units.log_pose(desk, report, unit, Pose(unit.at.plus(unit.seems), unit.facing))


def moving(desk: Table, unit: Unit) -> Iterator[Power]:
    def move(filled: Filled) -> None:
        pose = Pose(filled.hex, filled.facing)
        if unit.flying:
            must_be_passable(desk, unit, pose.at)
            unit.carry_leg(pose.at.since(unit.at))
            unit.face(pose.facing)
            unit.at = pose.at
            unit.altitude = filled.number("level") if levels else unit.altitude
        else:
            _revive(desk, unit)
            bring_on(desk, unit, pose)
        announce(desk, units.MOVED, unit)
        aftermath.settle(desk, moved=unit)

    levels = []
    if unit.flying and unit.altitude:
        ceiling = desk.kit.hooks.fold(Rule.highest_level, unit.altitude, unit)
        levels = [
            NumberBlank(name="level", label="Level", least=1, most=ceiling, value=unit.altitude)
        ]
    is_stranded = unit.carrier and not desk.board.units[unit.carrier].flying
    if unit.status != "docked" and not is_stranded:
        yield Power(units.moving_form(unit.status, unit.pose, *levels), move)


def _revive(desk: Table, unit: Unit) -> None:
    if unit.status == "destroyed":
        damage.refit(unit)
    unit.crew = max(1, unit.crew)
    for squadron in desk.board.squadrons(unit, "left"):
        squadron.status = "docked"


def removing(desk: Table, unit: Unit) -> Iterator[Power]:
    def remove(filled: Filled) -> None:
        if filled.choice("fate") == units.DESTROYED:
            desk.log_of(unit, units.DOOMED)
            destroy(desk, unit)
        else:
            desk.log_of(unit, units.REMOVED)
            for each in (unit, *desk.board.squadrons(unit, "docked")):
                each.status = "left"
        aftermath.strand(desk, unit)
        aftermath.settle(desk)

    if unit.status in IN_PLAY:
        yield Power(units.removing_form("Leaves the battle"), remove)
