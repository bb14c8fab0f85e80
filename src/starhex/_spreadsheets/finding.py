"""Finds the tables in a grid, among its titles, footnotes and prose."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct, structs

from starhex._core.catalogue import Catalogue
from starhex._core.errors import StarhexError
from starhex._spreadsheets.columns import LONGEST_NAME, Cell, Column, plain
from starhex._spreadsheets.footnotes import footnotes_in, unmarked
from starhex._spreadsheets.grids import Grid, Line
from starhex._spreadsheets.kinds import Kind
from starhex._spreadsheets.rolls import RESULT, ROLL

_NO_PACKS = Catalogue()
_SHORTEST_CHART = 3
_LONGEST_SPACED = 200


class Block(Struct):
    """One table."""

    kind: Kind
    grid: Grid
    columns: list[Column | None]
    headings: Line | None = None
    title: str = ""
    rows: list[Line] = []

    @property
    def start(self) -> int:
        return (self.headings or self.rows[0]).number

    def legible(self, cells: Sequence[str]) -> int:
        """How many of the cells that tell a row from prose can be read."""
        pairs = zip(self.columns, cells, strict=False)
        return sum(_reads(column, cell) for column, cell in pairs if column and column.is_telling)


class Layout(Struct):
    grid: Grid
    blocks: list[Block] = []
    asides: list[Line] = []  # every line that is in no table


def layout_of(grid: Grid, kinds: Sequence[Kind]) -> Layout:
    layout, lines = Layout(grid), grid.lines
    charts = next((kind for kind in kinds if ROLL in kind.columns), None)
    block: Block | None = None
    place = 0
    while place < len(lines):
        line, length = lines[place], 1
        is_apart = bool(layout.asides) and layout.asides[-1] is lines[place - 1]
        title = _title(lines[place - 1]) if is_apart else ""
        if headed := headed_by(line, lines[place + 1 : place + 4], grid, kinds):
            layout.blocks.append(block := structs.replace(headed, title=title))
        elif block and _is_trimming(line, block):
            layout.asides.append(line)
        elif block and (row := _sure_row(line, block)):
            block.rows.append(row)
        elif charts and not _is_headed_chart(block, is_apart) and (run := _chart(lines, place)):
            layout.blocks.append(Block(charts, grid, [ROLL, RESULT], None, title, run))
            block, length = None, len(run)
        elif (block is None or is_apart) and (bare := _headless(line, grid, kinds, block)):
            layout.blocks.append(block := bare)
        elif block and _is_faulty_row(line, block, is_apart):
            block.rows.append(line)
        else:
            layout.asides.append(line)
        place += length
    return layout


def _reads(column: Column, text: str) -> bool:
    with suppress(StarhexError):
        return len(text) < LONGEST_NAME and bool(column.read(Cell(unmarked(text)[0], _NO_PACKS)))
    return False


def _title(line: Line) -> str:
    text = line.text.strip("#*_ :")
    is_title = len(text) <= LONGEST_NAME and not re.search(r"^```|: |\.$", text)
    return text if is_title and not footnotes_in(line.text) else ""


def headed_by(line: Line, below: Sequence[Line], grid: Grid, kinds: Sequence[Kind]) -> Block | None:
    """The table that the line begins, if it is a line of headings. The rows below break a tie."""
    is_spaced = len(line.filled) == 1
    line = structs.replace(line, cells=tuple(line.text.split())) if is_spaced else line
    found = []
    for kind in kinds:
        if is_spaced and not all(map(kind.column, line.cells)):
            continue
        block = Block(kind, grid, [kind.column(cell) for cell in line.cells], line)
        known = len({column.heading for column in block.columns if column})
        if known < 2:
            continue
        if known > (lacks := len(kind.lacks(block.columns))) + 1:
            found.append(((known, sum(block.legible(row.cells) for row in below), -lacks), block))
    return max(found, key=lambda each: each[0])[1] if found else None


def _is_trimming(line: Line, block: Block) -> bool:
    """A row of totals, or one of units under the headings."""
    if not block.rows and not any(map(str.isdigit, line.text)) and not line.cells[0]:
        return True
    return plain(line.filled[0]).rstrip("s:") in ("total", "sum", "average", "grand total")


def _sure_row(line: Line, block: Block) -> Line | None:
    if block.legible(line.cells) >= 2:
        return line
    row = _respaced(line, block)
    return row if row and block.legible(row.cells) >= 2 else None


def _respaced(line: Line, block: Block) -> Line | None:
    """The row, if single spaces are all that part some of its cells. The name has those over."""
    if len(line.text) > _LONGEST_SPACED:
        return None
    keys = [column.keys[0] if column else "" for column in block.columns]
    words = re.sub(r" ?([+/]) ?", r"\1", line.text).split()
    if "name" not in keys or len(line.filled) >= len(keys) or (over := len(words) - len(keys)) < 0:
        return None
    start = keys.index("name")
    words[start : start + over + 1] = [" ".join(words[start : start + over + 1])]
    return structs.replace(line, cells=tuple(words))


def _is_faulty_row(line: Line, block: Block, is_apart: bool) -> bool:
    """Whether it was meant for a row, though little or none of it can be read."""
    filled = line.filled
    if footnotes_in(line.text):
        return False
    if len(filled) == 1:
        is_short = len(line.text) < LONGEST_NAME and not line.text.endswith(".")
        is_roll = ROLL in block.columns and block.legible(line.cells) > 0
        return is_roll or (is_short and bool(re.search(r"\b\d[dD]\d.* \d+$", line.text)))
    if block.legible(line.cells):
        return True
    is_terse = all(len(cell.split()) <= 4 for cell in filled) and line.text[-1] not in ".:"
    if ROLL in block.columns:
        return not is_apart and len(filled[0]) <= 5
    return is_terse and len(filled) >= (len(block.columns) if is_apart else 3)


def _headless(line: Line, grid: Grid, kinds: Sequence[Kind], before: Block | None) -> Block | None:
    """A table that begins with no headings must be in the usual order, with nothing amiss."""
    for kind in kinds:
        block = Block(kind, grid, list(kind.columns[: kind.usual]))
        if kind.usual and not (before and before.kind is kind):
            row = line if len(line.filled) == kind.usual else _respaced(line, block)
            if row and block.legible(row.cells) == kind.usual - 1:
                return structs.replace(block, rows=[row])
    return None


def _is_headed_chart(block: Block | None, is_apart: bool) -> bool:
    return block is not None and ROLL in block.columns and not (is_apart and block.rows)


def _chart(lines: list[Line], start: int) -> list[Line]:
    """The lines from here on that each have a roll and a result. A list that has a 1 is prose."""
    if start and _result(lines[start - 1]):
        return []
    run = []
    for place in range(start, len(lines)):
        if not (row := _result(lines[place])):
            break
        run.append(row)
    is_list = any(re.match(r"0?1(\D|$)", row.cells[0]) for row in run[:1])
    return run if len(run) >= _SHORTEST_CHART and not is_list else []


def _result(line: Line) -> Line | None:
    first, *rest = line.filled
    if not rest and (found := re.fullmatch(r"(\d\d?(?: ?[-\u2013] ?\d\d?)?)\W+(.+)", first)):
        first, *rest = found.groups()
    elif len(rest) == 1 and _reads(ROLL, rest[0]):
        first, *rest = rest[0], first
    text = ", ".join(rest)
    is_worded = re.search(r"[^\W\d]{2}", text)
    return structs.replace(line, cells=(first, text)) if is_worded and _reads(ROLL, first) else None
