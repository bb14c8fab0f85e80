"""Laying terrain, and clearing it."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report, counted
from starhex._core.hexes import column_row, distance, hex_at, hex_name, within
from starhex._core.refereeing.desk import Power
from starhex._core.refereeing.forms import Filled, Intervention, choice, patch_blanks
from starhex._core.scenario import WIDEST_PATCH, Feature
from starhex._games.silhouette.kit import OPEN_SPACE, Terrain
from starhex._games.silhouette.refereeing import aftermath
from starhex._games.silhouette.refereeing.aftermath import Table

LAID = Report("referee.terrain", "SIL-55", "The referee lays {kind} {where}.")
CLEARED = Report("referee.cleared", "SIL-55", "The referee clears the map {where}.")
MOST_PATCHES = 200


def powers(desk: Table) -> Iterator[Power]:
    patch = patch_blanks(WIDEST_PATCH)
    kinds = choice("kind", "Terrain", {name: kind.name for name, kind in _kinds(desk).items()})
    over = "It takes the place of whatever terrain is there."
    yield Power(
        Intervention("lay", "Add terrain", "Add", [kinds, *patch], over), partial(_lay, desk)
    )
    if desk.kit.ground or desk.board.zones:
        also = "Smoke, screens and barrages go too."
        yield Power(
            Intervention("clear", "Clear terrain", "Clear", patch, also), partial(_clear, desk)
        )


def _kinds(desk: Table) -> dict[str, Terrain]:
    """One that the battle already has keeps its numbers."""
    return {e.id: desk.kit.terrain.get(e.id, e.value) for e in desk.catalogue.all(Terrain)}


def _lay(desk: Table, filled: Filled) -> None:
    name, grid, was_solid = filled.choice("kind"), desk.kit.grid, desk.kit.solid
    kind = _kinds(desk)[name]
    desk.kit = structs.replace(desk.kit, terrain=desk.kit.terrain | {name: kind})
    where = _patch(desk, name, filled)
    for unit in desk.board.flying():
        if unit.at in desk.kit.solid - was_solid and not unit.is_structure:
            raise IllegalAnswer(f"That would bury {unit.name}, in {hex_name(unit.at)}.")
    if len(desk.kit.solid) == grid.columns * grid.rows:
        raise IllegalAnswer("That would leave no hex to fly in.")
    desk.log(LAID, kind=kind.name.lower(), where=where)
    aftermath.settle(desk)


def _clear(desk: Table, filled: Filled) -> None:
    board, hexes = desk.board, set(within(filled.hex, filled.number("radius")))
    if hexes.isdisjoint([*desk.kit.ground, *(at for zone in board.zones for at in zone.hexes)]):
        raise IllegalAnswer(
            f"There is nothing to clear within that radius of {hex_name(filled.hex)}."
        )
    for zone in board.zones:
        zone.hexes = [at for at in zone.hexes if at not in hexes]
    board.zones = [zone for zone in board.zones if zone.hexes]
    desk.log(CLEARED, where=_patch(desk, OPEN_SPACE, filled))
    aftermath.settle(desk)


def _patch(desk: Table, kind: str, filled: Filled) -> str:
    """Lay it over the map, forgetting any patch that it wholly covers, and say where it lies."""
    centre, radius = filled.hex, filled.number("radius")
    showing = [p for p in desk.kit.patches if distance(hex_at(*p.at), centre) + p.radius > radius]
    if len(showing) >= MOST_PATCHES:
        raise IllegalAnswer(f"A referee may lay {MOST_PATCHES} patches. Clear a wide area first.")
    patch = Feature(kind, column_row(centre), radius)
    desk.kit = structs.replace(desk.kit, patches=[*showing, patch])
    near = f"within {counted(radius, 'hex', 'hexes')} of" if radius else "in"
    return f"{near} {hex_name(centre)}"
