"""The numbers of flight, as the pack gives them, and the Piloting roll that all of it calls for."""

from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from starhex._core.dice import Modifier
from starhex._core.scenario import Name
from starhex._games.silhouette.checks import Check, piloting
from starhex._games.silhouette.dice import Result, chance_to_beat
from starhex._games.silhouette.kit import Rule, Seen
from starhex._games.silhouette.ships.sheets import Mode
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Count

Level = Annotated[int, Meta(ge=1, le=100)]
Cost = Annotated[int, Meta(ge=1, le=20)]
Mishap = Literal[
    "lose-action", "slip", "veer", "drop", "plunge", "light-damage", "heavy-damage", "stall", "spin"
]


class ControlLoss(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of the table. It runs from its roll up to the next row's."""

    roll: Level
    name: Name
    effects: Annotated[tuple[Mishap, ...], Meta(max_length=6)]


class Turning(Struct, frozen=True, forbid_unknown_fields=True):
    """MOS-1 and MOS-2"""

    with_surfaces: Count  # MP for the first hexside
    without_surfaces: Count
    wider: Count  # and for all the rest
    threshold: Count  # at top speed
    each_further_side: Count

    def first_side(self, mode: Mode) -> int:
        return self.with_surfaces if mode.control_surfaces else self.without_surfaces


class Air(Rule, frozen=True):
    start: Level
    ceiling: Level
    climb: Cost
    dive: Cost
    take_off: Cost  # or land
    fall: Annotated[int, Meta(ge=2, le=20)]  # the die for the levels that a stall drops
    recovery: Count
    turning: Turning
    control_loss: Annotated[tuple[ControlLoss, ...], Meta(min_length=1, max_length=30)]
    starts: dict[str, Level] = {}  # by side, in place of `start`

    def __post_init__(self) -> None:
        rolls = [row.roll for row in self.control_loss]
        if rolls[0] != 1 or rolls != sorted(set(rolls)):
            raise ValueError("The rolls of `control_loss` must begin at 1, and rise row by row")
        if self.start > self.ceiling:
            raise ValueError(f"`start`, {self.start}, is above `ceiling`, {self.ceiling}")

    def mishap(self, roll: int) -> ControlLoss:
        return next(row for row in reversed(self.control_loss) if row.roll <= roll)

    def crash_chance(self, altitude: int) -> Fraction:
        """Of a stall at this level."""
        return Fraction(max(0, self.fall - altitude + 1), self.fall)


def air_of(sight: Seen) -> Air:
    return sight.kit.hooks.of_kind(Air)[0]


class Test(NamedTuple):
    """SIL-22: a roll that need only reach its threshold."""

    check: Check
    threshold: int

    @property
    def failure(self) -> Fraction:
        return 1 - chance_to_beat(self.check.pool, self.threshold - 1)

    def shortfall(self, result: Result) -> int:
        """The margin of failure, or 0 if it is passed."""
        return max(int(result.fumbled), self.threshold - result.total)


def flight_roll(sight: Seen, unit: Unit, *modifiers: Modifier, tags: tuple[str, ...] = ()) -> Check:
    return piloting(sight, unit, *modifiers, tags=["flight", *tags])
