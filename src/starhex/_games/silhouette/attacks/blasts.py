"""A defence is rolled, by the target or by whoever else the shot falls on (SIL-32)."""

from collections.abc import Collection
from sys import maxsize
from typing import Literal, NamedTuple

from msgspec import structs

from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Hex, distance
from starhex._core.views import Cue
from starhex._games.silhouette.attacks import rolls
from starhex._games.silhouette.attacks.batteries import why_sheltered
from starhex._games.silhouette.attacks.beams import Stretch, beam, level_with
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.harm.damage import Strike
from starhex._games.silhouette.harm.hits import Hit
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Weapon

Flash = Literal["shot", "salvo"]

HIT = Report("sil.hit", "SIL-23", "{ship} defends with {total}: a hit, by {margin}.", "bad")
MISSED = Report("sil.missed", "SIL-23", "{ship} defends with {total}: a miss.")
DRIFTED = Report("sil.drifted", "SIL-32", "The shot drifts {n:hex|hexes} {way} of {ship}.", "quiet")
BLASTED = Report("sil.blasted", "SIL-32", "{ship} is caught in the blast of {weapon}.", "bad")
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

    def strike(self, unit: Unit, amount: int) -> Strike:
        return Strike(Hit.by_weapon(unit, self.firer, self.weapon), amount)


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


def astray(margin: int, *, spotted: bool) -> int:
    """How many hexes from its target a shot comes down."""
    return max(0, -margin) if spotted else 0


def damage(weapon: Weapon, multiplier: int, margin: int, hexes_off: int = 0) -> int:
    if margin > 0:
        return margin * multiplier
    return multiplier // 2 if weapon.area is not None and hexes_off <= weapon.area else 0


def _near(
    sight: Seen, firer: Unit, weapon: Weapon, places: Collection[Stretch], radius: int
) -> list[Unit]:
    """A bombardment hits only the structure that it was aimed at."""
    return [
        unit
        for unit in sight.board.flying()
        if any(place.range_to(unit) <= radius for place in places)
        and unit.at not in sight.kit.solid
        and not why_sheltered(sight, firer, weapon, unit)
    ]


def in_path(sight: Seen, firer: Unit, weapon: Weapon, target: Unit) -> list[Unit]:
    if weapon.path is None:
        return []
    # A hex on the line is no longer a way round than the line itself.
    farthest = distance(firer.at, target.at) + 2 * weapon.path
    suspects = {
        unit.id
        for unit in sight.board.flying()
        if unit.id not in (firer.id, target.id)
        and distance(firer.at, unit.at) + distance(unit.at, target.at) <= farthest
    }
    near = _near(sight, firer, weapon, beam(firer, target), weapon.path) if suspects else []
    caught = (unit for unit in near if unit.id in suspects)
    return [u for u in caught if not space.crosses(firer.at, u.at, space.covered(sight, "wall"))]


def overflown(sight: Seen, firer: Unit, weapon: Weapon, target: Unit) -> list[Unit]:
    """Those that look to be in the path, on the map, but are too high or too low for it."""
    if weapon.path is None:
        return []
    columns = [Stretch(stretch.at, 0, maxsize) for stretch in beam(firer, target)]
    involved = {unit.id for unit in (firer, target, *in_path(sight, firer, weapon, target))}
    return [u for u in _near(sight, firer, weapon, columns, weapon.path) if u.id not in involved]


def bystanders(sight: Seen, firer: Unit, weapon: Weapon, target: Unit) -> list[Unit]:
    """Who else a shot that is on target would fall on."""
    centre = level_with(target, target.at)
    around = [] if weapon.area is None else _near(sight, firer, weapon, [centre], weapon.area)
    caught = {unit.id: unit for unit in (*in_path(sight, firer, weapon, target), *around)}
    return [unit for unit in caught.values() if unit.id != target.id]


def burst(ref: Ref, fall: Fall, at: Hex, target: Unit) -> list[Strike]:
    """Everyone else in the hex, or in the weapon's area round it, defends against the one roll."""
    weapon, strikes = fall.weapon, []
    for unit in _near(ref, fall.firer, weapon, [level_with(target, at)], weapon.area or 0):
        if unit is not target:
            tell(ref, BLASTED, ship=unit, weapon=weapon.name)
            margin = defend(ref, unit, at, weapon, fall.attack)
            if amount := damage(weapon, fall.multiplier, margin):
                strikes.append(fall.strike(unit, amount))
    return strikes


def drift(ref: Ref, target: Unit, hexes: int) -> Hex:
    if not hexes:
        return target.at
    way = ref.die(6) - 1
    tell(ref, DRIFTED, ship=target, n=hexes, way=COMPASS[way])
    return target.at.step(way, hexes)


def along_path(ref: Ref, fall: Fall, target: Unit, margin: int) -> list[Strike]:
    caught = [] if fall.attack.fumbled else in_path(ref, fall.firer, fall.weapon, target)
    for unit in caught:
        tell(ref, CAUGHT, ship=unit, weapon=fall.weapon.name)
    return [fall.strike(unit, max(1, margin) * fall.multiplier) for unit in caught]
