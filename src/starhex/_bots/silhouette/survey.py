"""An appraisal of many stances at once.

It gives `Appraisal`'s figures, but for some niceties: whom else a wide weapon would fall on, and
the exact obscurement along a hexside or across low ground.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from starhex._bots.silhouette.appraisal import OUTFLANKED, UNLOCKED, Appraisal, Stance
from starhex._bots.silhouette.bearings import (
    DEFENCE_ARC,
    SECTORS,
    TURNED_AWAY,
    Chart,
    chart_of,
    length,
)
from starhex._bots.silhouette.firepower import Broadside, Lies
from starhex._bots.silhouette.tables import Floats, Ints
from starhex._core.hexes import Hex
from starhex._games.silhouette.moving.bands import BANDS, speed_modifier
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.sensing.detection import LOCK, concealment, detection
from starhex._games.silhouette.ships.state import Unit

_SOLID = 1000  # as an obscurement
_COMBAT = BANDS.index("combat")


class Stances(NamedTuple):
    bit: Ints
    facing: Ints
    band: Ints
    dodge: Ints  # what its speed adds to its defence
    level: Ints

    @classmethod
    def of(cls, chart: Chart, stances: Sequence[Stance]) -> Self:
        rows = [
            (chart.boards.index(at), facing, BANDS.index(band), speed_modifier(speed), level or 0)
            for (at, facing), band, speed, level in stances
        ]
        return cls(*np.array(rows).T)


class _Aspect(NamedTuple):
    """How an enemy lies from each stance."""

    hexes: Ints
    bearing: Ints  # of the enemy
    seen_from: Ints  # the sector in which the enemy has the stance
    haze: Ints  # between the two, less both their own hexes
    clear: Floats  # 0 where something solid is between


class Survey:
    def __init__(self, view: Appraisal, stances: Stances) -> None:
        self._view, self._stances = view, stances
        self._chart = chart = chart_of(view.sight.kit.grid)
        self._facing = stances.facing * SECTORS
        present = np.zeros(chart.boards.size, np.bool_)
        present[stances.bit] = True
        self._hexes = present.nonzero()[0]
        self._which = (present.cumsum() - 1)[stances.bit]
        self._aspects: dict[str, _Aspect] = {}

    @cached_property
    def offence(self) -> Floats:
        best = np.zeros(len(self._facing))
        for broadside in self._view.broadsides:
            if not broadside.prospects:
                continue
            target, aspect = broadside.target, self._aspect(broadside.target)
            hidden = aspect.haze * broadside.minds_haze + (self._cover_of(target) + broadside.veil)
            arc = DEFENCE_ARC[target.facing * SECTORS :][aspect.seen_from]
            lies = Lies(
                aspect.hexes, self._stances.band, -hidden, arc + speed_modifier(target.speed)
            )
            worths = broadside.worths(lies, aspect.bearing) * aspect.clear
            best = np.maximum(best, worths * self._locked(broadside, hidden))
        return best

    @cached_property
    def danger(self) -> Floats:
        total = np.zeros(len(self._facing))
        for broadside, weight, closing in self._view.threats:
            if not broadside.prospects:
                continue
            aspect = self._aspect(broadside.firer)
            hidden = aspect.haze * broadside.minds_haze + self._cover + broadside.veil
            dodge = self._stances.dodge + DEFENCE_ARC[aspect.bearing]
            lies = Lies(np.maximum(1, aspect.hexes - closing), _COMBAT, -hidden, dodge)
            share = np.where(aspect.clear, self._locked(broadside, hidden), OUTFLANKED)
            total += broadside.worths(lies) * share * weight
        return total * self._view.caution

    @cached_property
    def short_by(self) -> Ints:
        goal, chart, stances = self._view.goal, self._chart, self._stances
        hexes = chart.range[chart.offsets(stances.bit, goal.station)] - goal.near_enough
        if goal.altitude is not None:
            hexes += abs(stances.level - goal.altitude)
        return np.maximum(0, hexes)

    @cached_property
    def turned_away(self) -> Ints:
        offsets = self._chart.offsets(self._stances.bit, self._view.goal.at)
        found: Ints = TURNED_AWAY[self._facing + self._chart.sector[offsets]]
        return found

    @cached_property
    def standing(self) -> Floats:
        """All but this round's shots."""
        return -self.danger - self._view.goal.pull * self.short_by

    def _locked(self, broadside: Broadside, hidden: Ints) -> Floats | float:
        sight, firer, target = self._view.sight, broadside.firer, broadside.target
        if sight.board.has_fix(LOCK, firer, target):
            return 1
        if broadside.veil and concealment(sight, firer, target).sweep_only:
            return UNLOCKED
        return np.where(hidden > detection(sight, firer), UNLOCKED, 1) if hidden.any() else 1

    def _aspect(self, enemy: Unit) -> _Aspect:
        if (found := self._aspects.get(enemy.id)) is None:
            chart, stances = self._chart, self._stances
            offsets = chart.offsets(stances.bit, enemy.at)
            hexes = chart.range[offsets]
            if enemy.altitude is not None:
                hexes += abs(stances.level - enemy.altitude)
            between = self._between(enemy.at)[self._which]
            found = self._aspects[enemy.id] = _Aspect(
                hexes,
                self._facing + chart.sector[offsets],
                chart.opposite[offsets],
                between % (_SOLID // 2),
                (between < _SOLID // 2).astype(np.float64),
            )
        return found

    @cached_property
    def _murk(self) -> tuple[dict[Hex, int], dict[Hex, int]]:
        """The obscurement of each hex at any height, and what is added on the ground."""
        sight = self._view.sight
        high = {at: zone.strength for zone in space.zones(sight, "smoke") for at in zone.hexes}
        low = {}
        for at in sight.kit.obscuring:
            terrain = sight.kit.ground[at]
            if terrain.low:
                low[at] = terrain.obscurement
            else:
                high[at] = high.get(at, 0) + terrain.obscurement
        return high, low

    def _cover_of(self, unit: Unit) -> int:
        high, low = self._murk
        return high.get(unit.at, 0) + (0 if unit.altitude else low.get(unit.at, 0))

    @cached_property
    def _cover(self) -> Ints:
        boards, stances = self._chart.boards, self._stances
        high, low = np.zeros((2, boards.size), np.intp)
        for row, murk in zip((high, low), self._murk, strict=True):
            row[[*map(boards.index, murk)]] = [*murk.values()]
        found: Ints = high[stances.bit] + low[stances.bit] * (stances.level == 0)
        return found

    @cached_property
    def _obstacles(self) -> Ints:
        """Three rows: q, r and obscurement."""
        thick = self._murk[0] | dict.fromkeys(space.impassable(self._view.sight), _SOLID)
        return np.array(
            [[at.q for at in thick], [at.r for at in thick], [*thick.values()]], np.intp
        )

    def _between(self, origin: Hex) -> Ints:
        """For each hex, the obscurement on the line to it. A hex that is grazed counts for half."""
        q, r = self._chart.q[self._hexes] - origin.q, self._chart.r[self._hexes] - origin.r
        oq, or_, thick = self._obstacles - np.array([[origin.q], [origin.r], [0]])
        ends, step = length(q, r), length(oq, or_)
        # Only what is inside the box that holds both ends of some line can be on it.
        near = (step > 0) & (step < ends.max())
        near &= (oq >= min(0, q.min())) & (oq <= max(0, q.max()))
        near &= (or_ >= min(0, r.min())) & (or_ <= max(0, r.max()))
        if not near.any():
            return np.zeros(len(q), np.intp)
        far, oq, or_, step, thick = ends[:, None], oq[near], or_[near], step[near], thick[near]
        # An obstacle is on the line if it is the nearest hex to the point as far along as itself.
        u = far * (2 * oq + or_) - (2 * q + r)[:, None] * step
        v = far * (oq + 2 * or_) - (q + 2 * r)[:, None] * step
        slack = far - np.maximum(np.maximum(abs(u), abs(v)), abs(u - v))
        halves: Ints = (np.sign(slack) + 1) * (step < far) @ thick
        return (halves + 1) // 2
