"""Guests come, go, and are stood in for; and the referee takes a side from its bot."""

from msgspec import structs

from starhex._bots import BOTS
from starhex._core.errors import IllegalAnswer, no_such
from starhex._core.match import Match
from starhex._core.viewpoints import REFEREE, SPECTATOR
from starhex._saves import CAME_BACK, HOST_SEATED, REFEREE_SEATED, SIDE_RUN, STOOD_IN
from starhex._server.messages import BY_REFEREE, PERSON
from starhex._server.playing.helms import Helms, check_player
from starhex._server.playing.party import HOST, Guest, Party, as_one_line
from starhex._server.playing.seats import Seat


class Seating:
    def __init__(self, match: Match, helms: Helms, party: Party) -> None:
        self._match = match
        self._helms = helms
        self._party = party

    def ships(self, side: str) -> dict[str, str]:
        """The names of those that can be given to a guest. A squadron goes with its carrier."""
        return {ship: s.name for ship, s in self._helms.sheets(side).items() if not s.carrier}

    def seat(self, guest: Guest) -> None:
        guest = structs.replace(guest, name=as_one_line(guest.name))
        self._check(guest)
        self._party.guests[guest.id] = guest
        if guest.role == "player" and self._helms.sides[guest.side] != PERSON:
            self._helms.give_side(guest.side, PERSON)
        if guest.role != "player":
            self._match.watch_as(REFEREE if guest.role == "referee" else SPECTATOR)
        # Either shows her secrets that she did not have, which the others should know.
        if guest.role == "referee":
            self._match.note(None, REFEREE_SEATED, name=guest.name)
        elif guest.id == HOST:
            name = self._match.kit.scenario.side(guest.side).name
            self._match.note(None, HOST_SEATED, side_name=name)

    def unseat(self, guest_id: str) -> None:
        """Her ships go to those who share her side, or else to the host's screen."""
        self._party.guests.pop(guest_id, None)
        self._party.away.pop(guest_id, None)
        self._party.proposal = None  # it was put to other people

    def stand_in(self, seat: Seat, guest_id: str, player: str) -> None:
        party = self._party
        if seat.who not in (guest_id, HOST) and not seat.is_referee:
            raise IllegalAnswer("Only the host or the referee may put a bot in for another.")
        if guest_id not in party.guests or party.guests[guest_id].role == "spectator":
            raise IllegalAnswer("No player has that seat.")
        if check_player(player) == party.away.get(guest_id, PERSON):
            return
        if player == PERSON:
            del party.away[guest_id]
        else:
            party.away[guest_id] = player
        report = CAME_BACK if player == PERSON else STOOD_IN
        self._match.note(None, report, name=party.name(guest_id), player=player)

    def run_side(self, seat: Seat, side: str, player: str) -> None:
        seat.must_be_referee()
        if (now := self._helms.sides.get(side)) not in (BY_REFEREE, *BOTS):
            raise IllegalAnswer("The referee can run only a side that no player has.")
        if check_player(player, BY_REFEREE) != now:
            self._helms.give_side(side, player)
            name = self._match.kit.scenario.side(side).name
            self._match.note(None, SIDE_RUN, player=player, side_name=name)

    def _check(self, guest: Guest) -> None:
        others = [each for each in self._party.guests.values() if each.id != guest.id]
        if not guest.name:
            raise IllegalAnswer("A guest needs a name.")
        if guest.name.casefold() in (each.name.casefold() for each in others):
            raise IllegalAnswer(f"{guest.name} already has a seat. Choose another name.")
        if guest.role != "player":
            if guest.side or guest.ships:
                raise IllegalAnswer(f"A {guest.role} has no side and no ships.")
            return
        if guest.side not in self._helms.sides:
            raise IllegalAnswer(no_such("playable side", guest.side, self._helms.sides))
        ships = self.ships(guest.side)
        for ship in guest.ships:
            if ship not in ships:
                raise IllegalAnswer(no_such("ship", ship, ships))
            if owner := next((each for each in others if ship in each.ships), None):
                raise IllegalAnswer(f"{ships[ship]} is already {owner.name}'s.")
