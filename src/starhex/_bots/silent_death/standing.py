"""How a side stands, from -1 (lost) to 1 (won): what the ace makes of where a look ahead ends.

The weights are rounded from a logistic fit of who went on to win battles between cadets.
"""

import numpy as np

from starhex._bots.silent_death.firepower import firepower
from starhex._bots.silent_death.geometry import geometry
from starhex._bots.silent_death.missions import mission_of, urgency
from starhex._bots.silent_death.ordnance import lock_boxes, torpedo_boxes
from starhex._bots.silent_death.positions import FLEEING, closest_approach, foremost_enemies
from starhex._bots.silent_death.volley import Volley
from starhex._bots.silent_death.worth import box_worth
from starhex._core.hexes import distance
from starhex._games.silent_death.crossing import Crossing
from starhex._games.silent_death.guns.targeting import why_not_fire
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.missiles import launchers

# The share of a ship's points that she keeps to the last box. The rest goes as the square of her
# hull, since guns and Drive are lost with it.
ALIVE = 0.15
LAST_TURNS = 3  # in which that share rises to the whole, as wrecks will decide the battle
GUNS = 2.3  # points for each box that her guns take in a turn
STORES = 0.4  # and for each that her torpedoes could take
MISSILE, FUEL = 0.3, 1.0  # points
# Against harm done now: that which she is placed to do next turn, and that which is chasing her.
PROWLING, LINED_UP, CHASED = 0.45, 0.25, 0.25
SURE_MOVE = 0.6  # of her Drive, which is all that she can count on against an enemy who moves too
CLOSING = 0.02  # points for each hex to the nearest enemy, so that a lull ends
NEVER_SURE = 10  # points, so that a lead short of victory is less than 1


def standing(sight: Seen, side: str, volley: Volley) -> float:
    stock, ours, theirs = Stocktaking(sight, volley), 0.0, 0.0
    for ship in sight.board.ships.values():
        if ship.side == side:
            ours += stock.worth(ship) - CLOSING * _gap(sight, ship)
        else:
            theirs += stock.worth(ship)
    return (ours - theirs) / (abs(ours) + abs(theirs) + NEVER_SURE)


def _gap(sight: Seen, ship: Ship) -> int:
    enemies = sight.board.targets(ship.side) if ship.flying else ()
    return min([distance(ship.at, enemy.at) for enemy in enemies], default=0)


class Stocktaking:
    """What each ship will be worth once a volley has landed."""

    def __init__(self, sight: Seen, volley: Volley) -> None:
        self._sight, self._volley = sight, volley
        turns_left = sight.kit.scenario.turns - sight.position.turn
        self._alive_share = 1 - (1 - ALIVE) * min(1, turns_left / LAST_TURNS)
        # The chance that it lives, and the means of the boxes that it has left and of their square.
        self._alive, self._left, self._squared = {}, {}, {}
        for name, chances in volley.losses.items():
            left = volley.hulls[name] - np.arange(len(chances))
            self._alive[name] = float(chances.sum())
            self._left[name] = float(chances.dot(left))
            self._squared[name] = float(chances.dot(left * left))

    def worth(self, ship: Ship) -> float:
        if mission := mission_of(self._sight, ship):
            return self._runner(ship, mission)
        if not ship.flying:
            return 0
        share, whole = self._alive_share, self._squared[ship.id] / ship.sheet.hull**2
        return ship.tpv * (share * self._alive[ship.id] + (1 - share) * whole) + self._arms(ship)

    def _runner(self, ship: Ship, mission: Crossing) -> float:
        """A ship that wins by reaching the far edge counts until her last box is gone."""
        sight = self._sight
        points = ship.tpv * urgency(sight, ship)
        progress = FLEEING * (sight.kit.grid.columns - mission.hexes_to_go(sight, ship.at))
        if not ship.flying:
            return points + progress if mission.is_through(sight, ship) else 0
        alive, whole = self._alive[ship.id], self._left[ship.id] / ship.sheet.hull
        return points * (ALIVE * alive + (1 - ALIVE) * whole) + alive * progress + self._arms(ship)

    def _arms(self, ship: Ship) -> float:
        kept = self._left[ship.id] / self._volley.hulls[ship.id]
        worth = kept * (self._stores(ship) + self._menace(ship, kept))
        chasing = [each for each in self._sight.board.tracking(ship) if each.at != ship.at]
        if warheads := [self._sight.kit.warheads[torpedo.warhead] for torpedo in chasing]:
            worth -= CHASED * self._harm(ship, torpedo_boxes(warheads, ship))
        return worth

    def _stores(self, ship: Ship) -> float:
        warheads = self._sight.kit.warheads
        torpedoes = sum([count * warheads[name].average for name, count in ship.torpedoes.items()])
        missiles = sum([ship.mounts[n].ammunition or 0 for n in launchers(ship) if ship.can_use(n)])
        fuel = sum([gauge.left for gauge in ship.gauges.values() if not gauge.on])
        return STORES * min(torpedoes, ship.tpv) + MISSILE * missiles + FUEL * fuel

    def _menace(self, ship: Ship, kept: float) -> float:
        """Her guns, and what she is placed to do next turn."""
        sight, tables = self._sight, geometry(self._sight.kit.grid)
        enemies, profiles = foremost_enemies(sight, ship), self._volley.profiles
        gaps = closest_approach(ship.facing, int(SURE_MOVE * kept * ship.engines))
        guns = prowling = lined_up = 0.0
        for enemy in enemies:
            at_best = firepower(profiles[ship.id], profiles[enemy.id], missiles=False).at_best
            guns += at_best[1] / len(enemies)
            gap = gaps[tables.cell_of(enemy.at.since(ship.at))]
            prowling = max(prowling, self._harm(enemy, at_best[gap]))
            for launcher in launchers(ship):
                if not why_not_fire(sight, ship, launcher, enemy):
                    lined_up = max(lined_up, self._harm(enemy, lock_boxes(ship, launcher, enemy)))
        return float(GUNS * guns + PROWLING * prowling + LINED_UP * lined_up)

    def _harm(self, ship: Ship, boxes: float) -> float:
        alive = self._alive[ship.id]
        left = self._left[ship.id] / max(alive, 1e-9)
        return alive * min(boxes, left) * box_worth(ship.tpv, left)
