"""What one person may see at a battle, and for which sides she may act."""

from collections.abc import Collection

from starhex._core.errors import IllegalAnswer
from starhex._core.match import Match
from starhex._core.viewpoints import REFEREE, SPECTATOR
from starhex._server.playing.helms import Helms
from starhex._server.playing.messages import Awaited
from starhex._server.playing.party import Party, Role
from starhex._server.playing.shares import Share

EVERYONE = ""  # the channel that all can hear


class Seat:
    """`showing` is the view on each of her screens. It counts only where a screen is shared."""

    def __init__(
        self, match: Match, helms: Helms, party: Party, who: str, showing: Collection[str | None]
    ) -> None:
        if who not in party.everyone:
            raise IllegalAnswer("You no longer have a seat at this battle.")
        self._match = match
        self._party = party
        self._showing = showing
        self.who = who
        self.sides = [side for side in helms.persons if who in helms.people(side)]

    @property
    def role(self) -> Role:
        if self.who in self._party.guests:
            return self._party.guests[self.who].role
        return "player" if self.sides or not self._party.guests else "spectator"

    @property
    def is_referee(self) -> bool:
        return self.role == "referee"

    @property
    def covered(self) -> bool:
        """Whether people who share her screen have secrets from each other."""
        match, is_shared = self._match, len(self.sides) > 1 and not self.is_referee
        return is_shared and match.game.secrets(match.kit) and not match.outcome

    @property
    def own_views(self) -> list[str]:
        if self.role == "player":
            return self.sides or self._match.sides[:1]
        return [REFEREE if self.is_referee else SPECTATOR]

    @property
    def viewable(self) -> list[str]:
        """The views that she may ask for. Once the battle is over, nothing is secret."""
        every = self._match.history.frames if self._match.outcome else ()
        return list(dict.fromkeys([*self.own_views, *every]))

    @property
    def acting(self) -> list[str]:
        return [side for side in self.sides if side in self._showing or not self.covered]

    @property
    def channels(self) -> list[str]:
        """Where she may speak, and what she hears."""
        if self.is_referee:
            return [EVERYONE, *self._match.playable_sides, SPECTATOR]
        return [EVERYONE, *(self.sides or [SPECTATOR])]

    def knows(self, side: str) -> bool:
        """Whether she may be told who flies a side's ships, and which of them is being asked."""
        match = self._match
        return self.is_referee or side in self.acting or not match.game.secrets(match.kit)

    def awaited(self, asked: list[Share]) -> list[Awaited]:
        """Of a side with secrets she learns no more than that it is thinking."""
        found = (Awaited(each.side, each.player if self.knows(each.side) else "") for each in asked)
        return list(dict.fromkeys(found))

    def due(self, showing: str | None, asked: list[str]) -> str:
        """The view that a screen should have. A side keeps it while it has a question open."""
        asked = [side for side in asked if side in self.viewable]
        if showing and showing in self.viewable and (showing in asked or not asked):
            return showing
        return (asked or self.viewable)[0]

    def must_act_for(self, side: str) -> None:
        if side not in self.sides:
            raise IllegalAnswer(f"Nobody at this screen plays the side {side[:60]!r}.")
        if side not in self.acting:
            raise IllegalAnswer(f"The side {side!r} has not taken the seat.")

    def must_show(self, view: str) -> None:
        if view not in self.viewable:
            raise IllegalAnswer(f"This screen does not show the side {view[:60]!r}.")
        if self.covered:
            self.must_act_for(view)

    def must_be_referee(self) -> None:
        if not self.is_referee:
            raise IllegalAnswer("Only the referee may do that.")
