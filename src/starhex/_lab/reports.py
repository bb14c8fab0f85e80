"""What a study found, in one vocabulary for the terminal, the page and the HTML report."""

import shlex
import subprocess
import sys
from typing import Any

from msgspec import Struct

from starhex._lab.matchup import Matchup


class Source(Struct, frozen=True):
    """All that is needed to get a result again."""

    bots: tuple[str, ...]
    effort: int | None  # the ace's, if it played
    seed: int
    games: int
    packs: tuple[str, ...]
    content: str  # a digest of the ships, rules and maps that were played with
    starhex: str  # its version

    def __str__(self) -> str:
        bots = " against ".join(self.bots) + (f" (effort {self.effort})" if self.effort else "")
        return (
            f"{self.games:,} game{'s' * (self.games != 1)}, seed {self.seed}, played by {bots}."
            f" Packs: {', '.join(self.packs)}; content {self.content}; Starhex {self.starhex}."
        )


class Table(Struct, frozen=True):
    title: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]
    note: str = ""
    labels: int = 1  # the columns of words, before those of figures


class Axis(Struct, frozen=True):
    label: str
    is_share: bool = False  # it runs from 0 to 1, is shown in per cent, and is even at a half


class Mark(Struct, frozen=True):
    """One figure on a chart."""

    label: str
    value: float
    low: float | None = None
    high: float | None = None
    group: str = ""
    at: float | None = None  # its place along a chart that has two scales
    listed: float | None = None  # what the pack says that the value is
    flagged: bool = False
    tip: str = ""  # all of it, in words


class _Chart(Struct, frozen=True, tag_field="kind"):
    title: str
    axis: Axis  # of the values
    marks: list[Mark]


class Spans(_Chart, frozen=True, tag="spans"):
    """A row for each label: a dot with its interval, and a tick at what is listed."""


class Bars(_Chart, frozen=True, tag="bars"):
    """A row for each label, with a bar for each group."""


class Columns(_Chart, frozen=True, tag="columns"):
    """A histogram, with the groups stacked."""

    across: Axis


class Lines(_Chart, frozen=True, tag="lines"):
    """A line for each group, in the band of its intervals."""

    across: Axis


class Scatter(_Chart, frozen=True, tag="scatter"):
    """Labelled dots. `flag` says what is the matter with those that are flagged."""

    across: Axis
    flag: str


class Heat(_Chart, frozen=True, tag="heat"):
    """Groups are rows and labels are columns, in these orders. A cell may be missing."""

    rows: list[str]
    columns: list[str]
    down: str = ""
    across: str = ""


Chart = Spans | Bars | Columns | Lines | Scatter | Heat


class Replay(Struct, frozen=True):
    id: str  # "typical" or "extreme"
    description: str
    number: int  # in its series
    seed: int
    players: dict[str, str]


class Report(Struct, frozen=True):
    title: str
    source: Source
    answers: list[str]  # in sentences, the chief one first
    warnings: list[str]
    charts: list[Chart]
    tables: list[Table]  # they hold every figure that the charts show
    replays: list[Replay] = []


Row = dict[str, str | int | float | None]


class Findings(Struct, frozen=True):
    report: Report
    data: dict[str, Any]  # for scripts
    rows: list[Row]  # for spreadsheets
    matchup: Matchup | None = None  # whose games the replays are

    def command(self, replay: Replay) -> str | None:
        """That plays it again, if its scenario has a name to be run by."""
        if not (scenario := self.data.get("scenario")):
            return None
        words = ["starhex", "run", scenario, "--seed", str(replay.seed)]
        words += ["--bots", ",".join(replay.players.values())]
        effort = self.report.source.effort
        words += ["--effort", str(effort)] if effort else []
        # Windows's shell takes a single quote for part of the word.
        return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
