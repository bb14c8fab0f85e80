"""Who flies each ship: a bot, the host's screen, or one or more of the guests.

`players` names a player for each side, and for any ship that has been handed to a bot.
"""

from collections.abc import Collection, Mapping

from starhex._bots import BOTS
from starhex._core.errors import IllegalAnswer, StarhexError, UnknownName, no_such
from starhex._core.history import Frame
from starhex._core.match import Match
from starhex._core.views import RecordSheet
from starhex._saves import HANDED_OVER, TAKEN_BACK
from starhex._server.messages import BY_REFEREE, PERSON
from starhex._server.playing.party import HOST, Party


class Helms:
    def __init__(self, match: Match, players: Mapping[str, str], party: Party) -> None:
        self._match = match
        self._party = party
        self.sides = _sides(match, players)
        self._stand_ins: dict[str, dict[str, str]] = {side: {} for side in self.sides}
        self._drawn: dict[str, tuple[Frame, dict[str, RecordSheet]]] = {}
        for ship in [key for key in players if key not in self.sides]:
            side = side_of(ship)
            if side not in self.persons or ship not in self.sheets(side):
                raise UnknownName(no_such("playable side", ship, self.sides))
            self._assign(side, ship, players[ship])

    @property
    def players(self) -> dict[str, str]:
        handed = (pair for ships in self._stand_ins.values() for pair in ships.items())
        return self.sides | dict(handed)

    @property
    def persons(self) -> list[str]:
        """The sides that people play."""
        return [side for side, player in self.sides.items() if player not in BOTS]

    @property
    def bots(self) -> list[str]:
        return [side for side, player in self.sides.items() if player in BOTS]

    def stand_ins(self, side: str) -> dict[str, str]:
        """The bot for each of the side's ships that has been handed to one."""
        return dict(self._stand_ins[side])

    def people(self, side: str) -> list[str]:
        """Everyone who plays on a side, whether or not a bot is standing in."""
        if side not in self.persons:
            return []
        guests = self._party.with_role("player", side)
        if not guests or any(not guest.ships for guest in guests):
            return [guest.id for guest in guests] or self._sharers(side)
        owners = (person for ship in self.sheets(side) for person in self.owners(ship))
        return list(dict.fromkeys([*(guest.id for guest in guests), *owners]))

    def sole_player(self, side: str) -> str | None:
        """The one who answers everything for a side, if there is one."""
        if self.sides[side] in BOTS:
            return self.sides[side]
        first, *others = self.people(side)
        return None if others or self._stand_ins[side] or first in self._party.away else first

    def owners(self, ship: str) -> list[str]:
        """The people whose ship it is."""
        side = side_of(ship)
        guests = self._party.with_role("player", side)
        return [guest.id for guest in guests if _flagship(ship) in guest.ships] or self._sharers(
            side
        )

    def flyers(self, ship: str) -> list[str]:
        """Who answers for it now: one bot, or any of these people."""
        side = side_of(ship)
        if (player := self._stand_ins[side].get(ship, self.sides[side])) in BOTS:
            return [player]
        owners, away = self.owners(ship), self._party.away
        return [person for person in owners if person not in away] or [away[owners[0]]]

    def leaders(self, side: str) -> list[str]:
        """Who decides for the side as a whole: its people, while they have ships on the map."""
        if sole := self.sole_player(side):
            return [sole]
        sheets = self.sheets(side)
        flying = [ship for ship, sheet in sheets.items() if not sheet.fate] or list(sheets)
        flyers = list(dict.fromkeys(each for ship in flying for each in self.flyers(ship)))
        return [each for each in flyers if each not in BOTS] or flyers[:1] or self.people(side)

    def hand_over(self, person: str, side: str, ships: Collection[str], player: str) -> None:
        """Give her ships to a bot, or take them back. A carrier's squadrons go with it."""
        sheets, before = self.sheets(side), self.stand_ins(side)
        check_player(player)
        for ship in ships:
            if ship not in sheets:
                raise IllegalAnswer(no_such("ship", ship, sheets))
            if person not in self.owners(ship):
                raise IllegalAnswer(f"{sheets[ship].name} is another player's ship.")
        chosen = [s for s in sheets.values() if s.piece in ships or s.carrier in ships]
        changed = [sheet for sheet in chosen if before.get(sheet.piece, PERSON) != player]
        for sheet in changed:
            self._assign(side, sheet.piece, player)
        if changed:
            self._party.passed.clear()
            names = ", ".join(sheet.name for sheet in changed)
            report = TAKEN_BACK if player == PERSON else HANDED_OVER
            self._match.note(side, report, ships=names, player=player)

    def give_side(self, side: str, player: str) -> None:
        self.sides = self.sides | {side: player}
        self._stand_ins[side].clear()

    def sheets(self, side: str) -> dict[str, RecordSheet]:
        """Those of the side's own ships, drawn again only when its replay has moved on."""
        match = self._match
        frame = match.history.frames[side][-1]
        if side not in self._drawn or self._drawn[side][0] is not frame:
            sheets = match.game.scene(match.sight(side)).sheets
            self._drawn[side] = frame, {each.piece: each for each in sheets if each.side == side}
        return self._drawn[side][1]

    def _sharers(self, side: str) -> list[str]:
        """Who has the ships that are nobody's own."""
        if self.sides[side] == BY_REFEREE:
            guests = self._party.with_role("referee")
        else:
            guests = [each for each in self._party.with_role("player", side) if not each.ships]
        return [guest.id for guest in guests] or [HOST]

    def _assign(self, side: str, ship: str, player: str) -> None:
        if check_player(player) == PERSON:
            self._stand_ins[side].pop(ship, None)
        else:
            self._stand_ins[side][ship] = player


def players_for_import(match: Match, saved: Mapping[str, str]) -> dict[str, str]:
    """The built-in bots that a save names, and a person for every other side and ship."""
    bots = {key: player for key, player in saved.items() if player in BOTS}
    sides = {side: bots.get(side, PERSON) for side in match.playable_sides}
    ships = {key: bot for key, bot in bots.items() if sides.get(side_of(key)) == PERSON}
    return sides | ships


def side_of(ship: str) -> str:
    return ship.partition(".")[0]


def check_player(player: str, person: str = PERSON) -> str:
    if player != person and player not in BOTS:
        raise IllegalAnswer(no_such("player", player, [person, *BOTS]))
    return player


def _flagship(ship: str) -> str:
    """The ship itself, or a squadron's carrier."""
    return ".".join(ship.split(".")[:2])


def _sides(match: Match, players: Mapping[str, str]) -> dict[str, str]:
    if empty := [side for side in match.playable_sides if side not in players]:
        raise StarhexError(f"Choose who plays the side {empty[0]!r}.")
    chosen = {side: players[side] for side in match.playable_sides}
    return {
        side: each if each == BY_REFEREE else check_player(each) for side, each in chosen.items()
    }
