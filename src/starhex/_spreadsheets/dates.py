"""Undoes what a spreadsheet does to 3/8/11 and to 7-8, which it takes for dates.

No file says in which order its spreadsheet read the numbers. But a range ascends, so of the orders
that are in use, all that give a range give the same one.
"""

import re
import unicodedata
from contextlib import suppress
from datetime import date, timedelta

_DAY_ZERO = date(1899, 12, 30)
_YEARS = range(1930, 2100)  # that two digits can stand for
# How the months begin in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTHS = (
    *("jan|ene|gen", "fe[bv]", "ma(?:r|er)|mr[zt]", "a[pvb]r", "ma[yig]|mei", "ju[i]?n|giu"),
    *("ju[i]?l|lug", "aug|aou|ago", "se[pt]", "o[ckut]t", "nov", "de[cz]|dic"),
)
_TIME = re.compile(r"[ T]\d\d?:\d\d.*")


def dates_in(text: str) -> list[date]:
    """Each date that the text could be, whether the day, the month or the year comes first."""
    text = _TIME.sub("", text)
    if re.fullmatch(r"\d{5}([.,]0+)?", text):
        day = _DAY_ZERO + timedelta(int(text[:5]))
        return [day] if day.year in _YEARS else []
    month, parts = _month(text), re.findall(r"\d+", text)
    if month and len(parts) == 2:
        first, last = parts
        orders = [(last, str(month), first), (first, str(month), last)]
    elif len(parts) == 3 and not month and any(len(p) == 4 or p[0] == "0" for p in parts):
        first, second, last = parts
        orders = [(last, first, second), (last, second, first), (first, second, last)]
    else:
        return []
    found = []
    for year, *rest in orders:
        with suppress(ValueError, OverflowError):
            found.append(date(int(year) + 2000 * (len(year) <= 2), *map(int, rest)))
    return [day for day in found if day.year in _YEARS]


def ascending(day: date) -> list[int] | None:
    """The three rising numbers that some spreadsheet would have made this date of."""
    year = day.year % 100
    orders = ([day.month, day.day, year], [day.day, day.month, year], [year, day.month, day.day])
    return next((order for order in orders if order == sorted(order) and order[0]), None)


def pair_in(text: str) -> list[int] | None:
    """The two numbers, lower first, of a date whose year the spreadsheet supplied."""
    parts = [part for part in re.findall(r"\d+", _TIME.sub("", text)) if len(part) <= 2]
    if (month := _month(text)) and len(parts) == 1:
        return sorted([month, int(parts[0])])
    pairs = {tuple(sorted([day.month, day.day])) for day in dates_in(text)}
    return list(pairs.pop()) if len(pairs) == 1 else None


def _month(text: str) -> int | None:
    plain = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    months = (n for n, month in enumerate(_MONTHS, 1) if re.search(rf"\b(?:{month})", plain))
    return next(months, None) if len(plain) < 40 else None
