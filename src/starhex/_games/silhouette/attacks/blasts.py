"""A defence is rolled, by the target or by whoever else the shot falls on (SIL-32)."""

from typing import Literal, NamedTuple

from msgspec import structs

from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Hex, distance
from starhex._core.views import Cue
from starhex._games.silhouette.attacks import rolls
from starhex._games.silhouette.attacks.batteries import why_sheltered
from starhex._games.silhouette.board import Unit
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.harm.damage import Strike
from starhex._games.silhouette.harm.hits import Hit
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.weapons import Weapon

Flash = Literal["shot", "salvo"]

HIT = Report("sil.hit", "SIL-23", "{ship} defends with {total}: a hit, by {margin}.", "bad")
MISSED = Report("sil.missed", "SIL-23", "{ship} defends with {total}: a miss.")
DRIFTED = Report("sil.drifted", "SIL-32", "The shot drifts {n:hex|hexes} {way} of {ship}.", "quiet")
CAUGHT = Report("sil.caught", "SIL-32", "{ship} is caught in the path of {weapon}.", "bad")


class Fall(NamedTuple):
    """A shot on its way down."""

    firer: Unit
    weapon: Weapon
    attack: Result
    hexes: int

    @property
    def multiplier(self) -> int:
        return rolls.multiplier(self.weapon, self.hexes)

    def strike(self, unit: Unit, damage: int) -> Strike:
        return Strike(Hit.by_weapon(unit, self.firer, self.weapon), damage)


def defend(
    ref: Ref, unit: Unit, against: Hex, weapon: Weapon | None, attack: Result, *flash: Cue
) -> int:
    """Roll a unit's defence, and give the attack's margin."""
    defence = rolls.defence(ref, unit, against, weapon)
    result = defence.roll(ref)
    margin = attack.margin_over(result)
    cues = (structs.replace(cue, hit=margin > 0) for cue in flash)
    report = HIT if margin > 0 else MISSED
    tell(ref, report, *cues, defence, ship=unit, total=result, margin=margin)
    return margin


def _exposed(ref: Ref, fall: Fall, spared: Unit | None) -> list[Unit]:
    """A bombardment hits only the structure that it was aimed at."""
    units = (u for u in ref.board.flying() if u is not spared and u.at not in ref.kit.solid)
    return [unit for unit in units if not why_sheltered(ref, fall.firer, fall.weapon, unit)]


def burst(ref: Ref, fall: Fall, at: Hex, spared: Unit | None = None) -> list[Strike]:
    """Everyone in its area defends against the one roll. A shot with no area bursts on nobody
    but those in a hex to which it has drifted."""
    area, strikes = fall.weapon.area, []
    for unit in _exposed(ref, fall, spared) if area is not None or spared is None else ():
        if distance(unit.at, at) > (area or 0):
            continue
        if (margin := defend(ref, unit, at, fall.weapon, fall.attack)) > 0:
            strikes.append(fall.strike(unit, margin * fall.multiplier))
        elif area is not None:
            strikes.append(fall.strike(unit, fall.multiplier // 2))
    return strikes


def drift(ref: Ref, fall: Fall, target: Unit, hexes: int) -> Hex:
    way = ref.die(6) - 1
    tell(ref, DRIFTED, ship=target, n=hexes, way=COMPASS[way])
    return target.at.step(way, hexes)


def along_path(ref: Ref, fall: Fall, target: Unit, margin: int) -> list[Strike]:
    width, firer, strikes = fall.weapon.path, fall.firer, []
    if width is None or fall.attack.fumbled:
        return []
    line = space.straight(firer.at, target.at) or [target.at]
    for unit in _exposed(ref, fall, target):
        if unit is not firer and any(distance(unit.at, at) <= width for at in line):
            tell(ref, CAUGHT, ship=unit, weapon=fall.weapon.name)
            strikes.append(fall.strike(unit, max(1, margin) * fall.multiplier))
    return strikes
