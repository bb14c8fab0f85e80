"""What missiles and torpedoes can be expected to do, once the target has defended itself."""

from collections.abc import Sequence

from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Warhead
from starhex._games.silent_death.warheads.countermeasures import (
    COUNTERMEASURE_DIE,
    DECOYS_ON,
    JAMS_ON,
)
from starhex._games.silent_death.warheads.locking import LOCK_DIE, locks_on
from starhex._games.silent_death.warheads.missile_results import JAMMING_DIE
from starhex._games.silent_death.warheads.missiles import salvo_odds, salvo_sizes
from starhex._games.silent_death.warheads.point_defence import THINNING_DIE, point_defence_chance


def missiles_through(missiles: int, target: Ship) -> int:
    """As if jamming and point defence each took their average."""
    stopped = target.can_jam * (JAMMING_DIE + 1) / 2
    if target.point_defence:
        stopped += float(point_defence_chance(target)) * (THINNING_DIE + 1) / 2
    return max(1, round(missiles - stopped))


def salvo_boxes(missiles: int, target: Ship, dr: int) -> float:
    through = missiles_through(missiles, target)
    return salvo_odds(through, target.dv, dr, target.sheet.box_absorbs).average


def lock_boxes(ship: Ship, launcher: int, target: Ship) -> float:
    """From a try for a lock, with the biggest salvo that the launcher has left."""
    if not (ship.can_lock and (sizes := salvo_sizes(ship, launcher))):
        return 0.0
    return locks_on(ship, launcher) / LOCK_DIE * salvo_boxes(sizes[0], target, target.dr(0))


def torpedo_boxes(warheads: Sequence[Warhead], target: Ship) -> float:
    """From torpedoes that reach a ship together."""
    through = float(len(warheads))
    if target.decoys and through > 1:
        through *= 1 - DECOYS_ON / COUNTERMEASURE_DIE
    elif target.can_jam:
        through -= JAMS_ON / COUNTERMEASURE_DIE
    if target.point_defence:
        through -= min(through, target.point_defence) * float(point_defence_chance(target))
    each = sum(warhead.average for warhead in warheads) / len(warheads)
    return max(0.0, through * each - min(1, through) * target.dr(0)) / target.sheet.box_absorbs
