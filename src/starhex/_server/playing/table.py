"""A battle and the people at it: what each command does. No input or output."""

from collections.abc import Mapping

from starhex._bots import BOTS
from starhex._bots.ace import Advice
from starhex._content import Library
from starhex._core import showing
from starhex._core.agenda import PASS
from starhex._core.errors import IllegalAnswer
from starhex._core.match import Match
from starhex._core.viewpoints import REFEREE
from starhex._core.views import Layer, Plan
from starhex._core.wording import sentence
from starhex._server.messages import PlanRequest
from starhex._server.playing.errands import Errand
from starhex._server.playing.helms import Helms
from starhex._server.playing.messages import (
    Answer,
    CarryOn,
    HandOver,
    Hint,
    Intervene,
    Move,
    ProposeRewind,
    RunSide,
    SetOrder,
    StandIn,
    Undo,
    Vote,
)
from starhex._server.playing.orders import Orders
from starhex._server.playing.party import Guest, Party
from starhex._server.playing.refereeing import Refereeing
from starhex._server.playing.rewinds import Rewinds
from starhex._server.playing.seating import Seating
from starhex._server.playing.seats import Seat
from starhex._server.playing.shares import Share, Shares


class Table:
    def __init__(
        self, match: Match, players: Mapping[str, str], party: Party | None = None
    ) -> None:
        self.match = match
        self.party = party = party or Party()
        self.helms = helms = Helms(match, players, party)
        self.shares = Shares(match, helms, party)
        self.orders = Orders(match, helms, party)
        self.rewinds = Rewinds(match, helms, party)
        self.seating = Seating(match, helms, party)
        self.refereeing = Refereeing(match, helms, party)
        self._watched = False  # a screen has caught up since a stand-in last answered

    @property
    def players(self) -> dict[str, str]:
        return self.helms.players

    def seat(self, who: str, *showing: str | None) -> Seat:
        return Seat(self.match, self.helms, self.party, who, showing)

    def invite(self, guest: Guest) -> None:
        self.seating.seat(guest)
        self._settle()

    def turn_out(self, guest_id: str) -> None:
        self.seating.unseat(guest_id)
        self._settle()

    def obey(self, command: Move, seat: Seat) -> None:
        """An IllegalAnswer means that nothing has changed."""
        if not isinstance(command, Vote | CarryOn):
            self.rewinds.must_be_settled()
        match command:
            case Answer(question, answer):
                self._answer(self._share(question, seat), answer)
            case SetOrder(side, order, on):
                for each in seat.sides if side == REFEREE and seat.is_referee else [side]:
                    seat.must_act_for(each)
                    self.orders.set(seat.who, each, order, on)
            case Undo(question):
                self.rewinds.undo(seat, question)
            case ProposeRewind(question):
                self.rewinds.propose(seat, question)
            case Vote(proposal, agree):
                self.rewinds.vote(seat, proposal, agree=agree)
            case HandOver(side, ships, player):
                seat.must_act_for(side)
                self.helms.hand_over(seat.who, side, ships, player)
            case StandIn(guest, player):
                self.seating.stand_in(seat, guest, player)
            case RunSide(side, player):
                self.seating.run_side(seat, side, player)
            case CarryOn():
                self._watched |= seat.role != "spectator"
        self._settle()

    def intervene(self, command: Intervene, seat: Seat, library: Library) -> None:
        self.rewinds.must_be_settled()
        self.refereeing.intervene(seat, library, command)
        self._settle()

    def bots_share(self) -> Share | None:
        return next((share for share in self.shares.asked() if share.is_a_bots), None)

    def is_paused(self, share: Share) -> bool:
        """Or the battle would be over before its player had seen it, and could take a ship back."""
        persons = self.helms.persons
        if self._watched or share.side not in persons:
            return False
        return all(self.helms.leaders(side)[0] in BOTS for side in persons)

    def errand(self) -> Errand | None:
        """What a bot must think about next, if anything."""
        share = None if self.party.proposal else self.bots_share()
        return Errand.of(self.match, share) if share and not self.is_paused(share) else None

    def awaits(self, errand: Errand) -> bool:
        """False once an undo, a hand-over or a proposal to rewind has overtaken it."""
        return not self.party.proposal and any(map(errand.is_for, self.shares.asked()))

    def deliver(self, errand: Errand, answer: str) -> None:
        share = next(filter(errand.is_for, self.shares.asked()))
        if share.side in self.helms.persons:
            self._answer_in_passing(share, answer)
            self._watched = False
        else:
            self.shares.answer(share, answer)
        self._settle()

    def errand_for_a_hint(self, question_id: str, seat: Seat) -> Errand:
        return Errand.of(self.match, self._share(question_id, seat), is_hint=True)

    def hint(self, errand: Errand, advice: Advice, seat: Seat) -> Hint | None:
        """None if the question has closed, or is no longer this screen's."""
        try:
            share = self._share(errand.question, seat)
        except IllegalAnswer:
            return None
        if not errand.is_for(share):
            return None
        kinds = {choice.id: choice.kind for choice in share.waiting.choices}
        steps = advice.answer.split()
        is_move = kinds.get(advice.answer, kinds.get(steps[0])) == "path"
        plan = showing.plan(share.waiting, steps, onward=False) if is_move else None
        return Hint(errand.question, *advice, plan)

    def plan(self, request: PlanRequest, seat: Seat) -> Plan:
        waiting = self._share(request.question, seat).waiting
        return showing.plan(waiting, request.steps, request.onward)

    def layers(self, view: str, piece: str, seat: Seat) -> list[Layer]:
        seat.must_show(view)
        return self.match.game.layers(self.match.sight(view), piece)

    def _answer(self, share: Share, answer: str) -> None:
        if not share.withheld.isdisjoint([answer.strip(), *answer.split()]):
            raise IllegalAnswer(
                "That option is for a ship that you do not fly, or that has passed."
            )
        self.shares.answer(share, answer, by=share.player)

    def _answer_in_passing(self, share: Share, answer: str) -> None:
        """For a stand-in or a standing order. Undo goes on past it, to a person's own answer."""
        if self.shares.answer(share, answer):
            del self.match.history.checkpoints[-1:]

    def _settle(self) -> None:
        """Give the answers that nobody need be asked for."""
        self.shares.tidy()
        while not self.party.proposal and (foregone := self._foregone()):
            self._answer_in_passing(*foregone)
            self.shares.tidy()

    def _foregone(self) -> tuple[Share, str] | None:
        for waiting in self.match.open:
            if not (shares := self.shares.of(waiting)):
                return Share("", waiting), PASS
            if routine := self.orders.routine(shares):
                return routine
        return None

    def _share(self, question_id: str, seat: Seat) -> Share:
        """A person's part of an open question."""
        # The side is checked first, so that guessing ids tells nothing about another's questions.
        seat.must_act_for(question_id.partition(":")[0])
        shares = self.shares.of(self.match.question(question_id))
        for share in shares:
            if share.player == seat.who:
                return share
        other = shares[0].player
        name = f"the {other}" if shares[0].is_a_bots else self.party.name(other)
        raise IllegalAnswer(f"{sentence(name)} is answering that question.")
