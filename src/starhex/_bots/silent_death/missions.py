"""What the bots make of a battle that is won at the far edge: a swarm's, or an escort's."""

from starhex._core.hexes import Hex, column_row, hex_at
from starhex._games.silent_death.crossing import Crossing
from starhex._games.silent_death.doomsday.flight import card_hexes
from starhex._games.silent_death.doomsday.swarm import Swarm
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.options.escort import Escort
from starhex._games.silent_death.ships.state import Ship

STAKE = 2.0  # a raider stopped, against its price in points
LAST_CHANCE = 4.0  # and this much more, shared among the cards that it still needs
CHARGE = 4.0  # a ship under escort, against its price


def mission_of(sight: Seen, ship: Ship) -> Crossing | None:
    """The rule by which a ship wins for its side at the far edge, if there is one."""
    for rule in sight.kit.hooks.of_kind(Crossing):
        if rule.is_charge(ship):
            return rule
    return None


def haven(sight: Seen, ship: Ship) -> Hex | None:
    """The hex by which a ship under escort would soonest leave."""
    mission = mission_of(sight, ship)
    return hex_at(mission.far_column(sight), column_row(ship.at)[1]) if mission else None


def urgency(sight: Seen, ship: Ship) -> float:
    """How much more than its price it is worth to harm a ship, or to save it."""
    match mission_of(sight, ship):
        case Swarm() as swarm:
            pace = sum(card.copies * card_hexes(ship, card) for card in swarm.cards) / swarm.size
            return STAKE + LAST_CHANCE * min(1, pace / max(1, swarm.hexes_to_go(sight, ship.at)))
        case Escort():
            return CHARGE
    return 1
