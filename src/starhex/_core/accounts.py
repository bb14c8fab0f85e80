"""What each side did in a battle, counted for the lab. It is no part of the state, or of a save."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct, structs


class Fire(Struct, array_like=True, gc=False):
    """What one kind of weapon did to enemy ships."""

    shots: int = 0  # or launches
    hits: int = 0
    damage: int = 0  # in the game's `damage_unit`


class Account(Struct):
    """Weapons and equipment go by their printed names. All that the side brought are listed."""

    ships: int = 0
    ships_lost: int = 0
    points: int = 0
    points_lost: int = 0
    weapons: dict[str, Fire] = {}
    equipment: dict[str, int | None] = {}  # uses; None if it is always at work, and has none


class Stake(NamedTuple):
    """Something that a side brought, and might lose."""

    points: int
    lost: bool
    is_ship: bool = True  # or else it was priced as a part of one


class Books:
    """The counts so far. Rules write in them where a thing happens, and no rule reads them."""

    def __init__(self) -> None:
        self._fire: defaultdict[tuple[str, str], Fire] = defaultdict(Fire)
        self._uses: Counter[tuple[str, str]] = Counter()

    def fired(self, side: str, weapon: str, shots: int = 1) -> None:
        self._fire[side, weapon].shots += shots

    def hit(self, side: str, weapon: str, victim: str) -> None:
        """`victim` is a side. A hit on one's own counts for nothing."""
        if victim != side:
            self._fire[side, weapon].hits += 1

    def damaged(self, side: str, weapon: str, victim: str, damage: int) -> None:
        if victim != side:
            self._fire[side, weapon].damage += damage

    def used(self, side: str, equipment: str) -> None:
        self._uses[side, equipment] += 1

    def account(
        self,
        side: str,
        stakes: Sequence[Stake],
        weapons: Iterable[str],
        equipment: Iterable[str],
        always_at_work: Collection[str] = (),
    ) -> Account:
        """From what the side brought. A weapon that is not carried, a ram, is listed if tried."""
        fired = {name: structs.replace(f) for (by, name), f in self._fire.items() if by == side}
        lost = [stake for stake in stakes if stake.lost]
        return Account(
            ships=sum(stake.is_ship for stake in stakes),
            ships_lost=sum(stake.is_ship for stake in lost),
            points=sum(stake.points for stake in stakes),
            points_lost=sum(stake.points for stake in lost),
            weapons={name: Fire() for name in weapons} | fired,
            equipment={
                name: None if name in always_at_work else self._uses[side, name]
                for name in equipment
            },
        )
