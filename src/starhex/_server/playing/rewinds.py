"""Going back. A person may undo her own answer; a rewind past dice needs everyone's consent."""

import secrets

from starhex._core.errors import IllegalAnswer
from starhex._core.history import Checkpoint
from starhex._core.match import NO_UNDO, Match
from starhex._core.wording import and_listed
from starhex._server.playing.helms import Helms
from starhex._server.playing.messages import Landmark, Proposed
from starhex._server.playing.party import HOST, Party, Proposal
from starhex._server.playing.seats import Seat


class Rewinds:
    def __init__(self, match: Match, helms: Helms, party: Party) -> None:
        self._match = match
        self._helms = helms
        self._party = party

    def undoable(self, seat: Seat) -> Checkpoint | None:
        if self._party.proposal or (self._party.guests and self._match.outcome):
            return None  # at the end, everyone has been shown everything
        point = self._match.history.undo_point(seat.acting, past=self._helms.bots)
        return point if point and self._author(point) == seat.who else None

    def undo(self, seat: Seat, question: str | None) -> None:
        if (point := self.undoable(seat)) is None:
            raise IllegalAnswer(NO_UNDO)
        if question not in (None, point.question):
            raise IllegalAnswer("That answer is no longer your last.")
        self._match.undo(seat.acting, past=self._helms.bots)
        self._party.passed.clear()

    def landmarks(self, seat: Seat) -> list[Landmark]:
        """Her own answers, the latest first. The referee may go back to anyone's."""
        points = () if self._match.outcome else reversed(self._match.history.rewind_points)
        return [
            Landmark(point.question, point.turn, point.prompt)
            for point in points
            if seat.is_referee or (self._author(point) == seat.who and point.side in seat.acting)
        ]

    def propose(self, seat: Seat, question: str) -> None:
        self.must_be_settled()
        if all(each.question != question for each in self.landmarks(seat)):
            raise IllegalAnswer("The battle can no longer go back to that answer.")
        self._party.proposal = proposal = Proposal(secrets.token_hex(4), question, seat.who, [])
        self.vote(seat, proposal.id, agree=True)

    def vote(self, seat: Seat, proposal_id: str, *, agree: bool) -> None:
        party, voters = self._party, self._voters()
        if not (proposal := party.proposal) or proposal.id != proposal_id:
            raise IllegalAnswer("That rewind is no longer being asked for.")
        if seat.who not in voters:
            raise IllegalAnswer("A spectator has no say in a rewind.")
        if not agree:
            party.proposal = None
        elif seat.who not in proposal.agreed:
            proposal.agreed.append(seat.who)
        if agree and set(voters) <= set(proposal.agreed):
            names = and_listed([party.name(each) for each in voters])
            self._match.rewind(self._point(proposal), names if party.guests else "the table")
            party.proposal, party.passed, party.claims = None, [], {}

    def shown(self, seat: Seat, view: str) -> Proposed | None:
        """The place is named by the log that she has seen, since the question may be a secret."""
        if not (proposal := self._party.proposal):
            return None
        point, voters = self._point(proposal), self._voters()
        before = reversed(self._match.history.events[: point.events])
        after = next((event.line().text for event in before if event.seen_by(view)), "")
        waiting_for = [each for each in voters if each not in proposal.agreed]
        return Proposed(
            proposal.id, proposal.by, point.turn, after, waiting_for, seat.who in voters
        )

    def must_be_settled(self) -> None:
        """Or someone could see one more roll before she agreed."""
        if self._party.proposal:
            raise IllegalAnswer("Play waits until the rewind has been agreed or declined.")

    def _voters(self) -> list[str]:
        players = (each for side in self._helms.persons for each in self._helms.people(side))
        referees = (guest.id for guest in self._party.with_role("referee"))
        return list(dict.fromkeys([*players, *referees]))

    def _point(self, proposal: Proposal) -> Checkpoint:
        return next(p for p in self._match.history.rewind_points if p.question == proposal.point)

    def _author(self, point: Checkpoint) -> str:
        return point.by if point.by in self._party.guests else HOST
