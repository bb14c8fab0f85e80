"""Keeps the score of a playout, in which no damage is really done.

Each unit has a *strength*: the share of it that is left, on average. That scales its own attacks.
"""

from collections import defaultdict
from math import exp

from msgspec import structs

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import thrift
from starhex._bots.silhouette.worth import hits, loss, losses_of, plates, prize, swept
from starhex._games.silhouette.attacks import rolls
from starhex._games.silhouette.attacks.volley import Exchange, Shot, discharge
from starhex._games.silhouette.harm.damage import Harm, Strike, shield_of
from starhex._games.silhouette.harm.hits import Hit
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.nebula.luck import Luck
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Unit

COMMAND_POINT, LUCK = 0.25, 0.3  # points for each that is still in hand
RECHARGING = 0.06  # and against each round for which a module will be idle
SHIELD_RAISED = 0.25  # the share of shots that draw an action to the shield
APART = 0.02  # points against each hex between a unit and its nearest enemy


class Ledger:
    def __init__(self, ref: Ref, hero: Unit) -> None:
        self._ref, self._hero, self._side = ref, hero, hero.side
        self._prizes = {unit.id: prize(ref, unit) for unit in ref.board.units.values()}
        self._fighting = {
            u.id for u in ref.board.units.values() if u.flying or u.status == "docked"
        }
        self._strength: dict[str, float] = defaultdict(lambda: 1.0)
        self._raised: dict[str, float] = defaultdict(float)  # actions spent on shields
        self._sundries = 0.0

    def enter(self, step: Exchange | Strike | Harm) -> None:
        units = self._ref.board.units
        if isinstance(step, Strike):
            self._lose(step.hit.target, loss(step.damage, plates(units[step.hit.target], step.hit)))
        elif isinstance(step, Harm):
            by_severity = losses_of(units[step.hit.target], step.hit.section or HULL)
            self._lose(step.hit.target, by_severity[step.severity])
        elif step.shot.battery.weapon.dm:
            self._fire(step.shot, step.discharged)
        else:
            step.run(self._ref)

    def expected(self, unit: Unit, points: float) -> float:
        """Harm that a unit is likely to do later, were it and its enemies whole."""
        if not (enemies := self._ref.board.enemies(unit.side)):
            return 0
        target = min(enemies, key=unit.range_to)
        share = 1 - exp(-points / self._prizes[target.id])  # later shots find less left to take
        return self._strength[unit.id] * self.worth(target) * share

    def worth(self, unit: Unit) -> float:
        return max(0.01, self._strength[unit.id] * self._prizes[unit.id])

    def _lose(self, unit_id: str, share: float) -> None:
        self._strength[unit_id] *= 1 - min(1, share)

    def _fire(self, shot: Shot, discharged: bool) -> None:
        ref, (firer, target) = self._ref, shot.parties(self._ref)
        if not (firer.flying and target.flying):
            return
        weapon, chance = shot.battery.weapon, self._strength[firer.id]
        spill = chance * swept(ref, firer, weapon, target)
        self._sundries += self._sign(firer) * (spill - thrift(firer, shot.battery))
        spread = self._spread(shot)
        for number, mount in enumerate(shot.battery.mounts):
            if number == 1:
                spread = self._spread(shot)  # whatever helped the first roll is spent
            self._lose(target.id, chance * self._share(shot, spread, chance))
            chance *= sum(spread.values())
            if not discharged:
                discharge(firer, mount)

    def _spread(self, shot: Shot) -> dict[int, float]:
        ref, (firer, target), weapon = self._ref, shot.parties(self._ref), shot.battery.weapon
        attack = rolls.attack(ref, firer, shot.battery, target, shot.aim)
        defence = rolls.defence(ref, target, firer.at, weapon)
        spoilers = tuple(each.pool for each in rolls.interceptors(ref, target, weapon).values())
        attack.use_up()
        defence.use_up()
        return hits(attack.pool, defence.pool, spoilers)

    def _share(self, shot: Shot, spread: dict[int, float], chance: float) -> float:
        (firer, target), weapon = shot.parties(self._ref), shot.battery.weapon
        hit = Hit.by_weapon(target, firer, weapon, shot.aim)
        multiplier = rolls.multiplier(weapon, firer.range_to(target))

        def lost(actions: int) -> float:
            struck = plates(structs.replace(target, actions=actions), hit)
            return sum(p * loss(margin * multiplier, struck) for margin, p in spread.items())

        bare = lost(0)
        if not (bare and target.actions and shield_of(target).full):
            return bare
        in_hand = min(1, max(0, target.actions - self._raised[target.id]))
        self._raised[target.id] += SHIELD_RAISED * chance * min(1, 20 * bare)
        return in_hand * lost(1) + (1 - in_hand) * bare

    def _sign(self, unit: Unit) -> int:
        return 1 if unit.side == self._side else -1

    def balance(self) -> float:
        """In the cadet's points."""
        ref, total = self._ref, self._sundries
        for unit in map(ref.board.units.__getitem__, sorted(self._fighting)):
            if unit.flying or unit.status == "docked":
                worth = self._prizes[unit.id] + _in_hand(unit)
                total += self._sign(unit) * self._strength[unit.id] * worth
        for side in ref.board.intel:
            points = COMMAND_POINT * ref.board.intel[side].command_points
            total += points if side == self._side else -points
        return total - self._dawdling()

    def _dawdling(self) -> float:
        """A raid has a time limit. Any other battle can wait for a good opening."""
        hero, enemies = self._hero, self._ref.board.enemies(self._side)
        if any(enemy.is_structure for enemy in enemies):
            goal = Appraisal(self._ref, hero).goal
            return goal.pull * goal.short_by(hero.at, hero.altitude)
        return APART * min(map(hero.range_to, enemies), default=0)


def _in_hand(unit: Unit) -> float:
    luck = sum(gear.system(unit).level for gear in unit.working(Luck))
    return LUCK * luck - RECHARGING * sum(system.wait for system in unit.gear.values())
