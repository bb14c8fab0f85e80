"""One real table: a battle's state with no map, which moves on only when somebody taps."""

from dataclasses import dataclass, field
from functools import cache, reduce
from operator import or_
from typing import Any, cast

from msgspec import Raw, Struct, json

from starhex._core.agenda import Step
from starhex._core.codec import encode
from starhex._core.errors import IllegalAnswer, UnknownName
from starhex._core.events import Event
from starhex._core.history import History
from starhex._core.hooks import tagged
from starhex._core.match import Match
from starhex._core.state import Memo, State
from starhex._games import GAMES
from starhex._games.silent_death.board import Board
from starhex._games.silent_death.game import SilentDeath
from starhex._games.silent_death.harm.criticals import RollCritical
from starhex._games.silent_death.kit import Kit, Ref
from starhex._games.silent_death.ships.state import Ship
from starhex._tabletop.hits import CallCritical, Harm
from starhex._tabletop.keys import Deed

GAME = GAMES[SilentDeath.id]
MOST_UNDONE = 40
MOST_EVENTS = 1000

MatState = State[Board, Any, Any]


class Before(Struct, frozen=True):
    """The table just before a tap."""

    events: int
    state: Raw


@dataclass
class Mat:
    kit: Kit
    state: MatState
    harms: dict[str, Harm]
    events: list[Event] = field(default_factory=list)
    past: list[Before] = field(default_factory=list)

    def match(self) -> Match:
        match = Match(GAME, self.kit, self.state, History(self.events))
        match.halts = (RollCritical,)
        return match

    def ship(self, ship_id: str) -> Ship:
        if ship := self.state.position.board.ships.get(ship_id):
            return ship
        raise UnknownName(f"There is no ship {ship_id[:60]!r} on this table.")

    def do(self, deed: Deed) -> None:
        """Do something that can be undone, and then all that follows from it."""
        before = Before(len(self.events), Raw(encode(self.state)))
        match = self.match()
        deed(referee(match))
        _settle(match)
        # Whatever names a hex would be wrong: the players alone know where things are.
        self.events[before.events :] = [
            event for event in self.events[before.events :] if "where" not in event.facts
        ]
        self.past = [*self.past, before][-MOST_UNDONE:]
        if forgotten := min(max(0, len(self.events) - MOST_EVENTS), self.past[0].events):
            del self.events[:forgotten]
            self.past = [Before(each.events - forgotten, each.state) for each in self.past]

    def undo(self) -> None:
        """The dice go back too, so the same tap gives the same card or roll again."""
        if not self.past:
            raise IllegalAnswer("There is nothing more to undo.")
        before = self.past.pop()
        self.state = read_state(before.state, self.kit)
        del self.events[before.events :]


def referee(match: Match) -> Ref:
    return cast(Ref, match.ref)


def _settle(match: Match) -> None:
    """Run the agenda, but ask before a critical is rolled, since players like their own dice."""
    agenda, ref = match.state.agenda, referee(match)
    match.advance()
    while agenda and isinstance(critical := agenda[-1], RollCritical):
        agenda[-1] = CallCritical(asked_side(ref), critical.ship_id)
        match.advance()


def asked_side(ref: Ref) -> str:
    """Who is asked what only a person can know. The cards' side would answer for itself."""
    return next(side.id for side in ref.kit.scenario.sides if side.id not in ref.kit.automatic)


def read_state(data: Raw, kit: Kit) -> MatState:
    state: MatState = json.decode(data, type=_state_type(), dec_hook=lambda _, key: kit.link(key))
    return state


@cache
def _state_type() -> Any:
    """The game's, with this package's own memos and steps."""

    def union(base: type[Struct]) -> Any:
        return reduce(or_, (tagged(base, GAME.package) | tagged(base, __package__)).values())

    generic: Any = State
    return generic[Board, union(Memo), union(Step)]
