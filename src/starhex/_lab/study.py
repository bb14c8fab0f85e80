"""What every kind of study is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib.metadata import version
from typing import NamedTuple

from starhex._bots import players_for, seat
from starhex._content import Library
from starhex._games import game_of
from starhex._lab.fingerprints import digest
from starhex._lab.intervals import Estimate
from starhex._lab.matchup import Matchup
from starhex._lab.pacing import Pace
from starhex._lab.reports import Findings, Source
from starhex._lab.series import Series, Stint
from starhex._lab.setups import Setup
from starhex._saves import PackedKit


class Terms(NamedTuple):
    """What any study is told."""

    library: Library
    seed: int
    bots: tuple[str, ...] = ("cadet",)
    effort: int | None = None
    games: int | None = None
    precision: float | None = None

    def pace(self, usual: int, most: int, step: int) -> Pace:
        """For win rates. Rounds serve only to check the precision, so without it there is one."""
        if self.precision is None:
            return Pace(games := self.games or usual, first=games)
        return Pace(self.games or most, self.precision / 100, first=100, least=100, step=step)


class Study(ABC):
    """It orders games in rounds, and chooses each round by the results of the last and nothing
    else. So it comes to the same answer however the games are shared out, or interrupted."""

    planned: int  # games in all, as nearly as it can yet tell

    def __init__(self, terms: Terms, title: str) -> None:
        self.terms, self.title = terms, title
        self._series: list[Series] = []
        self._packs: set[str] = set()
        seat({bot: bot for bot in terms.bots}, terms.seed)  # a misnamed one is refused at once

    @abstractmethod
    def rounds(self) -> Iterator[list[Stint]]: ...

    @abstractmethod
    def findings(self) -> Findings | None:
        """As they stand, if there are games enough to say anything."""

    @property
    def games(self) -> int:
        return sum(series.tally.games for series in self._series)

    def matchup(self, setup: Setup) -> Matchup:
        setup.muster()
        game, (scenario, catalogue) = game_of(setup.scenario), setup
        self.uses(game.id, (entry.pack for _, entry in setup.entries_in_use()))
        kit, terms = game.kit(scenario, catalogue), self.terms
        sides = [side.id for side in scenario.sides if side.id not in kit.automatic]
        return Matchup(
            PackedKit.of(game, kit), players_for(terms.bots, sides), terms.seed, terms.effort
        )

    def uses(self, game_id: str, packs: Iterable[str]) -> None:
        """Note them for the source, with the user's own, any of which may change a number."""
        ours = [pack for pack in self.terms.library.packs if pack.manifest.game == game_id]
        named = {game_id, *packs}
        for pack in ours:
            if pack.manifest.id in named or not pack.is_shipped:
                self._packs.update(self.terms.library.lineage(pack.manifest))

    def shortfall(self, estimates: Iterable[Estimate], scale: int = 100) -> list[str]:
        """A warning, if all the games that are allowed have not brought the precision asked."""
        wanted, widest = self.terms.precision, scale * max(each.reach for each in estimates)
        if wanted is None or widest <= wanted or self.games < self.planned:
            return []
        return [f"The games ran out with an interval of {widest:.2g} either way, not {wanted:g}."]

    def begin(self, series: Series) -> None:
        self._series.append(series)

    def source(self) -> Source:
        kits = (each.kit.kit for series in self._series for each in series.matchups)
        packs = (pack.manifest.id for pack in self.terms.library.packs)
        return Source(
            bots=tuple(dict.fromkeys(self.terms.bots)),
            effort=self._ace_effort,
            seed=self.terms.seed,
            games=self.games,
            packs=tuple(pack for pack in packs if pack in self._packs),
            content=digest(kits, size=4),
            starhex=version("starhex"),
        )

    @cached_property
    def _ace_effort(self) -> int | None:
        return self._series[0].matchups[0].ace_effort if self._series else None
