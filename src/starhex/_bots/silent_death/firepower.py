"""What one ship can expect to do to another, tabled by bearing and range."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from starhex._bots.geometry import FAR, SECTORS, Floats, sector_bearings
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.guns.attack import Attack, odds
from starhex._games.silent_death.guns.targeting import aim, can_track, guns_of
from starhex._games.silent_death.kit import Kit, Rule
from starhex._games.silent_death.ships.weapons import Warhead

# A ship that is nearly dead is worth finishing, but not without limit.
_SPARE_BOXES = 6
_EFFECT = 8  # boxes, for each thing that a warhead does besides damage


class Firepower(NamedTuple):
    """Boxes expected from all of a ship's guns."""

    by_facing: Floats  # [the firer's facing, `Geometry.cell` of the target]
    at_best: Floats  # by range, were it free to turn and to close no further


class _Battery(NamedTuple):
    trigger: tuple[int, int]  # of the mounts that share one, only one fires
    arcs: tuple[int, ...]
    attack: Attack  # at medium range


def box_worth(ship: Ship, track: int | None = None) -> float:
    """What a box is worth in points: more, the nearer the ship is to being destroyed."""
    tracks = range(len(ship.damage)) if track is None else [track]
    return ship.tpv / (min(map(ship.boxes_to_destroy, tracks)) + _SPARE_BOXES)


def menace(warhead: Warhead) -> float:
    return warhead.average + _EFFECT * len(warhead.effects)


def firepower(kit: Kit, ship: Ship, target: Ship) -> Firepower:
    mounts = ship.sheet.mounts

    def trigger(number: int) -> tuple[int, int]:
        crew = mounts[number].crew
        return crew, number if kit.hooks.fold(Rule.fires_together, False, ship, crew) else 0

    batteries = tuple(
        _Battery(trigger(number), mounts[number].arcs, aim(kit, ship, number, gun, target, 1))
        for number, gun in guns_of(ship)
        if ship.can_use(number) and can_track(kit, gun, target) and not ship.handicap.no_weapons
    )
    dr = min(map(target.dr, range(len(target.damage))))
    return _table(batteries, dr, target.sheet.box_absorbs)


@lru_cache(maxsize=2048)
def _table(batteries: tuple[_Battery, ...], dr: int, box_absorbs: int) -> Firepower:
    by_trigger: dict[tuple[int, int], Floats] = {}
    for trigger, arcs, attack in batteries:
        averages = [odds(attack.at_band(band), dr, box_absorbs).average for band in range(3)]
        bands = [attack.gun.band(hexes) for hexes in range(FAR)] + [None]
        by_range = [0.0 if band is None else averages[band] for band in bands]
        covered = [bool(sector_bearings(sector) & set(arcs)) for sector in range(SECTORS)]
        by_trigger[trigger] = np.maximum(by_trigger.get(trigger, 0.0), np.outer(covered, by_range))
    ahead = sum(by_trigger.values(), np.zeros((SECTORS, FAR + 1)))
    by_facing = np.stack([np.roll(ahead, 2 * facing, axis=0).ravel() for facing in range(6)])
    return Firepower(by_facing, np.maximum.accumulate(ahead.max(axis=0)[::-1])[::-1])
