"""An attack is made: weapon by weapon, roll against roll."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from msgspec import Struct, structs

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.events import Report
from starhex._core.views import Cue, Order, Preview
from starhex._games.silhouette import orders
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.acting.actions import Action
from starhex._games.silhouette.attacks import blasts, rolls
from starhex._games.silhouette.attacks.batteries import Battery, bare_weapon, spotter
from starhex._games.silhouette.attacks.outlook import Odds, odds
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.harm.damage import Strike
from starhex._games.silhouette.harm.hits import ANYWHERE, HEAVY, OVERKILL, Aim, Hit
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.moving.bands import attack_band
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.sensing import secrets
from starhex._games.silhouette.sensing.detection import detects
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Weapon
from starhex._games.silhouette.uses import count_changes, count_use

FIRED = Report("sil.fired", "SIL-23", "{ship} fires {weapon} at {target}: {total}.")
SHOT_DOWN = Report(
    "sil.shot-down", "SIL-43", "{ship} shoots it down with {weapon}: {total}.", "good"
)
NOT_SHOT_DOWN = Report(
    "sil.not-shot-down", "SIL-43", "{ship} misses it with {weapon}: {total}.", "quiet"
)
LINK_MISSED = Report("sil.link-missed", "SIL-30", "The rest of {ship}'s link miss too.", "quiet")
PAINTED = Report("sil.designated", "SIL-32", "{target} is designated until the round ends.")


class Shot(Struct, frozen=True):
    firer: str
    battery: Battery
    target: str
    aim: Aim = ANYWHERE

    def parties(self, sight: Seen) -> tuple[Unit, Unit]:
        return sight.board.units[self.firer], sight.board.units[self.target]

    def odds(self, sight: Seen) -> Odds:
        firer, target = self.parties(sight)
        return odds(sight, firer, self.battery, target, self.aim)


def open_fire(ref: Ref, firer: Unit, battery: Battery) -> None:
    """What any use of a weapon does, before a die is rolled."""
    firer.doings.band = attack_band(firer)
    firer.shots += len(battery.mounts)
    ref.books.fired(firer.side, battery.weapon.name, len(battery.mounts))
    for mount in battery.mounts:
        firer.guns[mount].fired = True
        count_changes(ref, firer, Gear.weapon, bare_weapon(firer, mount), mount)
    firer.notify(Gear.fired, ref, battery.mounts)
    secrets.observe(ref)


def discharge(firer: Unit, mount: int, attacks: int = 1) -> None:
    gun = firer.guns[mount]
    gun.rest(firer.sheet.mounts[mount].weapon.recharge)
    if gun.ammunition is not None:
        gun.ammunition -= attacks


def deceived(ref: Ref, firer: Unit, target: Unit) -> bool:
    """Whether the attack goes on something that only looks like its target."""
    if lure := target.fold(Gear.lure, None, ref, firer):
        result = lure.check.roll(ref)
        seen_through = result.margin(lure.threshold) > 0
        target.notify(Gear.lured, ref, lure.check, result, seen_through)
        return not seen_through
    return False


class Volley(Step, frozen=True, tag="volley"):
    """A battery that has opened fire, against one target."""

    shot: Shot
    discharged: bool = False  # its ammunition is spent already

    def run(self, ref: Ref) -> None:
        firer, target = self.shot.parties(ref)
        if not (firer.flying and target.flying):
            return
        if not detects(ref, target, firer):
            target.notify(Gear.ambushed, ref, firer)
            secrets.observe(ref)
        if not deceived(ref, firer, target):
            ref.then(*_exchange(target, self.shot, self.discharged))
            return
        if not self.discharged:
            discharge(firer, self.shot.battery.mounts[0])
        decoy = structs.replace(target, at=target.at.plus(target.seems))
        fall = blasts.Fall(firer, self.shot.battery.weapon, Result(0), firer.range_to(decoy))
        ref.then(*blasts.along_path(ref, fall, decoy, margin=0))


def _exchange(target: Unit, shot: Shot, discharged: bool = False) -> list[Step]:
    counters = target.fold(Gear.counters, [], shot)
    return [Brace(target.side, target.id, shot), *counters, Exchange(shot, discharged)]


class Brace(UnitQuestion, frozen=True, tag="brace"):
    """SIL-10: whatever helps a defence is spent before the dice fall."""

    rule: ClassVar[str] = "SIL-10"
    order: ClassVar[Order | None] = orders.BRACING

    shot: Shot

    def prompt(self, sight: Seen) -> str:
        firer, target = self.shot.parties(sight)
        return f"{firer.name} is firing {self.shot.battery.weapon.name} at {target.name}. Brace?"

    def choices(self, sight: Seen) -> list[Choice]:
        unit = self.ship(sight)
        if self.shot.firer not in sight.board.units or not (unit.flying and unit.can_dodge):
            return []
        helps = unit.fold(Gear.braces, command.braces(sight, unit))
        return [Choice(PASS, "Take it as it comes", self.shot), *helps]

    def preview(self, sight: Seen, value: Shot | Action) -> Preview | None:
        return value.odds(sight).preview() if isinstance(value, Shot) else value.preview(sight)

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        chances = self.shot.odds(sight).severities
        grave = sum(chances[HEAVY:]) >= Fraction(1, 3) or chances[OVERKILL] >= Fraction(1, 8)
        return choices[1] if grave and not self.ship(sight).is_squadron else choices[0]

    def answer(self, ref: Ref, value: Shot | Action) -> None:
        if isinstance(value, Action):
            unit = self.ship(ref)
            count_use(ref, unit, *value.gear_used(unit))
            ref.then(value, self)


class Exchange(Step, frozen=True, tag="exchange"):
    """The first weapon of a battery rolls. If it hits, the rest follow."""

    shot: Shot
    discharged: bool = False

    def run(self, ref: Ref) -> None:
        shot, (firer, target) = self.shot, self.shot.parties(ref)
        if not (firer.flying and target.flying):
            return
        battery, weapon = shot.battery, shot.battery.weapon
        if not self.discharged:
            discharge(firer, battery.mounts[0])
        firer.notify(Gear.aimed, ref, target)
        attack = rolls.attack(ref, firer, battery, target, shot.aim)
        result = attack.roll(ref)
        name = firer.sheet.mounts[battery.mounts[0]].name
        tell(ref, FIRED, attack, weapon=name, total=result, ship=firer, target=target)
        kind: blasts.Flash = "salvo" if weapon.missile else "shot"
        margin = blasts.defend(
            ref, target, firer.at, weapon, result, Cue(kind, firer.id, target.id)
        )
        stopped = margin > 0 and _intercepted(ref, target, weapon, result)
        landed = margin > 0 and not stopped
        if landed and weapon.designating:
            target.doings.designated_by.append(firer.side)
            tell(ref, PAINTED, caption(target, "Designated"), target=target)
        fall = blasts.Fall(firer, weapon, result, firer.range_to(target))
        if landed and not fall.multiplier:  # any other hit is counted as it strikes
            ref.books.hit(firer.side, weapon.name, target.side)
        strikes = self._strikes(ref, fall, margin) if fall.multiplier and not stopped else []
        rest: list[Step] = []
        if landed and len(battery.mounts) > 1:
            onward = structs.replace(battery, mounts=battery.mounts[1:])
            rest = _exchange(target, structs.replace(shot, battery=onward))
        elif len(battery.mounts) > 1:
            tell(ref, LINK_MISSED, ship=firer)
        ref.then(*strikes, *rest)

    def _strikes(self, ref: Ref, fall: blasts.Fall, margin: int) -> list[Strike]:
        (firer, target), weapon = self.shot.parties(ref), fall.weapon
        astray = blasts.astray(margin, spotted=spotter(ref, firer, weapon, target) is not None)
        damage = blasts.damage(weapon, fall.multiplier, margin, astray)
        at = blasts.drift(ref, target, astray)
        if damage and margin <= 0:
            tell(ref, blasts.BLASTED, ship=target, weapon=weapon.name)
        hit = Hit.by_weapon(target, firer, weapon, self.shot.aim)
        strikes = [Strike(hit, damage)] if damage else []
        strikes += blasts.along_path(ref, fall, target, margin)
        if astray or weapon.area is not None:
            strikes += blasts.burst(ref, fall, at, target)
        return strikes


def _intercepted(ref: Ref, unit: Unit, weapon: Weapon, attack: Result) -> bool:
    for mount, answer in rolls.interceptors(ref, unit, weapon).items():
        unit.guns[mount].answered = True
        unit.notify(Gear.fired, ref, (mount,))
        discharge(unit, mount)
        ref.books.fired(unit.side, unit.sheet.mounts[mount].weapon.name)
        result = answer.roll(ref)
        stopped = result.margin(attack.total) > 0
        cues = [caption(unit, "Shot down")] if stopped else []
        report, name = SHOT_DOWN if stopped else NOT_SHOT_DOWN, unit.sheet.mounts[mount].name
        tell(ref, report, *cues, answer, ship=unit, weapon=name, total=result)
        if stopped:
            return True
    return False
