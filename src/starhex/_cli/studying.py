"""Runs one of the lab's inquiries in a terminal, and puts its findings where they are wanted."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import typer

from starhex._cli.options import data_folder, open_library
from starhex._cli.output import INTERRUPTED, complain, print_json, print_table, say

if TYPE_CHECKING:
    from starhex._lab.inquiries import Inquiry
    from starhex._lab.matchup import Hands
    from starhex._lab.reports import Findings
    from starhex._lab.running import Run


class Conduct(NamedTuple):
    """The options that make no difference to the results."""

    jobs: int | None
    cluster: str | None
    afresh: bool
    html: Path | None
    csv: Path | None
    data: Path | None
    packs: list[Path] | None
    as_json: bool
    replays: Path | None = None

    def answer(self, kind: "type[Inquiry]", **asked: object) -> None:
        from starhex._core.shapes import converted, plain
        from starhex._lab.running import Run

        inquiry: Inquiry = converted(plain(asked), kind, "The call")  # which has the limits
        self._check()
        library, folder = open_library(self.data, self.packs), data_folder(self.data) / "lab"
        with Run(inquiry, library, folder, afresh=self.afresh) as run:
            if run.journal.trouble:
                complain(run.journal.trouble)
            elif run.is_resumed:
                complain("Going on from where this command was stopped. --afresh starts again.")
            with (
                suppress(KeyboardInterrupt),
                self._hands(run) as hands,
                _progress(run) as show,
                closing(run.play(hands)) as games,
            ):
                for _ in games:
                    show()
            if findings := run.findings():
                if self.as_json:
                    print_json(findings.data)
                else:
                    _print(findings, run.seconds)
                self._write(findings)
        if not run.is_finished:
            advice = run.journal.trouble or "The same command goes on from there."
            complain(f"Stopped after {run.played:,} of {run.planned:,} games. {advice}")
            raise typer.Exit(INTERRUPTED)

    def _check(self) -> None:
        """Before the games, and not after."""
        if self.jobs and self.cluster:
            raise typer.BadParameter("A cluster has its own workers.", param_hint="--jobs")
        for flag, file in (("--html", self.html), ("--csv", self.csv)):
            if file and not file.parent.is_dir():
                raise typer.BadParameter(f"There is no folder {file.parent}.", param_hint=flag)
            if file and file.suffix.casefold() == ".toml":
                raise typer.BadParameter("That would replace a design's file.", param_hint=flag)
        if self.html and self.html == self.csv:
            raise typer.BadParameter("The report goes to that file.", param_hint="--csv")

    def _hands(self, run: "Run") -> AbstractContextManager["Hands"]:
        if self.cluster:
            from starhex._lab.cluster import connected

            return connected(self.cluster, complain)
        from starhex._lab.workers import played

        return nullcontext(partial(played, jobs=self.jobs, most=run.study.planned or 1))

    def _write(self, findings: "Findings") -> None:
        from starhex import _saves
        from starhex._content.files import write_whole

        tell = complain if self.as_json else say
        if self.html:
            from starhex._lab.webpage import as_html

            write_whole(self.html, as_html(findings).encode())
            tell(f"Wrote the report to {self.html}.")
        if self.csv:
            from starhex._lab.exports import as_csv

            write_whole(self.csv, as_csv(findings).encode("utf-8-sig"))
            tell(f"Wrote the figures to {self.csv}.")
        if self.replays and findings.matchup:
            with suppress(OSError):  # saving will say what is the matter
                self.replays.mkdir(parents=True, exist_ok=True)
            for replay in findings.report.replays:
                file = self.replays / f"{replay.id}.json"
                _saves.save(file, findings.matchup.replay(replay.number), replay.players)
                tell(f"Saved the {replay.id} game to {file}.")


@contextmanager
def _progress(run: "Run") -> Iterator[Callable[[], None]]:
    """A bar on standard error, if that is a terminal, which is gone when the games are."""
    from rich import progress
    from rich.console import Console

    console = Console(file=sys.stderr)
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), "games, time left"
    with progress.Progress(
        *columns,
        progress.TimeRemainingColumn(),
        console=console,
        disable=not console.is_terminal,
        transient=True,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=run.planned)
        yield lambda: bar.update(task, completed=run.played, total=run.planned)


def _print(findings: "Findings", seconds: float) -> None:
    report = findings.report
    say(report.title)
    for table in report.tables:
        say(f"\n{table.title}")
        print_table(table.headings, table.rows, table.labels)
        if table.note:
            say(table.note)
    for replay in report.replays:
        say(f"\n{replay.id.capitalize()} game: {replay.description}")
        say(f"  {findings.command(replay)}")
    say("\n" + "\n".join([*report.answers, *(f"Warning: {each}" for each in report.warnings)]))
    say(f"\n{report.source} It took {seconds:.1f} seconds.")
