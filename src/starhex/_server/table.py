"""A battle at a screen: what each command does, and what is shown. No input or output."""

from collections.abc import Collection, Mapping

from msgspec import Struct, structs

from starhex._bots.ace import Advice
from starhex._core import showing
from starhex._core.agenda import PASS
from starhex._core.errors import IllegalAnswer
from starhex._core.match import Match
from starhex._core.showing import Moment, Reel, shared_start
from starhex._core.views import Ask, Layer, Plan
from starhex._server.errands import Errand
from starhex._server.helms import Helms, Share
from starhex._server.messages import (
    PERSON,
    Answer,
    CarryOn,
    Cover,
    HandOver,
    Hint,
    PlanRequest,
    SetOrder,
    Thinking,
    Undo,
    Update,
)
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
        self.helms = Helms(match, players)
        self.seats = Seats(match, self.helms)
        self._reels = {side: Reel(side) for side in match.sides}
        self._watched = False  # a screen has caught up since a stand-in last answered

    @property
    def players(self) -> dict[str, str]:
        return self.helms.players

    def errand(self) -> Errand | None:
        """What a bot must think about next, if anything."""
        share = self._bots_share()
        return Errand.of(self.match, share) if share and not self._is_paused(share) else None

    def awaits(self, errand: Errand) -> bool:
        """False once an undo or a hand-over has overtaken it."""
        return any(map(errand.is_for, self.helms.asked()))

    def deliver(self, errand: Errand, answer: str) -> None:
        waiting = self.match.question(errand.question)
        stands_in = waiting.question.side in self.seats.persons
        if not (answer == PASS and self.helms.pass_on(waiting)):
            self.match.answer(waiting.id, answer)
            if stands_in:
                del self.match.history.checkpoints[-1:]  # so undo goes on to the person's answer
        self._watched &= not stands_in

    def obey(self, command: Answer | SetOrder | Undo | HandOver | CarryOn, seated: Seat) -> None:
        match command:
            case Answer(question, answer):
                if answer.strip() in self._share(question, [seated]).withheld:
                    raise IllegalAnswer("A bot flies that ship. Take it back first.")
                self.match.answer(question, answer)
            case SetOrder(side, order, on):
                self.seats.must_act_for(side, [seated])
                self.match.set_order(side, order, on)
            case Undo():
                self.match.undo(self.seats.acting([seated]), past=self.seats.bots)
            case HandOver(side, ships, player):
                self.seats.must_act_for(side, [seated])
                self.helms.hand_over(side, ships, player)
            case CarryOn():
                self._watched = True

    def errand_for_a_hint(self, question_id: str, seated: Seat) -> Errand:
        return Errand.of(self.match, self._share(question_id, [seated]), is_hint=True)

    def hint(self, errand: Errand, advice: Advice, seated: Seat) -> Hint | None:
        """None if the question has closed, or is no longer this screen's."""
        try:
            share = self._share(errand.question, [seated])
        except IllegalAnswer:
            return None
        if not errand.is_for(share):
            return None
        kinds = {choice.id: choice.kind for choice in share.waiting.choices}
        steps = advice.answer.split()
        is_move = kinds.get(advice.answer, kinds.get(steps[0])) == "path"
        plan = showing.plan(share.waiting, steps, onward=False) if is_move else None
        return Hint(errand.question, *advice, plan)

    def sit(self, side: str, shown: Shown) -> Shown:
        """The same screen with another side sitting at it."""
        self.seats.must_show(side, [side])
        return structs.replace(shown, seat=side)

    def plan(self, request: PlanRequest, seats: Collection[Seat]) -> Plan:
        waiting = self._share(request.question, seats).waiting
        return showing.plan(waiting, request.steps, request.onward)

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
        playing, acting, share = side in seats.persons, seats.acting([side]), self._bots_share()
        # Which of the enemy's ships is being asked, and how often, may be a secret.
        ours = share if share and share.waiting.question.side in acting else None
        standing = Update(
            chart=chart,
            players=self.helms.sides,
            stand_ins={each: self.helms.stand_ins(each) for each in acting},
            thinking=Thinking(ours.player, ours.waiting.question.unit()) if ours else None,
            paused=bool(share and self._is_paused(share)),
            side=side,
            pass_to=None if due == side else due,
            keep=0,
            moments=[],
            decisions=self._asks(side),
            orders=showing.orders(match, side) if playing else [],
            can_undo=playing and match.can_undo(acting, past=seats.bots),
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

    def _bots_share(self) -> Share | None:
        return next((share for share in self.helms.asked() if share.player != PERSON), None)

    def _is_paused(self, share: Share) -> bool:
        """Or the battle would be over before its player had seen it, and could take a ship back."""
        persons = self.seats.persons
        if self._watched or share.waiting.question.side not in persons:
            return False
        return all(self.helms.leader(side) != PERSON for side in persons)

    def _asks(self, side: str) -> list[Ask]:
        withheld = {s.waiting.id: s.withheld for s in self.helms.asked() if s.player == PERSON}
        return [
            structs.replace(ask, options=[o for o in ask.options if o.id not in withheld[ask.id]])
            for ask in (showing.asks(self.match, side) if withheld else ())
            if ask.id in withheld
        ]

    def _share(self, question_id: str, seats: Collection[Seat]) -> Share:
        """A person's part of an open question."""
        # The side is checked first, so that guessing ids tells nothing about another's questions.
        self.seats.must_act_for(question_id.partition(":")[0], seats)
        share = self.helms.share(self.match.question(question_id))
        if share.player != PERSON:
            raise IllegalAnswer(f"The {share.player} is answering that question.")
        return share
