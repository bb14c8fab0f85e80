"""SIL-29: a weapon with a rate of fire may walk across several targets, or saturate a hex."""

from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import Choice
from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.hexes import Hex, distance, hex_name, within
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SPECIAL, Action
from starhex._games.silhouette.attacks import rolls
from starhex._games.silhouette.attacks.barrage import come_under
from starhex._games.silhouette.attacks.batteries import (
    Battery,
    batteries,
    battery_of,
    targets,
    why_blocked,
    why_not_reach,
)
from starhex._games.silhouette.attacks.volley import Shot, Volley, discharge, open_fire
from starhex._games.silhouette.board import Zone
from starhex._games.silhouette.checks import Check
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.ships.state import Unit

RULE = "SIL-29"
SATURATION_AMMUNITION = 3

SATURATED = Report("sil.saturated", RULE, "{ship} saturates {where} with {weapon}: {total}.")


class Walk(Action, frozen=True, tag="walk"):
    battery: Battery

    def preview(self, sight: Seen) -> Preview:
        most = self.battery.weapon.rof + 1
        shared = f"Shares one burst among up to {most} targets, with a roll for each."
        return Preview(f"{shared} Each target after the first takes 1 from the damage multiplier.")

    def run(self, ref: Ref) -> None:
        ref.then(WalkOnto(self.ship(ref).side, self.unit_id, self.battery))


class WalkOnto(UnitQuestion, frozen=True, tag="walk-onto"):
    rule: ClassVar[str] = RULE

    battery: Battery
    chosen: tuple[str, ...] = ()

    def prompt(self, sight: Seen) -> str:
        return f"Walk {self.battery.name} across which target{' next' if self.chosen else ''}?"

    def choices(self, sight: Seen) -> list[Choice]:
        room = len(self.chosen) <= self.battery.weapon.rof
        enemies = targets(sight, self.ship(sight), self.battery.weapon) if room else []
        more = [
            Choice(enemy.id, enemy.name, enemy.id, "piece", self.unit_id, enemy.id)
            for enemy in enemies
            if enemy.id not in self.chosen
        ]
        if len(self.chosen) < 2 and more:
            return more
        return [Choice("fire", f"Fire at these {len(self.chosen)}"), *more]

    def _shot(self, target: str, count: int) -> Shot:
        return Shot(
            self.unit_id, self.battery.bursting(self.battery.weapon.rof + 1 - count), target
        )

    def preview(self, sight: Seen, target: str) -> Preview:
        return self._shot(target, max(2, len(self.chosen) + 1)).odds(sight).preview()

    def answer(self, ref: Ref, target: str | None) -> None:
        if target:
            ref.then(structs.replace(self, chosen=(*self.chosen, target)))
            return
        open_fire(ref, self.ship(ref), self.battery)
        ref.books.fired(self.side, self.battery.weapon.name, len(self.chosen) - 1)  # one a target
        discharge(self.ship(ref), self.battery.mounts[0])
        ref.then(
            *(Volley(self._shot(each, len(self.chosen)), discharged=True) for each in self.chosen)
        )


class Saturate(Action, frozen=True, tag="saturate"):
    battery: Battery

    def preview(self, sight: Seen) -> Preview:
        words = "Attacks all that is in a hex, seen or not, or that enters it this round."
        level = self.ship(sight).altitude
        return Preview(words if level is None else f"{words} Only at level {level}.")

    def run(self, ref: Ref) -> None:
        ref.then(SaturateWhere(self.ship(ref).side, self.unit_id, self.battery))


class SaturateWhere(UnitQuestion, frozen=True, tag="saturate-where"):
    rule: ClassVar[str] = RULE

    battery: Battery

    def prompt(self, sight: Seen) -> str:
        level = self.ship(sight).altitude
        height = "" if level is None else f", at level {level}"
        return f"Saturate which hex with {self.battery.name}{height}?"

    @property
    def reach(self) -> int:
        return 2 * self.battery.weapon.br

    def may_saturate(self, sight: Seen, at: Hex) -> bool:
        """Of a hex within its reach."""
        unit, weapon = self.ship(sight), self.battery.weapon
        if at not in sight.kit.grid or at in sight.kit.solid:
            return False
        return not (why_not_reach(unit, weapon, at) or why_blocked(sight, unit.at, at))

    def choices(self, sight: Seen) -> list[Choice]:
        return [
            Choice(hex_name(at), f"Hex {hex_name(at)}", at, "hex", hex=at)
            for at in within(self.ship(sight).at, self.reach)
            if self.may_saturate(sight, at)
        ]

    def attack(self, sight: Seen, at: Hex) -> Check:
        spray = Modifier("Saturation", self.battery.weapon.rof // 2, RULE)
        return rolls.attack_at(sight, self.ship(sight), self.battery, at, spray)

    def preview(self, sight: Seen, at: Hex) -> Preview:
        return Preview(f"Rolls {self.attack(sight, at)}.")

    def answer(self, ref: Ref, at: Hex) -> None:
        unit, weapon = self.ship(ref), self.battery.bursting(0).weapon
        open_fire(ref, unit, self.battery)
        discharge(unit, self.battery.mounts[0], SATURATION_AMMUNITION)
        attack = self.attack(ref, at)
        result, facts = attack.roll(ref), {"where": hex_name(at), "weapon": weapon.name}
        tell(ref, SATURATED, attack, ship=unit, total=result, **facts)
        if result.fumbled:
            return
        damage = rolls.multiplier(weapon, distance(unit.at, at))
        label = f"Barrage of {result.total}, DM"
        zone = Zone("barrage", label, unit.side, unit.id, [at], 1, damage, result.total, weapon)
        zone.altitude = unit.altitude
        ref.board.zones.append(zone)
        for caught in ref.board.flying():
            if caught.at == at and not caught.gap(unit):
                come_under(ref, caught, zone)


def offers(sight: Seen, unit: Unit) -> list[Choice]:
    found = []
    for link in batteries(unit):
        if not link.weapon.rof:
            continue
        battery = battery_of(unit, link.mounts[0])
        if len(targets(sight, unit, battery.weapon)) > 1:
            label = f"Walk {battery.name} across several targets"
            found.append(Walk(unit.id, battery).offer(f"walk:{battery.id}", label, SPECIAL))
        ammunition = unit.guns[battery.mounts[0]].ammunition
        if ammunition is None or ammunition >= SATURATION_AMMUNITION:
            label = f"Saturate a hex with {battery.name}"
            found.append(Saturate(unit.id, battery).offer(f"saturate:{battery.id}", label, SPECIAL))
    return found
