"""Who flies each ship, and so who answers each question.

`players` names a player for each side, and for any ship that has been handed to another.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec import structs

from starhex._bots import BOTS
from starhex._core.agenda import PASS, Choice
from starhex._core.errors import IllegalAnswer, StarhexError, UnknownName, no_such
from starhex._core.match import Match, Open
from starhex._core.views import RecordSheet
from starhex._saves import HANDED_OVER, TAKEN_BACK
from starhex._server.messages import PERSON


class Share(NamedTuple):
    """One player's part of a question."""

    player: str
    waiting: Open  # with only the options that this player may pick
    withheld: frozenset[str] = frozenset()  # the ids of the others

    @classmethod
    def of(cls, player: str, waiting: Open, withheld: Collection[str]) -> "Share":
        choices = [choice for choice in waiting.choices if choice.id not in withheld]
        return cls(player, structs.replace(waiting, choices=choices), frozenset(withheld))


class Helms:
    def __init__(self, match: Match, players: Mapping[str, str]) -> None:
        self._match = match
        self.sides = _sides(match, players)
        self._stand_ins: dict[str, dict[str, str]] = {side: {} for side in self.sides}
        self._passed: set[str] = set()  # the questions in which a bot has declined its share
        for ship in [key for key in players if key not in self.sides]:
            side = _side_of(ship)
            if self.sides.get(side) != PERSON or ship not in self._sheets(side):
                raise UnknownName(no_such("playable side", ship, self.sides))
            self._assign(side, ship, players[ship])

    @property
    def players(self) -> dict[str, str]:
        handed = (pair for ships in self._stand_ins.values() for pair in ships.items())
        return self.sides | dict(handed)

    def stand_ins(self, side: str) -> dict[str, str]:
        """The bot for each of the side's ships that has been handed to one."""
        return dict(self._stand_ins[side])

    def hand_over(self, side: str, ships: Collection[str], player: str) -> None:
        """Give ships to a bot, or back to the person. A carrier's squadrons go with it."""
        sheets, before = self._sheets(side), self.stand_ins(side)
        _check(player)
        for ship in ships:
            if ship not in sheets:
                raise IllegalAnswer(no_such("ship", ship, sheets))
        chosen = [s for s in sheets.values() if s.piece in ships or s.carrier in ships]
        changed = [sheet for sheet in chosen if before.get(sheet.piece, PERSON) != player]
        for sheet in changed:
            self._assign(side, sheet.piece, player)
        if changed:
            self._passed.clear()
            names = ", ".join(sheet.name for sheet in changed)
            report = TAKEN_BACK if player == PERSON else HANDED_OVER
            self._match.note(side, report, ships=names, player=player)

    def leader(self, side: str) -> str:
        """Who decides for the side as a whole: its player, while she has a ship on the map."""
        if not (stand_ins := self._stand_ins[side]):
            return self.sides[side]
        sheets = self._sheets(side)
        flying = [ship for ship, sheet in sheets.items() if not sheet.fate] or list(sheets)
        return stand_ins[flying[0]] if stand_ins.keys() >= set(flying) else self.sides[side]

    def asked(self) -> list[Share]:
        """Each open question, as it is put to whoever must answer it now."""
        return [self.share(waiting) for waiting in self._match.open]

    def share(self, waiting: Open) -> Share:
        shares = self._shares(waiting)
        return shares[-1] if waiting.id in self._passed else shares[0]

    def pass_on(self, waiting: Open) -> bool:
        """A bot declines. Says whether that leaves the question open for the person's ships."""
        if shared := len(self._shares(waiting)) > 1:
            self._passed = {waiting.id}
        return shared

    def _shares(self, waiting: Open) -> list[Share]:
        side, unit = waiting.question.side, waiting.question.unit()
        own, stand_ins = self.sides[side], self._stand_ins[side]
        if not stand_ins:
            return [Share(own, waiting)]
        helms = dict.fromkeys(self._sheets(side), own) | stand_ins
        if unit in helms:
            # A ship's question may offer something for another ship, which no bot may take.
            hers = [choice.id for choice in waiting.choices if helms.get(choice.unit or "") == own]
            return [Share.of(helms[unit], waiting, hers if unit in stand_ins else ())]

        hers = [choice.id for choice in waiting.choices if helms.get(_actor(choice)) == own]
        theirs = {c.id: stand_ins[_actor(c)] for c in waiting.choices if _actor(c) in stand_ins}
        if not theirs:
            return [Share(own if hers else self.leader(side), waiting)]
        bots = Share.of(next(iter(theirs.values())), waiting, hers)
        if not hers:
            return [bots]
        if all(choice.id != PASS for choice in waiting.choices):
            return [Share(own, waiting)]  # only one can be picked, as in which ship goes next
        return [bots, Share.of(own, waiting, theirs)]

    def _assign(self, side: str, ship: str, player: str) -> None:
        if _check(player) == self.sides[side]:
            self._stand_ins[side].pop(ship, None)
        else:
            self._stand_ins[side][ship] = player

    def _sheets(self, side: str) -> dict[str, RecordSheet]:
        scene = self._match.game.scene(self._match.sight(side))
        return {sheet.piece: sheet for sheet in scene.sheets if sheet.side == side}


def players_for_import(match: Match, saved: Mapping[str, str]) -> dict[str, str]:
    """The built-in bots that a save names, and a person for every other side and ship."""
    bots = {key: player for key, player in saved.items() if player in BOTS}
    sides = {side: bots.get(side, PERSON) for side in match.playable_sides}
    ships = {key: bot for key, bot in bots.items() if sides.get(_side_of(key)) == PERSON}
    return sides | ships


def _side_of(ship: str) -> str:
    return ship.partition(".")[0]


def _actor(choice: Choice) -> str:
    """The piece that would act, in a question to a whole side."""
    return choice.unit or choice.piece or ""


def _check(player: str) -> str:
    if player != PERSON and player not in BOTS:
        raise IllegalAnswer(no_such("player", player, [PERSON, *BOTS]))
    return player


def _sides(match: Match, players: Mapping[str, str]) -> dict[str, str]:
    if empty := [side for side in match.playable_sides if side not in players]:
        raise StarhexError(f"Choose who plays the side {empty[0]!r}.")
    return {side: _check(players[side]) for side in match.playable_sides}
