"""NEB-42: force screens, raised and shot at."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, ClassVar

from msgspec import Meta, structs

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.hexes import Hex, distance, hex_name, within
from starhex._core.views import Overlay, Preview
from starhex._games.silhouette.acting.actions import SPECIAL, SYSTEMS, Action, GearAction, fitted
from starhex._games.silhouette.attacks import blasts, rolls
from starhex._games.silhouette.attacks.batteries import (
    Battery,
    batteries,
    battery_of,
    why_blocked,
    why_not_reach,
)
from starhex._games.silhouette.attacks.outlook import warning_of
from starhex._games.silhouette.attacks.volley import discharge, open_fire
from starhex._games.silhouette.board import Zone
from starhex._games.silhouette.checks import Check, check
from starhex._games.silhouette.dice import Result, results
from starhex._games.silhouette.harm.damage import severity_of, shield_of
from starhex._games.silhouette.harm.hits import HEAVY, OVERKILL
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Count

RULE = "NEB-42"

RAISED = Report(
    "neb.screen-raised", RULE, "{ship} raises a force screen, which defends with {total}."
)
SHELLED = Report("neb.shelled", RULE, "{ship} fires {weapon} at a force screen: {total}, {result}.")
FELL = Report("neb.screen-fell", RULE, "The force screen at {where} falls.")


class Projector(Gear, frozen=True, tag="force-screen"):
    """Its system is on while its screen stands."""

    hexes: Annotated[int, Meta(ge=1, le=20)] = 4
    reach: Count = 4

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if self.system(unit).wait or not any(self.room(sight, unit)):
            return offers
        return [
            *offers,
            RaiseScreen(unit.id, self.id).offer("screen", "Raise a force screen", SYSTEMS),
        ]

    def room(self, sight: Seen, unit: Unit) -> Iterator[Hex]:
        taken = set(sight.kit.solid)
        for other in sight.board.flying():
            taken |= {other.at, *map(other.at.plus, other.doubles)}
        for screen in space.zones(sight, "wall"):
            taken.update(screen.hexes if screen.by != unit.id else ())
        return (
            at for at in within(unit.at, self.reach) if at in sight.kit.grid and at not in taken
        )

    def switch(self, unit: Unit, ref: Ref, on: bool) -> None:
        for zone in space.zones(ref, "wall"):
            if zone.by == unit.id:
                ref.board.zones.remove(zone)
                tell(ref, FELL, where=hex_name(zone.hexes[0]))
        self.system(unit).on = on


class RaiseScreen(GearAction, frozen=True, tag="raise-screen"):
    def preview(self, sight: Seen) -> Preview:
        gear, armour = self.gear(sight, Projector), shield_of(self.ship(sight)).full
        return Preview(f"{gear.hexes} hexes with armour {armour}, that stop all ships and shots.")

    def run(self, ref: Ref) -> None:
        ref.then(ScreenWhere(self.ship(ref).side, self.unit_id, self.gear_id))


class ScreenWhere(UnitQuestion, frozen=True, tag="screen-where"):
    rule: ClassVar[str] = RULE

    gear_id: str
    chosen: tuple[Hex, ...] = ()

    def _gear(self, sight: Seen) -> Projector:
        return fitted(self.ship(sight), self.gear_id, Projector)

    def _room(self, sight: Seen) -> list[Hex]:
        gear, chosen = self._gear(sight), self.chosen
        room = gear.room(sight, self.ship(sight)) if len(chosen) < gear.hexes else []
        beside = {at.step(way) for at in chosen for way in range(6)}.difference(chosen)
        return [at for at in room if not chosen or at in beside]

    def prompt(self, sight: Seen) -> str:
        return f"Pick hex {len(self.chosen) + 1} of {self._gear(sight).hexes} for the force screen."

    def choices(self, sight: Seen) -> list[Choice]:
        room = self._room(sight)
        hexes = [Choice(hex_name(at), f"Hex {hex_name(at)}", at, "hex", hex=at) for at in room]
        return hexes or [Choice("raise", "Raise it")]

    def overlays(self, sight: Seen) -> list[Overlay]:
        return [Overlay("The screen so far", "wall", self.chosen)] if self.chosen else []

    def answer(self, ref: Ref, at: Hex | None) -> None:
        if at is not None:
            ref.then(structs.replace(self, chosen=(*self.chosen, at)))
            return
        unit, gear = self.ship(ref), self._gear(ref)
        gear.switch(unit, ref, on=True)
        gear.system(unit).rest(gear.recharge)
        shaping = check(ref, unit, "electronic_warfare", tags=["action"])
        total, armour = shaping.roll(ref).total, shield_of(unit).full
        label = f"Force screen, defence {total}, armour"
        ref.board.zones.append(
            Zone("wall", label, unit.side, unit.id, [*self.chosen], None, armour, total)
        )
        tell(ref, RAISED, shaping, ship=unit, total=total)


class FireAtScreen(Action, frozen=True, tag="fire-at-screen"):
    """An attack on a screen, at the nearest hex of it that the weapon bears on."""

    battery: Battery
    at: Hex

    def _screen(self, sight: Seen) -> Zone:
        return next(zone for zone in space.zones(sight, "wall") if self.at in zone.hexes)

    def _as_target(self, sight: Seen) -> Unit:
        """The hex, level with the firer, as the far end of a beam."""
        return structs.replace(self.ship(sight), at=self.at)

    def _attack(self, sight: Seen) -> Check:
        return rolls.attack_at(sight, self.ship(sight), self.battery, self.at)

    def _severity(self, sight: Seen, result: Result) -> int:
        screen, hexes = self._screen(sight), distance(self.ship(sight).at, self.at)
        damage = max(0, result.margin(screen.total)) * rolls.multiplier(self.battery.weapon, hexes)
        return severity_of(damage, screen.strength)

    def preview(self, sight: Seen) -> Preview:
        attack = self._attack(sight)
        spread = results(attack.pool).items()
        chance = sum(
            (p for result, p in spread if self._severity(sight, result) == OVERKILL), Fraction(0)
        )
        summary = f"{attack} against {self._screen(sight).total}. Heavy damage halves its armour."
        unit = attack.unit
        caught = blasts.in_path(sight, unit, self.battery.weapon, self._as_target(sight))
        return Preview(
            summary,
            str(chance),
            "to destroy it",
            attack.modifiers,
            warning=warning_of(caught, unit.side),
            caught=tuple(each.id for each in caught),
        )

    def run(self, ref: Ref) -> None:
        unit, screen = self.ship(ref), self._screen(ref)
        open_fire(ref, unit, self.battery)
        discharge(unit, self.battery.mounts[0])
        attack = self._attack(ref)
        severity = self._severity(ref, result := attack.roll(ref))
        effect = {HEAVY: "and halves it", OVERKILL: "and breaks it"}.get(severity, "to no effect")
        tell(ref, SHELLED, attack, ship=unit, weapon=self.battery.name, total=result, result=effect)
        fall = blasts.Fall(unit, self.battery.weapon, result, distance(unit.at, self.at))
        ref.then(*blasts.along_path(ref, fall, self._as_target(ref), result.margin(screen.total)))
        if severity == HEAVY:
            screen.strength = max(1, screen.strength // 2)
        elif severity == OVERKILL:
            owner = ref.board.units[screen.by]
            for projector in owner.working(Projector):
                projector.switch(owner, ref, on=False)


def attacks(sight: Seen, unit: Unit) -> list[Choice]:
    found = []
    for screen in space.zones(sight, "wall"):
        hexes = sorted(screen.hexes, key=lambda at: distance(unit.at, at))
        for link in batteries(unit) if screen.side != unit.side else ():
            battery = battery_of(unit, link.mounts[0])
            bearing = (at for at in hexes if not why_not_reach(unit, battery.weapon, at))
            at = next((at for at in bearing if not why_blocked(sight, unit.at, at)), None)
            if at is not None and battery.weapon.dm:
                label = f"{battery.name} at the force screen in {hex_name(at)}"
                name = f"shell:{battery.id}:{hex_name(at)}"
                found.append(FireAtScreen(unit.id, battery, at).offer(name, label, SPECIAL))
    return found
