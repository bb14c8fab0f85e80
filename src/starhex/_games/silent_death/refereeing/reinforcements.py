"""Adding a ship of any design in the packs."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from starhex._core.errors import IllegalAnswer
from starhex._core.refereeing import units
from starhex._core.refereeing.desk import Power
from starhex._core.refereeing.forms import Filled, SwitchBlank, choice
from starhex._core.scenario import Entrant, Force, Side
from starhex._core.state import Link
from starhex._games.silent_death.board import room_on
from starhex._games.silent_death.kit import Rule
from starhex._games.silent_death.refereeing.aftermath import Table
from starhex._games.silent_death.refereeing.ships import bring_on
from starhex._games.silent_death.setup.forces import commission, sheet_key
from starhex._games.silent_death.setup.roster import blank_sheets, varied
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.sheets import Sheet
from starhex._games.silent_death.ships.state import Ship


def powers(desk: Table) -> Iterator[Power]:
    sheets = blank_sheets(desk.catalogue)
    designs = [
        units.design_on_offer(entry, sheets[entry.id].bpv) for entry in desk.catalogue.all(Design)
    ]
    sides = {side.id: side.name for side in desk.kit.scenario.sides if _has_room(desk, side)}
    levels = {str(n): f"Skill {n}" for n in range(skills.LOWEST, skills.HIGHEST + 1)}
    crew = choice("crew", "Crew", {"": "Its usual crew", **levels})
    hidden = SwitchBlank(name="hidden", label="Arrives hidden, if it can hide")
    if sides:
        yield Power(units.adding_form(sides, designs, crew, hidden), partial(_add, desk))


def _force(desk: Table, side: Side) -> Force:
    sheets = blank_sheets(desk.catalogue)
    return desk.kit.hooks.fold(Rule.force, Force([], 0, list(sheets), []), side, sheets)


def _has_room(desk: Table, side: Side) -> bool:
    fielded = sum(ship.side == side.id for ship in desk.board.ships.values())
    return fielded < _force(desk, side).most_ships


def _add(desk: Table, filled: Filled) -> None:
    pose = units.arrival(desk, filled)
    desk.must_have_room_for(1)
    if len(desk.board.ships) >= (room := room_on(desk.kit.grid)):
        raise IllegalAnswer(f"This map holds at most {room} ships, lost ones included.")
    ship = _commission(desk, filled)
    desk.board.ships[ship.id] = ship
    if filled.is_on("hidden"):
        _hide(desk, ship)
    bring_on(desk, ship, pose)
    units.log_pose(desk, units.ADDED, ship, pose)


def _commission(desk: Table, filled: Filled) -> Ship:
    side = structs.replace(desk.kit.scenario.side(filled.choice("side")), crews="chosen")
    skill = filled.number("crew") if filled.choice("crew") else None
    entrant = Entrant(filled.choice("design"), skill=skill)
    if entrant.ship not in _force(desk, side).hulls:
        raise IllegalAnswer(f"{side.name} cannot field that design.")
    design = _stock(desk, side, entrant)
    name = desk.new_name(filled.text("name") or design.to.name)
    ship = commission(desk.new_id(side.id), name, side, entrant, design)
    return desk.kit.hooks.fold(Rule.equip, ship)


def _stock(desk: Table, side: Side, entrant: Entrant) -> Link[Sheet]:
    """Copy its pack data into the kit. What the battle already has, it keeps as it is."""
    kit, key = desk.kit, sheet_key(side, entrant)
    if key not in kit.sheets:
        sheet = kit.hooks.fold(Rule.sheet, blank_sheets(desk.catalogue)[entrant.ship], side)
        racks = (pair for pair in sheet.racks.items() if pair[0] not in kit.warheads)
        desk.kit = structs.replace(
            kit,
            sheets=kit.sheets | {key: sheet},
            warheads=kit.warheads | {name: varied(kit.hooks, rack.warhead) for name, rack in racks},
            added=[*kit.added, key],
        )
    return desk.kit.link(key)


def _hide(desk: Table, ship: Ship) -> None:
    for _, lurk in ship.sheet.gear.overriding(Equipment.lurk):
        lurk(ship, desk)
    if not ship.hidden:
        raise IllegalAnswer(f"A {ship.sheet.name} has nothing to hide with.")
    desk.board.last_seen[ship.id].status = "unknown"
