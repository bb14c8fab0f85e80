"""What the cadet makes of a battle that is won at the far edge: a swarm's, or an escort's."""

from starhex._core.hexes import Hex, column_row, hex_at
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.doomsday.flight import card_hexes
from starhex._games.silent_death.doomsday.swarm import swarm_of
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.options.escort import Escort

STAKE = 2.0  # a raider stopped, against its price in points
LAST_CHANCE = 4.0  # and this much more, shared among the cards that it still needs
CHARGE = 4.0  # a ship under escort, against its price


def escort_of(sight: Seen, ship: Ship) -> Escort | None:
    escorts = (rule for rule in sight.kit.hooks.units if isinstance(rule, Escort))
    return next((escort for escort in escorts if escort.is_charge(ship)), None)


def haven(sight: Seen, ship: Ship) -> Hex | None:
    """The hex by which a ship under escort would soonest leave."""
    escort = escort_of(sight, ship)
    return hex_at(escort.far_column(sight), column_row(ship.at)[1]) if escort else None


def urgency(sight: Seen, enemy: Ship) -> float:
    """How much more than its price it is worth to harm a ship."""
    if not (swarm := swarm_of(sight, enemy)):
        return CHARGE if escort_of(sight, enemy) else 1
    pace = sum(card.copies * card_hexes(enemy, card) for card in swarm.cards) / swarm.size
    return STAKE + LAST_CHANCE * min(1, pace / swarm.hexes_to_go(sight, enemy.at))
