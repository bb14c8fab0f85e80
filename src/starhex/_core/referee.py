"""What a rule works with: a side's sight of the battle, or the referee's whole of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from starhex._core.accounts import Books
from starhex._core.agenda import Step
from starhex._core.dice import Modifier, Roll
from starhex._core.events import Event, Report
from starhex._core.state import Memo, Position, State
from starhex._core.viewpoints import REFEREE
from starhex._core.views import Cue, Outcome

K = TypeVar("K")
B = TypeVar("B")
M = TypeVar("M", bound=Memo)
T = TypeVar("T")

ENDED = Report("ended", "{rule}", "{reason}", "heading")


class Sight(Generic[K, B]):
    """The pack data in use, and a position."""

    def __init__(self, kit: K, position: Position[B, Any], side: str = "") -> None:
        self.kit = kit
        self.side = side  # whose it is, or an outsider's viewpoint; the rules' own is nobody's
        self.position = position
        self.board = position.board

    def is_privy_to(self, side: str) -> bool:
        return self.side in (side, REFEREE)

    def memo(self, kind: type[M]) -> M:
        return next(memo for memo in self.position.memos if isinstance(memo, kind))


class Referee(Sight[K, B]):
    """Sees everything, and alone may roll dice, write the log and change the agenda."""

    def __init__(self, kit: K, state: State[B, Any, Any], events: list[Event]) -> None:
        super().__init__(kit, state.position)
        self.state = state
        self.events = events
        self.books = Books()  # outside the state, so an undo or a load begins them afresh
        self.untold: list[Roll] = []
        self._revealed = False
        self._drawn = state.dice.drawn

    def then(self, *steps: Step) -> None:
        """Do these next, in this order."""
        self.state.agenda.extend(reversed(steps))

    def bookmark(self) -> Callable[[Step], None]:
        """A way to add a step that runs after all those that are pushed from now on."""
        agenda = self.state.agenda
        return partial(agenda.insert, len(agenda))

    def die(self, sides: int) -> int:
        """Roll in the open: the next event carries the die into the log."""
        face = self.state.dice.roll(sides)
        self.untold.append(Roll(sides, face))
        return face

    def roll(self, dice: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.die(sides) for sides in dice)

    def pick(self, things: Sequence[T]) -> T:
        """One at random, by a die with a face for each."""
        return things[self.die(len(things)) - 1] if len(things) > 1 else things[0]

    def reveal(self) -> None:
        """Something is now known that was not, so no answer before it can be taken back."""
        self._revealed = True

    def take_news(self) -> bool:
        """Whether a die has fallen or a secret been shown since this was last asked."""
        news = self._revealed or self._drawn != self.state.dice.drawn
        self._revealed, self._drawn = False, self.state.dice.drawn
        return news

    def tell(
        self,
        report: Report,
        *cues: Cue,
        modifiers: tuple[Modifier, ...] = (),
        audience: tuple[str, ...] | None = None,
        echo: bool = False,
        **facts: str | int,
    ) -> None:
        rolls, self.untold = tuple(self.untold), []
        turn = self.position.turn
        self.events.append(Event(report.tag, turn, facts, rolls, modifiers, cues, audience, echo))

    def finish(self, outcome: Outcome) -> None:
        self.state.outcome = outcome
        self.state.agenda.clear()
        self.position.phase = "Battle over"
        self.tell(ENDED, reason=outcome.reason, rule=outcome.rule)
