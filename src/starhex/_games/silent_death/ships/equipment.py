"""Equipment: each piece is a small unit that overrides a few hooks, for the ship that has it."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from starhex._core.agenda import Step
from starhex._core.catalogue import Entry
from starhex._core.dice import Modifier
from starhex._core.errors import StarhexError, no_such
from starhex._core.hooks import Unit, tagged
from starhex._core.shapes import converted
from starhex._core.views import Order, Stat
from starhex._games.silent_death.ships.weapons import Count

if TYPE_CHECKING:
    from starhex._games.silent_death.kit import Ref
    from starhex._games.silent_death.moving.manoeuvres import Manoeuvre
    from starhex._games.silent_death.ships.designs import Design
    from starhex._games.silent_death.ships.state import Ship

PACKAGE = __name__.rsplit(".", 2)[0]
Roll = Literal["cannon", "lock-on", "dodge"]


class Gauge(Struct, omit_defaults=True):
    """The state of one piece of equipment."""

    left: int = 0
    used: int = 0  # times, this turn
    used_last_turn: int = 0
    on: bool = False
    turns: int = 0


class Equipment(Unit, frozen=True, kw_only=True):
    """A hook that returns a value takes what would otherwise be used, and returns what to use
    instead; the rest are told that something has happened."""

    hides: ClassVar[bool] = False  # it can take its ship out of the enemy's sight
    stacks: ClassVar[bool] = False  # a ship may have several pieces with this effect
    orders: ClassVar[tuple[Order, ...]] = ()  # the standing orders for its questions

    id: str
    name: str
    rule: str

    def gauge(self, ship: Ship) -> Gauge:
        return ship.gauges[self.id]

    # Setting up, and showing.

    def why_not_fit(self, design: Design) -> str | None:
        """A sentence, less its full stop. The design then breaks the rule of its price."""
        return None

    def new_gauge(self) -> Gauge:
        return Gauge()

    def stats(self, stats: list[Stat], ship: Ship) -> list[Stat]:
        return stats

    def status(self, ship: Ship) -> str:
        """A word or two for the map and the record sheet, while it is doing something."""
        return ""

    # Moving.

    def manoeuvres(self, manoeuvres: tuple[Manoeuvre, ...], ship: Ship) -> tuple[Manoeuvre, ...]:
        return manoeuvres

    def boost(self, points: int, ship: Ship) -> int:
        """The MP that it adds to this turn's Drive."""
        return points

    def least_move(self, points: int, ship: Ship) -> int:
        return points

    def tight_turn_cost(self, cost: int, ship: Ship) -> int:
        return cost

    def drifting_drive(self, drive: int, ship: Ship) -> int:
        return drive

    def next_change(self, points: int, ship: Ship) -> int:
        """The most MP that may be flown before `flown` is called."""
        return points

    def flown(self, ship: Ship, ref: Ref, points: int) -> None:
        pass

    def late_move(self, steps: list[Step], ship: Ship) -> list[Step]:
        """What it adds to movement, once every ship has had its move."""
        return steps

    # Fighting and hiding.

    def modifiers(self, modifiers: list[Modifier], ship: Ship, roll: Roll) -> list[Modifier]:
        return modifiers

    def why_only_moves(self, why: str | None, ship: Ship) -> str | None:
        return why

    def lurk(self, ship: Ship, ref: Ref) -> None:
        """The ship begins the battle in hiding."""

    def exposed(self, ship: Ship, ref: Ref) -> None:
        """Something has given the hidden ship away."""

    def end_of_turn(self, steps: list[Step], ship: Ship) -> list[Step]:
        return steps


class Bonus(Equipment, frozen=True, tag="modifier"):
    """A house rule's own equipment: a named modifier, which helps if it is positive."""

    stacks: ClassVar[bool] = True

    on: Annotated[tuple[Roll, ...], Meta(min_length=1)]
    by: Annotated[int, Meta(ge=-10, le=10)]

    def modifiers(self, modifiers: list[Modifier], ship: Ship, roll: Roll) -> list[Modifier]:
        own = [Modifier(self.name, self.by, self.rule)] if roll in self.on else []
        return modifiers + own


def count_bonuses(ref: Ref, ship: Ship, roll: Roll) -> None:
    """The ship is really making this roll, and not just weighing it."""
    ship.has_rolled(roll)
    for bonus in ship.sheet.gear.of_kind(Bonus):
        if bonus.by and roll in bonus.on:
            ref.books.used(ship.side, bonus.name)


class Price(Struct, frozen=True, forbid_unknown_fields=True):
    points: Count = 0
    slots: Count = 0
    engine_per_cent: Count = 0
    total_per_cent: Count = 0  # a quirk (SD-47)
    free_on: tuple[str, ...] = ()  # the printed names of ships whose prices leave it out
    rule: str = ""


class Device(Struct, frozen=True, forbid_unknown_fields=True):
    """A pack's entry for a piece of equipment. `effect` is the tag of its unit."""

    name: str
    effect: str
    rule: str = ""
    description: str = ""
    price: Price = Price()
    numbers: dict[str, Any] = {}


@cache
def equipment_types() -> dict[str, type[Equipment]]:
    return tagged(Equipment, PACKAGE)


def assemble(entry: Entry[Device]) -> Equipment:
    device, types = entry.value, equipment_types()
    if device.effect not in types:
        raise StarhexError(no_such("effect", device.effect, types))
    named = {"id": entry.id, "name": device.name, "rule": device.rule}
    return converted(device.numbers | named, types[device.effect], device.name)
