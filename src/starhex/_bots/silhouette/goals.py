"""Where a unit is making for: its quarry, its carrier, or where a hidden enemy may be."""

from typing import NamedTuple

from starhex._bots.silhouette.firepower import Broadside, Lie
from starhex._core.hexes import Hex, distance, hex_at, within
from starhex._games.silhouette.attacks.batteries import why_blocked
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.moving.bands import speed_modifier
from starhex._games.silhouette.ships.state import Unit

PULL = 0.03  # points for each hex nearer, however little there is to gain
EAGERNESS = 0.04  # and this share of the broadside that it could fire on arriving
HOMESICKNESS = 1.0  # points a hex, for a squadron with nothing left to fire
COLD_TRAIL = 3  # rounds after which a last-seen marker says nothing
CLOSE_BY = 2  # hexes, when no weapon says how near to come
ORBIT = 3  # hexes from a structure, at which to look for a clear line
# The beat of a search, in quarters of the map's width and height.
_BEAT = ((2, 2), (3, 1), (3, 3), (2, 2), (1, 3), (1, 1))


class Goal(NamedTuple):
    at: Hex  # what it faces
    station: Hex  # and what it closes on
    near_enough: int = 0
    pull: float = PULL
    altitude: int | None = None

    def short_by(self, at: Hex, altitude: int | None = None) -> int:
        levels = 0 if altitude is None or self.altitude is None else abs(altitude - self.altitude)
        return max(0, distance(at, self.station) + levels - self.near_enough)


def goal_of(sight: Seen, unit: Unit, broadsides: list[Broadside]) -> Goal:
    carrier = sight.board.units.get(unit.carrier or "")
    if carrier and carrier.flying and is_spent(unit):
        return Goal(carrier.at, carrier.at, 0, HOMESICKNESS, carrier.altitude)
    fair_game = [each for each in broadsides if each.reaches(1)]
    objectives = [each for each in fair_game if each.target.is_structure and _promise(each)]
    if not fair_game:
        trail = _trail(sight, unit)
        return Goal(trail, trail, CLOSE_BY)
    stride = max(1, unit.combat)
    quarry = max(
        objectives or fair_game,
        key=lambda each: (_promise(each) + PULL) / (3 * stride + unit.range_to(each.target)),
    )
    at, pull = quarry.target.at, PULL + EAGERNESS * _promise(quarry)
    if at in sight.kit.solid:
        return Goal(at, _vantage(sight, unit, at), 0, pull)
    ranges = (prospect.weapon.br for prospect in quarry.prospects)
    return Goal(at, at, min(ranges, default=CLOSE_BY), pull, quarry.target.altitude)


def is_spent(unit: Unit) -> bool:
    return not any(map(unit.can_use, range(len(unit.guns))))


def unaccounted_for(sight: Seen) -> bool:
    """Whether the scenario lists an enemy whose fate or place this side does not know."""
    sides = sight.kit.scenario.sides
    listed = (f"{side.id}.{n}" for side in sides for n in range(1, len(side.ships) + 1))
    return not all(unit in sight.board.units for unit in listed)


def _promise(broadside: Broadside) -> float:
    return broadside.worth(
        Lie(1, aim=-broadside.veil, dodge=min(0, speed_modifier(broadside.target.speed)))
    )


def _vantage(sight: Seen, unit: Unit, at: Hex) -> Hex:
    """The nearest place in orbit from which the surface can be seen."""
    orbit = sorted(within(at, ORBIT), key=lambda spot: distance(unit.at, spot))
    clear = (spot for spot in orbit if spot in sight.kit.grid and spot not in sight.kit.solid)
    return next((spot for spot in clear if not why_blocked(sight, spot, at)), at)


def _trail(sight: Seen, unit: Unit) -> Hex:
    turn, grid = sight.position.turn, sight.kit.grid
    contacts = sight.board.intel[unit.side].contacts.values()
    warm = [each.last.at for each in contacts if not each.live and turn - each.round <= COLD_TRAIL]
    if warm:
        return min(warm, key=lambda at: distance(unit.at, at))
    across, down = _BEAT[turn // COLD_TRAIL % len(_BEAT)]
    return hex_at(max(1, grid.columns * across // 4), max(1, grid.rows * down // 4))
