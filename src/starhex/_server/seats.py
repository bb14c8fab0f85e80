"""Whose view a screen may show, and for which sides it may act."""

from collections.abc import Collection

from starhex._core.errors import IllegalAnswer
from starhex._core.match import Match
from starhex._server.helms import Helms
from starhex._server.messages import PERSON

Seat = str | None  # the side whose view a screen shows; None before anyone has sat down


class Seats:
    def __init__(self, match: Match, helms: Helms) -> None:
        self._match = match
        self._helms = helms
        self.persons = [side for side, player in helms.sides.items() if player == PERSON]
        self.bots = [side for side, player in helms.sides.items() if player != PERSON]

    @property
    def covered(self) -> bool:
        """Whether people who share the screen have secrets from each other."""
        match = self._match
        return len(self.persons) > 1 and match.game.secrets(match.kit) and not match.outcome

    @property
    def viewable(self) -> list[str]:
        """The sides whose view may be asked for. Once the battle is over, nothing is secret."""
        own = self.persons or self._match.sides[:1]
        others = [side for side in self._match.sides if side not in own]
        return own + others if self._match.outcome else own

    def due(self, seat: Seat) -> str:
        """Who should have the screen. Whoever has it keeps it while she has a question open."""
        asked = [s.waiting.question.side for s in self._helms.asked() if s.player == PERSON]
        if seat and (seat in asked or not asked):
            return seat
        return (asked or self.viewable)[0]

    def acting(self, seats: Collection[Seat]) -> list[str]:
        """The sides for which screens with these seats may act."""
        return [side for side in self.persons if side in seats or not self.covered]

    def must_act_for(self, side: str, seats: Collection[Seat]) -> None:
        if side not in self.persons:
            raise IllegalAnswer(f"Nobody at this screen plays the side {side[:60]!r}.")
        self.must_show(side, seats)

    def must_show(self, side: str, seats: Collection[Seat]) -> None:
        if side not in self.viewable:
            raise IllegalAnswer(f"This screen does not show the side {side[:60]!r}.")
        if self.covered and side not in seats:
            raise IllegalAnswer(f"The side {side!r} has not taken the seat.")
