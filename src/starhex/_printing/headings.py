"""What every sheet has: a masthead with its main ratings, its budgets, and its verdict."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from reportlab.platypus import Flowable

from starhex._core.survey import Budget
from starhex._core.views import Art
from starhex._printing.drawings import draw_outline
from starhex._printing.layout import ENDLESS, Column, Section, Stack
from starhex._printing.lettering import (
    ACCENT,
    ALARM,
    BOLD,
    FAINT,
    INK,
    PLAIN,
    RULED,
    legible,
    size_to_fit,
    style,
    text,
)
from starhex._printing.subjects import Subject

_RADIUS, _TILE, _GAP, _BLANKS = 44, 29, 4, 130
_INDENT = 2 * _RADIUS + 12


class Masthead(Flowable):
    """`ratings` are labels and values, and one with no value is for the player to fill in."""

    def __init__(
        self,
        subject: Subject,
        kind: str,
        subtitle: str,
        art: Art | None,
        ratings: Sequence[tuple[str, str]],
        blanks: Sequence[str],
    ) -> None:
        super().__init__()
        self._art, self._ratings, self._blanks = art, ratings, blanks
        size = max(12, size_to_fit(legible(subject.name), BOLD, 21, 270))
        self._words = Stack(
            text(f"{subject.setting} · {kind}".upper(), style(6.5, BOLD, ACCENT)),
            text(legible(subject.name), style(size, BOLD)),
            text(legible(subtitle), style(8.5, colour=FAINT)),
            *_stamp(subject),
        )
        self._left = _INDENT if art else 0

    def wrap(self, width: float, _: float) -> tuple[float, float]:
        words = self._words.wrap(width - self._left - _BLANKS - 10, ENDLESS)[1]
        self.width, self.height = width, max(words, 44) + _GAP + _TILE
        return self.width, self.height

    def draw(self) -> None:
        if self._art:
            draw_outline(self.canv, self._art, _RADIUS, self.height / 2, _RADIUS)
        self._words.drawOn(self.canv, self._left, self.height - self._words.height)
        self.canv.setLineWidth(0.5)
        self.canv.setStrokeColor(RULED)
        for number, label in enumerate(self._blanks):
            self._draw_blank(label, self.height - 16 - 19 * number)
        pitch = (self.width - self._left + _GAP) / len(self._ratings)
        for number, (label, value) in enumerate(self._ratings):
            self._draw_tile(label, value, self._left + number * pitch, pitch - _GAP)

    def _draw_blank(self, label: str, y: float) -> None:
        self.canv.setFillColor(FAINT)
        self.canv.setFont(PLAIN, 6.3)
        self.canv.drawString(self.width - _BLANKS, y + 2, label)
        self.canv.line(self.width - _BLANKS, y, self.width, y)

    def _draw_tile(self, label: str, value: str, x: float, width: float) -> None:
        self.canv.roundRect(x, 0, width, _TILE, 3)
        for words, most, colour, y in (label, 6, FAINT, _TILE - 8), (value, 13, INK, 5.5):
            self.canv.setFillColor(colour)
            self.canv.setFont(BOLD, size_to_fit(words, BOLD, most, width - 5))
            self.canv.drawCentredString(x + width / 2, y, words)


def _stamp(subject: Subject) -> list[Flowable]:
    breaches = subject.survey.breaches
    if standing := [breach.rule for breach in breaches if not subject.shelved.allows(breach)]:
        return [text(f"Illegal: it breaks {_listed(standing)}.", style(8.5, BOLD, ALARM))]
    if allowed := [breach.rule for breach in breaches]:
        return [text(f"It breaks {_listed(allowed)}, with a referee's leave.", style(8.5, BOLD))]
    return []


def _listed(rules: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(rules))


def verdict(subject: Subject) -> list[Flowable]:
    rows = [
        (b.rule, f"{b.complaint}.", "Allowed" if subject.shelved.allows(b) else "Not allowed")
        for b in subject.survey.breaches
    ]
    columns = Column("Rule"), Column("Breach", share=1), Column("By a referee")
    return [Section("Rules broken", "", columns, list(dict.fromkeys(rows)))] if rows else []


def budgets(spending: Iterable[Budget]) -> Section:
    rows = [(text(_items(each), style(7), lead=_total(each)),) for each in spending]
    return Section("Where the points go", "", [Column(share=1)], rows)


def _total(budget: Budget) -> str:
    limit = "" if budget.limit is None else f" of {budget.limit:,}"
    return f"{budget.name}, {budget.spent:,}{limit}."


def _items(budget: Budget) -> str:
    runs = ((item, len(list(run))) for item, run in groupby(budget.items))
    return " · ".join(
        f"{item.label} ({f'{count} at ' * (count > 1)}{item.amount:,})" for item, count in runs
    )
