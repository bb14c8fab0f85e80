"""The moves that a ship could make, a tight turn at the end included, and the best of them."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

import numpy as np
from msgspec import Struct

from starhex._bots.silent_death.geometry import Floats, geometry
from starhex._bots.silent_death.missions import mission_of
from starhex._bots.silent_death.positions import CAUTION, Appraisal
from starhex._bots.silent_death.worth import harm
from starhex._core.hexes import Pose
from starhex._games.silent_death.galactica.inverse_motion import may_back_up
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import MANOEUVRES, Ahead, Leg, Stop, TightTurn
from starhex._games.silent_death.options.ramming import IMPACT_DIE, Ram, Ramming, ram_chance
from starhex._games.silent_death.ships.state import Ship

TEMPERS = (CAUTION, 0.15, 1.5)  # the cautions with which the ace looks for other moves
ELBOW_ROOM = 2  # hexes within which a move that ends facing the same way is no new idea
BACKING_UP = 4  # MP that it likes to keep for inverse motion
SECOND_CHANCE = 0.2  # of what is at stake in a hex

_TIGHT_TURNS = {turn.hexsides % 6: turn.id for turn in MANOEUVRES if isinstance(turn, TightTurn)}
_OUT_OF_REACH = -1e9


class Flight(Struct, frozen=True):
    steps: list[str]
    worth: float
    attacks: bool = False


class Pilot:
    """Scores by row and hex. Rows 0 to 5 stop with that facing; 6 to 11 turn tight from it."""

    def __init__(self, sight: Seen, helm: Helm, leg: Leg) -> None:
        self._sight, self._helm, self._tables = sight, helm, geometry(helm.grid)
        self._reach = reach = helm.reach(leg)
        # Enough in hand that a tight turn comes off about three times in four.
        spare = helm.tight_turn_cost + helm.tight_die * 3 // 4
        self._stall = float(helm.stall_chance(spare))
        ends = reach.ends()
        may_gamble = helm.ship.can_turn_tight and reach.points >= spare
        turnable = reach.ends(spare, may_turn=True) if may_gamble else []
        flags = self._tables.unpacked([reduce(or_, ends), *ends, *turnable])
        (self._bits,) = flags[0].nonzero()
        self._open = flags[1:].take(self._bits, axis=1)
        self.appraisal = view = Appraisal(sight, helm.ship, self._bits)
        self._in_hand: Floats | None = None
        if helm.ship.gauges and may_back_up(helm.ship):
            # Drive left over is a second chance to get a shot, or to get out of one.
            thrifty = self._tables.unpacked(reach.ends(BACKING_UP)).take(self._bits, axis=1)
            self._in_hand = SECOND_CHANCE * thrifty * (view.attack + view.risk)

    def best(self) -> Flight | None:
        if not len(self._bits):
            return None
        scores = self.appraisal.scores()
        plain = self._pick(scores, self._worth(scores))
        return max([plain, *self.specials()], key=lambda flight: flight.worth)

    def several(self) -> Iterator[Flight]:
        """Good moves that differ from one another, in turn for each temper."""
        tempers = [(s := self.appraisal.scores(caution), self._worth(s)) for caution in TEMPERS]
        keys = self._tables.keys.take(self._bits)
        while len(keys):
            for scores, worth in tempers:
                row, spot = divmod(int(worth.argmax()), len(keys))
                if worth[row, spot] == _OUT_OF_REACH:
                    return
                yield self._pick(scores, worth)
                at = self._reach.boards.hexes[int(self._bits[spot])]
                near = self._tables.range.take(self._tables.offsets(at, keys))
                for _, other in tempers:
                    other[:, spot] = _OUT_OF_REACH
                    other[row, near <= ELBOW_ROOM] = _OUT_OF_REACH
                    other[6:, near <= ELBOW_ROOM * (row >= 6)] = _OUT_OF_REACH

    def specials(self) -> Iterator[Flight]:
        """The moves that end otherwise: off the far edge, or in a ram."""
        ship, reach = self._helm.ship, self._reach
        if mission := mission_of(self._sight, ship):
            for facing, bits in enumerate(reach.ends(spare=1)):
                for at in map(reach.boards.hexes.__getitem__, reach.boards.indices(bits)):
                    if mission.is_across(self._sight, at.step(facing)):
                        yield Flight([*reach.path(Pose(at, facing)), Ahead.id], np.inf)
                        return
        if isinstance(ram := self._helm.manoeuvres.get(Ram.id), Ram):
            for enemy in self._sight.board.targets(ship.side):
                if ram.allowed(ship, enemy) and (flight := self._ram(ram.rule, enemy)):
                    yield flight

    def _worth(self, scores: Floats) -> Floats:
        worth = scores if self._in_hand is None else scores + self._in_hand
        if len(self._open) > 6:
            gambles = self._stall * scores + (1 - self._stall) * np.maximum.reduce(scores)
            worth = np.concatenate([worth, gambles])
        return np.where(self._open, worth, _OUT_OF_REACH)

    def _pick(self, scores: Floats, worth: Floats) -> Flight:
        row, spot = divmod(int(worth.argmax()), len(self._bits))
        at = self._reach.boards.hexes[int(self._bits[spot])]
        if row < 6:
            facing, steps = row, [*self._reach.path(Pose(at, row)), Stop.id]
        else:
            facing = int(scores[:, spot].argmax())
            turn = _TIGHT_TURNS.get((facing - row) % 6, Stop.id)
            steps = [*self._reach.path(Pose(at, row - 6), may_turn=True), turn]
        return Flight(steps, float(worth[row, spot]), bool(self.appraisal.attack[facing, spot]))

    def _ram(self, rule: Ramming, enemy: Ship) -> Flight | None:
        sight, ship, reach, view = self._sight, self._helm.ship, self._reach, self.appraisal

        def impact(victim: Ship, other: Ship) -> float:
            points = rule.dice(other) * (IMPACT_DIE + 1) / 2 - victim.dr(0)
            return harm(sight, victim, other.at, max(0, points) / victim.sheet.box_absorbs)

        gain = float(ram_chance(ship, enemy)) * (impact(enemy, ship) - impact(ship, enemy))
        flights = []
        for facing, bits in enumerate(reach.ends(spare=1)):
            at = enemy.at.step(facing, -1)
            if bits & reach.boards.of([at]):
                spot = self._bits.searchsorted(reach.boards.index(at))
                worth = gain + (view.scores() - view.attack)[facing, spot]
                flights.append(Flight([*reach.path(Pose(at, facing)), Ram.id], worth))
        return max(flights, key=lambda flight: flight.worth, default=None)
