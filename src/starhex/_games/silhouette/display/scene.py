"""What is on the map, as far as one side knows."""

from collections.abc import Iterator
from itertools import starmap

from msgspec import structs

from starhex._core.hexes import Hex
from starhex._core.views import Art, Overlay, Piece, Scene
from starhex._games.silhouette.board import Contact, Zone
from starhex._games.silhouette.display.facts import health, last_seen
from starhex._games.silhouette.display.record_sheet import last_known, record_sheet
from starhex._games.silhouette.kit import Kit, Rule, Seen, Terrain
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit


def art(kit: Kit) -> dict[str, Art]:
    """By each key that `Unit.art` can give."""
    found = {key: sheet.art for key, sheet in kit.sheets.items()}
    for key, sheet in kit.sheets.items():
        found |= {f"{key}/{n}": mode.art for n, mode in enumerate(sheet.modes) if mode.art}
    return found


def terrain(kit: Kit) -> list[Overlay]:
    patches: dict[Terrain, list[Hex]] = {}
    for at, kind in kit.ground.items():
        patches.setdefault(kind, []).append(at)
    found = [Overlay(_legend(kind), kind.ground, tuple(hexes)) for kind, hexes in patches.items()]
    return kit.hooks.fold(Rule.terrain, found, kit)


def _legend(kind: Terrain) -> str:
    effects = {
        "blocks movement and sight": kind.solid,
        f"obscurement {kind.obscurement}": kind.obscurement,
        f"{kind.cost} MP": kind.cost > 1,
        "flown with Pilot (Air)": kind.atmosphere,
        "at level 0": kind.low,
    }
    return ", ".join((kind.name, *(words for words, holds in effects.items() if holds)))


def draw(sight: Seen) -> Scene:
    board = sight.board
    contacts = board.intel[sight.side].contacts if sight.side in board.intel else {}
    lost = [(unit_id, contact) for unit_id, contact in contacts.items() if not contact.live]
    sheets = [record_sheet(sight, unit) for unit in board.units.values()]
    pieces = [piece for unit in board.flying() for piece in _pieces(sight, unit)]
    fields = [each for unit in board.flying() for each in unit.fold(Gear.fields, [])]
    return Scene(
        turn=sight.position.turn,
        phase=sight.position.phase,
        pieces=[*starmap(_marker, lost), *pieces],
        sheets=[*sheets, *starmap(last_known, lost)],
        overlays=[*map(_overlay, board.zones), *fields],
        queue=[unit_id for unit_id in board.queue if board.units[unit_id].flying],
    )


def _overlay(zone: Zone) -> Overlay:
    lasts = {None: "", 1: ", until the round ends"}.get(zone.rounds, f", for {zone.rounds} rounds")
    level = "" if zone.altitude is None else f", at level {zone.altitude}"
    return Overlay(f"{zone.label} {zone.strength}{level}{lasts}", zone.ground, tuple(zone.hexes))


def _marker(unit_id: str, contact: Contact) -> Piece:
    return Piece(
        id=f"{unit_id}?",
        kind="marker",
        name=contact.name,
        at=contact.last.at,
        facing=contact.last.facing,
        art=contact.art,
        side=contact.side,
        note=last_seen(contact),
        badges=("Last seen",),
    )


def _pieces(sight: Seen, unit: Unit) -> Iterator[Piece]:
    carrier = sight.board.units.get(unit.carrier or "")
    piece = sight.kit.sketchbook.drawn(unit.id, _piece, unit, carrier.name if carrier else "")
    yield piece
    for number, offset in enumerate(unit.doubles, 1):
        double = {"id": f"{unit.id}~{number}", "at": unit.at.plus(offset), "double_of": unit.id}
        if unit.at.plus(offset) in sight.kit.grid:
            yield structs.replace(piece, drift=None, **double)


def _piece(unit: Unit, carrier: str) -> Piece:
    states = {
        f"{unit.crew} craft": unit.is_squadron and unit.crew < unit.sheet.crew,
        f"{unit.form.name} mode": unit.mode,
        "Stalled": unit.stalled,
        "Unconscious": unit.doings.unconscious,
        "Evading": unit.doings.evading,
        "Top speed": unit.at_top,
        "Adrift": not (unit.top or unit.is_structure),
    }
    note = f"{unit.sheet.model.capitalize()}: armour {unit.hull.armour}"
    return Piece(
        id=unit.id,
        kind="ship",
        name=unit.name.removeprefix(f"{carrier} ") if carrier else unit.name,
        at=unit.at,
        facing=unit.facing,
        art=unit.art,
        side=unit.side,
        note=f"{note}, from {carrier}" if carrier else note,
        health=health(unit),
        spent=unit.doings.activated and unit.doings.moved,
        badges=tuple(unit.fold(Gear.badges, [words for words, holds in states.items() if holds])),
        faint=unit.fold(Gear.is_hiding, False),
        drift=unit.at.plus(unit.velocity) if unit.velocity and any(unit.velocity) else None,
        altitude=unit.altitude,
    )
