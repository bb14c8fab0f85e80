"""SIL-32: the hexes, and the levels in each, that a shot passes through or bursts in."""

from typing import NamedTuple

from starhex._core.hexes import Hex, distance, hexes_between
from starhex._games.silhouette.ships.state import Unit


class Stretch(NamedTuple):
    """One hex, from one level up to another."""

    at: Hex
    lowest: int
    highest: int

    def range_to(self, unit: Unit) -> int:
        level = unit.altitude or 0
        return distance(self.at, unit.at) + max(0, self.lowest - level, level - self.highest)


def level_with(unit: Unit, at: Hex) -> Stretch:
    return Stretch(at, unit.altitude or 0, unit.altitude or 0)


def beam(firer: Unit, target: Unit) -> list[Stretch]:
    """A straight line, less the firer's own place. To graze a level is not to enter it."""
    start, length = firer.altitude or 0, distance(firer.at, target.at)
    rise = (target.altitude or 0) - start

    def levels(step: int) -> tuple[int, int]:
        if not length:
            return min(start, start + rise), max(start, start + rise)
        # Where the line enters and leaves the hex, in levels times twice its length.
        edges = max(0, 2 * step - 1), min(2 * length, 2 * step + 1)
        low, high = sorted(2 * length * start + rise * edge for edge in edges)
        return (low + length) // (2 * length), (high + length - 1) // (2 * length)

    lowest, highest = levels(0)
    own = Stretch(firer.at, lowest + (rise > 0), highest - (rise <= 0))
    onward = [*hexes_between(firer.at, target.at), (target.at,)] if length else []
    found = [Stretch(at, *levels(step)) for step, hexes in enumerate(onward, 1) for at in hexes]
    if own.lowest <= own.highest:
        return [own, *found]
    return found or [level_with(target, target.at)]
