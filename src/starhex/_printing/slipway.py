"""A new Silhouette unit, alone in space, so that the rules can be asked about it."""

from msgspec import structs

from starhex._core.referee import Sight
from starhex._core.scenario import Scenario
from starhex._core.state import Link, Position
from starhex._core.views import Diagram
from starhex._games.silhouette.board import Board, Intel, Section
from starhex._games.silhouette.display.record_sheet import record_sheet
from starhex._games.silhouette.kit import Kit, Seen
from starhex._games.silhouette.sensing.detection import detection
from starhex._games.silhouette.setup.forces import commission
from starhex._games.silhouette.ships.sheets import Sheet

_SIDE = "blue"


class Slipway:
    def __init__(self, sheet: Sheet) -> None:
        self.unit = commission("unit", sheet.name, _SIDE, Link("", sheet))
        kit = Kit(Scenario("", []), [], {}, {}, {})
        board = Board({self.unit.id: self.unit}, {_SIDE: Intel()})
        self._sight: Seen = Sight(kit, Position(board))

    @property
    def detection(self) -> int:
        return detection(self._sight, self.unit)

    def diagram(self, worn: int = 0) -> Diagram:
        """Its sections and their thresholds, once each has lost so much armour."""
        sections = [Section(section.armour - worn) for section in self.unit.sections]
        blocks = record_sheet(self._sight, structs.replace(self.unit, sections=sections)).blocks
        return next(block for block in blocks if isinstance(block, Diagram))
