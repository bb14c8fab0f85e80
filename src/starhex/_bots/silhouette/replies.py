"""What an enemy could do about each ending of a move, by the best move of its own.

The cadet only guesses that it will close a little. This finds the flank that it can really reach,
though not what might lie between the two.
"""

import numpy as np

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.bearings import DEFENCE_ARC, SECTORS, chart_of
from starhex._bots.silhouette.climbing import Plan
from starhex._bots.silhouette.endings import endings_of
from starhex._bots.silhouette.firepower import Broadside, Lies
from starhex._bots.silhouette.survey import Stances
from starhex._bots.silhouette.tables import Floats, Ints
from starhex._games.silhouette.moving.bands import BANDS
from starhex._games.silhouette.moving.helm import helm_of


def worst_reply(view: Appraisal, threat: Broadside, ours: Stances, cover: Ints) -> Floats:
    enemy, chart = threat.firer, chart_of(view.sight.kit.grid)
    helm = helm_of(view.sight, enemy)
    if (endings := endings_of(helm, Plan(helm.start))) is None:
        return np.zeros(len(ours.bit))
    # Its weapons are taken to bear, so each hex counts once, in the band that aims best.
    bands = np.full(chart.boards.size, len(BANDS))
    np.minimum.at(bands, endings.stances.bit, endings.stances.band)
    (bits,) = (bands < len(BANDS)).nonzero()
    offsets = chart.between(ours.bit[:, None], bits)
    hexes = chart.range[offsets] + abs(ours.level - (enemy.altitude or 0))[:, None]
    dodge = (
        DEFENCE_ARC[ours.facing[:, None] * SECTORS + chart.sector[offsets]] + ours.dodge[:, None]
    )
    band, aim = np.tile(bands[bits], len(ours.bit)), np.repeat(-cover - threat.veil, len(bits))
    worths = threat.worths(Lies(hexes.ravel(), band, aim, dodge.ravel()))
    worst: Floats = worths.reshape(hexes.shape).max(axis=1)
    return worst
