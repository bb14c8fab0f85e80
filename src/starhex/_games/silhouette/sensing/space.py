"""SIL-17: what lies in a hex, and on the line between two."""

from functools import lru_cache

from starhex._core.hexes import Hex, hexes_between
from starhex._core.views import Ground
from starhex._games.silhouette.board import Zone
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.ships.state import NOWHERE, Unit


def zones(sight: Seen, ground: Ground) -> list[Zone]:
    return [zone for zone in sight.board.zones if zone.ground == ground]


def covered(sight: Seen, ground: Ground) -> frozenset[Hex]:
    return frozenset(at for zone in zones(sight, ground) for at in zone.hexes)


def barrages(sight: Seen) -> set[tuple[Hex, int | None]]:
    """Each hex that is under one, with the level."""
    return {(at, zone.altitude) for zone in zones(sight, "barrage") for at in zone.hexes}


def impassable(sight: Seen) -> frozenset[Hex]:
    walls = covered(sight, "wall")
    return sight.kit.solid | walls if walls else sight.kit.solid


@lru_cache(maxsize=1 << 13)
def _line(dq: int, dr: int) -> tuple[tuple[int, int, int], ...]:
    """Each hex on the way to an offset, with the number of its step."""
    steps = enumerate(hexes_between(NOWHERE, Hex(dq, dr)))
    return tuple((number, *at) for number, step in steps for at in step)


@lru_cache(maxsize=1 << 14)
def _met(start: Hex, end: Hex, hexes: frozenset[Hex]) -> list[tuple[int, Hex]]:
    """Those of the hexes that lie between two others, each with the number of its step."""
    q, r = start
    line = _line(end.q - q, end.r - r)
    return [(step, Hex(q + dq, r + dr)) for step, dq, dr in line if (q + dq, r + dr) in hexes]


def crosses(start: Hex, end: Hex, hexes: frozenset[Hex]) -> bool:
    """Along a hexside the defender takes the better hex, so either will do (SIL-39)."""
    return bool(hexes and _met(start, end, hexes))


def haze(sight: Seen, observer: Unit, end: Hex, altitude: int | None) -> tuple[int, ...]:
    """The obscurement of each hex that has any, on the way to a hex; then that hex's, even if 0.

    Low terrain hides only what is on the ground, and from the air only in its own hex.
    """
    ground, murky, clouds = sight.kit.ground, sight.kit.obscuring, {}
    if sight.board.zones:
        clouds = {at: zone.strength for zone in zones(sight, "smoke") for at in zone.hexes}
        murky = murky.union(clouds) if clouds else murky
    met = _met(observer.at, end, murky) if murky else []
    if not met and end not in murky:
        return ()
    thickest: dict[int, int] = {}
    for step, at in (*met, (-1, end)):
        thick, terrain = clouds.get(at, 0), ground.get(at)
        if terrain and not (terrain.low and (altitude or (observer.altitude and at != end))):
            thick += terrain.obscurement
        if thick > thickest.get(step, 0):
            thickest[step] = thick
    own = thickest.pop(-1, 0)
    return (*thickest.values(), own) if thickest or own else ()


def straight(start: Hex, end: Hex) -> list[Hex]:
    """The hexes that something enters on its way in a straight line."""
    return [step[0] for step in hexes_between(start, end)] + ([end] if end != start else [])
