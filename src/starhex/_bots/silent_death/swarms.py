"""What the cadet makes of a swarm. Where a raider may go is the engine's word."""

from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.doomsday.flight import card_hexes
from starhex._games.silent_death.doomsday.setting import hexes_to_go
from starhex._games.silent_death.doomsday.swarm import swarm_of
from starhex._games.silent_death.kit import Seen

STAKE = 2.0  # a raider stopped, against its price in points
LAST_CHANCE = 4.0  # and this much more, shared among the cards that it still needs


def urgency(sight: Seen, enemy: Ship) -> float:
    """How much more than its price it is worth to harm a ship: 1 for any but a raider."""
    if not (swarm := swarm_of(sight, enemy)):
        return 1
    pace = sum(card.copies * card_hexes(enemy, card) for card in swarm.cards) / swarm.size
    return STAKE + LAST_CHANCE * min(1, pace / hexes_to_go(sight, enemy.at))
