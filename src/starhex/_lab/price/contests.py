"""Some builds of one ship against the same rivals, each at the handicaps nearest to even."""

from collections.abc import Iterator, Sequence
from math import log
from typing import Any

import numpy as np

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.scenario import Entrant
from starhex._lab.arenas import OURS, Arena, spread
from starhex._lab.inquiries import Price
from starhex._lab.ladders import Ladder, Rung
from starhex._lab.outfitting import Build
from starhex._lab.price.evens import Evens, Floats, evens
from starhex._lab.series import Scored, Series, Stint
from starhex._lab.setups import Setup
from starhex._lab.stores import Stores
from starhex._lab.study import Study


class Contest:
    def __init__(
        self, study: Study, stores: Stores, asked: Price, ship: Entry[Any], builds: Sequence[Build]
    ) -> None:
        self._study = study
        self.ship, self.builds = ship, builds
        self.arena = Arena.of(stores, ship, asked.rules)
        self.ladder = Ladder(asked.ships or stores.outfitter.squadron(ship.value))
        props = [Entry(f"({n})", f"({n})", ship.pack, each.ship) for n, each in enumerate(builds)]
        self._catalogue = Catalogue([*stores.catalogue.entries(), *props])
        self._ours = [Entrant(p.id, crew=list(b.crew)) for p, b in zip(props, builds, strict=True)]
        self.points = self.arena.points(self._catalogue, self._ours)
        self.rivals = self._rivals(stores, asked.against)
        self.names = {rival: stores.ship(rival).name for rival in self.rivals}
        self.ordered = [0] * len(builds)  # games against each rival
        self._series: dict[tuple[int, str, Rung], Scored] = {}

    def _rivals(self, stores: Stores, named: Sequence[str]) -> dict[str, int]:
        """With their points. A ship that is priced whole is no test of herself."""
        others = [each for each in self.arena.rivals if each != self.ship.id or self.builds[1:]]
        ids = [stores.ship(name).id for name in named] or others
        points = self.arena.points(self._catalogue, [Entrant(each) for each in ids])
        rivals = dict(zip(ids, points, strict=True))
        return rivals if named else {each: rivals[each] for each in spread(self.points[0], rivals)}

    def evens(self) -> dict[str, Evens]:
        builds, ships = len(self.builds), self.ladder.smaller
        return {
            rival: evens(builds, self._scores(rival), log(self.points[0] / points), ships)
            for rival, points in self.rivals.items()
        }

    def _scores(self, rival: str) -> dict[float, Floats]:
        ours = {(b, rung): s for (b, met, rung), s in self._series.items() if met == rival}
        shape = len(self.builds), max((series.ordered for series in ours.values()), default=0)
        scores = {rung.handicap: np.full(shape, np.nan) for _, rung in ours}
        for (build, rung), series in ours.items():
            scores[rung.handicap][build, : series.ordered] = series.scores
        return scores

    def more(self, games: dict[int, int]) -> Iterator[Stint]:
        """So many more for these builds, against each rival."""
        for rival, even in self.evens().items():
            for build, count in games.items():
                for rung, pairs in self.ladder.around(even.handicaps[build], count // 2).items():
                    yield self._on(build, rival, rung).more(2 * pairs)
        for build, count in games.items():
            self.ordered[build] += count

    def series(self, build: int) -> list[Series]:
        return [series for key, series in self._series.items() if key[0] == build]

    def has_met_all(self) -> bool:
        met = {key[:2] for key, series in self._series.items() if series.tally.games}
        return len(met) == len(self.builds) * len(self.rivals)

    def _on(self, build: int, rival: str, rung: Rung) -> Series:
        if (key := (build, rival, rung)) not in self._series:
            scenarios = self.arena.both_ways(self._ours[build], Entrant(rival), rung)
            matchups = (self._study.matchup(Setup(s, self._catalogue)) for s in scenarios)
            self._series[key] = series = Scored(OURS, *matchups)
            self._study.begin(series)
        return self._series[key]
