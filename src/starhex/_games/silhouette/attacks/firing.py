"""Firing as an action: plainly, with a called shot (SIL-28), or by a Smart weapon's own choice."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.views import Barred, Preview
from starhex._games.silhouette.acting.actions import FIRE, SENSORS, SPECIAL, Action
from starhex._games.silhouette.attacks.batteries import (
    SPOTTED,
    Battery,
    batteries,
    battery_of,
    targets,
    why_not_attack,
    why_not_use,
)
from starhex._games.silhouette.attacks.volley import Shot, Volley, open_fire
from starhex._games.silhouette.harm.hits import Aim, rows_of
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import whisper
from starhex._games.silhouette.questions import UnitQuestion, UnitStep
from starhex._games.silhouette.sensing import comms
from starhex._games.silhouette.sensing.detection import detected
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import ROWS

SPOTTING = Report("sil.spotting", "SIL-32", "{ship} spots {target} for its allies' indirect fire.")


class Fire(Action, frozen=True, tag="fire"):
    shot: Shot

    @property
    def price(self) -> int:
        return 0 if self.shot.battery.weapon.smart else 1

    def preview(self, sight: Seen) -> Preview:
        return self.shot.odds(sight).preview()

    def run(self, ref: Ref) -> None:
        open_fire(ref, self.ship(ref), self.shot.battery)
        ref.then(Volley(self.shot))


class CallShot(Action, frozen=True, tag="call-shot"):
    shot: Shot

    def preview(self, sight: Seen) -> Preview:
        conventions = sight.kit.conventions
        part = "a section or a system" if conventions.called_sections else "a system"
        return Preview(f"Name {part} to hit, for {conventions.called_shot} on the attack.")

    def run(self, ref: Ref) -> None:
        ref.then(TakeAim(self.ship(ref).side, self.unit_id, self.shot))


class TakeAim(UnitQuestion, frozen=True, tag="take-aim"):
    rule: ClassVar[str] = "SIL-28"

    shot: Shot

    def prompt(self, sight: Seen) -> str:
        target = sight.board.units[self.shot.target]
        return f"Called shot with {self.shot.battery.name}: which part of {target.name}?"

    def choices(self, sight: Seen) -> list[Choice]:
        return [
            structs.replace(
                each, value=Fire(self.unit_id, structs.replace(self.shot, aim=each.value))
            )
            for each in _aims(sight, sight.board.units[self.shot.target])
        ]

    def preview(self, sight: Seen, fire: Fire) -> Preview:
        return fire.preview(sight)

    def answer(self, ref: Ref, fire: Fire) -> None:
        ref.then(fire)


def _aims(sight: Seen, target: Unit) -> Iterator[Choice]:
    parts = target.sheet.sections
    by_section = sight.kit.conventions.called_sections and len(parts) > 1
    standing = [n for n, section in enumerate(target.sections) if by_section and not section.lost]
    for n in standing:
        yield Choice(f"section:{n}", parts[n].name, Aim(n), group="Section")
    for number, row in enumerate(ROWS, 1):
        group = "System" if standing else ""
        yield Choice(f"row:{number}", row.capitalize(), Aim(row=row), group=group)
    for n in standing:
        for row in rows_of(parts[n].place):
            name = f"section:{n}:{ROWS.index(row) + 1}"
            yield Choice(name, f"{parts[n].name}: {row}", Aim(n, row), group="Both")


class Spot(Action, frozen=True, tag="spot"):
    target: str

    def preview(self, sight: Seen) -> Preview:
        summary = "This round, allies' indirect and guided weapons may use this unit's sight of it."
        return comms.warned(sight, self.ship(sight), summary, "action")

    def run(self, ref: Ref) -> None:
        unit, target = self.ship(ref), ref.board.units[self.target]
        if comms.gets_through(ref, unit, "action"):
            ref.board.fix(SPOTTED, unit, target)
            whisper(ref, unit.side, SPOTTING, ship=unit, target=target)


class SmartFire(UnitStep, frozen=True, tag="smart-fire"):
    """SIL-32: a Smart weapon that was given no order picks the nearest enemy."""

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        if not unit.flying or unit.fold(Gear.is_hiding, False):
            return
        for battery in batteries(unit):
            weapon = battery.weapon
            if weapon.smart and weapon.attacks and (enemies := targets(ref, unit, weapon)):
                ref.then(Fire(unit.id, Shot(unit.id, battery, enemies[0].id)), self)
                return


def offers(sight: Seen, unit: Unit) -> list[Choice]:
    found: list[Choice] = []
    for battery in batteries(unit):
        if battery.weapon.attacks and (unit.actions or battery.weapon.smart):
            for target in targets(sight, unit, battery.weapon):
                found += _ways_to_fire(unit, battery, target)
    allies = comms.listeners(sight, unit) if unit.actions else []
    if any(mount.weapon.arcs_over for ally in allies for mount in ally.sheet.mounts):
        found += [
            Spot(unit.id, enemy.id).offer("spot", f"Spot {enemy.name} for allies", SENSORS, enemy)
            for enemy in detected(sight, unit)
            if not sight.board.has_fix(SPOTTED, unit, enemy)
        ]
    return found


def _ways_to_fire(unit: Unit, battery: Battery, target: Unit) -> Iterator[Choice]:
    shot, label = Shot(unit.id, battery, target.id), f"{battery.name} at {target.name}"
    yield Fire(unit.id, shot).offer(f"fire:{battery.id}", label, FIRE, target)
    if len(battery.mounts) > 1:
        single = battery_of(unit, battery.mounts[0])
        alone = f"{single.name} at {target.name}, unlinked"
        fire = Fire(unit.id, Shot(unit.id, single, target.id))
        yield fire.offer(f"fire:{single.id}", alone, SPECIAL, target)
    if battery.weapon.dm and not target.is_squadron:
        called = f"Called shot: {label}"
        yield CallShot(unit.id, shot).offer(f"call:{battery.id}", called, SPECIAL, target)


def barred(sight: Seen, unit: Unit) -> list[Barred]:
    """The enemies that no ready weapon can fire at, each with the heaviest weapon's reason."""
    found, weapons = [], [battery.weapon for battery in batteries(unit)]
    idle = (
        f"{mount.name}: {why}"
        for number, mount in enumerate(unit.sheet.mounts)
        if not unit.guns[number].fired and (why := why_not_use(unit, number))
    )
    unready = next(idle, "No weapon is ready.")
    for enemy in sight.board.enemies(unit.side):
        reasons = [why_not_attack(sight, unit, weapon, enemy) for weapon in weapons]
        if all(reasons):
            found.append(Barred(enemy.id, next(filter(None, reasons), unready)))
    return found
