"""Scores every hex and facing that a ship can reach, in points of ships harmed and saved."""

from functools import lru_cache

import numpy as np

from starhex._bots.silent_death import hazards
from starhex._bots.silent_death.firepower import firepower
from starhex._bots.silent_death.geometry import (
    CELL_RANGE,
    CELL_SECTOR,
    FAR,
    FROM_NOSE,
    SECTORS,
    Floats,
    Geometry,
    Ints,
    geometry,
    sector_bearings,
)
from starhex._bots.silent_death.missions import haven, urgency
from starhex._bots.silent_death.profiles import Profile, profile
from starhex._bots.silent_death.seekers import lining_up
from starhex._bots.silent_death.worth import box_worth
from starhex._core.hexes import Hex, distance, hex_at
from starhex._games.silent_death.doomsday.raiders import prospects
from starhex._games.silent_death.doomsday.swarm import swarm_of
from starhex._games.silent_death.guns.targeting import has_a_shot
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.helm import TURN_COST
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.tracks import TRACK_BY_HEXSIDE

CAUTION = 0.6  # a point lost, against a point destroyed; under 1 so that someone attacks
UNMOVED_TARGET = 0.35  # the chance that a ship yet to move ends where it is expected
UNMOVED_THREAT = 0.5  # the chance that it gets a shot, which falls on ships by their points
DISTRACTED = 0.5  # the chance that it picks this ship, when it has another in its sights
GANGING_UP = 1.3  # a shot at a ship that a friend already has in her sights, against another
OVERKILL = 1.5  # boxes expected beyond this many times a ship's hull are worth nothing
CARDS_THREAT = 0.2  # of its whole battery, for each card of a ship that the rules fly
CARD_MOVE = 3  # hexes
CLOSING = 0.12  # for each hex nearer, while there is nothing to shoot
FLEEING = 3.0  # for each hex nearer to safety, under escort
NOSE_OFF_MAP = 2.0
FOREMOST = 6  # enemies

# How squarely a ship points at something, from 1 to -1: [its facing, its cell as seen from there].
_POINTING = -np.cos(np.radians(30 * CELL_SECTOR - 60 * np.arange(6)[:, None]))
# The movement points that a ship spends to point at each sector, counted from its nose.
_TURNING = TURN_COST * np.array([0, 0, 1, 1, 2, 2, 2, 2, 2, 1, 1, 0])
_TURNING[SECTORS // 2] += 1  # dead astern


class Appraisal:
    """By facing and hex: the `attack` that a ship could make, its `risk`, and its `progress`."""

    def __init__(self, sight: Seen, ship: Ship, bits: Ints) -> None:
        self._sight, self._ship = sight, ship
        self._own = own = profile(sight.kit, ship)
        self._tables = tables = geometry(sight.kit.grid)
        self._keys = tables.keys.take(bits)
        rocks = hazards.rocks(sight)
        self._rocks = rocks.keys
        fleet = sight.board.flying(ship.side)
        self._friends = [each for each in fleet if each.doings.moved and each.id != ship.id]
        self._limelight = UNMOVED_THREAT * own.tpv / sum([each.tpv for each in fleet])
        self.attack: Floats = np.zeros((6, len(bits)))
        self._boxes = rocks.boxes.take(bits)  # that it stands to lose
        if sight.board.torpedoes:
            self._boxes += hazards.lying_in_wait(sight, ship, bits)
            self._boxes += 0 if ship.why_only_moves else hazards.chasing(sight, ship, self._keys)
        enemies = foremost_enemies(sight, ship)
        if ship.why_only_moves:  # such a ship is hidden, or soon will be
            expected = [enemy.at for enemy in enemies]
        else:
            expected = [self._weigh(enemy) for enemy in enemies]
        if len(self._rocks) and (die := hazards.drift_die(sight, ship)):
            self._boxes = self._boxes + rocks.in_the_way(die).take(bits, axis=1)
        self.risk: Floats = own.box_worth * np.minimum(self._boxes, OVERKILL * own.hull)
        self.progress = self._progress(bits, expected)

    def scores(self, caution: float = CAUTION) -> Floats:
        return self.attack + self.progress - caution * self.risk

    def _progress(self, bits: Ints, enemies: list[Hex]) -> Floats:
        tables, grid = self._tables, self._sight.kit.grid
        safety = haven(self._sight, self._ship)
        goal = safety or (enemies[0] if enemies else hex_at(grid.columns // 2, grid.rows // 2))
        offsets = tables.offsets(goal, self._keys)
        progress: Floats = _POINTING.take(tables.cell.take(offsets), axis=1)
        if safety:
            return FLEEING * (progress - tables.range.take(offsets))
        progress -= _nose_off_map(tables).take(bits, axis=1)
        progress -= CLOSING * tables.range.take(offsets)
        return progress

    def _weigh(self, enemy: Ship) -> Hex:
        """Add in what the two could do to each other, and say where it will be when it matters."""
        foe = profile(self._sight.kit, enemy)
        if enemy.side in self._sight.kit.automatic:
            guns = firepower(self._own, foe, missiles=False).inward
            self._aim_at(enemy, foe, guns, self._lines_from(enemy.at))
            return self._fear_cards(enemy, foe)
        if enemy.doings.moved or not foe.points:
            return self._weigh_settled(enemy, foe)
        return self._weigh_unmoved(enemy, foe)

    def _weigh_unmoved(self, enemy: Ship, foe: Profile) -> Hex:
        guns, points = firepower(self._own, foe), foe.points
        expected = enemy.at.step(enemy.facing, points // 2)
        if guns.at_best[self._nearest_to(expected)]:
            self._aim_at(enemy, foe, guns.inward, self._cells_from(expected), UNMOVED_TARGET)
        gaps = closest_approach(enemy.facing, points).take(self._cells_from(enemy.at))
        self._boxes += (self._limelight * firepower(foe, self._own).at_best).take(gaps)
        return expected

    def _weigh_settled(self, enemy: Ship, foe: Profile) -> Hex:
        sight, nearest = self._sight, self._nearest_to(enemy.at)
        ours, theirs = firepower(self._own, foe), firepower(foe, self._own)
        seekers = lining_up(sight, self._ship, enemy)
        attacks, fears = ours.at_best[nearest] or seekers is not None, theirs.at_best[nearest]
        if attacks or fears:
            cells = self._lines_from(enemy.at)
        if attacks:
            hunted = any(has_a_shot(sight, friend, enemy) for friend in self._friends)
            guns = ours.inward if seekers is None else ours.inward + seekers
            self._aim_at(enemy, foe, guns, cells, GANGING_UP if hunted else 1)
        if fears:
            busy = any(has_a_shot(sight, enemy, friend) for friend in self._friends)
            threat = theirs.outward[enemy.facing].take(cells)
            self._boxes += DISTRACTED * threat if busy else threat
        return enemy.at

    def _fear_cards(self, enemy: Ship, foe: Profile) -> Hex:
        guns = firepower(foe, self._own, missiles=False).outward
        if swarm_of(self._sight, enemy):
            cards = prospects(self._sight, enemy)
            for chance, card, end, through in cards:
                if card.guns and not through:
                    shots = float(chance) * card.guns.times
                    self._boxes += shots * guns[end.facing].take(self._cells_from(end.at))
            return max(cards, key=lambda prospect: prospect.chance).end.at
        stops = [enemy.at.step(enemy.facing, card * CARD_MOVE) for card in (1, 2, 3)]
        for at in stops:
            self._boxes += CARDS_THREAT * guns[enemy.facing].take(self._cells_from(at))
        return stops[-1]

    def _aim_at(
        self, enemy: Ship, foe: Profile, guns: Floats, cells: Ints, weight: float = 1
    ) -> None:
        worth = guns.take(cells, axis=1, mode="clip")  # which spares it the checks
        weight *= urgency(self._sight, enemy)
        if enemy.sheet.is_fighter:
            np.minimum(worth, OVERKILL * foe.hull, out=worth)
            worth *= weight * foe.box_worth
        else:
            worth *= weight * _worth_by_sector(foe, enemy.facing).take(CELL_SECTOR.take(cells))
        np.maximum(self.attack, worth, out=self.attack)

    def _nearest_to(self, at: Hex) -> int:
        return min(FAR, max(0, distance(at, self._ship.at) - self._own.points))

    def _cells_from(self, origin: Hex) -> Ints:
        return self._tables.cell.take(self._tables.offsets(origin, self._keys))

    def _lines_from(self, origin: Hex) -> Ints:
        """As `_cells_from`, but a hex behind a rock counts as out of all range."""
        tables, offsets = self._tables, self._tables.offsets(origin, self._keys)
        cells: Ints = tables.cell.take(offsets)
        if len(self._rocks):
            cells[tables.shaded(offsets, tables.offsets(origin, self._rocks))] = FAR
        return cells


def foremost_enemies(sight: Seen, ship: Ship) -> list[Ship]:
    """The most urgent and then the nearest. To ignore the rest keeps a big battle quick."""
    enemies = sight.board.targets(ship.side)
    enemies.sort(key=lambda enemy: (-urgency(sight, enemy), distance(enemy.at, ship.at)))
    return enemies[:FOREMOST]


@lru_cache(maxsize=4)
def _nose_off_map(tables: Geometry) -> Floats:
    return NOSE_OFF_MAP * tables.facing_out


@lru_cache(maxsize=512)
def closest_approach(facing: int, points: int) -> Ints:
    """By cell, about how near a ship could get to it and be pointing that way."""
    turning = _TURNING.take(CELL_SECTOR.take(FROM_NOSE[facing]))
    return np.where(CELL_RANGE < FAR, np.clip(CELL_RANGE + turning - points, 1, FAR), FAR)


def _worth_by_sector(gunboat: Profile, facing: int) -> Floats:
    """What a box is worth from each direction. On a boundary the defender picks the least."""
    worth = [box_worth(gunboat.tpv, boxes) for boxes in gunboat.left]
    # Squared, because boxes spread over several tracks are mostly wasted.
    worth = [each * each / max(worth) for each in worth]
    by_way = [worth[TRACK_BY_HEXSIDE[(way - facing) % 6]] for way in range(6)]
    return np.array([min(by_way[way] for way in sector_bearings(s)) for s in range(SECTORS)])
