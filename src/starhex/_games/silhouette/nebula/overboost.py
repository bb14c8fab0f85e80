"""NEB-24: Overboost."""

from typing import ClassVar

from starhex._core.agenda import Choice, Step
from starhex._core.events import Report, counted
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SPEED, GearAction
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.moving.bands import AIM, at_rest
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Count

RULE = "NEB-24"

SURGED = Report("neb.surged", RULE, "{ship} overboosts straight to top speed.")
BOOSTED = Report("neb.boosted", RULE, "{ship} overboosts, for combat speed {combat}.")
BURNT_OUT = Report(
    "neb.burnt-out", RULE, "{ship}'s {gear} burns out: -{mp} MP until repaired.", "bad"
)


class Overboost(Gear, frozen=True, tag="overboost"):
    """Its system's level is the rounds running in which it has raised combat speed."""

    speed: Count = 2
    safe_rounds: Count = 3
    mp_lost: Count = 1  # when it burns out

    def status(self, unit: Unit) -> str:
        rounds = self.system(unit).level
        return f"{counted(rounds, 'round')} running" if rounds else ""

    def is_burnt_out(self, unit: Unit) -> bool:
        return self.system(unit).destroyed and self.system(unit).level > self.safe_rounds

    def combat_speed(self, speed: int, unit: Unit) -> int:
        return speed + self.speed if self.system(unit).on else speed

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if not at_rest(unit) or self.system(unit).on:
            return offers
        label = f"{self.name}: combat speed {unit.combat + self.speed}"
        found = [Boost(unit.id, self.id).offer("boost", label, SPEED)]
        if unit.top > unit.combat and unit.velocity is None:
            label = f"{self.name}: straight to top speed"
            found.append(Surge(unit.id, self.id).offer("surge", label, SPEED))
        return offers + found

    def end_phase(self, steps: list[Step], unit: Unit, ref: Ref) -> list[Step]:
        system = self.system(unit)
        system.level, system.on = system.level if system.on else 0, False
        if system.level > self.safe_rounds:
            system.destroyed = True
            unit.mp_lost[unit.mode] += self.mp_lost
            cue = caption(unit, "Burnt out")
            tell(ref, BURNT_OUT, cue, ship=unit, gear=self.name, mp=self.mp_lost)
        return steps

    def repaired(self, unit: Unit) -> None:
        if self.is_burnt_out(unit):
            unit.mp_lost[unit.mode] = max(0, unit.mp_lost[unit.mode] - self.mp_lost)
        self.system(unit).level = 0


class Boost(GearAction, frozen=True, tag="boost"):
    free: ClassVar[bool] = True

    def preview(self, sight: Seen) -> Preview:
        gear = self.gear(sight, Overboost)
        if safe := gear.safe_rounds - gear.system(self.ship(sight)).level:
            return Preview(f"For this round. It is safe for {counted(safe, 'round')} running.")
        return Preview(f"For this round, after which it burns out and costs {gear.mp_lost} MP.")

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        system = self.gear(ref, Overboost).system(unit)
        system.on, system.level = True, system.level + 1
        tell(ref, BOOSTED, ship=unit, combat=unit.combat)


class Surge(GearAction, frozen=True, tag="surge"):
    free: ClassVar[bool] = True

    def preview(self, sight: Seen) -> Preview:
        unit = self.ship(sight)
        return Preview(f"Spend {unit.combat + 1} to {unit.top} MP now. Attacks are {AIM['top']}.")

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        unit.at_top, unit.doings.band = True, "top"
        tell(ref, SURGED, ship=unit)
