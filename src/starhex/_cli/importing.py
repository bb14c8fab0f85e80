"""`starhex import`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from starhex._cli.options import Data, Json, Packs, open_library, own_packs
from starhex._cli.output import complain, print_json, print_table, say

if TYPE_CHECKING:
    from starhex._spreadsheets import Report, Source

KINDS = "guns, missiles, criticals, ships or silhouette-weapons"


def import_table(
    table: Annotated[
        Path,
        typer.Argument(
            exists=True,
            readable=False,
            allow_dash=True,
            help="A CSV, TSV, xlsx, Markdown, HTML or text file, or - for standard input.",
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the entries as a pack's file."),
    ] = None,
    save: Annotated[bool, typer.Option("--save", help="Put the entries in your own pack.")] = False,
    kind: Annotated[
        str | None,
        typer.Option(help=f"Which tables to read: {KINDS}. By default, the first that it has."),
    ] = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Read a table of guns, missiles, criticals or ships. Without -o or --save, only show it."""
    from starhex._content.files import write_whole
    from starhex._shipyard import Workshop
    from starhex._spreadsheets import Destination, Import, Report, found_in, kind_named

    if output and (save or output.resolve() == table.resolve()):
        message = "Give --save or a file, not both." if save else "That is the table itself."
        raise typer.BadParameter(message, param_hint="-o")
    wanted = kind_named(kind) if kind else None
    found = found_in(source := _source(table), wanted)
    named = (each for each in found if output and each.shelf == output.stem.casefold())
    chosen = wanted or next(named, next(iter(found)))
    to = Destination(Workshop(own_packs(data), packs or ()), open_library(data, packs), output)
    title = "" if table == Path("-") else table.stem[:60]
    reading = Import(found[chosen], to, report := Report(), title)
    for other in (each for each in found if each is not chosen):
        report.warn(source.name, f"It also has {other.many}. Read those with --kind {other.id}.")
    _warn(source, report)
    reading.raise_problems()
    if output:
        write_whole(output, reading.text().encode())
        outcome = f"Wrote {reading.tally} to {output}. In a pack, that is {chosen.shelf}.toml."
    elif save:
        reading.save()
        outcome = f"Your pack has the {reading.tally}."
    else:
        outcome = f"Read {reading.tally}. To keep them, add --save or -o {chosen.shelf}.toml."
    if as_json:
        print_json(reading.listing())
    else:
        headings, *rows = reading.shown()
        print_table(headings, rows)
        say(outcome)


def _source(table: Path) -> "Source":
    from starhex._content.files import read_bytes
    from starhex._spreadsheets import MOST_BYTES, Source

    if table == Path("-"):
        return Source(sys.stdin.buffer.read(MOST_BYTES + 1), "The input")
    return Source(read_bytes(table, MOST_BYTES), str(table))


def _warn(source: "Source", report: "Report") -> None:
    for warning in (*source.warnings, *report.warnings, *report.doubts.values()):
        complain(f"Warning: {warning}")
    if not report.problems and any(doubt.reading is None for doubt in report.doubts.values()):
        complain("To choose what those mean, import the table in the shipyard's page.")
