"""A battle at a screen: what each command does, and what is shown. No input or output."""

from collections.abc import Collection, Mapping
from hashlib import sha256

from msgspec import Struct, structs

from starhex._bots import answer_one, seat
from starhex._core import showing
from starhex._core.match import Match, Open
from starhex._core.showing import Moment, Reel, shared_start
from starhex._core.views import Layer, Plan
from starhex._server.messages import Answer, Cover, PlanRequest, SetOrder, Undo, Update
from starhex._server.seats import Seat, Seats


class Shown(Struct, frozen=True):
    """What a screen has been sent so far."""

    seat: Seat = None
    moments: list[Moment] = []
    standing: Update | Cover | None = None  # the last reply, less its moments


Drawn = tuple[Update | Cover, Shown]


class Table:
    def __init__(self, match: Match, players: Mapping[str, str]) -> None:
        self.match = match
        self.seats = Seats(match, players)
        self.players = self.seats.players
        self._bots = seat(self.seats.bots, _bot_seed(match))
        self._reels = {side: Reel(side) for side in match.sides}

    @property
    def waits_for_a_bot(self) -> bool:
        return any(waiting.question.side in self._bots for waiting in self.match.open)

    def let_a_bot_answer(self) -> None:
        answer_one(self.match, self._bots)

    def obey(self, command: Answer | SetOrder | Undo, seated: Seat) -> None:
        match command:
            case Answer(question, answer):
                self.match.answer(self._question(question, [seated]).id, answer)
            case SetOrder(side, order, on):
                self.seats.must_act_for(side, [seated])
                self.match.set_order(side, order, on)
            case Undo():
                self.match.undo(self.seats.acting([seated]), past=self._bots)

    def sit(self, side: str, shown: Shown) -> Shown:
        """The same screen with another side sitting at it."""
        self.seats.must_show(side, [side])
        return structs.replace(shown, seat=side)

    def plan(self, request: PlanRequest, seats: Collection[Seat]) -> Plan:
        return showing.plan(self._question(request.question, seats), request.steps, request.onward)

    def layers(self, side: str, piece: str, seats: Collection[Seat]) -> list[Layer]:
        self.seats.must_show(side, seats)
        return self.match.game.layers(self.match.sight(side), piece)

    def update(self, shown: Shown) -> Drawn:
        """What brings a screen up to date, and what it will then have been sent."""
        match, seats = self.match, self.seats
        chart, due = showing.chart(match), seats.due(shown.seat)
        side = shown.seat if seats.covered else due
        if side is None:
            cover = Cover(chart.name, chart.sides, due)
            return cover, Shown(standing=cover)
        playing = side in seats.persons
        standing = Update(
            chart=chart,
            players=self.players,
            side=side,
            pass_to=None if due == side else due,
            keep=0,
            moments=[],
            decisions=showing.asks(match, side) if playing else [],
            orders=showing.orders(match, side) if playing else [],
            can_undo=playing and match.can_undo(seats.acting([side]), past=self._bots),
            outcome=match.outcome,
        )
        moments = self._reels[side].moments(match)
        keep = shared_start(shown.moments, moments)
        update = structs.replace(standing, keep=keep, moments=moments[keep:])
        return update, Shown(side, moments, standing)

    def rehearse(self) -> None:
        """Draw all that any screen could be sent, to learn whether it can be drawn."""
        for side in self.seats.viewable:
            self.update(Shown(side))

    def _question(self, question_id: str, seats: Collection[Seat]) -> Open:
        # The side is checked first, so that guessing ids tells nothing about another's questions.
        self.seats.must_act_for(question_id.partition(":")[0], seats)
        return self.match.question(question_id)


def _bot_seed(match: Match) -> int:
    """A seeded battle gets seeded bots, whose choices tell nothing of the dice."""
    return int.from_bytes(sha256(match.state.dice.key.encode()).digest()[:8])
