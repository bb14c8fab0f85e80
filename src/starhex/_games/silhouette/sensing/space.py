"""SIL-17: what lies in a hex, and on the line between two."""

from collections.abc import Collection

from starhex._core.hexes import Hex, hexes_between
from starhex._core.views import Ground
from starhex._games.silhouette.board import Unit, Zone
from starhex._games.silhouette.kit import Seen


def zones(sight: Seen, ground: Ground) -> list[Zone]:
    return [zone for zone in sight.board.zones if zone.ground == ground]


def covered(sight: Seen, ground: Ground) -> set[Hex]:
    return {at for zone in zones(sight, ground) for at in zone.hexes}


def barrages(sight: Seen) -> set[tuple[Hex, int | None]]:
    """Each hex that is under one, with the level."""
    return {(at, zone.altitude) for zone in zones(sight, "barrage") for at in zone.hexes}


def impassable(sight: Seen) -> frozenset[Hex]:
    return sight.kit.solid | covered(sight, "wall")


def crosses(start: Hex, end: Hex, hexes: Collection[Hex]) -> bool:
    """Along a hexside the defender takes the better hex, so either will do (SIL-39)."""
    return bool(hexes) and any(at in hexes for step in hexes_between(start, end) for at in step)


def haze(sight: Seen, observer: Unit, end: Hex, altitude: int | None) -> tuple[int, ...]:
    """The obscurement of each hex that has any, on the way to a hex and in it.

    Low terrain hides only what is on the ground, and from the air only in its own hex.
    """
    ground, smoke = sight.kit.ground, zones(sight, "smoke")
    if not (ground or smoke):
        return ()
    clouds = {at: zone.strength for zone in smoke for at in zone.hexes}

    def obscurement(at: Hex) -> int:
        terrain = ground.get(at)
        if terrain is None or (terrain.low and (altitude or (observer.altitude and at != end))):
            return clouds.get(at, 0)
        return clouds.get(at, 0) + terrain.obscurement

    steps = (*hexes_between(observer.at, end), (end,))
    return tuple(thick for step in steps if (thick := max(map(obscurement, step))))


def straight(start: Hex, end: Hex) -> list[Hex]:
    """The hexes that something enters on its way in a straight line."""
    return [step[0] for step in hexes_between(start, end)] + ([end] if end != start else [])
