"""A battle and its seats: who may do what, and what each screen is shown. No input or output."""

from collections.abc import Mapping
from hashlib import sha256

from msgspec import Struct

from starhex._bots import BOTS, answer_one, seat
from starhex._core import showing
from starhex._core.errors import IllegalAnswer, StarhexError, UnknownName, no_such
from starhex._core.match import Match, Open
from starhex._core.showing import Moment, Reel, shared_start
from starhex._core.views import Layer, Plan
from starhex._server.messages import PERSON, Answer, Command, PlanRequest, SetOrder, Undo, Update


class Shown(Struct, frozen=True):
    """What a screen has been sent so far."""

    side: str | None = None
    moments: list[Moment] = []


class Table:
    def __init__(self, match: Match, players: Mapping[str, str]) -> None:
        self.match = match
        self.players = _checked(match, players)
        self._persons = [side for side, player in self.players.items() if player == PERSON]
        self._viewable = self._persons or match.sides[:1]
        bots = {side: player for side, player in self.players.items() if player != PERSON}
        self._bots = seat(bots, _bot_seed(match))
        self._reels = {side: Reel(side) for side in self._viewable}

    @property
    def waits_for_a_bot(self) -> bool:
        return any(waiting.question.side in self._bots for waiting in self.match.open)

    def let_a_bot_answer(self) -> None:
        answer_one(self.match, self._bots)

    def obey(self, command: Command) -> None:
        match command:
            case Answer(question, answer):
                self.match.answer(self._persons_question(question).id, answer)
            case SetOrder(side, order, on):
                self._must_be_a_persons(side)
                self.match.set_order(side, order, on)
            case Undo():
                self.match.undo(self._persons, past=self._bots)

    def plan(self, request: PlanRequest) -> Plan:
        return showing.plan(self._persons_question(request.question), request.steps, request.onward)

    def layers(self, side: str, piece: str) -> list[Layer]:
        if side not in self._viewable:
            raise IllegalAnswer(f"This screen does not show the side {side!r}.")
        return self.match.game.layers(self.match.sight(side), piece)

    def update(self, shown: Shown) -> tuple[Update, Shown]:
        """What brings a screen up to date, and what it will then have been sent."""
        match = self.match
        asked = (w.question.side for w in match.open if w.question.side in self._persons)
        side = next(asked, shown.side or self._viewable[0])
        moments = self._reels[side].moments(match)
        keep = shared_start(shown.moments, moments)
        seated = side in self._persons
        update = Update(
            chart=showing.chart(match),
            players=self.players,
            side=side,
            keep=keep,
            moments=moments[keep:],
            decisions=showing.asks(match, side) if seated else [],
            orders=showing.orders(match, side) if seated else [],
            can_undo=match.can_undo(self._persons, past=self._bots),
            outcome=match.outcome,
        )
        return update, Shown(side, moments)

    def rehearse(self) -> None:
        """Draw all that any screen could be sent, to learn whether it can be drawn."""
        for side in self._viewable:
            self._reels[side].moments(self.match)
        self.update(Shown())

    def _persons_question(self, question_id: str) -> Open:
        # The side is checked first, so that guessing ids tells nothing about a bot's questions.
        self._must_be_a_persons(question_id.partition(":")[0])
        return self.match.question(question_id)

    def _must_be_a_persons(self, side: str) -> None:
        if side not in self._persons:
            raise IllegalAnswer(f"Nobody at this screen plays the side {side[:60]!r}.")


def players_for_import(match: Match, saved: Mapping[str, str]) -> dict[str, str]:
    """The bots that a save names, and a person for every other side."""
    return {
        side: saved[side] if saved.get(side) in BOTS else PERSON for side in match.playable_sides
    }


def _checked(match: Match, players: Mapping[str, str]) -> dict[str, str]:
    for side, player in players.items():
        if side not in match.playable_sides:
            raise UnknownName(no_such("playable side", side, match.playable_sides))
        if player != PERSON and player not in BOTS:
            raise UnknownName(no_such("player", player, [PERSON, *BOTS]))
    if empty := [side for side in match.playable_sides if side not in players]:
        raise StarhexError(f"Choose who plays the side {empty[0]!r}.")
    return {side: players[side] for side in match.playable_sides}


def _bot_seed(match: Match) -> int:
    """A seeded battle gets seeded bots, whose choices tell nothing of the dice."""
    return int.from_bytes(sha256(match.state.dice.key.encode()).digest()[:8])
