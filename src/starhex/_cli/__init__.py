"""The `starhex` command. Each command imports what it needs when it runs, so help is quick."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from starhex._cli import (
    checking,
    exporting,
    importing,
    lab,
    listing,
    odds,
    printing,
    running,
    serving,
    showing,
)
from starhex._cli.output import BAD_FILE, WRONG_CALL, complain, keep_every_letter

app = typer.Typer(
    help="A referee for hex-map space combat. With no command, it opens the table in a browser.",
    epilog="Example: starhex run doomsday --seed 7",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(epilog="Example: starhex serve --port 9000 --no-browser")(serving.serve)
app.command("list", epilog="Example: starhex list ships --pack silent-death")(listing.list_entries)
app.command(epilog="Example: starhex run dogfight --bots cadet,random --save a.json")(running.run)
app.command(epilog="Example: starhex sim guns-only --games 100 --bots cadet,random")(lab.sim)
app.command(epilog="Example: starhex price turbos inverse-motion --on viper")(lab.price)
app.command(epilog="Example: starhex sweep doomsday salamander.dv=9..13")(lab.sweep)
app.command(epilog="Example: starhex audit galactica --html galactica.html")(lab.audit)
app.command(epilog="Example: starhex show a.json")(showing.show)
app.command(epilog="Example: starhex check house")(checking.check)
app.command("import", epilog="Example: starhex import guns.xlsx -o house/weapons.toml")(
    importing.import_table
)
app.command(epilog="Example: starhex export guns --pack wing-commander -o guns.xlsx")(
    exporting.export
)
app.command(epilog="Example: starhex sheet salamander -o salamander.pdf --paper letter")(
    printing.sheet
)
app.command(epilog="Example: starhex cards doomsday -o doomsday.pdf")(printing.cards)
app.add_typer(odds.app, name="odds")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"starhex {version('starhex')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main(arguments: Sequence[str] | None = None) -> None:
    from starhex._core.errors import BadFile, StarhexError

    # The bots' arrays are small: threads of NumPy's own would only get in the way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    keep_every_letter()
    try:
        app(_with_command(list(sys.argv[1:] if arguments is None else arguments)), "starhex")
    except StarhexError as error:
        complain(str(error))
        sys.exit(BAD_FILE if isinstance(error, BadFile) else WRONG_CALL)


def _with_command(arguments: list[str]) -> list[str]:
    """`starhex` and `starhex --port 9000` mean `starhex serve`."""
    if arguments and (arguments[0] in ("-h", "--help", "--version") or arguments[0][:1] != "-"):
        return arguments
    return ["serve", *arguments]
