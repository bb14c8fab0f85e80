"""What things are worth: the handicap that brings their matches back to even, in points."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from typing import Any

from msgspec import structs

from starhex._content import Library
from starhex._core.catalogue import Entry, find
from starhex._core.errors import StarhexError, blaming
from starhex._lab.figures import listed
from starhex._lab.inquiries import MOST_THINGS, Price
from starhex._lab.outfitting import SHIP, Build, Refit, Thing
from starhex._lab.pacing import Pace
from starhex._lab.price.contests import Contest
from starhex._lab.price.report import PriceReport
from starhex._lab.price.valuing import Lot, Valuation
from starhex._lab.reports import Findings
from starhex._lab.series import Stint
from starhex._lab.stores import OUTFITTERS, Stores, things_named
from starhex._lab.study import Study, Terms

USUAL_GAMES = 800  # for each build
MOST_GAMES = 100_000  # likewise, for a precision
_FIRST_GAMES = 4  # against each rival, so that a first answer comes soon
_TRUSTED_GAMES = 24  # against each rival, before an interval may end a run


def things_in(asked: Price, library: Library) -> tuple[Stores, list[Thing]]:
    packs = library.lineage(library.pack(asked.pack)) if asked.pack else []
    home = [library.pack(asked.pack).game] if asked.pack else []  # refused, if it has no outfitter
    everywhere = [Stores(library, game) for game in dict.fromkeys([*OUTFITTERS, *home])]
    if asked.on:
        with blaming("The carrier"):
            ships = (structs.replace(e, value=each) for each in everywhere for e in each.ships)
            carrier = find("ship", asked.on, ships, packs)
        everywhere = [carrier.value]
        packs = packs or library.lineage(library.pack(carrier.pack))
    found = [each for name in asked.things for each in things_named(name, everywhere, packs)]
    if not 1 <= len(found) <= MOST_THINGS:
        raise StarhexError(f"Name from 1 to {MOST_THINGS} things to price.")
    if len({stores for stores, _ in found}) > 1:
        raise StarhexError("Those belong to different games, whose points are not the same.")
    return found[0][0], [thing for _, thing in found]


class PriceStudy(Study):
    def __init__(self, terms: Terms, asked: Price, stores: Stores, things: list[Thing]) -> None:
        super().__init__(terms, "Fair price")
        if len(set(terms.bots)) > 1:
            raise StarhexError("One bot plays both sides for a price. Name only one.")
        self._asked, self._stores = asked, stores
        self._lots = list(self._lots_of(things))
        if all(lot.is_yardstick for lot in self._lots):
            raise StarhexError("That ship's own gun is the yardstick. Price it on another ship.")
        self.title = f"The worth of {listed([lot.name for lot in self._lots])}"
        self.uses(stores.game.id, (thing.entry.pack for thing in things))
        self._contests = list(dict.fromkeys(lot.contest for lot in self._lots))
        self._plan()

    def _lots_of(self, things: list[Thing]) -> Iterator[Lot]:
        """Whatever goes on the same ship shares her games without it."""
        stores, asked = self._stores, self._asked
        carriers: dict[str, Entry[Any]] = {}
        refits: dict[str, list[tuple[Thing, Refit]]] = defaultdict(list)
        for thing in {(t.kind, t.entry.id, t.choice): t for t in things}.values():
            with blaming(thing.entry.name):
                if thing.kind == SHIP:
                    thing.takes_no_choice()
                    contest = Contest(self, stores, asked, thing.entry, [Build(thing.entry.value)])
                    yield Lot(thing, contest, stores.points[thing.entry.id])
                    continue
                ship = stores.ship(asked.on) if asked.on else stores.carrier(thing)
                refit = stores.outfitter.refit(thing, ship.value, stores.catalogue)
                faults = stores.game.check(Entry("", "", "", refit.fitted.ship), stores.catalogue)
                if faults:
                    raise StarhexError("\n".join(faults))
            carriers[ship.id] = ship
            refits[ship.id].append((thing, refit))
        if asked.on and not carriers:
            raise StarhexError("A ship is priced whole, and is not carried on another.")
        for ship in carriers.values():
            builds = [b for _, refit in refits[ship.id] for b in (refit.without, refit.fitted)]
            builds = [build for n, build in enumerate(builds) if build not in builds[:n]]
            contest = Contest(self, stores, asked, ship, builds)
            yield from (Lot(t, contest, _cost(r, contest), r) for t, r in refits[ship.id])

    def rounds(self) -> Iterator[list[Stint]]:
        while stints := [s for c, games in self._plan().items() for s in c.more(games)]:
            yield stints

    def findings(self) -> Findings | None:
        if not all(contest.has_met_all() for contest in self._contests):
            return None
        evens = {contest: contest.evens() for contest in self._contests}
        valuations = [Valuation(lot, evens[lot.contest]) for lot in self._lots]
        shortfall = self.shortfall((each.worth for each in valuations), scale=1)
        return PriceReport(self.title, valuations).findings(self.source(), shortfall)

    def _plan(self) -> dict[Contest, dict[int, int]]:
        """The next games of each build, against each rival."""
        plans, self.planned = {}, 0
        for contest in self._contests:
            pace, evens = self._pace(contest), contest.evens()
            goals = dict(enumerate(contest.ordered))
            for lot in (lot for lot in self._lots if lot.contest is contest):
                played = min(contest.ordered[build] for build in lot.builds)
                goal = pace.goal(played, [lot.worth(evens)])
                goals |= {build: max(goal, goals[build]) for build in lot.builds}
            games = {
                build: pace.next_round(contest.ordered[build], goals[build]) for build in goals
            }
            plans[contest] = {build: count for build, count in games.items() if count}
            self.planned += sum(goals.values()) * len(contest.rivals)
        return plans

    def _pace(self, contest: Contest) -> Pace:
        precision = self.terms.precision
        games = self.terms.games or (MOST_GAMES if precision else USUAL_GAMES)
        each = 2 * ceil(games / len(contest.rivals) / 2)
        return Pace(each, precision, first=_FIRST_GAMES, least=_TRUSTED_GAMES, step=2)


def _cost(refit: Refit, contest: Contest) -> float | None:
    if refit.cost is not None or not refit.is_listed:
        return refit.cost
    without, fitted = (contest.points[contest.builds.index(build)] for build in refit[:2])
    return (fitted - without) / refit.number
