"""Keeps each side's contacts up to date, and builds the board as far as a side knows it."""

from msgspec import structs

from starhex._core.events import Report
from starhex._core.hexes import Pose, hex_name
from starhex._core.viewpoints import REFEREE, SPECTATOR
from starhex._games.silhouette.board import Board, Contact
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, whisper
from starhex._games.silhouette.sensing.detection import RULE, detects
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import NOWHERE, Unit

PICKED = "picked"  # the kind of fix that tells a ship from its look-alikes

FOUND = Report("sil.contact", RULE, "Contact: {ship}, in {where}.", "good")
LOST = Report("sil.contact-lost", RULE, "Contact lost: {ship} was last seen in {where}.", "bad")


def seen(board: Board, side: str) -> Board:
    """Built up from what the side knows, so that a new field of the board is secret by default."""
    if side == REFEREE:
        return board
    sides = list(board.intel) if side == SPECTATOR else [side]
    known = (u for u in board.units.values() if all(board.knows(each, u) for each in sides))
    units = {unit.id: _as_seen(board, side, unit) for unit in known}
    queue = [unit for unit in board.queue if unit in units]
    intel = {} if side == SPECTATOR else {side: board.intel[side]}
    return Board(units, intel, board.zones, queue, board.rota)


def apparent(board: Board, side: str, unit: Unit) -> Pose:
    return _as_seen(board, side, unit).pose


def _as_seen(board: Board, side: str, unit: Unit) -> Unit:
    if not unit.doubles or unit.side == side or board.holders(side, PICKED, unit):
        return unit
    # The formation is drawn about its centre, in an order that does not say which is real.
    around = (spot.since(unit.seems) for spot in (NOWHERE, *unit.doubles) if spot != unit.seems)
    doings = structs.replace(unit.doings, leg=None)
    at = unit.at.plus(unit.seems)
    return structs.replace(unit, at=at, seems=NOWHERE, doubles=sorted(around), doings=doings)


def look(ref: Ref) -> None:
    """Bring every side's contacts up to date, saying nothing yet."""
    for side in ref.board.intel:
        look_for(ref, side)


def look_for(whole: Seen, side: str) -> None:
    board, contacts = whole.board, whole.board.intel[side].contacts
    lookouts = board.flying(side)
    placing = not (lookouts or whole.position.turn)  # it has no sensors on the map yet
    for enemy in board.enemies(side):
        blip = _as_seen(board, side, enemy)  # look-alikes are found, or lost, all together
        plain = enemy.is_structure or (placing and not _lies_low(enemy))
        if plain or any(detects(whole, each, blip) for each in lookouts):
            note_contact(whole, side, enemy)
        elif contact := contacts.get(enemy.id):
            contact.live = False


def _lies_low(unit: Unit) -> bool:
    return unit.fold(Gear.is_hiding, bool(unit.sheet.stealth))


def note_contact(whole: Seen, side: str, enemy: Unit) -> Contact:
    contacts, pose = whole.board.intel[side].contacts, apparent(whole.board, side, enemy)
    old, turn = contacts.get(enemy.id), whole.position.turn
    fresh = contacts[enemy.id] = Contact(enemy.name, enemy.side, enemy.art, pose, turn)
    if old and old.announced == "live":
        fresh.announced = "live"
    return fresh


def observe(ref: Ref) -> None:
    """Look, and tell each side what it has found and lost."""
    look(ref)
    for side, intel in ref.board.intel.items():
        for unit_id, contact in intel.contacts.items():
            if contact.announced == ("live" if contact.live else "lost"):
                continue
            ref.reveal()
            contact.announced = "live" if contact.live else "lost"
            cues = [caption(ref.board.units[unit_id], "Contact")] if contact.live else []
            report = FOUND if contact.live else LOST
            whisper(ref, side, report, *cues, ship=contact.name, where=hex_name(contact.last.at))


def take_stock(ref: Ref) -> None:
    """Look for the first time: what is in plain view is no news."""
    look(ref)
    for intel in ref.board.intel.values():
        for contact in intel.contacts.values():
            contact.announced = "live"


def show_to_all(ref: Ref, unit: Unit) -> None:
    for side in ref.board.intel:
        if side != unit.side:
            note_contact(ref, side, unit).announced = "live"


def in_the_dark(board: Board, side: str) -> bool:
    """Whether there is an enemy that the side cannot account for."""
    return any(not board.knows(side, unit) for unit in board.units.values())
