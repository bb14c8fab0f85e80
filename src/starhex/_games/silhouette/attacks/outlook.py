"""The exact chances of an attack, from the same functions that resolve it."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from starhex._core.dice import percent
from starhex._core.views import Likelihood, Overlay, Preview
from starhex._games.silhouette.attacks import blasts, rolls
from starhex._games.silhouette.attacks.batteries import Battery, batteries, spotter, targets
from starhex._games.silhouette.attacks.beams import beam
from starhex._games.silhouette.checks import Check
from starhex._games.silhouette.dice import margins
from starhex._games.silhouette.harm.damage import severity_chances
from starhex._games.silhouette.harm.hits import ANYWHERE, NO_EFFECT, SEVERITIES, Aim, Hit
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Weapon


def warning_of(bystanders: Sequence[Unit], side: str) -> str:
    names = (f"{u.name} ({'friend' if u.side == side else 'foe'})" for u in bystanders)
    return f"It also falls on {', '.join(names)}." if bystanders else ""


class Odds(NamedTuple):
    """Of one weapon's roll. The rest of a link roll the same, until one misses."""

    attack: Check
    defence: Check
    multiplier: int
    miss: Fraction
    severities: tuple[Fraction, ...]  # no effect, light, heavy, overkill
    notes: tuple[str, ...] = ()
    bystanders: tuple[Unit, ...] = ()
    overlays: tuple[Overlay, ...] = ()

    @property
    def harm(self) -> Fraction:
        return 1 - self.miss - self.severities[NO_EFFECT]

    @property
    def warning(self) -> str:
        return warning_of(self.bystanders, self.attack.unit.side)

    def preview(self) -> Preview:
        summary = f"{self.attack} against {self.defence}".capitalize()
        summary += f", for {self.multiplier} damage a point." if self.multiplier else "."
        chances = zip(("miss", *SEVERITIES), (self.miss, *self.severities), strict=True)
        return Preview(
            " ".join((summary, *self.notes)),
            str(self.harm if self.multiplier else 1 - self.miss),
            "to damage" if self.multiplier else "to hit",
            self.attack.modifiers,
            results=tuple(Likelihood(label, str(chance)) for label, chance in chances),
            against=self.defence.modifiers,
            warning=self.warning,
            overlays=self.overlays,
            caught=tuple(unit.id for unit in self.bystanders),
        )


def odds(sight: Seen, firer: Unit, battery: Battery, target: Unit, aim: Aim = ANYWHERE) -> Odds:
    weapon, notes = battery.weapon, []
    attack = rolls.attack(sight, firer, battery, target, aim)
    defence = rolls.likely_defence(sight, target, firer.at, weapon)
    spoilers = tuple(each.pool for each in rolls.interceptors(sight, target, weapon).values())
    multiplier = rolls.multiplier(weapon, firer.range_to(target))
    lure = target.fold(Gear.lure, None, sight, firer)
    if len(battery.mounts) > 1:
        notes.append("Each weapon rolls in turn, until one misses.")
    if spoilers:
        notes.append("Its point defence is counted.")
    if lure:
        notes.append(f"It is {percent(lure.chance)} to pick out the real ship first.")
    if gap := firer.gap(target):
        notes.append(f"Range {firer.range_to(target)}, of which {gap} is altitude.")
    if clear := blasts.overflown(sight, firer, weapon, target):
        notes.append(f"It passes over or under {', '.join(unit.name for unit in clear)}.")
    hit, found = Hit.by_weapon(target, firer, weapon, aim), lure.chance if lure else 1
    by_margin = margins(attack.pool, defence.pool, spoilers).items()
    spread = [(m, chance * found) for m, chance in by_margin] if lure else by_margin
    severities = severity_chances(target, hit, {m * multiplier: p for m, p in spread if m > 0})
    if not multiplier:
        severities[NO_EFFECT] = sum((p for m, p in spread if m > 0), Fraction(0))
    if weapon.area is not None:
        spotted = spotter(sight, firer, weapon, target) is not None
        near_misses = _near_misses(weapon, multiplier, margins(attack.pool, defence.pool), spotted)
        for severity, chance in enumerate(severity_chances(target, hit, near_misses)):
            severities[severity] += chance * found if severity != NO_EFFECT else 0
    miss = Fraction(1) - sum(severities)
    others = tuple(blasts.bystanders(sight, firer, weapon, target))
    swept = tuple(_swept(firer, weapon, target))
    return Odds(attack, defence, multiplier, miss, tuple(severities), tuple(notes), others, swept)


def _swept(firer: Unit, weapon: Weapon, target: Unit) -> Iterator[Overlay]:
    if weapon.path is not None:
        hexes = tuple(stretch.at for stretch in beam(firer, target))
        slope = f", from level {firer.altitude} to {target.altitude}" if firer.gap(target) else ""
        yield Overlay(f"Path of {weapon.name}{slope}", "beam", hexes, weapon.path)
    if weapon.area is not None:
        yield Overlay(f"Area of {weapon.name}", "beam", (target.at,), weapon.area)


def _near_misses(
    weapon: Weapon, multiplier: int, spread: Mapping[int, Fraction], spotted: bool
) -> dict[int, Fraction]:
    """The chance of each amount of damage that an Area weapon does when it misses."""
    found: dict[int, Fraction] = {}
    for margin, chance in spread.items():
        if margin <= 0:
            off = blasts.astray(margin, spotted=spotted)
            amount = blasts.damage(weapon, multiplier, margin, off)
            found[amount] = found.get(amount, 0) + chance
    return found


def best_shots(sight: Seen, unit: Unit) -> dict[str, Odds]:
    """Each battery's best chance, by its description, were the enemy to stay where it is."""
    found = {}
    for battery in batteries(unit):
        if not (unit.actions or battery.weapon.smart):
            continue
        enemies = targets(sight, unit, battery.weapon)
        shots = (odds(sight, unit, battery, enemy) for enemy in enemies)
        if (best := max(shots, key=lambda shot: shot.harm, default=None)) and best.harm:
            line = f"{battery.name} at {best.defence.unit.name}: {percent(best.harm)} to damage"
            found[f"{line}. {best.warning}" if best.warning else line] = best
    return found
