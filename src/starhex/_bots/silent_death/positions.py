"""Scores every hex and facing that a ship can reach, in points of ships harmed and saved."""

from functools import lru_cache

import numpy as np

from starhex._bots.geometry import (
    FAR,
    SECTORS,
    Bools,
    Floats,
    Geometry,
    Ints,
    geometry,
    sector_bearings,
)
from starhex._bots.silent_death.firepower import box_worth, firepower, menace
from starhex._bots.silent_death.missions import haven, urgency
from starhex._core.hexes import Hex, distance, hex_at, rotated
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.doomsday.raiders import prospects
from starhex._games.silent_death.doomsday.swarm import swarm_of
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.hazards import ASTEROID_DICE
from starhex._games.silent_death.ships.tracks import TRACK_BY_HEXSIDE
from starhex._games.silent_death.warheads.pursuit import open_space_routes

CAUTION = 0.6  # a point lost, against a point destroyed; under 1 so that someone attacks
UNMOVED_TARGET = 0.35  # the chance that a ship yet to move ends where it is expected
UNMOVED_THREAT = 0.5  # the chance that it picks this ship, and gets its shot
CARDS_THREAT = 0.2  # of its whole battery, for each card of a ship that the rules fly
CARD_MOVE = 3  # hexes
TORPEDO_GETS_THROUGH = 0.5
CLOSING = 0.12  # for each hex nearer, while there is nothing to shoot
FLEEING = 3.0  # for each hex nearer to safety, under escort
NOSE_ON = 0.8
NOSE_OFF_MAP = 2.0
NEAREST_ENEMIES = 6  # the rest are ignored, which keeps a big battle quick

# How squarely each facing points along each sector, from 1 to -1.
_POINTING = np.cos(np.radians(30 * np.arange(SECTORS) - 60 * np.arange(6)[:, None]))
# The movement points that a ship spends to point at each sector, counted from its nose.
_TURNING = np.array([0, 0, 3, 3, 6, 6, 7, 6, 6, 3, 3, 0])


class Appraisal:
    """Scores by facing and candidate hex: `attacks` on each of `enemies`, and all the `rest`."""

    def __init__(self, sight: Seen, ship: Ship, bits: Ints) -> None:
        self._sight, self._ship = sight, ship
        self._tables = tables = geometry(sight.kit.grid)
        self._keys = keys = tables.keys[bits]
        enemies = sorted(sight.board.targets(ship.side), key=lambda e: distance(e.at, ship.at))
        enemies.sort(key=lambda enemy: -urgency(sight, enemy))
        self.enemies = enemies[:NEAREST_ENEMIES]
        self._prospects = {e.id: prospects(sight, e) for e in self.enemies if swarm_of(sight, e)}
        self.attacks: Floats = np.zeros((len(self.enemies) + 1, 6, len(keys)))
        harm = self._lying_in_wait()
        if not ship.why_only_moves:  # such a ship is hidden, or soon will be
            harm += self._chasing()
            for number, enemy in enumerate(self.enemies):
                self.attacks[number] = self._attack(enemy)
                harm += self._threat(enemy)
        self.rest: Floats = self._progress(bits) - CAUTION * box_worth(ship) * harm

    @property
    def scores(self) -> Floats:
        scores: Floats = self.attacks.max(axis=0) + self.rest
        return scores

    def _progress(self, bits: Ints) -> Floats:
        tables, grid = self._tables, self._sight.kit.grid
        if safety := haven(self._sight, self._ship):
            toward = self._toward(safety)
            flight: Floats = _POINTING[:, tables.sector[toward]] - tables.range[toward]
            return FLEEING * flight
        middle = hex_at(grid.columns // 2, grid.rows // 2)
        toward = self._toward(self._expected(self.enemies[0]) if self.enemies else middle)
        nose: Floats = NOSE_ON * _POINTING[:, tables.sector[toward]]
        nose -= NOSE_OFF_MAP * tables.facing_out[:, bits] + CLOSING * tables.range[toward]
        return nose

    def _toward(self, at: Hex) -> Ints:
        return self._tables.centre + self._tables.key(self._tables.near_map(at)) - self._keys

    def _from(self, at: Hex) -> Ints:
        return self._keys + (self._tables.centre - self._tables.key(self._tables.near_map(at)))

    def _flown_by_rules(self, enemy: Ship) -> bool:
        return enemy.side in self._sight.kit.automatic

    def _expected(self, enemy: Ship) -> Hex:
        """Where it is likely to be when it next matters."""
        if cards := self._prospects.get(enemy.id):
            return max(cards, key=lambda prospect: prospect.chance).end.at
        if self._flown_by_rules(enemy):
            return enemy.at.step(enemy.facing, 3 * CARD_MOVE)
        return enemy.at.step(enemy.facing, 0 if enemy.doings.moved else enemy.movement_points // 2)

    def _attack(self, enemy: Ship) -> Floats:
        tables = self._tables
        settled = self._flown_by_rules(enemy) or enemy.doings.moved or not enemy.movement_points
        at = enemy.at if settled else self._expected(enemy)
        by_facing = firepower(self._sight.kit, self._ship, enemy).by_facing
        boxes = by_facing[:, tables.cell[self._toward(at)]]
        weight = urgency(self._sight, enemy) * (1 if settled else UNMOVED_TARGET)
        if enemy.sheet.is_fighter:
            return boxes * (weight * box_worth(enemy))
        return boxes * (weight * _worth_by_sector(enemy)[tables.sector[self._from(at)]])

    def _threat(self, enemy: Ship) -> Floats:
        tables = self._tables
        guns = firepower(self._sight.kit, enemy, self._ship)
        if cards := self._prospects.get(enemy.id):
            shots = (
                float(chance * card.guns.times)
                * guns.by_facing[end.facing][tables.cell[self._from(end.at)]]
                for chance, card, end, through in cards
                if card.guns and not through
            )
            return sum(shots, np.zeros(len(self._keys)))
        if self._flown_by_rules(enemy):
            stops = (enemy.at.step(enemy.facing, card * CARD_MOVE) for card in (1, 2, 3))
            cells = np.array([tables.cell[self._from(at)] for at in stops])
            threat: Floats = CARDS_THREAT * guns.by_facing[enemy.facing][cells].sum(axis=0)
            return threat
        offsets = self._from(enemy.at)
        if enemy.doings.moved or not enemy.movement_points:
            return np.take(guns.by_facing[enemy.facing, :], tables.cell[offsets])
        turning = _TURNING[(tables.sector[offsets] - 2 * enemy.facing) % SECTORS]
        gap: Ints = tables.range[offsets] + turning - enemy.movement_points
        return UNMOVED_THREAT * guns.at_best[np.minimum(np.maximum(gap, 1), FAR)]

    def _chasing(self) -> Floats:
        """Boxes expected from torpedoes that could catch it."""
        board, kit = self._sight.board, self._sight.kit
        harm = np.zeros(len(self._keys))
        for torpedo in board.tracking(self._ship):
            warhead = kit.warheads[torpedo.warhead]
            if distance(torpedo.at, self._ship.at) <= warhead.speed + self._ship.movement_points:
                caught = _torpedo_reach(
                    self._tables, warhead.speed, warhead.turn_cost, torpedo.facing
                )
                harm += TORPEDO_GETS_THROUGH * menace(warhead) * caught[self._from(torpedo.at)]
        return harm

    def _lying_in_wait(self) -> Floats:
        """Boxes expected from ordnance that chases nobody, and from the asteroids' next drift."""
        board, kit = self._sight.board, self._sight.kit
        harm = np.zeros(len(self._keys))
        for torpedo in board.torpedoes.values():
            guidance = kit.guidance[torpedo.warhead]
            if keys := [self._tables.key(at) for at in guidance.danger(torpedo) if at in kit.grid]:
                harm += menace(guidance.warhead) * np.isin(self._keys, keys)
        if board.asteroids:
            step = self._tables.key(Hex(0, 0).step(board.asteroid_heading))
            drifted = np.array([self._tables.key(at) + step for at in board.asteroids.values()])
            harm += sum(ASTEROID_DICE) / 2 * (self._keys == drifted[:, None]).any(axis=0)
        return harm


def _worth_by_sector(gunboat: Ship) -> Floats:
    """What a box is worth from each direction. On a boundary the defender picks the least."""
    worth = [box_worth(gunboat, track) for track in range(len(gunboat.damage))]
    # Squared, because boxes spread over several tracks are mostly wasted.
    worth = [each * each / max(worth) for each in worth]
    return np.array(
        [
            min(
                worth[TRACK_BY_HEXSIDE[(way - gunboat.facing) % 6]]
                for way in sector_bearings(sector)
            )
            for sector in range(SECTORS)
        ]
    )


@lru_cache(maxsize=128)
def _torpedo_reach(tables: Geometry, speed: int, turn_cost: int, facing: int) -> Bools:
    return tables.marked(rotated(route.at, facing) for route in open_space_routes(speed, turn_cost))
