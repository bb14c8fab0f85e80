"""What it is worth to harm a ship."""

from starhex._bots.silent_death.missions import urgency
from starhex._core.hexes import Hex
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.ships.state import Ship

# A ship that is nearly dead is worth finishing, but not without limit.
_SPARE_BOXES = 6


def box_worth(tpv: int, boxes_left: float) -> float:
    """In points: more, the nearer the ship is to being destroyed."""
    return tpv / (boxes_left + _SPARE_BOXES)


def harm(sight: Seen, target: Ship, source: Hex, boxes: float) -> float:
    """What boxes on a ship are worth, given the hits that have yet to land on it."""
    if boxes <= 0:
        return 0
    track = target.track_struck_from(source)
    left, dr = target.boxes_to_destroy(track), target.dr(track)
    pending = sum([hit.points - dr for hit in sight.board.hits if hit.target == target.id])
    return (
        min(boxes, max(0.01, left - pending)) * box_worth(target.tpv, left) * urgency(sight, target)
    )
