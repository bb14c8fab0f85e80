"""How a side's wins change with one or two numbers, or with its force."""

from collections.abc import Iterator
from itertools import product

from starhex._core.catalogue import Entry, find
from starhex._core.errors import StarhexError, blaming
from starhex._lab.inquiries import Sweep
from starhex._lab.reports import Findings
from starhex._lab.series import Stint
from starhex._lab.setups import Setup
from starhex._lab.study import Study, Terms
from starhex._lab.sweep.forces import force_of
from starhex._lab.sweep.knobs import Value
from starhex._lab.sweep.report import SweepReport
from starhex._lab.sweep.variants import Variant, dials_of, label

USUAL_GAMES = 200
MOST_GAMES = 10**6  # of one variant, since each game's result is kept for comparison


class SweepStudy(Study):
    def __init__(self, terms: Terms, sweep: Sweep, setup: Setup) -> None:
        scenario = setup.scenario
        sides = [Entry(side.id, side.name, "", side) for side in scenario.sides]
        self._side = find("side", sweep.side or sides[0].id, sides).value
        self._dials = dials_of(sweep, setup, self._side.id)
        super().__init__(terms, f"{scenario.name}, by {' and '.join(d.name for d in self._dials)}")
        if (terms.games or 0) > MOST_GAMES:
            raise StarhexError(f"A sweep plays at most {MOST_GAMES:,} games of each variant.")
        settings = product(*(dial.values for dial in self._dials))
        self._variants = [self._variant(setup, values) for values in settings]
        self._refuse_idle_dials()
        step = len(self._variants[0].matchups[0].seatings)
        self._pace = terms.pace(USUAL_GAMES, MOST_GAMES, step)
        self.planned = self._goal() * len(self._variants)

    def rounds(self) -> Iterator[list[Stint]]:
        while games := self._pace.next_round(self._variants[0].ordered, goal := self._goal()):
            self.planned = goal * len(self._variants)
            yield [variant.more(games) for variant in self._variants]

    def findings(self) -> Findings | None:
        if not all(variant.tally.games for variant in self._variants):
            return None
        report = SweepReport(self.title, self._side, self._dials, self._variants)
        return report.findings(self.source(), self.shortfall(v.rate for v in self._variants))

    def _goal(self) -> int:
        return self._pace.goal(self._variants[0].ordered, (v.rate for v in self._variants))

    def _variant(self, setup: Setup, values: tuple[Value, ...]) -> Variant:
        with blaming(name := label(self._dials, values)):
            for dial, value in zip(self._dials, values, strict=True):
                setup = dial.turn(setup, value)
            matchup = self.matchup(setup)
            if self._side.id not in (side.id for side in setup.scenario.sides):
                raise StarhexError(f"The side {self._side.id!r} must keep its id.")
        variant = Variant(name, values, matchup, self._side.id, force_of(setup, self._side.id))
        self.begin(variant)
        return variant

    def _refuse_idle_dials(self) -> None:
        for index, dial in enumerate(self._dials):
            kits: dict[Value, list[bytes]] = {value: [] for value in dial.values}
            for variant in self._variants:
                kits[variant.values[index]].append(variant.matchups[0].kit.kit)
            if len(kits) > 1 and len(set(map(tuple, kits.values()))) == 1:
                raise StarhexError(
                    f"{dial.name} makes no difference: nothing in this scenario uses it, or the"
                    " scenario has a number of its own for it."
                )
