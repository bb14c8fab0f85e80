"""How a card picks a ship's target and its guns (DM-11 to DM-13)."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import ClassVar

from msgspec import structs

from starhex._core.events import Report
from starhex._core.hexes import distance
from starhex._games.silent_death.doomsday.deck import Guns
from starhex._games.silent_death.doomsday.instruction import Instruction
from starhex._games.silent_death.guns.attack import Attack, odds
from starhex._games.silent_death.guns.cannon import shoot
from starhex._games.silent_death.guns.targeting import Target, attack_on, why_not_fire
from starhex._games.silent_death.harm.damage import LandHits
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.ships.state import Ship

TAKES_AIM = Report(
    "dm.takes-aim", "DM-11", "{ship} turns {count:gun|guns} on {target}, the nearest."
)
NO_TARGET = Report("dm.no-target", "DM-11", "{ship} has no ship in its sights.", "quiet")


class CardGuns(Instruction, frozen=True, tag="card-guns"):
    """One round of fire. A card that fires twice picks its target afresh."""

    announced: ClassVar[bool] = True

    guns: Guns

    def obey(self, ref: Ref, ship: Ship) -> None:
        in_sights = [each for each in ref.board.targets(ship.side) if bearing_on(ref, ship, each)]
        if not in_sights:
            self.without_a_ship(ref, ship)
            return
        priority = {s.id: (distance(s.at, ship.at), -_share_crossed(s)) for s in in_sights}
        target = ref.pick([s for s in in_sights if priority[s.id] == min(priority.values())])
        firing = self.picked(bearing_on(ref, ship, target))
        if self.announced:
            ref.tell(TAKES_AIM, ship=ship.name, count=len(firing), target=target.name)
        ref.then(*(CardShot(ship.id, number, target.id) for number in firing))

    def without_a_ship(self, ref: Ref, ship: Ship) -> None:
        ref.tell(NO_TARGET, ship=ship.name)

    def picked(self, attacks: Mapping[int, Attack]) -> list[int]:
        """The mounts that the card calls for, out of those that have a shot."""
        mounts = ranked(self.guns, attacks)
        return mounts if self.guns.pick == "all" else mounts[: self.guns.count]


class CardShot(Instruction, frozen=True, tag="card-shot"):
    mount: int
    target: str

    def obey(self, ref: Ref, ship: Ship) -> None:
        target = ref.board.torpedoes.get(self.target) or next(
            (each for each in ref.board.targets(ship.side) if each.id == self.target), None
        )
        if target and not why_not_fire(ref, ship, self.mount, target):
            shoot(ref, ship, self.mount, target)
            ref.then(LandHits())


def bearing_on(sight: Seen, ship: Ship, target: Target) -> dict[int, Attack]:
    """The attack of each mount that can shoot at a target."""
    return {
        number: attack_on(sight.kit, ship, number, target)
        for number, _ in ship.sheet.guns
        if not why_not_fire(sight, ship, number, target)
    }


def ranked(guns: Guns, attacks: Mapping[int, Attack]) -> list[int]:
    """Mounts, in the order in which a card calls on them."""
    return sorted(attacks, key=lambda n: _size(attacks[n]), reverse=guns.pick != "smallest")


def _share_crossed(ship: Ship) -> Fraction:
    boxes = sum(len(track.boxes) for track in ship.sheet.tracks)
    return Fraction(sum(damage.crossed for damage in ship.damage), boxes)


def _size(attack: Attack) -> tuple[int, int, Fraction]:
    """DM-12: the most damage, then the longest range, then the best chance to hit."""
    most = _most_damage(structs.replace(attack, modifiers=(), defence=0))
    return most, attack.gun.range[-1], odds(attack, 0).hit


@lru_cache(maxsize=256)
def _most_damage(attack: Attack) -> int:
    rolls = product(*(range(1, sides + 1) for sides in attack.dice))
    return max(attack.result(faces).damage for faces in rolls if len(set(faces)) == len(faces))
