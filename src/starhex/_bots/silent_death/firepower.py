"""What one ship can expect to do to another, tabled by bearing and range."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from starhex._bots.silent_death.geometry import (
    CELL_RANGE,
    CELL_SECTOR,
    FAR,
    FROM_NOSE,
    OPPOSITE,
    SECTORS,
    Bools,
    Floats,
    sector_bearings,
)
from starhex._bots.silent_death.ordnance import lock_boxes
from starhex._bots.silent_death.profiles import Profile
from starhex._games.silent_death.guns.attack import Attack, odds
from starhex._games.silent_death.guns.targeting import LOCK_RANGE, aim, can_track
from starhex._games.silent_death.kit import Rule

NEXT_TURN = 0.6  # a box that missiles will take next turn, against one now

# Of the mounts that share a trigger, only one fires. Then its arcs, and a shot at medium range.
_Battery = tuple[tuple[int, int], tuple[int, ...], Attack]
_Launcher = tuple[tuple[int, ...], int]  # its arcs, and the boxes that a try for a lock promises


class Firepower(NamedTuple):
    """Boxes expected from all of a ship's guns, and from the missiles that it would line up."""

    outward: Floats  # [the firer's facing, the target's cell as seen from the firer]
    inward: Floats  # [the firer's facing, the firer's cell as seen from the target]
    at_best: Floats  # by range, were it free to turn and to close no further


@lru_cache(maxsize=2048)
def firepower(firer: Profile, mark: Profile, missiles: bool = True) -> Firepower:
    kit, ship, target = firer.kit, firer.ship, mark.ship
    batteries: list[_Battery] = []
    launchers: list[_Launcher] = []
    for number, mount in enumerate(ship.sheet.mounts):
        if not ship.can_use(number):
            continue
        if not (gun := mount.gun):
            launchers.append((mount.arcs, round(lock_boxes(ship, number, target) * missiles)))
        elif can_track(kit, gun, target) and not ship.handicap.no_weapons:
            together = kit.hooks.fold(Rule.fires_together, False, ship, mount.crew)
            trigger = mount.crew, number if together else 0
            batteries.append((trigger, mount.arcs, aim(kit, ship, number, gun, target, 1)))
    dr = min(map(target.dr, range(len(target.damage))))
    return _table(tuple(batteries), tuple(launchers), dr, target.sheet.box_absorbs)


@lru_cache(maxsize=1024)
def _table(
    batteries: tuple[_Battery, ...], launchers: tuple[_Launcher, ...], dr: int, box_absorbs: int
) -> Firepower:
    by_trigger: dict[object, Floats] = {}
    for trigger, arcs, attack in batteries:
        boxes = _covered(arcs) * _by_range(attack, dr, box_absorbs).take(CELL_RANGE)
        by_trigger[trigger] = np.maximum(by_trigger.get(trigger, 0.0), boxes)
    for arcs, salvo in launchers:
        boxes = np.where(_covered(arcs) & (CELL_RANGE <= LOCK_RANGE), NEXT_TURN * salvo, 0.0)
        by_trigger["missiles"] = np.maximum(by_trigger.get("missiles", 0.0), boxes)
    ahead = sum(by_trigger.values(), np.zeros(len(CELL_RANGE)))
    outward, by_range = ahead.take(FROM_NOSE), ahead.reshape(SECTORS, -1).max(axis=0)
    at_best = np.maximum.accumulate(by_range[::-1])[::-1].copy()
    return Firepower(outward, outward.take(OPPOSITE, axis=1), at_best)


@lru_cache(maxsize=4096)
def _by_range(attack: Attack, dr: int, box_absorbs: int) -> Floats:
    averages = [odds(attack.at_band(band), dr, box_absorbs).average for band in range(3)]
    bands = [*map(attack.gun.band, range(FAR)), None]
    return np.array([0.0 if band is None else averages[band] for band in bands])


@lru_cache(maxsize=64)
def _covered(arcs: tuple[int, ...]) -> Bools:
    sectors = [not sector_bearings(sector).isdisjoint(arcs) for sector in range(SECTORS)]
    return np.array(sectors).take(CELL_SECTOR)
