"""Some pages copy with each cell on a line of its own. This joins those lines into rows."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import structs

from starhex._spreadsheets.finding import Block, headed_by
from starhex._spreadsheets.grids import Grid, Line
from starhex._spreadsheets.kinds import Kind

_MOST_COLUMNS = 30


def unstacked(grid: Grid, kinds: Sequence[Kind]) -> Grid:
    def is_heading(line: Line) -> bool:
        return len(line.filled) == 1 and any(kind.column(line.text) for kind in kinds)

    joined: list[Line] = []
    block: Block | None = None
    place = strays = 0
    while ahead := grid.lines[place : place + _MOST_COLUMNS]:
        lines = list(takewhile(is_heading, ahead))
        if len(lines) > 1 and (headed := headed_by(_row(lines), (), grid, kinds)):
            block, strays = headed, 0
        elif block and block.legible(_row(lines := ahead[: len(block.columns)]).cells) >= 2:
            strays = 0
        else:  # one stray line is a subheading, and two end the table
            lines, strays, block = ahead[:1], strays + 1, None if strays else block
        joined.append(_row(lines) if lines[1:] else lines[0])
        place += len(lines)
    return structs.replace(grid, lines=joined)


def _row(lines: list[Line]) -> Line:
    cells = tuple(line.text for line in lines)
    return Line(lines[0].number, cells, " ".join(cells))
