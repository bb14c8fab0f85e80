"""Who wins a scenario, and how."""

from collections.abc import Iterator

from starhex._lab.matchup import MOST_GAMES, Matchup, Result
from starhex._lab.reports import Findings
from starhex._lab.series import Series, Stint
from starhex._lab.setups import Setup
from starhex._lab.sim.examples import Examples
from starhex._lab.sim.report import SimReport
from starhex._lab.study import Study, Terms

USUAL_GAMES = 200


class _Watched(Series):
    def __init__(self, matchup: Matchup) -> None:
        super().__init__(matchup)
        self.examples = Examples()

    def add(self, number: int, result: Result) -> None:
        super().add(number, result)
        self.examples.add(number, result)


class SimStudy(Study):
    def __init__(self, terms: Terms, setup: Setup, called: str | None = None) -> None:
        """`called` is what `starhex run` would take for it."""
        super().__init__(terms, setup.scenario.name)
        matchup = self.matchup(setup)
        self.begin(series := _Watched(matchup))
        self._games, self._called = series, called
        self._pace = terms.pace(USUAL_GAMES, MOST_GAMES, len(matchup.seatings))
        self.planned = self._goal()

    def rounds(self) -> Iterator[list[Stint]]:
        while games := self._pace.next_round(self.games, self.planned):
            yield [self._games.more(games)]
            self.planned = self._goal()

    def findings(self) -> Findings | None:
        if not self.games:
            return None
        series = self._games
        report = SimReport(series.matchups[0], series.tally, series.examples, self._called)
        return report.findings(self.source(), self.shortfall(map(series.tally.rate, report.sides)))

    def _goal(self) -> int:
        tally = self._games.tally
        return self._pace.goal(tally.games, map(tally.rate, tally.wins))
