"""The referee's interventions at a table: who may make them, and whose a new ship is."""

from msgspec import structs

from starhex._content import Library
from starhex._core.match import Match
from starhex._core.refereeing.forms import Interventions
from starhex._core.refereeing.intervening import Umpire
from starhex._server.messages import PERSON
from starhex._server.playing.helms import Helms
from starhex._server.playing.messages import Intervene
from starhex._server.playing.party import Party
from starhex._server.playing.seats import Seat


class Refereeing:
    def __init__(self, match: Match, helms: Helms, party: Party) -> None:
        self._match = match
        self._helms = helms
        self._party = party

    def offered(self, seat: Seat, library: Library, piece: str) -> Interventions:
        return self._umpire(seat, library).offered(piece)

    def intervene(self, seat: Seat, library: Library, command: Intervene) -> None:
        umpire, before = self._umpire(seat, library), self._players_ships()
        umpire.intervene(command.made, command.piece, command.form, command.values)
        for ship, side in self._players_ships().items():
            if ship not in before:
                self._share_out(ship, side)

    def _umpire(self, seat: Seat, library: Library) -> Umpire:
        seat.must_be_referee()
        return Umpire(self._match, library.catalogue(self._match.game.id), self._players_ships())

    def _players_ships(self) -> dict[str, str]:
        """Each with its side. A squadron counts as part of its carrier."""
        helms = self._helms
        sides = (side for side, player in helms.sides.items() if player == PERSON)
        sheets = (sheet for side in sides for sheet in helms.sheets(side).values())
        return {sheet.piece: sheet.side for sheet in sheets if not sheet.carrier}

    def _share_out(self, ship: str, side: str) -> None:
        """Where each guest has ships of her own, it would otherwise wait for the host's screen."""
        guests = self._party.with_role("player", side)
        if all(guest.ships for guest in guests):
            for guest in guests:
                self._party.guests[guest.id] = structs.replace(guest, ships=(*guest.ships, ship))
