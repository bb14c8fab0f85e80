"""What a game gives the core. `tests/third_game/joust.py` is the least that will do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, reduce
from operator import or_
from random import Random
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from starhex._core.accounts import Account
from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue, Entry
from starhex._core.hexes import Grid
from starhex._core.hooks import tagged
from starhex._core.referee import Referee, Sight
from starhex._core.refereeing.desk import Desk
from starhex._core.scenario import Muster, Scenario
from starhex._core.sketchbook import Sketchbook
from starhex._core.state import Link, Memo, Position, State
from starhex._core.survey import Survey
from starhex._core.views import Art, Layer, Order, Overlay, Scene
from starhex._core.wear import Dial, Wear, inflict


class BaseKit(Struct, frozen=True, dict=True):
    """All the pack data that one battle uses. It is outside the state, and copied into saves."""

    scenario: Scenario
    automatic: list[str]  # sides that the rules play

    @cached_property
    def grid(self) -> Grid:
        return self.scenario.grid

    @cached_property
    def sketchbook(self) -> Sketchbook:
        return Sketchbook()

    def link(self, key: str) -> Link[Any]:
        """For a game whose state has `Link`s: the one with this key."""
        raise NotImplementedError

    def as_known(self, has_seen: Callable[[str], bool]) -> Self:
        """Without the designs that a referee has added, unless their keys have been seen.

        A game whose desk can add a design must override it.
        """
        return self


K = TypeVar("K", bound=BaseKit)
B = TypeVar("B")


class Game(ABC, Generic[K, B]):
    id: str  # which is also that of its base pack
    package: str  # whose modules declare its steps and memos, its conversions' too
    kit_type: type[K]
    board_type: type[B]
    desk_type: type[Desk[K, B, Any]] | None = None  # for a person who referees
    shelves: Mapping[str, type[Struct]]  # the kinds of entry in its packs, by file name
    orders: tuple[Order, ...] = ()
    turn_name = "Turn"
    range_per_level = 0  # the hexes that each level between two pieces adds to the range
    damage_unit: str  # what its accounts measure damage in, as a plural noun

    @abstractmethod
    def check(self, entry: Entry[Any], catalogue: Catalogue) -> list[str]:
        """What is wrong with a pack entry, beyond its shape."""

    def survey(self, entry: Entry[Any], catalogue: Catalogue) -> Survey:
        """What a sound entry costs, and the construction rules that it breaks."""
        return Survey()

    @abstractmethod
    def listing(self, what: str, catalogue: Catalogue) -> list[Entry[dict[str, Any]]]:
        """The facts that `starhex list` prints for "ships" or "weapons". Ships need "points"."""

    @abstractmethod
    def muster(self, scenario: Scenario, catalogue: Catalogue) -> Muster:
        """Price a scenario's forces and list its problems."""

    @abstractmethod
    def kit(self, scenario: Scenario, catalogue: Catalogue) -> K:
        """Gather the pack data for a scenario that has no problems."""

    @abstractmethod
    def opening(self, kit: K) -> tuple[B, Step]:
        """The board before set-up, and the step that begins the battle.

        Ships take their ids from `Scenario.roll_call`, by which the server tells whose each is.
        """

    def dials(self, kit: K, board: B, ship: str) -> Iterable[Dial]:
        """All that a campaign carries over for a ship. None, if she is not on the board."""
        return ()

    def wear_down(self, kit: K, board: B, ship: str, wear: Wear) -> None:
        """On the opening board, give a ship what her earlier battles have left her with."""
        inflict(wear, self.dials(kit, board, ship))

    @abstractmethod
    def seen(self, board: B, side: str) -> B:
        """The board as far as a side, or one of the `viewpoints`, knows it."""

    def fill_in(self, sight: Sight[K, B], random: Random) -> None:
        """Make a copy of a side's sight into a whole position, by guessing at what is hidden."""

    def foreseen(self, sight: Sight[K, B], step: Step) -> bool:
        """Whether a side can tell that this step of the agenda is coming."""
        return True

    def first_orders(self, sides: Iterable[str]) -> dict[str, list[str]]:
        """The standing orders that begin switched off, by side."""
        return {side: sorted(order.id for order in self.orders if not order.on) for side in sides}

    def secrets(self, kit: K) -> bool:
        """Whether the sides in this battle can know different things."""
        return True

    def orders_in(self, kit: K) -> tuple[Order, ...]:
        """The standing orders that can matter in this battle."""
        return self.orders

    @abstractmethod
    def accounts(self, ref: Referee[K, B]) -> dict[str, Account]:
        """By side, for a battle that this referee has run from start to finish."""

    @abstractmethod
    def art(self, kit: K) -> dict[str, Art]:
        """The outlines that its pieces and sheets name."""

    def terrain(self, kit: K) -> list[Overlay]:
        return []

    @abstractmethod
    def scene(self, sight: Sight[K, B]) -> Scene:
        """The pieces, and a record sheet for each ship that is known."""

    def layers(self, sight: Sight[K, B], piece: str) -> list[Layer]:
        """What can be shown on the map about a piece, such as its arcs."""
        return []

    # msgspec drops a subclass's fields under `list[Base]`, so these spell the unions out.
    @cached_property
    def position_type(self) -> Any:
        return _generic(Position, self.board_type, self._union(Memo))

    @cached_property
    def state_type(self) -> Any:
        return _generic(State, self.board_type, self._union(Memo), self._union(Step))

    def _union(self, base: type[Struct]) -> Any:
        return reduce(or_, tagged(base, self.package).values(), type(None))


def _generic(origin: Any, *parameters: Any) -> Any:
    return origin[parameters]
