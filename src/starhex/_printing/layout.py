"""Ways of arranging things whose width is not known until they are placed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable, Table

from starhex._printing.lettering import (
    ACCENT,
    BODY,
    BOLD,
    FAINT,
    INK,
    PLAIN,
    RULED,
    legible,
    style,
    text,
)

ENDLESS = 1e6  # a height to measure against
_GUTTER, _PADDING = 14, 3
_TALLEST_PAIR = 420
_HEADING_SIZE = 6.3
_CENTRED = style(BODY.fontSize, centred=True)

Cell = str | Flowable


class Stack(Flowable):
    """Things one above another, kept together and perhaps reduced."""

    def __init__(self, *things: Flowable, scale: float = 1, gap: float = 0) -> None:
        super().__init__()
        self.things, self.scale, self._gap = things, scale, gap
        self._heights: list[float] = []

    def wrap(self, width: float, _: float) -> tuple[float, float]:
        if width != self.width:
            room = width / self.scale
            self._heights = [each.wrap(room, ENDLESS)[1] + self._gap for each in self.things]
            self.width, self.height = width, (sum(self._heights) - self._gap) * self.scale
        return self.width, self.height

    def draw(self) -> None:
        self.canv.scale(self.scale, self.scale)
        y = self.height / self.scale
        for thing, height in zip(self.things, self._heights, strict=True):
            y -= height
            thing.drawOn(self.canv, 0, y + self._gap)


class Beside(Flowable):
    """Two columns. If they are too tall for that, one follows the other."""

    def __init__(self, left: Sequence[Flowable], right: Sequence[Flowable]) -> None:
        super().__init__()
        self._left, self._right = Stack(*left), Stack(*right)

    def wrap(self, width: float, _: float) -> tuple[float, float]:
        half = (width - _GUTTER) / 2
        sizes = self._left.wrap(half, ENDLESS), self._right.wrap(half, ENDLESS)
        self.width, self.height = width, max(height for _, height in sizes)
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        if self.wrap(width, height)[1] <= _TALLEST_PAIR:
            return []
        return [Stack(), *self._left.things, *self._right.things]

    def draw(self) -> None:
        for column, x in (self._left, 0), (self._right, self._left.width + _GUTTER):
            column.drawOn(self.canv, x, self.height - column.height)


class Title(Flowable):
    """The heading of a section, with its rule. It reaches across all of a table's columns."""

    def __init__(self, words: str, rule: str, reach: float) -> None:
        super().__init__()
        self._words, self._rule, self._reach = words, rule, reach

    def wrap(self, width: float, _: float) -> tuple[float, float]:
        return width, 20

    def draw(self) -> None:
        canvas = self.canv
        canvas.setFillColor(ACCENT)
        canvas.setFont(BOLD, 8.5)
        canvas.drawString(0, 4, self._words.upper(), charSpace=0.6)
        canvas.setFillColor(FAINT)
        canvas.setFont(PLAIN, _HEADING_SIZE)
        canvas.drawRightString(self._reach, 4, legible(self._rule), charSpace=0)
        canvas.setStrokeColor(ACCENT)
        canvas.setLineWidth(0.9)
        canvas.line(0, 0.5, self._reach, 0.5)


class Column(NamedTuple):
    """One with a share of the spare width holds words. Any other is centred, and fits its cells."""

    heading: str = ""
    width: float = 0  # at least
    share: float = 0


class Section(Flowable):
    """A titled table. Where it runs on to another page, its title and headings go with it."""

    def __init__(
        self,
        title: str,
        rule: str,
        columns: Sequence[Column],
        rows: Sequence[Sequence[Cell]],
        *,
        ruled: bool = True,
        padding: float = 1.6,
    ) -> None:
        super().__init__()
        self._title, self._rule, self._columns = title, rule, columns
        self._rows = [[legible(c) if isinstance(c, str) else c for c in row] for row in rows]
        self._ruled, self._padding = ruled, padding

    def wrap(self, width: float, _: float) -> tuple[float, float]:
        if width != self.width:
            self._table = self._laid_out(width)
            self.width, self.height = width, self._table.wrap(width, ENDLESS)[1]
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        self.wrap(width, height)
        return self._table.split(width, height) if height > 80 else []

    def draw(self) -> None:
        self._table.drawOn(self.canv, 0, 0)

    def _widths(self, width: float) -> list[float]:
        least = [self._least(number) for number in range(len(self._columns))]
        spare, shares = width - sum(least), [column.share for column in self._columns]
        if not any(shares) or spare < 0:
            return [each * width / sum(least) for each in least]
        return [w + spare * share / sum(shares) for w, share in zip(least, shares, strict=True)]

    def _least(self, number: int) -> float:
        column = self._columns[number]
        cells = [] if column.share else [row[number] for row in self._rows]
        widths = [stringWidth(c, PLAIN, BODY.fontSize) for c in cells if isinstance(c, str)]
        widths += [stringWidth(line, BOLD, _HEADING_SIZE) for line in column.heading.split("\n")]
        return max(column.width, min(max(widths), 70) + 2 * _PADDING)

    def _laid_out(self, width: float) -> Table:
        widths, columns = self._widths(width), self._columns
        top: list[list[Cell]] = [[Title(self._title, self._rule, width), *[""] * len(columns[1:])]]
        if any(column.heading for column in columns):
            top.append([column.heading for column in columns])
        body = [list(map(_fitted, row, columns, widths)) for row in self._rows]
        first, whole = len(top), ((0, 0), (-1, -1))
        looks: list[Any] = [
            ("FONT", *whole, PLAIN, BODY.fontSize, BODY.leading),
            ("TEXTCOLOR", *whole, INK),
            ("VALIGN", *whole, "MIDDLE" if self._ruled else "TOP"),
            *((f"{side}PADDING", *whole, _PADDING) for side in ("LEFT", "RIGHT")),
            *((f"{side}PADDING", *whole, self._padding) for side in ("TOP", "BOTTOM")),
            *(("ALIGN", (n, 1), (n, -1), "CENTER") for n, c in enumerate(columns) if not c.share),
            ("LEFTPADDING", (0, 0), (0, -1), 0),
            *((f"{side}PADDING", (0, 0), (-1, 0), 0) for side in ("TOP", "BOTTOM")),
        ]
        if first > 1:
            looks += [
                ("FONT", (0, 1), (-1, 1), BOLD, _HEADING_SIZE, _HEADING_SIZE + 1),
                ("TEXTCOLOR", (0, 1), (-1, 1), FAINT),
                ("VALIGN", (0, 1), (-1, 1), "BOTTOM"),
                *((f"{side}PADDING", (0, 1), (-1, 1), 2) for side in ("TOP", "BOTTOM")),
            ]
        if self._ruled:
            looks.append(("LINEBELOW", (0, 1), (-1, -1), 0.3, RULED))
        return Table([*top, *body], widths, style=looks, repeatRows=first)


def _fitted(cell: Cell, column: Column, width: float) -> Cell:
    """A table does not wrap plain words, though it draws them far more quickly."""
    room = width - 2 * _PADDING + 0.01
    if isinstance(cell, str) and stringWidth(cell, PLAIN, BODY.fontSize) > room:
        return text(cell, BODY if column.share else _CENTRED)
    return cell
