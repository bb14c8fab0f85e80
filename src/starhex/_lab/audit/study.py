"""A pack's ships in a round robin at equal points, and its weapons by their exact figures."""

from collections.abc import Iterator
from itertools import combinations, product
from math import log
from typing import Any

from starhex._content.packs import SCENARIOS
from starhex._core.catalogue import Entry
from starhex._core.errors import StarhexError
from starhex._core.scenario import Entrant
from starhex._lab.arenas import Arena, spread
from starhex._lab.audit.report import AuditReport, Meeting
from starhex._lab.inquiries import MOST_SHIPS, MOST_THINGS, Audit
from starhex._lab.ladders import Rung
from starhex._lab.reports import Findings
from starhex._lab.series import Series, Stint
from starhex._lab.setups import Setup
from starhex._lab.stores import Stores
from starhex._lab.study import Study, Terms

USUAL_GAMES = 40  # for each pair
EQUAL, NEAR_ENOUGH = 0.05, 0.15  # how far apart two sides' points may be


def level_forces(ours: int, theirs: int, squadron: int) -> Rung | None:
    """The fewest ships that come to equal points; a full squadron a side, if that can be had."""

    def gap(rung: Rung) -> float:
        return abs(log(rung.ours * ours / (rung.theirs * theirs)))

    rungs = [Rung(*counts) for counts in product(range(1, MOST_SHIPS + 1), repeat=2)]
    if level := [rung for rung in rungs if gap(rung) <= EQUAL]:
        return min(level, key=lambda rung: (max(0, squadron - min(rung)), sum(rung), gap(rung)))
    nearest = min(rungs, key=lambda rung: (round(gap(rung), 9), sum(rung)))
    return nearest if gap(nearest) <= NEAR_ENOUGH else None


class AuditStudy(Study):
    def __init__(self, terms: Terms, asked: Audit) -> None:
        manifest = terms.library.pack(asked.pack)
        super().__init__(terms, f"Audit of {manifest.name}")
        if len(set(terms.bots)) > 1:
            raise StarhexError("One bot plays both sides in an audit. Name only one.")
        self._asked, self._stores = asked, Stores(terms.library, manifest.game)
        stores, game = self._stores, self._stores.game
        pack = next(pack for pack in terms.library.packs if pack.manifest is manifest)
        own = {key: shelved.entry for key, shelved in pack.entries.items() if key[0] != SCENARIOS}
        arms = {entry.id for (shelf, _), entry in own.items() if shelf != "ships"}
        self._racks = stores.outfitter.racks(stores.catalogue, manifest.id, arms)
        written = {(type(entry.value), entry.id) for entry in own.values()}
        ships = [stores.ship(name) for name in asked.only]
        ships = ships or [ship for ship in stores.ships if (type(ship.value), ship.id) in written]
        self._ships = self._field(list({ship.id: ship for ship in ships}.values()))
        if not (self._ships or self._racks):
            raise StarhexError(f"{manifest.name} has no ships or weapons to audit.")
        self.uses(game.id, [manifest.id])
        self._meetings = list(self._arrange())
        self._each = 2 * -(-(terms.games or USUAL_GAMES) // 2)
        self.planned = self._each * len(self._meetings)

    def _field(self, ships: list[Entry[Any]]) -> list[Entry[Any]]:
        """Cheapest first. A lone ship is given some rivals."""
        stores = self._stores
        if len(ships) > MOST_THINGS:
            raise StarhexError(f"A round robin takes at most {MOST_THINGS} ships. Name some.")
        if len(ships) == 1:
            others = (each for each in Arena.of(stores, ships[0]).rivals if each != ships[0].id)
            rivals = spread(stores.points[ships[0].id], {id: stores.points[id] for id in others})
            ships = [*ships, *map(stores.ship, rivals)]
        return sorted(ships, key=lambda ship: stores.points[ship.id])

    def _arrange(self) -> Iterator[Meeting]:
        stores, catalogue = self._stores, self._stores.catalogue
        arenas = {ship.id: Arena.of(stores, ship, self._asked.rules) for ship in self._ships}
        points = {id: a.points(catalogue, [Entrant(id)])[0] for id, a in arenas.items()}
        for ours, theirs in combinations(self._ships, 2):
            usual = min(stores.outfitter.squadron(ship.value) for ship in (ours, theirs))
            if rung := level_forces(points[ours.id], points[theirs.id], self._asked.ships or usual):
                arena = arenas[ours.id].joined(arenas[theirs.id])
                scenarios = arena.both_ways(Entrant(ours.id), Entrant(theirs.id), rung)
                series = Series(*(self.matchup(Setup(s, catalogue)) for s in scenarios))
                self.begin(series)
                totals = rung.ours * points[ours.id], rung.theirs * points[theirs.id]
                yield Meeting(ours, theirs, rung, totals, series)

    def rounds(self) -> Iterator[list[Stint]]:
        yield [meeting.series.more(self._each) for meeting in self._meetings]

    def findings(self) -> Findings | None:
        report = AuditReport(
            self.title, self._ships, self._stores.points, self._meetings, self._racks
        )
        return report.findings(self.source())
