"""What the questions about one ship have in common."""

from starhex._core.agenda import Question
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.ships.state import Ship


class ShipQuestion(Question, frozen=True):
    ship_id: str

    def unit(self) -> str:
        return self.ship_id

    def ship(self, sight: Seen) -> Ship:
        return sight.board.ships[self.ship_id]
