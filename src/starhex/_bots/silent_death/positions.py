"""Scores every hex and facing that a ship can reach, in points of ships harmed and saved."""

from functools import lru_cache

import numpy as np

from starhex._bots.geometry import (
    CELL_RANGE,
    CELL_SECTOR,
    FAR,
    FROM_NOSE,
    SECTORS,
    Floats,
    Ints,
    geometry,
    sector_bearings,
)
from starhex._bots.silent_death import hazards
from starhex._bots.silent_death.firepower import firepower
from starhex._bots.silent_death.missions import haven, urgency
from starhex._bots.silent_death.seekers import lining_up
from starhex._bots.silent_death.worth import box_worth, hull
from starhex._core.hexes import Hex, distance, hex_at
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.doomsday.raiders import prospects
from starhex._games.silent_death.doomsday.swarm import swarm_of
from starhex._games.silent_death.guns.targeting import has_a_shot
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.ships.tracks import TRACK_BY_HEXSIDE

CAUTION = 0.6  # a point lost, against a point destroyed; under 1 so that someone attacks
UNMOVED_TARGET = 0.35  # the chance that a ship yet to move ends where it is expected
UNMOVED_THREAT = 0.5  # the chance that it gets a shot, which falls on ships by their points
DISTRACTED = 0.5  # the chance that it picks this ship, when it has another in its sights
GANGING_UP = 1.2  # a shot at a ship that a friend already has in her sights, against another
OVERKILL = 1.5  # boxes expected beyond this many times a ship's hull are worth nothing
CARDS_THREAT = 0.2  # of its whole battery, for each card of a ship that the rules fly
CARD_MOVE = 3  # hexes
CLOSING = 0.12  # for each hex nearer, while there is nothing to shoot
FLEEING = 3.0  # for each hex nearer to safety, under escort
NOSE_ON = 0.8
NOSE_OFF_MAP = 2.0
NEAREST_ENEMIES = 6  # the rest are ignored, which keeps a big battle quick

# How squarely a ship points at something, from 1 to -1: [its facing, its cell as seen from there].
_POINTING = -np.cos(np.radians(30 * CELL_SECTOR - 60 * np.arange(6)[:, None]))
# The movement points that a ship spends to point at each sector, counted from its nose.
_TURNING = np.array([0, 0, 3, 3, 6, 6, 7, 6, 6, 3, 3, 0])


class Appraisal:
    """By facing and hex: the `attack` that a ship could make, its `risk`, and its `progress`."""

    def __init__(self, sight: Seen, ship: Ship, bits: Ints) -> None:
        self._sight, self._ship = sight, ship
        self._tables = tables = geometry(sight.kit.grid)
        self._keys = keys = tables.keys.take(bits)
        self._rocks = tables.keys_of(sight.board.asteroids.values())
        fleet = sight.board.flying(ship.side)
        self._friends = [each for each in fleet if each.doings.moved and each.id != ship.id]
        self._share = ship.tpv / sum([each.tpv for each in fleet])
        ranked = (
            (-urgency(sight, enemy), distance(enemy.at, ship.at), number, enemy)
            for number, enemy in enumerate(sight.board.targets(ship.side))
        )
        enemies = [(enemy, -weight) for weight, *_, enemy in sorted(ranked)[:NEAREST_ENEMIES]]
        self._prospects = {
            enemy.id: prospects(sight, enemy)
            for enemy, _ in enemies
            if enemy.side in sight.kit.automatic and swarm_of(sight, enemy)
        }
        self.attack: Floats = np.zeros((6, len(keys)))
        boxes = hazards.lying_in_wait(sight, ship, bits)
        if not ship.why_only_moves:  # such a ship is hidden, or soon will be
            boxes += hazards.chasing(sight, ship, keys)
            for enemy, weight in enemies:
                cells = self._cells(enemy.at)
                np.maximum(self.attack, self._attack(enemy, cells, weight), out=self.attack)
                boxes += self._threat(enemy, cells)
        if len(self._rocks) and (die := hazards.drift_die(sight, ship)):
            boxes = boxes + hazards.drifting(sight, die, bits)
        left = hull(ship)
        self.risk: Floats = box_worth(ship, left) * np.minimum(boxes, OVERKILL * left)
        self.progress = self._progress(bits, enemies[0][0] if enemies else None)

    def scores(self, caution: float = CAUTION) -> Floats:
        return self.attack + self.progress - caution * self.risk

    def _progress(self, bits: Ints, quarry: Ship | None) -> Floats:
        tables, grid = self._tables, self._sight.kit.grid
        safety = haven(self._sight, self._ship)
        middle = hex_at(grid.columns // 2, grid.rows // 2)
        offsets = tables.offsets(
            safety or (self._expected(quarry) if quarry else middle), self._keys
        )
        pointing, hexes = (
            _POINTING.take(tables.cell.take(offsets), axis=1),
            tables.range.take(offsets),
        )
        if safety:
            return FLEEING * (pointing - hexes)
        outward = tables.facing_out.take(bits, axis=1)
        return NOSE_ON * pointing - NOSE_OFF_MAP * outward - CLOSING * hexes

    def _cells(self, origin: Hex) -> Ints:
        """Each hex's cell as seen from another. One behind a rock counts as out of all range."""
        tables = self._tables
        offsets = tables.offsets(origin, self._keys)
        cells = tables.cell.take(offsets)
        if len(self._rocks):
            cells[tables.shaded(offsets, tables.offsets(origin, self._rocks))] = FAR
        return cells

    def _flown_by_rules(self, enemy: Ship) -> bool:
        return enemy.side in self._sight.kit.automatic

    def _expected(self, enemy: Ship) -> Hex:
        """Where it is likely to be when it next matters."""
        if cards := self._prospects.get(enemy.id):
            return max(cards, key=lambda prospect: prospect.chance).end.at
        if self._flown_by_rules(enemy):
            return enemy.at.step(enemy.facing, 3 * CARD_MOVE)
        return (
            enemy.at
            if enemy.doings.moved
            else enemy.at.step(enemy.facing, enemy.movement_points // 2)
        )

    def _attack(self, enemy: Ship, cells: Ints, weight: float) -> Floats:
        sight, ship = self._sight, self._ship
        by_rules = self._flown_by_rules(enemy)
        if not (settled := by_rules or _settled(enemy)):
            cells, weight = self._cells(self._expected(enemy)), weight * UNMOVED_TARGET
        elif any(has_a_shot(sight, friend, enemy) for friend in self._friends):
            weight *= GANGING_UP
        boxes = firepower(sight.kit, ship, enemy, missiles=not by_rules).inward.take(cells, axis=1)
        if settled and not by_rules and (seekers := lining_up(sight, ship, enemy)) is not None:
            boxes += seekers.take(cells, axis=1)
        if not enemy.sheet.is_fighter:
            return boxes * (weight * _worth_by_sector(enemy).take(CELL_SECTOR.take(cells)))
        left = hull(enemy)
        return np.minimum(boxes, OVERKILL * left) * (weight * box_worth(enemy, left))

    def _threat(self, enemy: Ship, cells: Ints) -> Floats:
        by_rules = self._flown_by_rules(enemy)
        guns = firepower(self._sight.kit, enemy, self._ship, missiles=not by_rules)
        if cards := self._prospects.get(enemy.id):
            shots = (
                float(chance) * card.guns.times * guns.outward[end.facing].take(self._cells(end.at))
                for chance, card, end, through in cards
                if card.guns and not through
            )
            return sum(shots, np.zeros(len(cells)))
        if by_rules:
            stops = (enemy.at.step(enemy.facing, card * CARD_MOVE) for card in (1, 2, 3))
            shots = (guns.outward[enemy.facing].take(self._cells(at)) for at in stops)
            return CARDS_THREAT * sum(shots, np.zeros(len(cells)))
        if _settled(enemy):
            busy = any(has_a_shot(self._sight, enemy, friend) for friend in self._friends)
            return (DISTRACTED if busy else 1) * guns.outward[enemy.facing].take(cells)
        in_the_open = self._tables.cell.take(self._tables.offsets(enemy.at, self._keys))
        gaps = closest_approach(enemy.facing, enemy.movement_points).take(in_the_open)
        return UNMOVED_THREAT * self._share * guns.at_best.take(gaps)


def _settled(enemy: Ship) -> bool:
    return enemy.doings.moved or not enemy.movement_points


@lru_cache(maxsize=512)
def closest_approach(facing: int, points: int) -> Ints:
    """By cell, about how near a ship could get to it and be pointing that way."""
    turning = _TURNING.take(CELL_SECTOR.take(FROM_NOSE[facing]))
    return np.where(CELL_RANGE < FAR, np.clip(CELL_RANGE + turning - points, 1, FAR), FAR)


def _worth_by_sector(gunboat: Ship) -> Floats:
    """What a box is worth from each direction. On a boundary the defender picks the least."""
    left = map(gunboat.boxes_to_destroy, range(len(gunboat.damage)))
    worth = [box_worth(gunboat, boxes) for boxes in left]
    # Squared, because boxes spread over several tracks are mostly wasted.
    worth = [each * each / max(worth) for each in worth]
    by_way = [worth[TRACK_BY_HEXSIDE[(way - gunboat.facing) % 6]] for way in range(6)]
    return np.array([min(by_way[way] for way in sector_bearings(s)) for s in range(SECTORS)])
