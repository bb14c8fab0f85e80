"""What the steps and questions about one unit have in common."""

from starhex._core.agenda import Question, Step
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.ships.state import Unit


class UnitStep(Step, frozen=True):
    unit_id: str

    def ship(self, sight: Seen) -> Unit:
        return sight.board.units[self.unit_id]


class UnitQuestion(Question, frozen=True):
    unit_id: str

    def unit(self) -> str:
        return self.unit_id

    def ship(self, sight: Seen) -> Unit:
        return sight.board.units[self.unit_id]
