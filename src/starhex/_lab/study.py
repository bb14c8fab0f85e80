"""What every kind of study is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib.metadata import version
from typing import Any

from starhex._bots import seat
from starhex._content import Library
from starhex._core.catalogue import Catalogue
from starhex._core.errors import BadFile, StarhexError
from starhex._core.game import BaseKit, Game
from starhex._core.scenario import Scenario
from starhex._lab.fingerprints import digest
from starhex._lab.inquiries import Inquiry
from starhex._lab.matchup import Matchup
from starhex._lab.reports import Findings, Source
from starhex._lab.series import Series, Stint
from starhex._saves import PackedKit


class Study(ABC):
    """It orders games in rounds, and chooses each round by the results of the last and nothing
    else. So it comes to the same answer however the games are shared out, or interrupted."""

    title: str
    planned: int  # games in all, as nearly as it can yet tell

    def __init__(self, inquiry: Inquiry, library: Library, seed: int) -> None:
        self.library, self.seed = library, seed
        self._bots, self._effort = inquiry.bots, inquiry.effort
        self._series: list[Series] = []
        self._packs: set[str] = set()
        seat({bot: bot for bot in inquiry.bots}, seed)  # a misnamed one is refused at once

    @abstractmethod
    def rounds(self) -> Iterator[list[Stint]]: ...

    @abstractmethod
    def findings(self) -> Findings | None:
        """As they stand, if there are games enough to say anything."""

    @property
    def games(self) -> int:
        return sum(series.tally.games for series in self._series)

    def matchup(self, game: Game[Any, Any], scenario: Scenario, catalogue: Catalogue) -> Matchup:
        """Its ships need not be legal."""
        muster = game.muster(scenario, catalogue)
        if muster.problems:
            raise BadFile(*muster.problems)
        fielded = {ship.hull for force in muster.forces for ship in force.ships}
        self.uses(game.id, (hull.pack for hull in muster.hulls if hull.id in fielded))
        kit = game.kit(scenario, catalogue)
        return Matchup(PackedKit.of(game, kit), self._players(kit), self.seed, self._effort)

    def uses(self, game_id: str, packs: Iterable[str]) -> None:
        """Note them for the source, with the user's own, any of which may change a number."""
        ours = [pack for pack in self.library.packs if pack.manifest.game == game_id]
        named = {game_id, *packs}
        for pack in ours:
            if pack.manifest.id in named or not pack.is_shipped:
                self._packs.update(self.library.lineage(pack.manifest))

    def begin(self, series: Series) -> None:
        self._series.append(series)

    def source(self) -> Source:
        kits = (each.kit.kit for series in self._series for each in series.matchups)
        packs = (pack.manifest.id for pack in self.library.packs)
        return Source(
            bots=tuple(dict.fromkeys(self._bots)),
            effort=self._ace_effort,
            seed=self.seed,
            games=self.games,
            packs=tuple(pack for pack in packs if pack in self._packs),
            content=digest(kits, size=4),
            starhex=version("starhex"),
        )

    @cached_property
    def _ace_effort(self) -> int | None:
        return self._series[0].matchups[0].ace_effort if self._series else None

    def _players(self, kit: BaseKit) -> dict[str, str]:
        sides = [side.id for side in kit.scenario.sides if side.id not in kit.automatic]
        if len(self._bots) == 1:
            return dict.fromkeys(sides, self._bots[0])
        if len(self._bots) != len(sides):
            named = ", ".join(sides)
            raise StarhexError(
                f"Name one bot for all, or one for each side that takes one: {named}."
            )
        return dict(zip(sides, self._bots, strict=True))
