"""Picks the best-scoring move, a tight turn at its end included."""

import numpy as np

from starhex._bots.geometry import Floats, geometry
from starhex._bots.silent_death.positions import Appraisal
from starhex._core.hexes import Hex, Pose
from starhex._core.reach import Arrival
from starhex._games.silent_death.guns.targeting import in_sight
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Leg, Stop, TightTurn
from starhex._games.silent_death.ships.skills import tight_turn_die

_MAY_TURN: tuple[Arrival, ...] = ("ahead", "slip")
_SECOND_THOUGHTS = 6  # how many of the best hexes have their line of fire checked


def best_move(sight: Seen, helm: Helm, leg: Leg) -> str | None:
    tables, reach = geometry(helm.grid), helm.reach(leg)
    # Enough in hand that a tight turn comes off about three times in four.
    spare = helm.tight_turn_cost(tight_turn_die(helm.ship.pilot.piloting) * 3 // 4)
    turnable = reach.ends(_MAY_TURN, spare) if helm.ship.sheet.is_fighter else [0] * 6
    flags = tables.unpacked([*reach.ends(), *turnable])
    bits = np.flatnonzero(flags[:6].any(axis=0))
    if not len(bits):
        return None
    sure, may_gamble = flags[:6, bits], flags[6:, bits]
    appraisal = Appraisal(sight, helm.ship, bits)
    stall = float(helm.stall_chance(spare))

    checked: set[int] = set()
    while True:
        scores = appraisal.attacks.max(axis=0) + appraisal.rest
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
        return " ".join([*reach.path(Pose(at, row)), Stop.id])
    entered = Pose(at, row - 6)
    return " ".join([*reach.path(entered, _MAY_TURN), _turn(helm, entered.facing, scores[:, spot])])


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


def _turn(helm: Helm, facing: int, scores: Floats) -> str:
    hexsides = (int(scores.argmax()) - facing) % 6
    turns = (each for each in helm.manoeuvres.values() if isinstance(each, TightTurn))
    return next((turn.id for turn in turns if turn.hexsides % 6 == hexsides), Stop.id)
