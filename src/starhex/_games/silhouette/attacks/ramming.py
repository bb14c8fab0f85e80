"""SIL-31: ramming."""

from fractions import Fraction
from typing import NamedTuple

from starhex._core.agenda import Choice
from starhex._core.dice import percent
from starhex._core.events import Report
from starhex._core.hexes import Hex
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SPECIAL, Action
from starhex._games.silhouette.attacks import blasts, rolls
from starhex._games.silhouette.attacks.outlook import Odds
from starhex._games.silhouette.attacks.volley import deceived
from starhex._games.silhouette.checks import Check, piloting
from starhex._games.silhouette.dice import margins
from starhex._games.silhouette.harm.damage import Strike, severity_chances
from starhex._games.silhouette.harm.hits import HEAVY, Hit
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.moving.bands import speed_modifier
from starhex._games.silhouette.moving.helm import helm_of
from starhex._games.silhouette.sensing.detection import detects
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Leg, Unit
from starhex._games.silhouette.uses import count_changes

RAMMING = "Ramming"  # in the accounts

RAMMED = Report("sil.rammed", "SIL-31", "{ship} rams {target} at speed {speed}: {total}.")


class Collision(NamedTuple):
    rammer: Unit
    target: Unit
    leg: Leg

    @property
    def speed(self) -> int:
        angle = (self.leg.heading - self.target.facing) % 6
        return self.leg.hexes + {0: -self.target.speed, 3: self.target.speed}.get(angle, 0)

    def impact(self, unit: Unit, margin: int) -> tuple[int, Hex]:
        """The damage before any gear has softened it, and the hex that it comes from."""
        other, way = (self.target, 1) if unit is self.rammer else (self.rammer, -1)
        damage = margin * max(0, other.sheet.size + speed_modifier(self.speed))
        return damage, unit.at.step(self.leg.heading, way)

    def damage(self, unit: Unit, margin: int) -> int:
        return unit.fold(Gear.collision, *self.impact(unit, margin))

    def strike(self, ref: Ref, unit: Unit, margin: int) -> Strike:
        damage = count_changes(ref, unit, Gear.collision, *self.impact(unit, margin))
        return Strike(self.hit(unit), damage)

    def hit(self, unit: Unit) -> Hit:
        if unit is self.rammer:
            return Hit(unit.id, HULL, self.target.id)
        return Hit(unit.id, HULL, self.rammer.id, weapon=RAMMING)


class Ram(Action, frozen=True, tag="ram"):
    target: str

    def collision(self, sight: Seen) -> Collision:
        unit = self.ship(sight)
        return Collision(unit, sight.board.units[self.target], helm_of(sight, unit).start)

    def attack(self, sight: Seen) -> Check:
        return piloting(sight, self.ship(sight), tags=["action", "ramming"])

    def preview(self, sight: Seen) -> Preview:
        collision = self.collision(sight)
        rammer, target, _ = collision
        attack, defence = self.attack(sight), rolls.defence(sight, target, rammer.at)
        lure = target.fold(Gear.lure, None, sight, rammer)
        spread, found = margins(attack.pool, defence.pool), lure.chance if lure else 1

        def chances(unit: Unit) -> list[Fraction]:
            damage: dict[int, Fraction] = {}
            for margin, chance in spread.items():
                if margin > 0:
                    amount = collision.damage(unit, margin)
                    damage[amount] = damage.get(amount, 0) + chance * found
            return severity_chances(unit, collision.hit(unit), damage)

        theirs, grave = chances(target), sum(chances(rammer)[HEAVY:], Fraction(0))
        note = f"Ends the move. {rammer.name} is {percent(grave)} to take heavy damage or worse."
        miss, multiplier = Fraction(1) - sum(theirs), collision.damage(target, 1)
        return Odds(attack, defence, multiplier, miss, tuple(theirs), (note,)).preview()

    def run(self, ref: Ref) -> None:
        collision = self.collision(ref)
        rammer, target, _ = collision
        if not rammer.doings.moved:
            helm_of(ref, rammer).finish(ref)
        ref.books.fired(rammer.side, RAMMING)
        if deceived(ref, rammer, target):
            return
        attack = self.attack(ref)
        result, speed = attack.roll(ref), collision.speed
        facts, cue = {"ship": rammer, "target": target}, caption(rammer, "Rams")
        tell(ref, RAMMED, cue, attack, speed=speed, total=result, **facts)
        if (margin := blasts.defend(ref, target, rammer.at, None, result)) > 0:
            ref.then(*(collision.strike(ref, unit, margin) for unit in (target, rammer)))


def offers(sight: Seen, unit: Unit) -> list[Choice]:
    leg = unit.doings.leg
    if not (leg and leg.hexes and leg.at == unit.at) or Ram.taken_by(unit):
        return []
    if unit.stalled or unit.fold(Gear.why_not_hit, None, None):
        return []
    return [
        Ram(unit.id, enemy.id).offer("ram", f"Ram {enemy.name}", SPECIAL, enemy)
        for enemy in sight.board.enemies(unit.side)
        if not unit.range_to(enemy)
        and detects(sight, unit, enemy)
        and Collision(unit, enemy, leg).speed > 0
        and not enemy.fold(Gear.why_not_hit, None, None)
    ]
