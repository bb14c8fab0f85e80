"""What can be shown about a unit: where it can go, what it sees, and what its weapons cover."""

from collections.abc import Iterator

from msgspec import structs

from starhex._core.dice import percent
from starhex._core.events import counted
from starhex._core.hexes import Hex, distance
from starhex._core.views import Layer, Overlay, OverlayKind
from starhex._games.silhouette.attacks.arcs import RANGES, range_band
from starhex._games.silhouette.attacks.batteries import (
    battery_of,
    why_not_attack,
    why_not_reach,
    why_not_use,
)
from starhex._games.silhouette.attacks.outlook import odds
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.moving.helm import helm_of
from starhex._games.silhouette.moving.routes import routes
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.sensing.detection import detection, in_view
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Doings, Unit

_SHADES: tuple[OverlayKind, ...] = ("near", "middle", "far", "extreme")


def draw(sight: Seen, piece: str) -> list[Layer]:
    unit = sight.board.units.get(piece)
    if unit is None or not unit.flying:
        return []
    kinds: dict[str, int] = {}
    for number, mount in enumerate(unit.sheet.mounts):
        if unit.can_use(number):
            kinds.setdefault(mount.id, number)
    reach = [_reach(sight, unit)] if unit.top else []
    return [
        *reach,
        *(_weapon(sight, unit, mount) for mount in kinds.values()),
        _sensors(sight, unit),
        *_fields(unit),
    ]


def _reach(sight: Seen, unit: Unit) -> Layer:
    helm = helm_of(sight, structs.replace(unit, doings=Doings(band="top" if unit.at_top else None)))
    hexes = dict.fromkeys(at for at, _ in routes(helm, helm.start) if at in sight.kit.grid)
    level = "" if unit.altitude is None else ", at this level"
    note = f"In a whole move of {helm.points} MP{level}."
    return Layer("Reach", [Overlay("reach", "reach", tuple(hexes))], [note])


def _sensors(sight: Seen, unit: Unit) -> Layer:
    keenness = detection(sight, unit)
    hexes = tuple(
        at
        for at in sight.kit.grid.hexes()
        if in_view(sight, unit, at) and sum(space.haze(sight, unit, at, unit.altitude)) <= keenness
    )
    note = f"Detection {keenness}: here it sees a ship that is making no effort to hide."
    return Layer("Sensors", [Overlay("in sight", "reach", hexes)], [note])


def _fields(unit: Unit) -> Iterator[Layer]:
    """How far each field would reach, whether or not it is on."""
    switched_on = {name: structs.replace(system, on=True) for name, system in unit.gear.items()}
    lit = structs.replace(unit, gear=switched_on)
    for gear in unit.working(Gear):
        for field in gear.fields([], lit):
            reach = structs.replace(field, label=f"{gear.name} range")
            yield Layer(
                gear.name, [reach], [f"It reaches {counted(field.radius, 'hex', 'hexes')}."]
            )


def _weapon(sight: Seen, unit: Unit, mount: int) -> Layer:
    battery = battery_of(unit, mount)
    weapon, bands = battery.weapon, [list[Hex]() for _ in RANGES]
    for at in sight.kit.grid.hexes():
        if not why_not_reach(unit, weapon, at):
            bands[range_band(weapon, distance(unit.at, at))].append(at)
    overlays = [
        Overlay(f"{RANGES[band]}, to {weapon.br << band}", _SHADES[band], tuple(hexes))
        for band, hexes in enumerate(bands)
    ]
    notes = [] if unit.altitude is None else ["Each level between two units adds 1 to the range."]
    for enemy in sight.board.enemies(unit.side):
        verdict = why_not_use(unit, mount) or why_not_attack(sight, unit, weapon, enemy)
        if not verdict:
            shot = odds(sight, unit, battery, enemy)
            verdict = f"{percent(1 - shot.miss)} to hit, {percent(shot.harm)} to damage."
            verdict = f"{verdict} {shot.warning}".rstrip()
        notes.append(f"{enemy.name}: {verdict}")
    return Layer(f"{weapon.name} ({weapon.arc})", overlays, notes)
