"""A deck as poker-sized cards: a page of nine faces, then a page of their backs."""

from collections.abc import Iterator, Sequence

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from starhex._core.errors import BadFile, Problem
from starhex._games.silent_death.doomsday.deck import Card, Deck
from starhex._printing.drawings import hexagon
from starhex._printing.layout import ENDLESS, Stack
from starhex._printing.lettering import (
    ACCENT,
    BOLD,
    FAINT,
    PLAIN,
    RULED,
    legible,
    size_to_fit,
    style,
    text,
)

WIDTH, HEIGHT = 63 * mm, 88 * mm
ACROSS, DOWN = 3, 3
MOST_CARDS = 900  # a hundred sheets
_INSET = 4 * mm  # within which a cut or a printer may stray
_TEXT = _INSET + 8
_BACK = "back"
_ADVICE = "Print at actual size, on both sides, flipping on the long edge."
_VEERS = {"left": 60, "right": -60, None: 0}  # the turns that a picture can show


def draw(canvas: Canvas, paper: tuple[float, float], deck: Deck, notice: str) -> None:
    copies = [number for number, card in enumerate(deck.cards) for _ in range(card.copies)]
    if len(copies) > MOST_CARDS:
        message = f"It has {len(copies):,} cards, and at most {MOST_CARDS} are printed."
        raise BadFile(Problem(deck.name, f"{message} Give its cards fewer copies."))
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    _make_forms(canvas, deck)
    # The grid is centred, so that it lies in the same place when the sheet is turned over.
    corner = (paper[0] - ACROSS * WIDTH) / 2, (paper[1] - DOWN * HEIGHT) / 2
    for first in range(0, len(copies), ACROSS * DOWN):
        faces = [f"face{number}" for number in copies[first : first + ACROSS * DOWN]]
        _page(canvas, corner, faces, notice, is_reverse=False)
        _page(canvas, corner, [_BACK] * len(faces), notice, is_reverse=True)


def _make_forms(canvas: Canvas, deck: Deck) -> None:
    """Each picture is kept once in the file, however many copies there are."""
    for number, card in enumerate(deck.cards):
        canvas.beginForm(f"face{number}", 0, 0, WIDTH, HEIGHT)
        _face(canvas, card, legible(deck.name))
        canvas.endForm()
    canvas.beginForm(_BACK, 0, 0, WIDTH, HEIGHT)
    _back(canvas, legible(deck.name))
    canvas.endForm()


def _page(
    canvas: Canvas, corner: tuple[float, float], forms: Sequence[str], notice: str, is_reverse: bool
) -> None:
    canvas.translate(*corner)
    for place, form in enumerate(forms):
        row, column = divmod(place, ACROSS)
        column = ACROSS - 1 - column if is_reverse else column
        canvas.saveState()
        canvas.translate(column * WIDTH, (DOWN - 1 - row) * HEIGHT)
        canvas.doForm(form)
        canvas.restoreState()
    if not is_reverse:  # marks on the backs would show wherever a printer strays
        canvas.setStrokeColor(FAINT)
        canvas.setLineWidth(0.3)
        canvas.lines(list(_cut_marks()))
    canvas.rotate(90)  # Letter leaves no room at the foot
    canvas.setFillColor(FAINT)
    canvas.setFont(PLAIN, 5.8)
    for place, words in enumerate((notice, _ADVICE, f"Page {canvas.getPageNumber()}")):
        canvas.drawCentredString((place + 0.5) * HEIGHT, 5, words)
    canvas.showPage()


def _cut_marks() -> Iterator[tuple[float, float, float, float]]:
    """A cross at each corner of a card, with longer arms in the margins."""
    arm, long_arm = 1.5 * mm, 5 * mm
    for column in range(ACROSS + 1):
        for row in range(DOWN + 1):
            x, y = column * WIDTH, row * HEIGHT
            left, right = (long_arm if column == edge else arm for edge in (0, ACROSS))
            below, above = (long_arm if row == edge else arm for edge in (0, DOWN))
            yield x - left, y, x + right, y
            yield x, y - below, x, y + above


def _face(canvas: Canvas, card: Card, deck_name: str) -> None:
    width, top = WIDTH - 2 * _TEXT, HEIGHT - _TEXT
    canvas.setStrokeColor(ACCENT)
    canvas.setLineWidth(0.8)
    canvas.roundRect(_INSET, _INSET, WIDTH - 2 * _INSET, HEIGHT - 2 * _INSET, 6)
    title = legible(card.title)
    size = max(10, size_to_fit(title, BOLD, 15, width - 1))
    top = _hang(canvas, text(title, style(size, BOLD, ACCENT, centred=True)), top) - 7
    canvas.line(_TEXT, top, WIDTH - _TEXT, top)
    lines = list(card.lines())
    look = style(11.5 if len(lines) <= 4 else 9.5 if len(lines) <= 6 else 8.5)
    look.leftIndent = 1.25 * look.fontSize
    look.firstLineIndent = -look.leftIndent
    steps = (text(line, look, lead=f"{number}.") for number, line in enumerate(lines, 1))
    top = _hang(canvas, Stack(*steps, gap=4), top - 9)
    floor = _TEXT + 10
    if card.move and (radius := min(25, (top - floor) / 3.4)) > 12:
        _course(canvas, card, WIDTH / 2, floor + 4 + radius, radius)
    canvas.setFillColor(FAINT)
    canvas.setFont(PLAIN, size_to_fit(deck_name, PLAIN, 6.3, width))
    canvas.drawCentredString(WIDTH / 2, _TEXT - 1, deck_name)


def _hang(canvas: Canvas, thing: Flowable, top: float) -> float:
    """Returns where its foot is."""
    foot = top - thing.wrap(WIDTH - 2 * _TEXT, ENDLESS)[1]
    thing.drawOn(canvas, _TEXT, foot)
    return foot


def _course(canvas: Canvas, card: Card, x: float, y: float, radius: float) -> None:
    """Its move in a hex, with an arrowhead if the card alone says which way."""
    canvas.saveState()
    canvas.translate(x, y)
    canvas.drawPath(hexagon(canvas, 0, 0, radius))
    canvas.setFillColor(ACCENT)
    canvas.setFont(BOLD, radius * 0.9)
    canvas.drawCentredString(0, -radius * 0.32, str(card.move))
    if card.turn in _VEERS:
        canvas.rotate(_VEERS[card.turn])
        head = canvas.beginPath()
        head.moveTo(0, radius * 1.42)
        head.lineTo(radius * 0.32, radius)
        head.lineTo(-radius * 0.32, radius)
        canvas.drawPath(head, stroke=0, fill=1)
    canvas.restoreState()


def _back(canvas: Canvas, deck_name: str) -> None:
    """It has no border, which would show how far the two sides are out of line."""
    for radius, colour, line in (70, RULED, 0.5), (64, ACCENT, 1.2):
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(line)
        canvas.drawPath(hexagon(canvas, WIDTH / 2, HEIGHT / 2, radius))
    longest = max(deck_name.split(), key=len, default="")
    size = max(7, size_to_fit(longest, BOLD, 14 if len(deck_name) <= 24 else 9, 86))
    name = text(deck_name, style(size, BOLD, ACCENT, centred=True))
    name.drawOn(canvas, WIDTH / 2 - 44, (HEIGHT - name.wrap(88, ENDLESS)[1]) / 2 + 1)
