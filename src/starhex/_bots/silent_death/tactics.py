"""The cadet's answer to each question. Where it has none, the standing order serves."""

from collections.abc import Iterable
from math import prod

import numpy as np

from starhex._bots.silent_death.devices import best_move
from starhex._bots.silent_death.geometry import geometry
from starhex._bots.silent_death.positions import Appraisal
from starhex._bots.silent_death.seekers import LAUNCH_RANGE
from starhex._bots.silent_death.worth import harm
from starhex._core.agenda import PASS
from starhex._core.hexes import Hex, distance, hex_at
from starhex._core.match import Open
from starhex._games.silent_death.board import Torpedo
from starhex._games.silent_death.galactica.inverse_motion import FlyBackwards
from starhex._games.silent_death.guns.cannon import Fire, Shot
from starhex._games.silent_death.guns.targeting import attack_on, odds_on
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.movement import Move, PickShip, helm_in
from starhex._games.silent_death.setup.deployment import Face, Place
from starhex._games.silent_death.ships.state import Launch, Ship
from starhex._games.silent_death.warheads.launching import LaunchTorpedoes
from starhex._games.silent_death.warheads.locking import Lock, LockMissiles
from starhex._games.silent_death.wing_commander.seekers import CapitalShip

WORTH_A_ROUND = 1.0  # points that a shot must promise when ammunition is limited
TORPEDO_NUISANCE = 0.25  # points saved for each point of a torpedo's damage
HIDING_SHARE = 4  # a ship hides in any of the best quarter of the hexes
STAND_OFF = 12  # hexes from the enemy, where it may place a ship freely


def choose(waiting: Open) -> str | None:
    if isinstance(waiting.question, Move):
        return best_move(waiting.sight, *helm_in(waiting.choices))
    return next(iter(ranked(waiting)), None)


def ranked(waiting: Open) -> list[str]:
    """The options, best first, or none for a question on which it has no opinion."""
    if (worths := _worths(waiting)) is None:
        return []
    # A tie goes to doing nothing.
    scored = zip(waiting.choices, worths, strict=True)
    return [choice.id for choice, _ in sorted(scored, key=lambda s: (-s[1], s[0].id != PASS))]


def hiding_places(waiting: Open) -> list[str]:
    question = waiting.question
    hides = isinstance(question, Place) and question.ship(waiting.sight).hidden
    return ranked(waiting)[: len(waiting.choices) // HIDING_SHARE + 1] if hides else []


def _worths(waiting: Open) -> Iterable[float] | None:
    sight, question = waiting.sight, waiting.question
    values = [choice.value for choice in waiting.choices]
    match question:
        case Fire():
            ship = question.ship(sight)
            return [_shot_worth(sight, ship, shot) if shot else 0 for shot in values]
        case PickShip():
            # The last to move sees the most, so the cheapest goes first.
            return [-sight.board.ships[name].tpv for name in values]
        case LaunchTorpedoes():
            return [_launch_worth(sight, launch) if launch else 0 for launch in values]
        case LockMissiles():
            return [_salvo_worth(sight, lock) if lock else 0 for lock in values]
        case FlyBackwards():
            ship = question.ship(sight)
            return _hex_worths(sight, ship, [choice.hex or ship.at for choice in waiting.choices])
        case Place():
            enemy = _enemy_at(sight, question.side)
            return [-_awkwardness(at, enemy) for at in values]
        case Face():
            enemy = _enemy_at(sight, question.side)
            return [-distance(question.at.step(facing, 3), enemy) for facing in values]
    return None


def _hex_worths(sight: Seen, ship: Ship, hexes: list[Hex]) -> list[float]:
    bits = np.array(geometry(sight.kit.grid).boards.indices_of(hexes))
    return list(Appraisal(sight, ship, bits).scores()[ship.facing])


def _shot_worth(sight: Seen, ship: Ship, shot: Shot) -> float:
    mounts, target = shot.mounts, shot.target
    rolls = [odds_on(attack_on(sight.kit, ship, n, target), ship, target) for n in mounts]
    if isinstance(target, Torpedo):
        hit = 1 - prod(1 - odds.hit for odds in rolls)
        worth = float(hit) * sight.kit.warheads[target.warhead].average * TORPEDO_NUISANCE
    else:
        worth = harm(sight, target, ship.at, sum([odds.average for odds in rolls]))
    rounds = sum([ship.mounts[number].ammunition is not None for number in mounts])
    return worth - WORTH_A_ROUND * rounds


def _salvo_worth(sight: Seen, lock: Lock) -> float:
    return harm(sight, lock.target, lock.ship.at, lock.odds.average)


def _launch_worth(sight: Seen, launch: Launch) -> float:
    ship, target = sight.board.ships[launch.ship], sight.board.ships[launch.target]
    warhead = sight.kit.warheads[launch.warhead]
    # One that leaves after the move is carried nearer first.
    carried = ship.drive if isinstance(sight.kit.guidance[launch.warhead], CapitalShip) else 0
    if distance(ship.at, target.at) > LAUNCH_RANGE * warhead.speed + carried:
        return 0
    # All at once, to swamp its defences, and best at a ship too slow to run.
    catches = min(1, warhead.speed / max(1, target.drive)) ** 2
    return catches * harm(sight, target, ship.at, launch.torpedoes * warhead.average / 2)


def _enemy_at(sight: Seen, side: str) -> Hex:
    grid = sight.kit.grid
    middle = hex_at(grid.columns // 2, grid.rows // 2)
    return next((enemy.at for enemy in sight.board.targets(side)), middle)


def _awkwardness(at: Hex, enemy: Hex) -> int:
    return abs(distance(at, enemy) - STAND_OFF) + abs(at.r - enemy.r)
