"""SIL-39: concealment, and whether one unit detects another."""

from typing import NamedTuple

from starhex._core.dice import Modifier, total
from starhex._core.hexes import Hex, distance
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit

RULE = "SIL-39"
LOCK = "lock"  # the kind of fix that a sweep or a message gives
BY_DAY, BY_NIGHT = 4, 2


class Concealment(NamedTuple):
    haze: tuple[int, ...]  # by hex, with the target's own last
    veils: tuple[Modifier, ...] = ()
    sweep_only: bool = False  # passive sensors cannot find it at all

    @property
    def reasons(self) -> tuple[Modifier, ...]:
        return (Modifier("Obscurement", sum(self.haze), RULE), *self.veils)

    @property
    def total(self) -> int:
        return sum(self.haze) + total(self.veils) if self.veils else sum(self.haze)

    def veiled(self, veil: Modifier) -> "Concealment":
        return self._replace(veils=(*self.veils, veil))


def concealment(sight: Seen, observer: Unit, target: Unit) -> Concealment:
    found = Concealment(space.haze(sight, observer, target.at, target.altitude))
    if target.sheet.stealth and (sight.kit.conventions.night or found.haze):
        found = found.veiled(Modifier("Stealth", target.sheet.stealth, RULE))
    return observer.fold(Gear.peer, target.fold(Gear.hide, found, observer), target)


def detection(sight: Seen, unit: Unit) -> int:
    sensors = unit.fold(Gear.passive_sensors, unit.sensors)
    by_eye = BY_NIGHT if sight.kit.conventions.night else BY_DAY
    return max(by_eye, sensors + unit.sheet.skill("perception").dice)


def in_view(sight: Seen, observer: Unit, at: Hex) -> bool:
    """Within sensor range, with no planet between."""
    if distance(observer.at, at) > observer.sheet.sensor_range:
        return False
    return not space.crosses(observer.at, at, sight.kit.solid)


def sees(sight: Seen, observer: Unit, target: Unit) -> bool:
    """With passive sensors alone."""
    if not in_view(sight, observer, target.at):
        return False
    hidden = concealment(sight, observer, target)
    depth = hidden.total
    return not hidden.sweep_only and (depth <= BY_NIGHT or depth <= detection(sight, observer))


def detects(sight: Seen, observer: Unit, target: Unit) -> bool:
    return sees(sight, observer, target) or sight.board.has_fix(LOCK, observer, target)


def detected(sight: Seen, observer: Unit) -> list[Unit]:
    return [e for e in sight.board.enemies(observer.side) if detects(sight, observer, e)]
