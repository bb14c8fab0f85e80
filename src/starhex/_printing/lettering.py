"""The font, and text that is only ever text."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from xml.sax.saxutils import escape

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

PLAIN, BOLD = "DejaVuSansCondensed", "DejaVuSansCondensed-Bold"
MISSING = "\N{REPLACEMENT CHARACTER}"
LONGEST = 1000  # characters of a description, on which packs set no limit

INK, FAINT, ACCENT = HexColor("#14181f"), HexColor("#59616e"), HexColor("#1c3f6e")
RULED, TINT, ALARM = HexColor("#aab1bc"), HexColor("#e9edf3"), HexColor("#a3151f")

_FONTS = [TTFont(name, Path(__file__).with_name("fonts") / f"{name}.ttf") for name in (PLAIN, BOLD)]
_GLYPHS = frozenset.intersection(*(frozenset(map(chr, f.face.charToGlyph)) for f in _FONTS))
for _font in _FONTS:
    registerFont(_font)
registerFontFamily(PLAIN, normal=PLAIN, bold=BOLD)


def style(
    size: float, font: str = PLAIN, colour: Color = INK, centred: bool = False
) -> ParagraphStyle:
    leading = max(size * 1.22, 8.8)  # small print may follow a lead
    made = ParagraphStyle("", fontName=font, fontSize=size, leading=leading, textColor=colour)
    if centred:
        made.alignment = TA_CENTER
    return made


BODY, SMALL = style(8), style(6.8, colour=FAINT)


def lacking(words: str) -> list[str]:
    return [each for each in dict.fromkeys(_tidied(words)) if each not in _GLYPHS]


def legible(words: str) -> str:
    """On one line, with a visible mark for each character that the font lacks."""
    return "".join(each if each in _GLYPHS else MISSING for each in _tidied(words))


def _tidied(words: str) -> str:
    """Accents join their letters, and what was never meant to be seen goes."""
    line = " ".join(unicodedata.normalize("NFC", words).split())
    return line if line.isascii() else "".join(c for c in line if unicodedata.category(c) != "Cf")


def text(words: str, look: ParagraphStyle = BODY, lead: str = "") -> Paragraph:
    """`lead` goes first, in bold. Paragraph reads markup, so only this module makes one."""
    lines = re.split(r"\s*\n\s*", words)
    font = f'name="{BOLD}" size="{max(look.fontSize, BODY.fontSize)}" color="{INK.hexval()}"'
    opening = f"<font {font}>{escape(legible(lead))}</font> " if lead else ""
    return Paragraph(opening + "<br/>".join(escape(legible(line)) for line in lines), look)


def glossary(terms: Iterable[tuple[str, str]]) -> Paragraph:
    """Each term in bold, and on the same line as its meaning if that is short."""
    pairs = (f"<b>{escape(legible(term))}</b> {escape(legible(means))}" for term, means in terms)
    joined = (pair.replace(" ", "&nbsp;") if len(pair) < 80 else pair for pair in pairs)
    return Paragraph("&nbsp;&nbsp;&nbsp; ".join(joined), style(7))


def abridged(words: str) -> str:
    return legible(words[:LONGEST]) + "…" * (len(words) > LONGEST)


def size_to_fit(words: str, font: str, most: float, width: float) -> float:
    return min(most, width / max(1e-9, stringWidth(words, font, 1)))


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def spans(bands: Iterable[int | None], count: int) -> list[str]:
    """The hexes in each of so many range bands, given the band of each hex from the first."""
    hexes: list[list[int]] = [[] for _ in range(count)]
    for distance, band in enumerate(bands, 1):
        if band is not None:
            hexes[band].append(distance)
    return ["-".join(map(str, sorted({*each[:1], *each[-1:]}))) or "-" for each in hexes]
