"""Lays leaves out on paper: one page each where that is reasonable, and more where it is not."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame

from starhex._printing.drawings import Ruled
from starhex._printing.layout import ENDLESS, Stack, Title
from starhex._printing.lettering import FAINT, PLAIN, legible, size_to_fit

MARGIN, FOOT = 12 * mm, 15 * mm
SMALLEST = 0.8  # that a leaf is reduced to, to keep it to one page
_LEAST_NOTES = 60


class Leaf(NamedTuple):
    """It begins a page. Its `extras` are conveniences, printed if its last page has room."""

    body: Sequence[Flowable]
    extras: Sequence[Flowable] = ()


def draw(
    canvas: Canvas, paper: tuple[float, float], leaves: Sequence[Leaf], name: str, notice: str
) -> None:
    width, height = paper[0] - 2 * MARGIN, paper[1] - MARGIN - FOOT
    for leaf in leaves:
        waiting = _reduced(leaf.body, width, height)
        while waiting:
            frame = Frame(MARGIN, FOOT, width, height, 0, 0, 0, 0)
            used = _fill(frame, canvas, waiting, height)
            if not waiting:
                frame.addFromList(list(_extras(leaf.extras, width, height - used)), canvas)
            _foot(canvas, width, name, notice)
            canvas.showPage()


def _reduced(body: Sequence[Flowable], width: float, height: float) -> list[Flowable]:
    """It is laid out afresh at each scale, so the first guess may not be enough."""
    scale = _scale_to_fit(body, width, height)
    while SMALLEST <= scale < 1:
        if (whole := Stack(*body, scale=scale)).wrap(width, ENDLESS)[1] <= height:
            return [whole]
        scale -= 0.02
    return list(body)


def _scale_to_fit(things: Sequence[Flowable], width: float, height: float) -> float:
    return (height - 1) / Stack(*things).wrap(width, ENDLESS)[1]


def _fill(frame: Frame, canvas: Canvas, waiting: list[Flowable], height: float) -> float:
    """Moves what will fit from `waiting` to the page, and returns how much of it that took."""
    used = 0.0
    while waiting:
        if not frame.add(waiting[0], canvas, trySplit=1):
            parts = frame.split(waiting[0], canvas)
            if parts and frame.add(parts[0], canvas, trySplit=1):
                waiting[:1] = parts
            elif used:
                break
            else:
                # It is taller than a page, and cannot be split.
                scale = _scale_to_fit(waiting[:1], frame.width, height)
                waiting[0] = Stack(waiting[0], scale=scale)
                continue
        used += waiting.pop(0).wrap(frame.width, ENDLESS)[1]
    return used


def _extras(extras: Sequence[Flowable], width: float, room: float) -> Iterator[Flowable]:
    for extra in extras:
        if (height := extra.wrap(width, ENDLESS)[1]) <= room:
            room -= height
            yield extra
    if room >= _LEAST_NOTES:
        title = Title("Notes", "", width)
        yield title
        yield Ruled(int((room - title.wrap(width, room)[1] - 1) // Ruled.PITCH))


def _foot(canvas: Canvas, width: float, name: str, notice: str) -> None:
    folio, y = f"{legible(name)} · page {canvas.getPageNumber()}", FOOT - 13
    canvas.setFillColor(FAINT)
    canvas.setFont(PLAIN, 6.3)
    canvas.drawString(MARGIN, y, notice)
    canvas.setFont(PLAIN, size_to_fit(folio, PLAIN, 6.3, width / 2))
    canvas.drawRightString(MARGIN + width, y, folio)
