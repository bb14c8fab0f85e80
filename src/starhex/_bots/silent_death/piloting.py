"""Picks the best-scoring move, a tight turn at its end included."""

from typing import NamedTuple

import numpy as np

from starhex._bots.geometry import geometry
from starhex._bots.silent_death.missions import escort_of
from starhex._bots.silent_death.positions import Appraisal
from starhex._core.hexes import Hex, Pose
from starhex._core.reach import Arrival, Reach
from starhex._games.silent_death.guns.targeting import in_sight
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Ahead, Leg, Stop, TightTurn
from starhex._games.silent_death.ships.skills import tight_turn_die

_MAY_TURN: tuple[Arrival, ...] = ("ahead", "slip")
_SECOND_THOUGHTS = 6  # how many of the best hexes have their line of fire checked


class Flight(NamedTuple):
    steps: list[str]
    worth: float
    attacks: bool = False


def best_flight(sight: Seen, helm: Helm, leg: Leg) -> Flight | None:
    tables, reach = geometry(helm.grid), helm.reach(leg)
    if steps := _to_safety(sight, helm, reach):
        return Flight(steps, np.inf)
    # Enough in hand that a tight turn comes off about three times in four.
    spare = helm.tight_turn_cost + helm.tight_die * 3 // 4
    turnable = reach.ends(spare, may_turn=True) if helm.ship.can_turn_tight else [0] * 6
    flags = tables.unpacked([*reach.ends(), *turnable])
    bits = np.flatnonzero(flags[:6].any(axis=0))
    if not len(bits):
        return None
    sure, may_gamble = flags[:6, bits], flags[6:, bits]
    appraisal = Appraisal(sight, helm.ship, bits)
    stall = float(helm.stall_chance(spare))

    checked: set[int] = set()
    while True:
        scores = appraisal.scores
        gambles = stall * scores + (1 - stall) * scores.max(axis=0)
        worth = np.concatenate(
            [np.where(sure, scores, -np.inf), np.where(may_gamble, gambles, -np.inf)]
        )
        row, spot = divmod(int(worth.argmax()), len(bits))
        at = reach.boards.hexes[int(bits[spot])]
        if spot in checked or len(checked) == _SECOND_THOUGHTS:
            break
        checked.add(spot)
        if not _strike_out_hidden(sight, appraisal, at, spot):
            break

    if row < 6:
        facing, steps = row, [*reach.path(Pose(at, row)), Stop.id]
    else:
        facing = int(scores[:, spot].argmax())
        steps = [*reach.path(Pose(at, row - 6), may_turn=True), _turn(helm, facing - row)]
    return Flight(steps, worth[row, spot], bool(appraisal.attacks[:, facing, spot].any()))


def _to_safety(sight: Seen, helm: Helm, reach: Reach) -> list[str]:
    """The way off the map for a ship under escort, if it can get there."""
    if escort := escort_of(sight, helm.ship):
        for facing, bits in enumerate(reach.ends(spare=1)):
            for bit in reach.boards.indices(bits):
                at = reach.boards.hexes[bit]
                if escort.is_across(sight, at.step(facing)):
                    return [*reach.path(Pose(at, facing)), Ahead.id]
    return []


def _strike_out_hidden(sight: Seen, appraisal: Appraisal, at: Hex, spot: int) -> bool:
    """Forget the shots from a hex that an asteroid would block, and say whether there were any."""
    attacks = appraisal.attacks[:, :, spot]
    hidden = [
        number
        for number, enemy in enumerate(appraisal.enemies)
        if attacks[number].any() and not in_sight(sight.board, at, enemy.at)
    ]
    attacks[hidden] = 0
    return bool(hidden)


def _turn(helm: Helm, hexsides: int) -> str:
    turns = (each for each in helm.manoeuvres.values() if isinstance(each, TightTurn))
    return next((turn.id for turn in turns if turn.hexsides % 6 == hexsides % 6), Stop.id)
