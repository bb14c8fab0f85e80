"""What the questions about one ship have in common."""

from starhex._core.agenda import Choice, Question
from starhex._core.hexes import COMPASS, Hex
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.kit import Seen


class ShipQuestion(Question, frozen=True):
    ship_id: str

    def unit(self) -> str:
        return self.ship_id

    def ship(self, sight: Seen) -> Ship:
        return sight.board.ships[self.ship_id]


def facing_choices(at: Hex) -> list[Choice]:
    return [Choice(way, f"Face {way}", n, "hex", hex=at, facing=n) for n, way in enumerate(COMPASS)]
