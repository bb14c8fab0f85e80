"""A new Silhouette unit, alone in space, so that the rules can be asked about it."""

from typing import Any

from msgspec import structs

from starhex._core.referee import Sight
from starhex._core.scenario import Scenario
from starhex._core.state import Link, Position
from starhex._core.views import Diagram, RecordSheet
from starhex._games.silhouette.board import Board, Intel
from starhex._games.silhouette.display.record_sheet import record_sheet
from starhex._games.silhouette.kit import Kit, Seen
from starhex._games.silhouette.sensing.detection import detection
from starhex._games.silhouette.setup.forces import commission
from starhex._games.silhouette.ships.sheets import Sheet
from starhex._games.silhouette.ships.state import Section

_SIDE = "blue"


class NewUnit:
    def __init__(self, sheet: Sheet) -> None:
        self.unit = commission("unit", sheet.name, _SIDE, Link("", sheet))

    def detection(self, by_day: bool) -> int:
        return detection(self._sight({"daylight": {}} if by_day else {}), self.unit)

    def record(self, worn: int = 0) -> RecordSheet:
        """Its live sheet, once each section has lost so much armour."""
        sections = [Section(section.armour - worn) for section in self.unit.sections]
        return record_sheet(self._sight({}), structs.replace(self.unit, sections=sections))

    def diagram(self, worn: int = 0) -> Diagram:
        return next(block for block in self.record(worn).blocks if isinstance(block, Diagram))

    def _sight(self, rules: dict[str, dict[str, Any]]) -> Seen:
        board = Board({self.unit.id: self.unit}, {_SIDE: Intel()})
        return Sight(Kit(Scenario("", []), [], {}, {}, rules), Position(board))
