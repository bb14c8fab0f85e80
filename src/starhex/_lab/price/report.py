"""Prices, written up."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from starhex._lab.figures import INTERVAL, NOISE, listed, points, span
from starhex._lab.price.valuing import Lot, Valuation
from starhex._lab.reports import Axis, Findings, Mark, Report, Row, Source, Spans, Table

_MOST_SPELT_OUT = 3
_FAULTS = {
    "too cheap": "Too cheap",
    "too dear": "Too dear",
    "underrated": "Worth more than the points that they add to a ship",
    "overrated": "Worth less than the points that they add to a ship",
}


class PriceReport:
    def __init__(self, title: str, valuations: list[Valuation]) -> None:
        self._title, self._valuations = title, valuations

    def findings(self, source: Source, warnings: list[str]) -> Findings:
        report = Report(
            self._title,
            source,
            list(self._answers()),
            [*warnings, *self._warnings()],
            [self._chart()],
            [self._prices(), self._by_rival()],
        )
        prices = list(map(_data, self._valuations))
        return Findings(report, {"prices": prices}, list(map(_row, self._valuations)))

    def _named(self, verdict: str) -> list[str]:
        return [each.lot.name for each in self._valuations if each.verdict == verdict]

    def _answers(self) -> Iterator[str]:
        if len(self._valuations) <= _MOST_SPELT_OUT:
            yield from map(_sentence, self._valuations)
            yield from self._bargains()
            return
        yield from self._bargains()
        judged = {words: self._named(verdict) for verdict, words in _FAULTS.items()}
        yield from (f"{words}: {listed(names)}." for words, names in judged.items() if names)
        if not any(judged.values()):
            yield "None is clearly mispriced."

    def _bargains(self) -> Iterator[str]:
        """Things that are bought with the same currency, the best buy first."""
        buys: dict[str, list[str]] = defaultdict(list)
        for each in sorted(self._valuations, key=lambda each: -(each.bargain or 0)):
            if each.lot.paid and each.bargain is not None:
                buys[each.lot.paid.currency].append(f"{points(each.bargain)} for {each.lot.name}")
        for currency, figures in buys.items():
            if len(figures) > 1:
                yield f"Points of worth for one {currency}: {listed(figures)}."

    def _warnings(self) -> Iterator[str]:
        if names := self._named(NOISE):
            yield f"The difference from the listed cost is within the noise for {listed(names)}."
        nil = [
            each.lot.name
            for each in self._valuations
            if each.lot.refit and each.worth.covers(each.lot.refit.yardstick)
            if not each.lot.is_yardstick
        ]
        if nil:
            yield f"It is within the noise that {listed(nil)} made any difference at all."
        for each in self._valuations:
            yield from each.warnings()

    def _prices(self) -> Table:
        headings = "Thing", "Verdict", "Paid as", "Listed", "Worth", INTERVAL, "Uses", "Games"
        rows = [
            (
                each.lot.name,
                each.verdict,
                each.lot.charge,
                _listed(each.lot),
                points(each.worth.value),
                span(each.worth),
                "" if each.uses is None else f"{each.uses:.2f}",
                f"{each.games:,}",
            )
            for each in self._valuations
        ]
        shown = [n for n, column in enumerate(zip(*rows, strict=True)) if any(column)]
        notes = list(dict.fromkeys(_terms(each.lot) for each in self._valuations))
        uses = ["Uses are by one ship in one game."] if headings.index("Uses") in shown else []
        return Table(
            "Prices, in points",
            tuple(headings[n] for n in shown),
            [tuple(row[n] for n in shown) for row in rows],
            " ".join([*notes, *uses]),
            labels=sum(n < headings.index("Listed") for n in shown),
        )

    def _by_rival(self) -> Table:
        names = {r: n for each in self._valuations for r, n in each.lot.contest.names.items()}

        def cell(each: Valuation, rival: str) -> str:
            worth = each.by_rival.get(rival)
            return (
                f"{points(worth.value)} \N{PLUS-MINUS SIGN}{points(worth.reach)}" if worth else ""
            )

        rows = [(v.lot.name, *(cell(v, rival) for rival in names)) for v in self._valuations]
        return Table("Worth against each rival", ("Thing", *names.values()), rows)

    def _chart(self) -> Spans:
        marks = [
            Mark(
                each.lot.name,
                *each.worth,
                listed=each.lot.cost,
                flagged=each.verdict in _FAULTS,
                tip=_sentence(each),
            )
            for each in sorted(self._valuations, key=lambda each: -each.worth.value)
        ]
        return Spans("Worth, beside the listed cost", Axis("Points"), marks)


def _listed(lot: Lot) -> str:
    return "" if lot.cost is None else f"{round(lot.cost, 1):,g}"


def _sentence(each: Valuation) -> str:
    lot = each.lot
    worth = f"{lot.name}: worth {points(each.worth.value)} points ({span(each.worth)})"
    worth += f" on {lot.contest.ship.name}" if lot.refit else ""
    if lot.cost is None:
        return f"{worth}."
    if lot.paid:
        return f"{worth}, for {lot.paid}. It adds {_listed(lot)} to her listed points."
    charge = f" ({lot.charge})" if lot.charge else ""
    verdict = "not clearly too cheap or too dear" if each.verdict == NOISE else each.verdict
    return f"{worth}, and listed at {_listed(lot)}{charge}: {verdict}."


def _terms(lot: Lot) -> str:
    contest, refit = lot.contest, lot.refit
    rules = listed(rules) if (rules := list(contest.arena.setting.options)) else ""
    under = f", with the rules {rules}" if rules else ""
    if refit is None:
        return f"Ships are priced against their rivals' listed points{under}."
    what = lot.name if lot.thing.kind in ("attribute", "skill") else lot.thing.kind.capitalize()
    how = f", {refit.how}" if refit.how else ""
    return f"{what}: on {contest.ship.name}{how}{under}."


def _data(each: Valuation) -> dict[str, Any]:
    lot, contest = each.lot, each.lot.contest
    return {
        "id": lot.thing.entry.id,
        "name": lot.name,
        "kind": lot.thing.kind,
        "on": contest.ship.id if lot.refit else None,
        "listed": lot.cost,
        "paid_as": lot.charge,
        "worth": each.worth.value,
        "interval": each.worth[1:],
        "verdict": each.verdict,
        "uses": each.uses,
        "games": each.games,
        "rules": list(contest.arena.setting.options),
        "against": {r: {"worth": w.value, "interval": w[1:]} for r, w in each.by_rival.items()},
    }


def _row(each: Valuation) -> Row:
    data = _data(each)
    return {
        **{key: data[key] for key in ("id", "name", "kind", "on", "listed", "paid_as")},
        **dict(zip(("worth", "low", "high"), each.worth, strict=True)),
        **{key: data[key] for key in ("verdict", "uses", "games")},
        "against": " ".join(each.by_rival),
    }
