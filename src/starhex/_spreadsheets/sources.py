"""A file or a paste, and the tables that are in it."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby

from starhex._content.files import MEGABYTE
from starhex._core.errors import BadFile, Problem
from starhex._spreadsheets.columns import plain
from starhex._spreadsheets.finding import Block, Layout, layout_of
from starhex._spreadsheets.footnotes import footnotes_in
from starhex._spreadsheets.grids import MOST_BYTES, SAVE_AGAIN, Grid, Line, too_much
from starhex._spreadsheets.kinds import Kind
from starhex._spreadsheets.stacks import unstacked
from starhex._spreadsheets.texts import decoded, splittings

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Source:
    def __init__(self, data: bytes, name: str) -> None:
        """Raises BadFile if it is past a limit, or is neither text nor a workbook."""
        if len(data) > MOST_BYTES:
            raise too_much(name, f"{MOST_BYTES // MEGABYTE} MB")
        self.name = name
        self.warnings: list[Problem] = []
        self._readings: list[list[Grid]]  # the ways in which it might be split into cells
        if data.startswith(_OLD_EXCEL):
            raise BadFile(Problem(name, f"It is an old or a locked workbook. {SAVE_AGAIN}"))
        if data.startswith(_ZIP):
            from starhex._spreadsheets.workbooks import read_workbook  # openpyxl is slow to load

            sheets, self.warnings = read_workbook(data, name)
            self._readings = [sheets]
        else:
            text, self.warnings = decoded(data, name)
            self._readings = [[grid] for grid in splittings(text, name)]

    def tables(self, kinds: Sequence[Kind]) -> dict[Kind, "Tables"]:
        """For each kind that it has, by whichever splitting makes the most sense of that kind."""
        readings = [
            [layout_of(unstacked(grid, kinds), kinds) for grid in sheets]
            for sheets in self._readings
        ]
        _drop_phantoms([layout for each in readings for layout in each])
        best = (max((Tables(k, each) for each in readings), key=Tables.sense) for k in kinds)
        return {tables.kind: tables for tables in best if tables.blocks}


def _drop_phantoms(layouts: list[Layout]) -> None:
    """Split wrongly, rows that begin with their cost look like a chart with no headings."""

    def rows(block: Block) -> set[tuple[str, int]]:
        return {(block.grid.sheet, row.number) for row in block.rows}

    headed = {row for each in layouts for b in each.blocks if b.headings for row in rows(b)}
    for layout in layouts:
        layout.blocks = [b for b in layout.blocks if b.headings or headed.isdisjoint(rows(b))]


class Tables:
    """Those of one kind, and the lines around them."""

    def __init__(self, kind: Kind, layouts: list[Layout]) -> None:
        self.kind, self._layouts = kind, layouts
        self.blocks = [b for layout in layouts for b in layout.blocks if b.kind is kind]

    def sense(self) -> tuple[int, int]:
        """Cells that can be read count first, and then those that line up under a heading."""
        rows = [(block, row) for block in self.blocks for row in block.rows]
        in_line = sum(len(block.columns) for block in self.blocks if block.headings)
        return sum(block.legible(row.cells) for block, row in rows), in_line

    @property
    def is_complete(self) -> bool:
        return not any(self.kind.lacks(block.columns) for block in self.blocks)

    @property
    def prose(self) -> list[str]:
        lines = (line for layout in self._layouts for line in layout.asides)
        return [plain(line.text).lstrip("•*- ") for line in lines]

    def footnotes(self, block: Block) -> dict[str, tuple[str, str]]:
        """The place and the text of each. They follow the table, or else are with no table."""
        found: dict[str, tuple[str, str]] = {}
        for grid, line in [*self._after(block), *self._with_no_table()]:
            for mark, text in footnotes_in(line.text).items():
                found.setdefault(mark, (grid.place(line.number), text))
        return found

    def _after(self, block: Block) -> list[tuple[Grid, Line]]:
        layout = next(each for each in self._layouts if each.grid is block.grid)
        others = (b.start for b in layout.blocks if b.kind is not self.kind)
        end = next((start for start in others if start > block.start), None)
        lines = (line for line in layout.asides if block.start < line.number)
        return [(block.grid, line) for line in lines if end is None or line.number < end]

    def _with_no_table(self) -> list[tuple[Grid, Line]]:
        return [
            (layout.grid, line)
            for layout in self._layouts
            for line in layout.asides
            if not layout.blocks or line.number < layout.blocks[0].start
        ]

    def left_out(self, used: set[str]) -> list[tuple[Grid, list[Line]]]:
        """Each run of lines that are in no table, bar the footnotes at these places and whatever
        follows a table of another kind."""
        runs = []
        for layout in self._layouts:
            grid, starts = layout.grid, [block.start for block in layout.blocks]
            asides = (line for line in layout.asides if grid.place(line.number) not in used)
            unused = {
                line.number
                for line in asides
                if not starts
                or layout.blocks[max(0, bisect(starts, line.number) - 1)].kind is self.kind
            }
            for is_unused, lines in groupby(grid.lines, key=lambda line: line.number in unused):
                if is_unused:
                    runs.append((grid, list(lines)))
        return runs
