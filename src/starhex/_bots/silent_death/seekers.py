"""Where a ship must stand to launch the missiles that need a lock, as their guidance judges it."""

import numpy as np
from msgspec import structs

from starhex._bots.silent_death.geometry import CELL_RANGE, CELL_SECTOR, SECTORS, Bools, Floats
from starhex._bots.silent_death.ordnance import torpedo_boxes
from starhex._core.hexes import Hex
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.ships.guidance import Guidance
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.wing_commander.seekers import ImageRecognition

LAUNCH_RANGE = 0.85  # of a torpedo's speed
LINED_UP = 0.25  # a box that a seeker may take next turn, against one now

_ORIGIN = Hex(0, 0)
_SAMPLES = [_ORIGIN.step(sector // 2).step((sector + 1) // 2) for sector in range(SECTORS)]
_LOCKS: dict[tuple[type[Guidance], int], Bools] = {}


def lining_up(sight: Seen, ship: Ship, target: Ship) -> Floats | None:
    """Boxes by [its facing, its cell as seen from the target], or None if it needs no lock."""
    boxes: Floats | None = None
    for name, count in ship.torpedoes.items():
        guidance = sight.kit.guidance[name]
        if count and isinstance(guidance, ImageRecognition) and ship.can_lock:
            warhead = guidance.warhead
            near = LAUNCH_RANGE * warhead.speed >= CELL_RANGE
            worth = LINED_UP * torpedo_boxes([warhead], target)
            table = np.where(_locks(sight, guidance, ship, target) & near, worth, 0.0)
            boxes = table if boxes is None else np.maximum(boxes, table)
    return boxes


def _locks(sight: Seen, guidance: Guidance, ship: Ship, target: Ship) -> Bools:
    """Such a lock depends on facings and bearing alone, so one hex stands for each sector."""

    def locks(facing: int, sector: int) -> bool:
        firer = structs.replace(ship, at=target.at.plus(_SAMPLES[sector]), facing=facing)
        return not guidance.why_not_lock(sight, firer, target)

    if (key := (type(guidance), target.facing)) not in _LOCKS:
        table = [[locks(facing, sector) for sector in range(SECTORS)] for facing in range(6)]
        _LOCKS[key] = np.array(table).take(CELL_SECTOR, axis=1)
    return _LOCKS[key]
