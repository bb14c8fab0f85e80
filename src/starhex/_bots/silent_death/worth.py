"""What ships, and the boxes on their tracks, are worth in points."""

from starhex._bots.silent_death.missions import urgency
from starhex._core.hexes import Hex
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.harm.damage import sturdiest
from starhex._games.silent_death.kit import Seen

# A ship that is nearly dead is worth finishing, but not without limit.
_SPARE_BOXES = 6


def hull(ship: Ship) -> int:
    """The fewest boxes that would destroy it."""
    if ship.sheet.is_fighter:
        return ship.boxes_to_destroy(0)
    return min(map(ship.boxes_to_destroy, range(len(ship.damage))))


def box_worth(ship: Ship, boxes_left: int) -> float:
    """More, the nearer the ship is to being destroyed."""
    return ship.tpv / (boxes_left + _SPARE_BOXES)


def harm(sight: Seen, target: Ship, source: Hex, boxes: float) -> float:
    """What boxes on a ship are worth, given the hits that have yet to land on it."""
    track = sturdiest(target, target.tracks_facing(source))
    left, dr = target.boxes_to_destroy(track), target.dr(track)
    pending = sum([hit.points - dr for hit in sight.board.hits if hit.target == target.id])
    return min(boxes, max(0.01, left - pending)) * box_worth(target, left) * urgency(sight, target)
