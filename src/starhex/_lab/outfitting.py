"""What the lab knows of a game's ships: what can be priced, and how to put it aboard."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from starhex._content.packs import SCENARIOS
from starhex._core.catalogue import Catalogue, Entry
from starhex._core.errors import StarhexError
from starhex._core.events import counted
from starhex._lab.arms import Rack

SHIP = "ship"


class Thing(NamedTuple):
    kind: str
    entry: Entry[Any]
    choice: str = ""  # what followed a colon in its name

    def amount(self, usual: int, most: int) -> int:
        """Where the choice is a number."""
        if not self.choice:
            return usual
        if self.choice in (f"{sign}{n}" for sign in ("", "+") for n in range(1, most + 1)):
            return int(self.choice)
        raise StarhexError(f"After the colon, it takes a number from 1 to {most}.")

    def takes_no_choice(self) -> None:
        if self.choice:
            raise StarhexError(f"A {self.kind} takes nothing after a colon.")


class Build(NamedTuple):
    ship: Struct
    crew: tuple[dict[str, int], ...] = ()


class Payment(NamedTuple):
    amount: int
    currency: str

    def __str__(self) -> str:
        return counted(self.amount, self.currency, self.currency if self.currency.isupper() else "")


class Refit(NamedTuple):
    """A ship without a thing, and with it."""

    without: Build
    fitted: Build
    name: str
    how: str = ""
    number: int = 1  # of it, aboard
    yardstick: int = 0  # the listed cost of whatever it replaces
    cost: int | None = None  # unless that is what it adds to the ship's points
    is_listed: bool = True
    charge: str = ""  # how its points are reckoned, if they are not a plain number
    paid: Payment | None = None  # where it is not bought with the points that measure it
    watched: str = ""  # its name in the accounts


class Outfitter(ABC):
    game: str
    # Of the game's shelves:
    priced: tuple[str, ...]  # whose designs "Is it fair?" prices
    played: tuple[str, ...] = (SCENARIOS,)  # for whose designs it asks who wins

    @abstractmethod
    def things(self, catalogue: Catalogue) -> Iterator[Thing]:
        """Ships among them."""

    @abstractmethod
    def racks(self, catalogue: Catalogue, pack: str, also: Collection[str]) -> list[Rack]:
        """A pack's weapons, and those with these ids."""

    @abstractmethod
    def squadron(self, ship: Struct) -> int:
        """How many such ships make a side."""

    @abstractmethod
    def wishes(self, thing: Thing, catalogue: Catalogue) -> Sequence[Callable[[Any], object]]:
        """What makes a ship a good carrier for it, the most needful first."""

    @abstractmethod
    def refit(self, thing: Thing, carrier: Any, catalogue: Catalogue) -> Refit:
        """Raises StarhexError if she cannot take it."""
