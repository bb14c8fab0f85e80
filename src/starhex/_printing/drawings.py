"""What is drawn rather than written: outlines, arcs, and places for a pencil."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, cos, radians, sin

from reportlab.graphics.shapes import Path
from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.colors import Color, white
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.platypus import Flowable

from starhex._core.hexes import Hex, Pose, rotated
from starhex._core.views import Art
from starhex._printing.lettering import ACCENT, BOLD, FAINT, INK, PLAIN, RULED, TINT, size_to_fit

CENTRE = Pose(Hex(0, 0), 0)
MOST_BOXES = 60  # for a store; a larger one is written as a number
_GAP = 0.2  # of a box, between fives and between lines
_LONGEST_PATH = 20_000
_NON_ZERO = 1  # the rule by which SVG fills a path
# A far hex in each twelfth of the circle, clockwise from the nose. No arc ends within one.
_TWELFTHS = [rotated(at, side) for side in range(6) for at in (Hex(15, 5), Hex(5, 15))]


def hexagon(canvas: Canvas, x: float, y: float, radius: float) -> PDFPathObject:
    """With a side at the top, as a ship faces one."""
    path = canvas.beginPath()
    for corner in range(6):
        step = path.lineTo if corner else path.moveTo
        step(x + radius * cos(radians(60 * corner)), y + radius * sin(radians(60 * corner)))
    path.close()
    return path


def draw_outline(canvas: Canvas, art: Art, x: float, y: float, radius: float) -> None:
    """A ship in her hex, nose up."""
    canvas.saveState()
    canvas.setStrokeColor(RULED)
    canvas.setLineWidth(0.7)
    canvas.clipPath(hexagon(canvas, x, y, radius), stroke=1)
    scale = radius / 71
    canvas.transform(0, scale, scale, 0, x, y)
    canvas.setStrokeColor(ACCENT)
    canvas.setFillColor(TINT)
    canvas.setLineJoin(1)
    for data, line, fill in (art.hull, 1.9, 1), (art.trim, 1.1, 0):
        if path := _traced(canvas, data):
            canvas.setLineWidth(line)
            canvas.drawPath(path, fill=fill, fillMode=_NON_ZERO)
    canvas.restoreState()


def _traced(canvas: Canvas, data: str) -> PDFPathObject | None:
    """Nothing, if it is not SVG path data: a sheet is of use without its picture."""
    if not data.lstrip().startswith(("M", "m")) or len(data) > _LONGEST_PATH:
        return None
    try:
        shape = SvgPath(data, fillColor=None)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        return None
    if not all(abs(number) < 10_000 for number in shape.points):
        return None
    path = canvas.beginPath()
    for step, numbers in _steps(shape):
        getattr(path, step)(*numbers)
    return path


def _steps(shape: Path) -> Iterator[tuple[str, list[float]]]:
    kinds, numbers = (
        (("moveTo", 2), ("lineTo", 2), ("curveTo", 6), ("close", 0)),
        iter(shape.points),
    )
    for operator in shape.operators:
        step, count = kinds[int(operator)]
        yield step, [next(numbers) for _ in range(count)]


class Arc(Flowable):
    """The directions in which `covers` holds, about a ship at CENTRE. Her nose is at the top."""

    def __init__(self, covers: Callable[[Hex], bool], size: float = 14) -> None:
        super().__init__()
        self._covered = [covers(at) for at in _TWELFTHS]
        self.width = self.height = size

    def draw(self) -> None:
        canvas, radius = self.canv, self.width / 2
        canvas.translate(radius, radius)
        canvas.setLineWidth(0.3)
        canvas.setLineJoin(1)
        _paint(canvas, RULED, RULED)
        for number in (n for n, covered in enumerate(self._covered) if covered):
            canvas.wedge(-radius, -radius, radius, radius, 60 - 30 * number, 30, fill=1)
        canvas.setLineWidth(0.5)
        _paint(canvas, FAINT, INK)
        canvas.circle(0, 0, radius)
        ship = canvas.beginPath()
        ship.moveTo(0, radius * 0.42)
        for x, y in (0.27, -0.32), (0, -0.16), (-0.27, -0.32):
            ship.lineTo(x * radius, y * radius)
        canvas.drawPath(ship, stroke=0, fill=1)


class Boxes(Flowable):
    """Boxes to cross off, in fives, on as many lines as they need."""

    def __init__(self, labels: Sequence[str], size: float = 9) -> None:
        super().__init__()
        self._labels, self._size, self._across = labels, size, 1

    @property
    def _gap(self) -> float:
        return self._size * _GAP

    def wrap(self, width: float, _: float) -> tuple[float, float]:
        size, gap, count = self._size, self._gap, len(self._labels)
        fives = int((width + gap + 0.01) // (5 * size + gap))
        self._across = count if self._x(count - 1) + size <= width + 0.01 else 5 * fives or 1
        self.width = self._x(min(count, self._across) - 1) + size
        self.height = ceil(count / self._across) * (size + gap) - gap
        return self.width, self.height

    def _x(self, place: int) -> float:
        return place * self._size + place // 5 * self._gap

    def draw(self) -> None:
        self.canv.setLineWidth(0.5)
        self.canv.setStrokeColor(FAINT)
        for number, label in enumerate(self._labels):
            line, place = divmod(number, self._across)
            y = self.height - self._size - line * (self._size + self._gap)
            self.draw_box(self._x(place), y, label)

    def draw_box(self, x: float, y: float, label: str) -> None:
        self.canv.rect(x, y, self._size, self._size)
        self._letter(x, y, label, PLAIN, FAINT)

    def _letter(self, x: float, y: float, label: str, font: str, colour: Color) -> None:
        if label:
            size = size_to_fit(label, font, min(11, self._size * 0.6), self._size * 0.84)
            self.canv.setFillColor(colour)
            self.canv.setFont(font, size)
            self.canv.drawCentredString(x + self._size / 2, y + self._size / 2 - size * 0.36, label)


class Track(Boxes):
    """Boxes whose marks matter, grown from the `least` size to fill the line."""

    def __init__(self, marks: Sequence[str], least: float, grave: str) -> None:
        super().__init__(marks)
        self._least, self._grave = least, grave

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        fives = max(1, (width / self._least + _GAP) // (5 + _GAP))
        self._size = width / (fives * (5 + _GAP) - _GAP)
        return super().wrap(width, height)

    def draw_box(self, x: float, y: float, label: str) -> None:
        is_grave = label == self._grave
        if label:
            self.canv.setFillColor(FAINT if is_grave else TINT)
        self.canv.rect(x, y, self._size, self._size, fill=bool(label))
        font = PLAIN if label.islower() else BOLD  # or w would look much like W
        self._letter(x, y, printed_mark(label), font, white if is_grave else INK)


def printed_mark(mark: str) -> str:
    """A typed asterisk is too small to see in a box."""
    return "\N{HEAVY ASTERISK}" if mark == "*" else mark


class Ruled(Flowable):
    """Lines to write on."""

    PITCH = 16

    def __init__(self, lines: int) -> None:
        super().__init__()
        self._lines = lines

    def wrap(self, width: float, _: float) -> tuple[float, float]:
        self.width, self.height = width, self._lines * self.PITCH
        return self.width, self.height

    def draw(self) -> None:
        self.canv.setStrokeColor(RULED)
        self.canv.setLineWidth(0.3)
        for line in range(self._lines):
            self.canv.line(0, line * self.PITCH, self.width, line * self.PITCH)


class Blank(Flowable):
    """A space for a number."""

    def __init__(self, width: float = 24) -> None:
        super().__init__()
        self.width, self.height = width, 11.5

    def draw(self) -> None:
        self.canv.setStrokeColor(RULED)
        self.canv.setLineWidth(0.5)
        self.canv.roundRect(0, 0, self.width, self.height, 2)


def tally(count: int, size: float = 9) -> Flowable:
    """A box for each, or where there are too many, a space for how many are left."""
    return Boxes([""] * count, size) if 0 < count <= MOST_BOXES else Blank(36)


def _paint(canvas: Canvas, stroke: Color, fill: Color) -> None:
    canvas.setStrokeColor(stroke)
    canvas.setFillColor(fill)
