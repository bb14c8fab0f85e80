"""The two columns of any chart that is rolled on, by which one is known even without headings."""

import re
from typing import Any

from starhex._core.catalogue import Catalogue
from starhex._core.shapes import Table
from starhex._spreadsheets import dates
from starhex._spreadsheets.columns import Cell, Column, quoted, words

_SPAN = r"(\d\d?)(?: ?(?:-|to) ?(\d\d?))?"


def _rolls(cell: Cell) -> Table:
    text = re.sub(r"[.,]0$|[.:)]$", "", cell.plain)
    spans = [re.fullmatch(_SPAN, part) for part in re.split(r" ?(?:,|/|\bor\b|&) ?", text)]
    if all(spans) and not dates.dates_in(text):
        pairs = [[int(span[1]), int(span[2] or span[1])] for span in spans if span]
    elif pair := dates.pair_in(cell.text):
        cell.remarks.append(f"{quoted(cell.text)} is a date: read as {pair[0]} to {pair[1]}.")
        pairs = [pair]
    else:
        raise cell.is_not("a roll, such as 7 or 7-8")
    return {"rolls": [roll for pair in pairs for roll in range(min(pair), max(pair) + 1)]}


def _write_rolls(result: Any, _: Catalogue) -> str | int:
    return result.rolls[0] if len(result.rolls) == 1 else " or ".join(map(str, result.rolls))


ROLL = Column(
    "Roll",
    ("rolls",),
    _rolls,
    _write_rolls,
    "rolls, die roll, dice roll, total, score, 2d4, 2d6, 2d8, 2d10, 2d6 roll, roll 2d6",
    required=True,
)
RESULT = words(
    "Result",
    "text",
    "results, effect, critical, criticals, critical hit, text, description",
    required=True,
)
