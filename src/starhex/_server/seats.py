"""Who plays each side, and whose view a screen may show."""

from collections.abc import Collection, Mapping

from starhex._bots import BOTS
from starhex._core.errors import IllegalAnswer, StarhexError, UnknownName, no_such
from starhex._core.match import Match
from starhex._server.messages import PERSON

Seat = str | None  # the side whose view a screen shows; None before anyone has sat down


class Seats:
    def __init__(self, match: Match, players: Mapping[str, str]) -> None:
        self._match = match
        self.players = _checked(match, players)
        self.persons = [side for side, player in self.players.items() if player == PERSON]
        self.bots = {side: player for side, player in self.players.items() if player != PERSON}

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
        sides = (waiting.question.side for waiting in self._match.open)
        asked = [side for side in sides if side in self.persons]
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
