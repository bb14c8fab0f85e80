"""What one unit's weapons are worth against another, from where it is or from anywhere else."""

from collections.abc import Mapping
from functools import cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np

from starhex._bots.silhouette import tables
from starhex._bots.silhouette.bearings import bears
from starhex._bots.silhouette.parties import WORST_AIM, Gunner, Mark
from starhex._bots.silhouette.tables import Floats, Ints
from starhex._bots.silhouette.worth import bombards
from starhex._core.hexes import Hex, Pose
from starhex._games.silhouette.attacks.arcs import defence_arc, in_arc
from starhex._games.silhouette.attacks.batteries import Battery
from starhex._games.silhouette.harm.hits import ANYWHERE, Aim
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.moving.bands import attack_band, speed_modifier
from starhex._games.silhouette.sensing.detection import Concealment, concealment
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Band, Unit
from starhex._games.silhouette.ships.weapons import Weapon

LAST_ROUND = 0.6  # what a weapon's last attack must promise; with more in hand, less will do
_THICK = Concealment(haze=(1,) * 100)


class Lie(NamedTuple):
    """How a shot lies: all about it that moving can change."""

    hexes: int
    band: Band = "combat"
    aim: int = 0  # what concealment takes away
    dodge: int = 0  # from the target's speed and facing


class Lies(NamedTuple):
    """The same for many shots at once, with each band as its index."""

    hexes: Ints
    band: Ints | int
    aim: Ints
    dodge: Ints


def dodge_of(speed: int, pose: Pose, attacker: Hex) -> int:
    return speed_modifier(speed) + defence_arc(pose, attacker).value


def lie_of(sight: Seen, firer: Unit, target: Unit, eyes: Unit | None = None) -> Lie:
    aim = -concealment(sight, eyes or firer, target).total
    dodge = dodge_of(target.speed, target.pose, firer.at)
    return Lie(firer.range_to(target), attack_band(firer), aim, dodge)


def thrift(firer: Unit, battery: Battery) -> float:
    """What a shot costs, in ammunition or in time to recharge."""
    left = 1 if battery.weapon.recharge else firer.guns[battery.mounts[0]].ammunition
    return LAST_ROUND / (left * sqrt(left)) if left else 0


class Prospect:
    """One battery against one target."""

    def __init__(self, gunner: Gunner, battery: Battery, mark: Mark, aim: Aim = ANYWHERE) -> None:
        self.weapon = weapon = battery.weapon
        self._barrel = barrel = gunner.barrel(battery, mark.unit, aim)
        guard = mark.guard(weapon, aim)
        self._defence = guard.bonus
        self._table = tables.table(
            barrel.pool,
            guard.pool,
            guard.spoilers,
            barrel.multipliers,
            guard.plates,
            len(battery.mounts),
        )
        self._prize = mark.prize
        if lure := mark.unit.fold(Gear.lure, None, gunner.sight, gunner.unit):
            # An attack that is wasted on a decoy still clears one away.
            self._prize *= (1 + 2 * float(lure.chance)) / 3
        self.thrift = thrift(gunner.unit, battery)

    def share(self, lie: Lie) -> float:
        """How much of the target it takes, on average."""
        (hexes, band, aim, dodge), barrel = lie, self._barrel
        if hexes >= len(barrel.bonuses):
            return 0
        attack = barrel.bonuses[hexes] + barrel.bands[band] + aim
        return self._table.item(barrel.pages[hexes] + tables.cell(attack, self._defence + dodge))

    def worth(self, lie: Lie) -> float:
        return max(0, self.share(lie) * self._prize - self.thrift)

    def worths(self, lies: Lies, shift: Ints) -> Floats:
        barrel, column = self._barrel, self._defence - tables.DEFENCE.start
        cells = barrel.by_hexes.take(lies.hexes, mode="clip") + shift
        cells += barrel.by_band[lies.band] + column
        found = self._table.take(cells, mode="clip") * self._prize
        return np.maximum(0, found - self.thrift) if self.thrift else found


class Broadside:
    """All that one unit could fire at another, with the actions that it has."""

    def __init__(self, gunner: Gunner, mark: Mark) -> None:
        self.sight, self.gunner, self.mark = gunner.sight, gunner, mark
        self.firer, self.target = firer, target = gunner.unit, mark.unit
        able = (battery for battery in gunner.batteries if mark.is_open_to(battery.weapon))
        self.prospects = [Prospect(gunner, battery, mark) for battery in able]
        solid = self.sight.kit.solid
        self._grounded = target.at in solid and firer.at not in solid

    @cached_property
    def now(self) -> Lie:
        return lie_of(self.sight, self.firer, self.target)

    @cached_property
    def veil(self) -> int:
        """The concealment that the target keeps, whatever lies between the two."""
        return sum(each.value for each in concealment(self.sight, self.firer, self.target).veils)

    @cached_property
    def minds_haze(self) -> bool:
        """Unless the firer has gear that sees this target through any amount on the way."""
        return len(self.firer.fold(Gear.peer, _THICK, self.target).haze) > 1

    @property
    def wide(self) -> list[Weapon]:
        weapons = (prospect.weapon for prospect in self.prospects)
        return [each for each in weapons if each.path is not None or each.area is not None]

    def reaches(self, hexes: int) -> bool:
        return not self._grounded or bombards(self.firer, hexes)

    def worth(
        self,
        lie: Lie,
        pose: Pose | None = None,
        actions: int | None = None,
        spills: Mapping[Weapon, float] | None = None,
    ) -> float:
        """With no pose, every weapon is taken to bear. `spills` add to the worth of wide ones."""
        free, paid = 0.0, []
        for prospect in self.prospects if self.reaches(lie.hexes) else ():
            weapon, worth = prospect.weapon, prospect.worth(lie)
            if not worth or (pose and not in_arc(pose, weapon.arc, self.target.at)):
                continue
            if spills:
                worth = max(0, worth + spills.get(weapon, 0))
            if weapon.smart:
                free += worth
            else:
                paid.append(worth)
        paid.sort(reverse=True)
        return free + sum(paid[: self.firer.actions if actions is None else actions])

    def worths(self, lies: Lies, bearing: Ints | None = None) -> Floats:
        """As `worth`, with the target's bearing from each pose."""
        shift = np.maximum(lies.aim, WORST_AIM) * tables.ROW + lies.dodge
        total, paid, actions = np.zeros(len(shift)), [], self.firer.actions
        for prospect in self.prospects:
            if not (actions or prospect.weapon.smart):
                continue
            worths = prospect.worths(lies, shift)
            if bearing is not None and prospect.weapon.arc != "T":
                worths *= bears(prospect.weapon.arc)[bearing]
            if prospect.weapon.smart:
                total += worths
            else:
                paid.append(worths)
        for _ in range(len(paid) - actions if paid else 0):
            paid = _without_the_least(paid)
        total = sum(paid, total)
        if self._grounded:
            total *= np.array([*map(self.reaches, range(lies.hexes.max() + 1))])[lies.hexes]
        return total


def _without_the_least(columns: list[Floats]) -> list[Floats]:
    """Drop the smallest of each place's values."""
    least, kept = columns[0], []
    for column in columns[1:]:
        kept.append(np.maximum(least, column))
        least = np.minimum(least, column)
    return kept
