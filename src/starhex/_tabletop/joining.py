"""Bringing a ship to the table, with a copy of all that its sheet needs."""

from itertools import chain, count

from msgspec import structs

from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError, no_such
from starhex._core.events import Report, counted
from starhex._core.hexes import hex_at
from starhex._core.scenario import Entrant, Force, Side
from starhex._games.silent_death.kit import Kit, Ref, Rule
from starhex._games.silent_death.setup.deployment import put
from starhex._games.silent_death.setup.forces import commission
from starhex._games.silent_death.setup.roster import varied
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.sheets import Sheet, crew_skills, draw_up
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Warhead, Weapon
from starhex._tabletop.hits import special_harms
from starhex._tabletop.keys import Deed
from starhex._tabletop.mat import Mat
from starhex._tabletop.messages import MOST_SHIPS, MatSide

JOINED = Report("mat.joined", "", "{ship} joins {side}.")


def side_of(kit: Kit, side: Side, sheets: dict[str, Sheet]) -> MatSide:
    """What a side may field, out of these sheets."""
    force = kit.hooks.fold(Rule.force, Force([], 0, list(sheets), [], MOST_SHIPS), side, sheets)
    hulls = None if force.hulls == list(sheets) else force.hulls
    return MatSide(side.id, side.name, hulls, force.most_ships)


def enlist(mat: Mat, side_id: str, entrant: Entrant, catalogue: Catalogue) -> Ship:
    """Put a ship on the board. An illegal design is as welcome as any: the players referee."""
    board, sides = mat.state.position.board, {side.id: side for side in mat.kit.scenario.sides}
    if (side := sides.get(side_id)) is None:
        raise StarhexError(no_such("side", side_id, sides))
    design = find("ship", entrant.ship, catalogue.all(Design))
    sheet = draw_up(design.value, catalogue)
    allowed = side_of(mat.kit, side, {design.id: sheet})
    if allowed.hulls == []:
        raise StarhexError(f"{side.name} cannot field a {sheet.name}, which is a {sheet.kind}.")
    if len(board.ships) >= MOST_SHIPS:
        raise StarhexError(f"A table holds at most {MOST_SHIPS} ships.")
    if sum(ship.side == side.id for ship in board.ships.values()) >= allowed.most:
        raise StarhexError(f"{side.name} fields at most {counted(allowed.most, 'ship')}.")
    if entrant.crewed_by:
        sheet = structs.replace(sheet, skills=crew_skills(entrant.crewed_by, catalogue))
    key = _shelve(mat, mat.kit.hooks.fold(Rule.sheet, sheet, side))
    # Its foes may keep their own sheets, so its pack's odd weapons are on offer as well as its own.
    mat.harms |= special_harms(
        *(mount.gun for mount in sheet.mounts),
        *(rack.warhead for rack in sheet.racks.values()),
        *(entry.value for entry in catalogue.all(Weapon) if entry.pack == design.pack),
        *(entry.value for entry in catalogue.all(Warhead) if entry.pack == design.pack),
    )
    name = _free_name(list(board.ships.values()), entrant.name, sheet)
    ship = commission(board.new_id(side.id), name, side, entrant, mat.kit.link(key))
    board.ships[ship.id] = ship = mat.kit.hooks.fold(Rule.equip, ship)
    put(ship, hex_at(1, board.ids_issued), side.inward)  # any hex will do that no other is in
    return ship


def join(mat: Mat, side: str, design: str, catalogue: Catalogue) -> Deed:
    def deed(ref: Ref) -> None:
        ship = enlist(mat, side, Entrant(design), catalogue)
        ship.doings.moved = True  # a raider's first card comes with the next deal
        ref.tell(JOINED, ship=ship.name, side=ref.kit.side_name(side))

    return deed


def _shelve(mat: Mat, sheet: Sheet) -> str:
    """A design that has been edited since its last ship joined gets a sheet of its own."""
    kit = mat.kit
    key = next((key for key, kept in kit.sheets.items() if kept == sheet), str(len(kit.sheets)))
    warheads = {name: varied(kit.hooks, rack.warhead) for name, rack in sheet.racks.items()}
    sheets = kit.sheets | {key: sheet}
    mat.kit = structs.replace(kit, sheets=sheets, warheads=warheads | kit.warheads)
    return key


def _free_name(ships: list[Ship], wanted: str, sheet: Sheet) -> str:
    name, taken = " ".join(wanted.split()), {ship.name for ship in ships}
    stem = name or sheet.name
    sisters = 0 if name else sum(ship.sheet.name == sheet.name for ship in ships)
    numbered = (f"{stem} {number}" for number in count(max(2, sisters + 1)))
    return next(each for each in chain([] if sisters else [stem], numbered) if each not in taken)
