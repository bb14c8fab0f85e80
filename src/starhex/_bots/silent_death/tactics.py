"""The cadet's answer to each question. Where it has none, the standing order serves."""

from collections.abc import Callable, Sequence
from math import prod

import numpy as np

from starhex._bots.geometry import geometry
from starhex._bots.silent_death.devices import best_move
from starhex._bots.silent_death.positions import Appraisal
from starhex._bots.silent_death.seekers import LAUNCH_RANGE
from starhex._bots.silent_death.worth import harm
from starhex._core.agenda import PASS, Choice
from starhex._core.hexes import Hex, distance, hex_at
from starhex._core.match import Open
from starhex._games.silent_death.board import Launch, Ship, Torpedo
from starhex._games.silent_death.galactica.inverse_motion import FlyBackwards
from starhex._games.silent_death.guns.cannon import Fire, Shot
from starhex._games.silent_death.guns.targeting import attack_on, odds_on
from starhex._games.silent_death.harm.damage import sturdiest
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.movement import Move, PickShip, helm_in
from starhex._games.silent_death.setup.deployment import Face, Place
from starhex._games.silent_death.warheads.launching import LaunchTorpedoes
from starhex._games.silent_death.warheads.missiles import Lock, LockMissiles, salvo_odds
from starhex._games.silent_death.wing_commander.seekers import CapitalShip

WORTH_A_ROUND = 1.0  # points that a shot must promise when ammunition is limited
TORPEDO_NUISANCE = 0.25  # points saved for each point of a torpedo's damage
STAND_OFF = 12  # hexes from the enemy, where it may place a ship freely


def choose(waiting: Open) -> str | None:
    sight, question, choices = waiting.sight, waiting.question, waiting.choices
    match question:
        case Move():
            return best_move(sight, *helm_in(choices))
        case FlyBackwards():
            return _best_hex(sight, question.ship(sight), choices)
        case Fire():
            ship = question.ship(sight)
            return _best(choices, lambda choice: _shot_worth(sight, ship, choice.value))
        case LockMissiles():
            return _best(choices, lambda choice: _salvo_worth(sight, choice.value))
        case LaunchTorpedoes():
            return _best(choices, lambda choice: _launch_worth(sight, choice.value))
        case PickShip():
            # The last to move sees the most, so the cheapest goes first.
            return min(choices, key=lambda choice: sight.board.ships[choice.value].tpv).id
        case Place():
            enemy = _enemy_at(sight, question.side)
            return min(choices, key=lambda choice: _awkwardness(choice.value, enemy)).id
        case Face():
            enemy = _enemy_at(sight, question.side)
            return min(choices, key=lambda c: distance(question.at.step(c.value, 3), enemy)).id
    return None


def _best(choices: Sequence[Choice], worth: Callable[[Choice], float]) -> str:
    """The option worth most, or a pass if none is worth anything."""
    scored = [(worth(choice), choice.id) for choice in choices if choice.id != PASS]
    most, best = max(scored, key=lambda pair: pair[0])
    return best if most > 0 else PASS


def _best_hex(sight: Seen, ship: Ship, choices: Sequence[Choice]) -> str:
    """With the facing that the ship has. A choice with no hex leaves it where it is."""
    boards = geometry(sight.kit.grid).boards
    appraisal = Appraisal(sight, ship, np.array([boards.index(c.hex or ship.at) for c in choices]))
    return choices[int(appraisal.scores()[ship.facing].argmax())].id


def _shot_worth(sight: Seen, ship: Ship, shot: Shot) -> float:
    mounts, target = shot
    rolls = [odds_on(attack_on(sight.kit, ship, n, target), ship, target) for n in mounts]
    if isinstance(target, Torpedo):
        hit = 1 - prod(1 - odds.hit for odds in rolls)
        worth = float(hit) * sight.kit.warheads[target.warhead].average * TORPEDO_NUISANCE
    else:
        worth = harm(sight, target, ship.at, sum(odds.average for odds in rolls))
    rounds = sum(ship.mounts[number].ammunition is not None for number in mounts)
    return worth - WORTH_A_ROUND * rounds


def _salvo_worth(sight: Seen, lock: Lock) -> float:
    target = lock.target
    dr = target.dr(sturdiest(target, target.tracks_facing(lock.ship.at)))
    boxes = salvo_odds(lock.missiles, target.dv, dr, target.sheet.box_absorbs).average
    return harm(sight, target, lock.ship.at, boxes)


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
