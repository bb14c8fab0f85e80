"""A sweep's games, written up."""

from collections.abc import Iterator
from typing import Any

from starhex._core.scenario import Side
from starhex._lab.figures import INTERVAL, listed, share, shares
from starhex._lab.intervals import Estimate
from starhex._lab.reports import (
    Axis,
    Chart,
    Findings,
    Heat,
    Lines,
    Mark,
    Report,
    Row,
    Source,
    Spans,
    Table,
)
from starhex._lab.sweep.forces import described
from starhex._lab.sweep.variants import FORCE, Dial, Variant, label, spelt
from starhex._lab.tally import HARDLY

MOST_LINES = 4  # in one chart; more make a heat map


class SweepReport:
    def __init__(self, title: str, side: Side, dials: list[Dial], variants: list[Variant]) -> None:
        self._title, self._side, self._dials, self._variants = title, side, dials, variants
        usual = tuple(d.usual if d.usual in d.values else d.values[0] for d in dials)
        self._base = next(variant for variant in variants if variant.values == usual)
        self._gains = {v: v.gain_over(self._base) for v in variants if v is not self._base}

    def findings(self, source: Source, warnings: list[str]) -> Findings:
        warnings = [*warnings, *self._warnings()]
        report = Report(
            self._title, source, list(self._answers()), warnings, [self._chart()], [self._table()]
        )
        variants = list(map(self._data, self._variants))
        data = {"side": self._side.id, "base": self._variants.index(self._base)}
        return Findings(report, data | {"variants": variants}, list(map(self._row, self._variants)))

    def _answers(self) -> Iterator[str]:
        def at(variant: Variant) -> str:
            return f"{share(variant.rate.value)} ({shares(variant.rate)}) with {variant.name}"

        ranked = sorted(self._variants, key=lambda variant: -variant.rate.value)
        if len(ranked) == 1:
            yield f"{self._side.name}: {at(ranked[0])}."
            return
        yield f"{self._side.name}: at best {at(ranked[0])}; at worst {at(ranked[-1])}."
        yield f"Nearest to even: {at(min(ranked, key=lambda v: abs(v.rate.value - 0.5)))}."

    def _warnings(self) -> Iterator[str]:
        if alike := [variant.name for variant, gain in self._gains.items() if gain.covers(0)]:
            named = "; ".join(alike) if len(alike) < 4 else f"{len(alike)} of the variants"
            yield f"The difference from {self._base.name} is within the noise for {named}."
        if idle := [dial.thing for dial in self._dials if self._is_idle(dial.thing)]:
            yield f"The bots hardly used {listed(idle)}, so these games say little of it."

    def _is_idle(self, thing: str) -> bool:
        """A linked mount has its gun's name within its own."""
        tallies = [variant.tally for variant in self._variants]
        counts = (each for t in tallies for side in t.wins for each in t.uses(side).items())
        uses = [times for name, times in counts if thing and thing in name]
        return bool(uses) and sum(uses) < HARDLY * sum(tally.games for tally in tallies)

    def _table(self) -> Table:
        def change(gain: Estimate | None) -> tuple[str, str]:
            if gain is None:
                return "base", ""
            return f"{100 * gain.value:+.1f}", f"{100 * gain.low:+.1f} to {100 * gain.high:+.1f}"

        has_forces = self._dials[0].name == FORCE
        rows = [
            (
                *map(spelt, variant.values),
                *([described(variant.force)] if has_forces else []),
                f"{variant.force.points:,}",
                f"{variant.tally.games:,}",
                share(variant.rate.value),
                shares(variant.rate),
                share(variant.tally.draws / variant.tally.games),
                *change(self._gains.get(variant)),
            )
            for variant in self._variants
        ]
        names = [
            dial.name.capitalize() if dial.name == FORCE else dial.name for dial in self._dials
        ]
        names += ["Fielded"] if has_forces else []
        headings = *names, "Points", "Games", "Wins", INTERVAL, "Draws", "Change", INTERVAL
        note = "Every variant plays the same seeds, and the change is measured seed by seed."
        return Table(f"Wins for {self._side.name}", headings, rows, note, len(names))

    def _chart(self) -> Chart:
        title, axis = f"Wins for {self._side.name}", Axis("Games won", is_share=True)
        dials = self._dials
        along = max(range(len(dials)), key=lambda n: (dials[n].is_numeric, len(dials[n].values)))
        across, other = dials[along], dials[1 - along] if len(dials) > 1 else None
        is_plotted = across.is_numeric and not (other and len(other.values) > MOST_LINES)
        marks = []
        for variant in self._variants:
            value, group = variant.values[along], ""
            if other:
                setting = variant.values[1 - along]
                group = label([other], (setting,)) if is_plotted else spelt(setting)
            at = float(value) if is_plotted else None
            tip = f"{variant.name}: {share(variant.rate.value)} ({shares(variant.rate)})"
            marks.append(Mark(spelt(value), *variant.rate, group=group, at=at, tip=tip))
        if is_plotted:
            return Lines(title, axis, sorted(marks, key=lambda m: m.at or 0), Axis(across.name))
        if other is None:
            return Spans(title, axis, marks)
        rows, columns = list(map(spelt, other.values)), list(map(spelt, across.values))
        return Heat(title, axis, marks, rows, columns, other.name, across.name)

    def _settings(self, variant: Variant) -> Row:
        return {dial.name: value for dial, value in zip(self._dials, variant.values, strict=True)}

    def _data(self, variant: Variant) -> dict[str, Any]:
        gain = self._gains.get(variant)
        return {
            "values": self._settings(variant),
            "ships": [ship.hull for ship in variant.force.ships],
            "points": variant.force.points,
            "games": variant.tally.games,
            "wins": variant.tally.wins[variant.side],
            "draws": variant.tally.draws,
            "interval": variant.rate[1:],
            "change": gain and gain.value,
            "change_interval": gain and gain[1:],
        }

    def _row(self, variant: Variant) -> Row:
        gain = self._gains.get(variant, (None, None, None))
        return {
            **self._settings(variant),
            "fielded": described(variant.force),
            "points": variant.force.points,
            "games": variant.tally.games,
            "draws": variant.tally.draws,
            **dict(zip(("win rate", "low", "high"), variant.rate, strict=True)),
            **dict(zip(("change", "change low", "change high"), gain, strict=True)),
        }
