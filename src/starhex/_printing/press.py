"""Gives each kind of design its own kind of printout."""

import threading
from collections.abc import Sequence
from io import BytesIO
from typing import Literal, NamedTuple

from msgspec import json
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from starhex._core.errors import StarhexError
from starhex._games.silent_death.doomsday.deck import Deck
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silhouette.nebula.characters import Character
from starhex._games.silhouette.ships.vehicles import Vehicle
from starhex._printing import pages
from starhex._printing.lettering import MISSING, PLAIN, lacking, legible
from starhex._printing.silent_death import cards
from starhex._printing.silent_death.sheet import record_sheet
from starhex._printing.silhouette.character import character_sheet
from starhex._printing.silhouette.sheet import vehicle_sheet
from starhex._printing.subjects import Subject

Paper = Literal["a4", "letter"]
SIZES: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}
_MOST_SHOWN = 10  # of the characters that the font lacks
_ORIGINS = {
    "shipped": " These numbers are its own stand-ins, not a published sheet.",
    "changed": " This design was changed from one of its stand-ins.",
    "own": "",
}
_one_at_a_time = threading.Lock()  # ReportLab's fonts are shared by all of its documents


class Printout(NamedTuple):
    pdf: bytes
    pages: int
    warnings: Sequence[str]


def printed(subject: Subject, paper: Paper) -> Printout:
    file, notice = BytesIO(), "Starhex is unofficial." + _ORIGINS[subject.origin]
    with _one_at_a_time:
        # Its first font would be Helvetica, which is not embedded. The stubs mistype the argument.
        canvas = Canvas(file, SIZES[paper], initialFontName=PLAIN)  # type: ignore[arg-type]
        canvas.setTitle(legible(subject.name))
        canvas.setAuthor("")
        canvas.setSubject(notice)
        canvas.setCreator("Starhex")
        canvas.setViewerPreference("PrintScaling", "None")
        if isinstance(subject.design, Deck):
            cards.draw(canvas, SIZES[paper], subject.design, notice)
        else:
            pages.draw(canvas, SIZES[paper], _leaves(subject), subject.name, notice)
        count = canvas.getPageNumber() - 1
        canvas.save()
    return Printout(file.getvalue(), count, _warnings(subject))


def _leaves(subject: Subject) -> list[pages.Leaf]:
    match subject.design:
        case Design():
            return [record_sheet(subject)]
        case Character():
            return character_sheet(subject)
        case Vehicle():
            return [vehicle_sheet(subject)]
        case _:
            raise StarhexError(f"{subject.setting} has no record sheet to print.")


def _warnings(subject: Subject) -> list[str]:
    if not (lacked := lacking(json.encode(subject.shelved.table).decode())):
        return []
    shown = " ".join(lacked[:_MOST_SHOWN]) + " …" * (len(lacked) > _MOST_SHOWN)
    return [f"The font lacks {shown}, so each is printed as {MISSING}."]
