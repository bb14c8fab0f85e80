"""What a referee's powers work with. Each game has a desk of its own kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, count
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue
from starhex._core.dice import Modifier
from starhex._core.errors import IllegalAnswer
from starhex._core.events import Event, Report
from starhex._core.referee import Referee
from starhex._core.refereeing.edicts import Edicts
from starhex._core.refereeing.forms import Filled, Intervention, Possibility
from starhex._core.scenario import MOST_UNITS
from starhex._core.state import State
from starhex._core.views import Cue

if TYPE_CHECKING:
    from starhex._core.game import BaseKit


class Subject(Protocol):
    """A unit, in any game."""

    id: str
    name: str
    side: str
    edicts: Edicts

    @property
    def flying(self) -> bool: ...


class Power(NamedTuple):
    """A form, and what filling it in does. That may give up at any point with an IllegalAnswer."""

    form: Intervention
    use: Callable[[Filled], None]


class Thrown(NamedTuple):
    """A roll that the referee has called for."""

    total: int
    modifiers: tuple[Modifier, ...]
    fumbled: bool = False


K = TypeVar("K", bound="BaseKit")
B = TypeVar("B")
U = TypeVar("U", bound=Subject)


class Desk(Referee[K, B], Generic[K, B, U]):
    """A power is used on a copy of the state. It changes pack data by replacing `kit`."""

    rule: ClassVar[str]  # the one that says what a referee may do
    rolls: ClassVar[Mapping[str, str]]  # the kinds that a modifier can touch, with their words
    how_to_roll: ClassVar[str]
    usual_threshold: ClassVar[int]

    def __init__(
        self, kit: K, state: State[B, Any, Any], events: list[Event], catalogue: Catalogue
    ) -> None:
        super().__init__(kit, state, events)
        self.catalogue = catalogue

    @property
    def units(self) -> Mapping[str, U]:
        raise NotImplementedError

    def powers(self) -> Iterable[Power]:
        """The game's own, over the whole battle."""
        raise NotImplementedError

    def powers_over(self, piece: str) -> Iterable[Power]:
        """The game's own, over a unit or any other piece."""
        raise NotImplementedError

    def witnesses(self, unit: U) -> tuple[str, ...]:
        """The sides that may be told what happens to a unit."""
        raise NotImplementedError

    def skills(self, unit: U) -> dict[str, str]:
        """What it can be asked to roll, with the words for each."""
        raise NotImplementedError

    def throw(self, unit: U, skill: str, extra: tuple[Modifier, ...]) -> Thrown:
        raise NotImplementedError

    def margin(self, thrown: Thrown, against: Thrown | int) -> int:
        """Above 0 is a success."""
        return thrown.total - (against if isinstance(against, int) else against.total)

    @property
    def sides(self) -> dict[str, str]:
        return {side.id: side.name for side in self.kit.scenario.sides}

    def log(
        self,
        report: Report,
        *cues: Cue,
        to: Iterable[str] | None = None,
        modifiers: tuple[Modifier, ...] = (),
        **facts: str | int,
    ) -> None:
        """Tell these sides, or everyone. The referee hears in any case."""
        sides = tuple(self.sides if to is None else to)
        audience = None if len(sides) == len(self.sides) else sides
        told: dict[str, Any] = {"rule": self.rule, **facts}
        self.tell(report, *cues, modifiers=modifiers, audience=audience, **told)

    def log_of(self, unit: U, report: Report, *cues: Cue, **facts: Any) -> None:
        self.log(report, *cues, to=self.witnesses(unit), ship=unit.name, **facts)

    def on_the_map(self) -> Iterator[Possibility]:
        for unit in self.units.values():
            if unit.flying:
                yield Possibility(unit.id, unit.name, self.sides[unit.side])

    def new_id(self, side: str) -> str:
        return next(name for n in count(1) if (name := f"{side}.{n}") not in self.units)

    def new_name(self, wanted: str) -> str:
        taken = {unit.name for unit in self.units.values()}
        names = chain([wanted], (f"{wanted} {number}" for number in count(2)))
        return next(name for name in names if name not in taken)

    def must_have_room_for(self, more: int) -> None:
        if len(self.units) + more > MOST_UNITS:
            raise IllegalAnswer(f"A battle holds at most {MOST_UNITS} units, lost ones included.")

    def revise(self, revised: Callable[[Any], Step | None]) -> None:
        """Put each step that is yet to come through a function, which may drop it."""
        agenda = self.state.agenda
        agenda[:] = [step for step in map(revised, list(agenda)) if step is not None]

    def play(self, step: Step) -> None:
        """Run a step that asks no question, and all that it sets off, ahead of the agenda."""
        agenda, depth = self.state.agenda, len(self.state.agenda)
        if not self.state.outcome:
            self.then(step)
        while len(agenda) > depth:
            agenda.pop().run(self)
