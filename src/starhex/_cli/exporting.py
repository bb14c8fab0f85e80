"""`starhex export`"""

from pathlib import Path
from typing import Annotated

import typer

from starhex._cli.importing import KINDS
from starhex._cli.options import Data, Json, Packs, open_library
from starhex._cli.output import print_json, say


def export(
    kind: Annotated[str, typer.Argument(help=f"What to export: {KINDS}.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="A .csv or .xlsx file. By default, print CSV."
        ),
    ] = None,
    pack: Annotated[str | None, typer.Option(help="Only what is in this pack.")] = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Write guns, missiles, criticals or ships as a table that `starhex import` reads back."""
    from starhex._content.files import write_whole
    from starhex._core.events import counted
    from starhex._spreadsheets import as_csv, exported, kind_named, records

    if output and output.suffix.casefold() not in (".csv", ".xlsx"):
        raise typer.BadParameter("Its name must end in .csv or .xlsx.", param_hint="-o")
    chosen = kind_named(kind)
    rows = records(open_library(data, packs), chosen, pack)
    if output:
        is_csv = output.suffix.casefold() == ".csv"
        write_whole(output, exported(chosen, rows, "csv" if is_csv else "xlsx"))
    if as_json:
        print_json(rows)
    elif output:
        say(f"Wrote {counted(len(rows), 'row')} to {output}.")
    else:
        say(as_csv(chosen, rows).replace("\r\n", "\n").removesuffix("\n"))
