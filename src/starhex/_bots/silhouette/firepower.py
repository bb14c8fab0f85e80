"""The engine's own rolls for an attack, shifted to say what it would be worth from elsewhere."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import structs

from starhex._bots.silhouette.worth import bombards, hits, loss, plates, prize
from starhex._core.hexes import Pose
from starhex._games.silhouette.attacks import rolls
from starhex._games.silhouette.attacks.arcs import defence_arc, in_arc, range_modifier, reach
from starhex._games.silhouette.attacks.batteries import Battery, batteries
from starhex._games.silhouette.board import Doings, Unit
from starhex._games.silhouette.dice import Pool
from starhex._games.silhouette.harm.hits import ANYWHERE, Aim, Hit
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.moving.bands import AIM, attack_band, speed_modifier
from starhex._games.silhouette.sensing.detection import concealment
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.weapons import Weapon

LAST_ROUND = 0.6  # what a weapon's last attack must promise; with more in hand, less will do


class Lie(NamedTuple):
    """How a shot lies: all about it that moving can change."""

    hexes: int
    aim: int  # from the firer's band, less obscurement
    dodge: int  # from the target's speed and facing


def lie_of(sight: Seen, firer: Unit, target: Unit) -> Lie:
    aim = AIM[attack_band(firer)] - sum(concealment(sight, firer, target).haze)
    dodge = speed_modifier(target.speed) + defence_arc(target.pose, firer.at).value
    return Lie(firer.range_to(target), aim, dodge)


def next_round(unit: Unit) -> Unit:
    """The unit with its weapons ready again and nothing declared."""
    guns = [structs.replace(gun, fired=False) for gun in unit.guns]
    return structs.replace(unit, guns=guns, doings=Doings(), actions=unit.free_actions)


class Prospect:
    """One battery against one target."""

    def __init__(
        self, sight: Seen, firer: Unit, battery: Battery, target: Unit, aim: Aim = ANYWHERE
    ) -> None:
        self.weapon = weapon = battery.weapon
        self.attack = rolls.attack(sight, firer, battery, target, aim).pool
        self.defence = rolls.likely_defence(sight, target, firer.at, weapon).pool
        self._spoilers = tuple(c.pool for c in rolls.interceptors(sight, target, weapon).values())
        self._plates = plates(target, Hit.by_weapon(target, firer, weapon, aim))
        self._linked = len(battery.mounts)
        self._hexes = firer.range_to(target)
        lure = target.fold(Gear.lure, None, sight, firer)
        # An attack that is wasted on a decoy still clears one away.
        self._prize = prize(sight, target) * ((1 + 2 * float(lure.chance)) / 3 if lure else 1)
        left = 1 if weapon.recharge else firer.guns[battery.mounts[0]].ammunition
        self._thrift = LAST_ROUND / left if left else 0

    def pools(self, hexes: int, aim: int = 0, dodge: int = 0) -> tuple[Pool, Pool]:
        """The two rolls at another range, and with so much added to each."""
        aim += range_modifier(self.weapon, hexes).value
        aim -= range_modifier(self.weapon, self._hexes).value
        return _plus(self.attack, aim), _plus(self.defence, dodge)

    def worth(self, hexes: int | None = None, aim: int = 0, dodge: int = 0) -> float:
        hexes = self._hexes if hexes is None else hexes
        spread = hits(*self.pools(hexes, aim, dodge), self._spoilers)
        multiplier, hit = rolls.multiplier(self.weapon, hexes), sum(spread.values())
        each = sum(p * loss(margin * multiplier, self._plates) for margin, p in spread.items())
        rolled = sum(hit**earlier for earlier in range(self._linked))
        return max(0, min(1, each * rolled) * self._prize - self._thrift)


def _plus(pool: Pool, bonus: int) -> Pool:
    return Pool(pool.dice, pool.bonus + bonus, pool.mild_fumble, pool.helpless)


class Broadside:
    """All that one unit could fire at another, with the actions that it has."""

    def __init__(self, sight: Seen, firer: Unit, target: Unit) -> None:
        self.firer, self.target = firer, target
        self.now = lie_of(sight, firer, target)
        self.prospects = [
            Prospect(sight, firer, battery, target)
            for battery in batteries(firer)
            if battery.weapon.dm and not target.fold(Gear.why_not_hit, None, battery.weapon)
        ]
        weapons = (prospect.weapon for prospect in self.prospects)
        self.wide = [each for each in weapons if each.path is not None or each.area is not None]
        self._grounded = target.at in sight.kit.solid and firer.at not in sight.kit.solid
        self._shots: dict[Lie, list[tuple[float, Prospect]]] = {}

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
        if (shots := self._shots.get(lie)) is None:
            shots = self._shots[lie] = self._best_first(lie)
        total, spare = 0.0, self.firer.actions if actions is None else actions
        for worth, prospect in shots:
            weapon = prospect.weapon
            if spills and (worth := worth + spills.get(weapon, 0)) <= 0:
                continue
            if (spare or weapon.smart) and (not pose or in_arc(pose, weapon.arc, self.target.at)):
                total, spare = total + worth, spare - (not weapon.smart)
        return total

    def _best_first(self, lie: Lie) -> list[tuple[float, Prospect]]:
        hexes, aim, dodge = lie.hexes, lie.aim - self.now.aim, lie.dodge - self.now.dodge
        in_reach = (p for p in self.prospects if hexes <= reach(p.weapon) and self.reaches(hexes))
        shots = ((prospect.worth(hexes, aim, dodge), prospect) for prospect in in_reach)
        return sorted((shot for shot in shots if shot[0]), key=lambda shot: -shot[0])
