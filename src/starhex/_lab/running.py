"""Carries a study out: recalls the games that it has played before, and has the rest played."""

import secrets
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from time import perf_counter
from typing import Self

from msgspec import json, structs

from starhex._content import Library
from starhex._lab import fingerprints
from starhex._lab.inquiries import Inquiry
from starhex._lab.journal import Journal
from starhex._lab.matchup import Hands
from starhex._lab.reports import Findings
from starhex._lab.series import Series, Stint
from starhex._lab.studies import study_of


class Run:
    """The same inquiry, asked again, takes up where an unfinished run of it left off."""

    def __init__(
        self, inquiry: Inquiry, library: Library, folder: Path, *, afresh: bool = False
    ) -> None:
        """Raises StarhexError if the inquiry cannot be answered."""
        self.journal = journal = Journal(folder, fingerprints.digest([json.encode(inquiry)]))
        try:
            if afresh:
                journal.forget()
            seeds = inquiry.seed, journal.seed(), secrets.randbelow(10**6)
            seed = next(seed for seed in seeds if seed is not None)
            self.study = study_of(inquiry, library, seed)
        except BaseException:
            journal.close()
            raise
        journal.begin(seed)
        self.is_resumed = journal.has_games()
        self.played = self.recalled = 0  # the first counts the second
        self.is_finished = False
        self._began = perf_counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        """The games are kept until their findings have been safely put away."""
        if self.is_finished and failure is None:
            self.journal.forget()
        self.journal.close()

    @property
    def planned(self) -> int:
        return self.played if self.is_finished else max(self.study.planned, self.played + 1)

    @property
    def seconds(self) -> float:
        return perf_counter() - self._began

    def play(self, hands: Hands) -> Generator[None, None, None]:
        """Pauses after each game."""
        for stints in self.study.rounds():
            yield from self._play(stints, hands)
        self.is_finished = True

    def findings(self) -> Findings | None:
        if (found := self.study.findings()) is None:
            return None
        report = found.report
        source = structs.asdict(report.source)
        facts = {"warnings": report.warnings, "finished": self.is_finished}
        data = found.data | source | facts | {"seconds": round(self.seconds, 3)}
        return structs.replace(found, data=data)

    def _play(self, stints: list[Stint], hands: Hands) -> Iterator[None]:
        keys = {series: _key(series) for series, _ in stints}
        known: dict[Series, set[int]] = {series: set() for series in keys}
        recalled = self.recalled
        for series, numbers in stints:
            for number, result in self.journal.recall(keys[series], numbers):
                series.add(number, result)
                known[series].add(number)
                self.played += 1
                self.recalled += 1
        if self.recalled > recalled:
            yield
        if self.recalled - recalled == sum(len(numbers) for _, numbers in stints):
            return

        def wanted() -> Iterator[tuple[Series, int]]:
            """A game of each series in turn, so that a run which is cut short has some of all."""
            for numbers in zip_longest(*(numbers for _, numbers in stints)):
                for (series, _), number in zip(stints, numbers, strict=True):
                    if number is not None and number not in known[series]:
                        yield series, number

        with closing(hands(series.fixture(number) for series, number in wanted())) as results:
            for (series, number), result in zip(wanted(), results, strict=True):
                self.journal.note(keys[series], number, result)
                series.add(number, result)
                self.played += 1
                yield


def _key(series: Series) -> str:
    return fingerprints.digest(fingerprints.of_matchup(each).encode() for each in series.matchups)
