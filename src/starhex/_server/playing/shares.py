"""Divides each question among those who fly a side's ships."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import structs

from starhex._bots import BOTS
from starhex._core.agenda import PASS, Choice
from starhex._core.hooks import tag_of
from starhex._core.match import Match, Open
from starhex._server.playing.helms import Helms, side_of
from starhex._server.playing.party import Party


class Share(NamedTuple):
    """One player's part of a question."""

    player: str  # a bot's name, or a person's id
    waiting: Open  # with only the options that this player may pick
    withheld: frozenset[str] = frozenset()  # the ids of the others

    @classmethod
    def of(cls, player: str, waiting: Open, withheld: Collection[str]) -> "Share":
        if not withheld:
            return cls(player, waiting)
        choices = [choice for choice in waiting.choices if choice.id not in withheld]
        return cls(player, structs.replace(waiting, choices=choices), frozenset(withheld))

    @property
    def side(self) -> str:
        return self.waiting.question.side

    @property
    def is_a_bots(self) -> bool:
        return self.player in BOTS


class Shares:
    def __init__(self, match: Match, helms: Helms, party: Party) -> None:
        self._match = match
        self._helms = helms
        self._party = party

    def asked(self) -> list[Share]:
        """Each open question, as it is put to each who may answer it now."""
        return [share for waiting in self._match.open for share in self.of(waiting)]

    def of(self, waiting: Open) -> list[Share]:
        """None are left once every ship that could act has declined."""
        helms, side = self._helms, waiting.question.side
        if sole := helms.sole_player(side):
            return [Share(sole, waiting)]
        actors = _actors(waiting)
        by_ship = {ship: helms.flyers(ship) for ship in set(actors.values())}
        flyers = {choice: by_ship[ship] for choice, ship in actors.items()}

        def share(player: str, done: Collection[str] = ()) -> Share:
            """Anyone may pick an option for a bot's ship, and nobody for another person's."""
            others = (c for c, who in flyers.items() if player not in who and who[0] not in BOTS)
            return Share.of(player, waiting, {*others, *done})

        if unit := _own_unit(waiting):
            able, claimant = helms.flyers(unit), self._party.claims.get(unit)
            return [share(player) for player in ([claimant] if claimant in able else able)]
        if not flyers:
            return [Share(player, waiting) for player in helms.leaders(side)]
        passed = {c for c, ship in actors.items() if ship in self._party.passed}
        players = list(
            dict.fromkeys(p for c, who in flyers.items() if c not in passed for p in who)
        )
        bots, people = [p for p in players if p in BOTS], [p for p in players if p not in BOTS]
        if not _may_pass(waiting):  # only one can be picked, as in which ship goes next
            return [share(player) for player in people or bots[:1]]
        return [share(player, passed) for player in bots[:1] or people]

    def answer(self, share: Share, answer: str, by: str = "") -> bool:
        """Says whether the battle has moved on. A pass waits for the side's other ships."""
        waiting, party, answer = self._match.question(share.waiting.id), self._party, answer.strip()
        unit, actors, turn = _own_unit(waiting), _actors(waiting), self._match.state.position.turn
        if answer == PASS and not unit and actors and _may_pass(waiting):
            hers = {ship for ship in actors.values() if share.player in self._helms.flyers(ship)}
            if not hers.union(party.passed) >= set(actors.values()):
                party.passed, party.passed_in = sorted(hers.union(party.passed)), self._key(waiting)
                return False
        self._match.answer(waiting.id, answer, by)
        ship = unit or (None if _may_pass(waiting) else actors.get(answer))
        if by and ship and not waiting.question.sealed and len(self._helms.owners(ship)) > 1:
            party.claims[ship], party.claimed_in = by, turn
        return True

    def tidy(self) -> None:
        """Passes last while their question is asked again and again, and claims for a turn."""
        party = self._party
        if party.passed_in not in map(self._key, self._match.open):
            party.passed, party.passed_in = [], ""
        if party.claimed_in != self._match.state.position.turn:
            party.claims, party.claimed_in = {}, 0

    def _key(self, waiting: Open) -> str:
        question = waiting.question
        return f"{self._match.state.position.turn}/{question.side}/{tag_of(type(question))}"


def _own_unit(waiting: Open) -> str | None:
    unit = waiting.question.unit()
    return unit if unit and side_of(unit) == waiting.question.side else None


def _actors(waiting: Open) -> dict[str, str]:
    """By option, which of the side's own ships would act."""
    question, for_one = waiting.question, bool(_own_unit(waiting))

    def actor(choice: Choice) -> str:
        return choice.unit or ("" if for_one else choice.piece or "")

    return {c.id: actor(c) for c in waiting.choices if side_of(actor(c)) == question.side}


def _may_pass(waiting: Open) -> bool:
    return any(choice.id == PASS for choice in waiting.choices)
