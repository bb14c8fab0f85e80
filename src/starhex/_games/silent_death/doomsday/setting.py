"""Which side the cards fly, and the few things in which a gunboat and a swarm differ."""

from typing import ClassVar

from starhex._core import views
from starhex._core.agenda import Step
from starhex._core.viewpoints import REFEREE
from starhex._games.silent_death.crossing import Crossing
from starhex._games.silent_death.doomsday.deck import Card, FaceDown, Guns, Kind
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.ships.skills import Skill
from starhex._games.silent_death.ships.state import Ship


class Setting(Crossing, frozen=True, kw_only=True):
    kind: ClassVar[Kind]

    deck: str
    skill: Skill
    cards: tuple[Card, ...] = ()  # the deck's, copied in so that a save holds them

    @property
    def size(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def every_card(self) -> list[int]:
        """Every copy of every card, as its number in the deck's list."""
        return [number for number, card in enumerate(self.cards) for _ in range(card.copies)]

    def peeked(self, sight: Seen) -> list[views.Card]:
        """For a referee alone: the cards that lie face down, in the order of play."""
        hand = sight.memo(FaceDown).hand if sight.side == REFEREE else []
        cards = (self.cards[number] for number in hand)
        return [views.Card(card.title, tuple(card.lines()), peeked=True) for card in cards]

    def hand(self, sight: Seen) -> int:
        """How many cards are dealt for a turn."""
        raise NotImplementedError

    def take_action(self, ref: Ref, action: int) -> list[Ship]:
        """Begin one of the turn's actions, counted from 1. These ships each play a card in it."""
        raise NotImplementedError

    def announce(self, ref: Ref, *, ship: str, title: str, instructions: str) -> None:
        raise NotImplementedError

    def move(self, ref: Ref, ship: Ship, card: Card) -> None:
        raise NotImplementedError

    def fight(self, ship: Ship, rounds: list[Guns]) -> list[Step]:
        """A card's rounds of fire, and the ship's meeting with the torpedoes that chase it."""
        raise NotImplementedError

    def missile_results(self, sight: Seen, acted: Ship) -> Step:
        """The salvos that arrive at the end of a ship's action, whoever flies it."""
        raise NotImplementedError


def setting(sight: Seen) -> Setting:
    return sight.kit.hooks.of_kind(Setting)[0]


def fleet(sight: Seen) -> list[Ship]:
    """The ships that the cards fly, on the map or not."""
    side = setting(sight).side
    return [ship for ship in sight.board.ships.values() if ship.side == side]


def players(sight: Seen) -> str:
    return setting(sight).opponent(sight)


def goal_facing(sight: Seen) -> int:
    return sight.kit.scenario.side(setting(sight).side).inward


def is_through(sight: Seen, ship: Ship) -> bool:
    return setting(sight).is_through(sight, ship)
