"""The fire that is about to be exchanged, as the chance of each loss of boxes for each ship."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import numpy as np

from starhex._bots.silent_death.geometry import Floats
from starhex._bots.silent_death.missions import urgency
from starhex._bots.silent_death.ordnance import missiles_through, torpedo_boxes
from starhex._bots.silent_death.profiles import profile
from starhex._games.silent_death.guns.attack import Attack, Odds, odds
from starhex._games.silent_death.guns.cannon import firing_rank
from starhex._games.silent_death.guns.targeting import attack_on, why_not_fire
from starhex._games.silent_death.kit import Rule, Seen
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.missiles import salvo_odds

UNHARMED: Floats = np.ones(1)


class Volley:
    """`losses[ship][n]` is the chance that it loses n boxes. The rest is its death."""

    def __init__(self, sight: Seen) -> None:
        self._sight = sight
        self._ships = ships = sight.board.flying()
        self.profiles = {ship.id: profile(sight.kit, ship) for ship in ships}
        self.hulls = {name: each.hull for name, each in self.profiles.items()}
        self.losses = dict.fromkeys(self.hulls, UNHARMED)

    def resolve(self) -> None:
        """In the order of the turn, so that the dead do not fire."""
        board, kit = self._sight.board, self._sight.kit
        for ship in self._ships if board.torpedoes else ():
            if warheads := [kit.warheads[each.warhead] for each in board.arrived(ship)]:
                most = sum(warhead.average for warhead in warheads)
                each = _blast(
                    round(most / len(warheads)), round(torpedo_boxes(warheads, ship) / most, 2)
                )
                for _ in warheads:
                    self._land(ship, each)
        crew = [(firing_rank(s, n), s, n) for s in self._ships for n in range(len(s.crew))]
        for _, together in groupby(sorted(crew, key=lambda each: each[0]), lambda each: each[0]):
            before = dict(self.losses)
            for _, ship, member in together:
                self._fire(ship, member, float(before[ship.id].sum()))
        for salvo in board.salvos.values():
            ship = board.ships[salvo.target]
            missiles = missiles_through(salvo.missiles, ship)
            self._land(ship, _salvo(missiles, ship.dv, ship.dr(0), ship.sheet.box_absorbs))

    def _land(self, ship: Ship, boxes: Floats) -> None:
        self.losses[ship.id] = np.convolve(self.losses[ship.id], boxes)[: self.hulls[ship.id]]

    def _fire(self, ship: Ship, member: int, alive: float) -> None:
        """At the target on which it would do the most good."""
        if shots := list(self._shots(ship, member)):
            target, spreads, share = max(shots, key=lambda shot: self._good(*shot))
            for spread in spreads:
                boxes = spread * (alive * share)
                boxes[0] += 1 - alive * share
                self._land(target, boxes)

    def _good(self, target: Ship, spreads: list[Floats], share: float) -> float:
        left, alive = self.hulls[target.id], float(self.losses[target.id].sum())
        boxes = sum(spread.dot(np.minimum(np.arange(len(spread)), left)) for spread in spreads)
        return float(alive * share * boxes * target.tpv * urgency(self._sight, target) / left)

    def _shots(self, ship: Ship, member: int) -> Iterator[tuple[Ship, list[Floats], float]]:
        sight, mounts = self._sight, ship.sheet.mounts
        guns = [n for n, _ in ship.sheet.guns if mounts[n].crew == member and ship.can_use(n)]
        together = sight.kit.hooks.fold(Rule.fires_together, False, ship, member)
        for target in sight.board.targets(ship.side) if guns else ():
            if able := [n for n in guns if not why_not_fire(sight, ship, n, target)]:
                track = target.track_struck_from(ship.at)
                dr, absorbs = target.dr(track), target.sheet.box_absorbs
                spreads = [_shot(attack_on(sight.kit, ship, n, target), dr, absorbs) for n in able]
                # Boxes off a gunboat's sturdier side count for less.
                share = self.hulls[target.id] / target.boxes_to_destroy(track)
                for fired in [spreads] if together else ([each] for each in spreads):
                    yield target, fired, share


def _spread(chances: Odds) -> Floats:
    spread = np.zeros(max(chances.boxes) + 1)
    spread[list(chances.boxes)] = [float(chance) for chance in chances.boxes.values()]
    return spread


@lru_cache(maxsize=4096)
def _shot(attack: Attack, dr: int, box_absorbs: int) -> Floats:
    return _spread(odds(attack, dr, box_absorbs))


@lru_cache(maxsize=1024)
def _salvo(missiles: int, dv: int, dr: int, box_absorbs: int) -> Floats:
    return _spread(salvo_odds(missiles, dv, dr, box_absorbs))


@lru_cache(maxsize=1024)
def _blast(boxes: int, chance: float) -> Floats:
    """A torpedo does from half its average to half as much again, if it gets through."""
    spread = np.zeros(boxes * 3 // 2 + 1)
    spread[boxes // 2 :] = chance / (len(spread) - boxes // 2)
    spread[0] += 1 - chance
    return spread
