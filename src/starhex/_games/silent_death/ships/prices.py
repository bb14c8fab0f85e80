"""SD-45 and SD-46: the price lists for hulls and for extras, as a pack gives them."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from starhex._games.silent_death.ships.designs import Kind, Number, Rating
from starhex._games.silent_death.ships.weapons import Count, Positive


class Cost(NamedTuple):
    points: Count = 0
    slots: Count = 0


class Ladder(Struct, frozen=True, forbid_unknown_fields=True):
    """What a rating costs, at each level from the `least` upward."""

    least: Rating
    costs: Annotated[tuple[Cost, ...], Meta(min_length=1, max_length=40)]

    @property
    def most(self) -> int:
        return self.least + len(self.costs) - 1

    def sells(self, level: int) -> bool:
        return self.least <= level <= self.most

    def cost(self, level: int) -> Cost:
        """Off the top of the list, where a referee may allow a ship to go, it is pro rata."""
        if level <= self.most:
            return self.costs[max(0, level - self.least)]
        return Cost(*(-(-part * level // max(1, self.most)) for part in self.costs[-1]))


class Berths(Struct, frozen=True, forbid_unknown_fields=True):
    """What is left of a hull once it has room for a crew of this size."""

    crew: Number
    slots: Count
    torpedoes: Count


class Hull(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    tons: Annotated[int, Meta(ge=50, le=2000)]
    crews: Annotated[tuple[Berths, ...], Meta(min_length=1, max_length=10)]
    drive: Ladder
    dv: Ladder
    dr: Ladder  # for each track
    kind: Kind = "fighter"
    per_cent: Positive = 100  # of the sum of its prices (SD-41)

    def berths(self, crew: int) -> Berths:
        return min(self.crews, key=lambda berths: abs(berths.crew - crew))


class DefencePrices(Struct, frozen=True, forbid_unknown_fields=True):
    """Point defence has a ladder of attacks for each number that it kills on."""

    kills_on: Number
    attacks: Ladder


class Yard(Struct, frozen=True, forbid_unknown_fields=True):
    """The prices of extras, and whether its ships must keep to their hulls' limits."""

    name: str
    arcs: Ladder
    launchers: tuple[Cost, Cost, Cost, Cost]  # for 5, 10, 15 and 20 missiles
    extra_shot: Cost
    racks: Annotated[tuple[Positive, ...], Meta(min_length=1, max_length=10)]
    decoys: Ladder
    damage_control: Ladder
    point_defence: Annotated[tuple[DefencePrices, ...], Meta(min_length=1, max_length=10)]
    description: str = ""
    limits: bool = True  # on slots and torpedoes

    def defence(self, kills_on: int) -> DefencePrices:
        return min(self.point_defence, key=lambda prices: abs(prices.kills_on - kills_on))
