"""What the parts of a card have in common."""

from starhex._core.agenda import Step
from starhex._core.hexes import distance
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.ships.state import Ship


def nearest_first(sight: Seen, ship: Ship) -> list[Ship]:
    return sorted(sight.board.targets(ship.side), key=lambda other: distance(other.at, ship.at))


class Instruction(Step, frozen=True):
    """One part of a card. It is dropped if the ship has gone by then."""

    ship_id: str

    def run(self, ref: Ref) -> None:
        if (ship := ref.board.ships[self.ship_id]).flying:
            self.obey(ref, ship)

    def obey(self, ref: Ref, ship: Ship) -> None:
        raise NotImplementedError
