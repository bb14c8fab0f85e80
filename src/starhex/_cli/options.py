"""The options that commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from starhex._cli.output import complain

if TYPE_CHECKING:
    from starhex._content import Library

Data = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="STARHEX_DATA",
        file_okay=False,
        help="The folder for your battles and packs, in place of the system's usual one.",
    ),
]
Packs = Annotated[
    list[Path] | None,
    typer.Option(
        "--packs",
        metavar="DIR",
        exists=True,
        file_okay=False,
        help="Also load this pack, or folder of packs. May be repeated.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Scenario = Annotated[str, typer.Argument(help="A scenario's id, name or file.")]
Bots = Annotated[
    str,
    typer.Option(
        "--bots",
        metavar="A,B",
        help="A bot for each side that takes one, or one for all:"
        " cadet, ace, random, or your own as module:Class.",
    ),
]
Effort = Annotated[
    int | None,
    typer.Option(
        "--effort",
        metavar="N",
        min=1,
        max=100_000,
        help="The simulations that the ace spends on a decision. By default, as at the table.",
    ),
]


def data_folder(data: Path | None) -> Path:
    from platformdirs import user_data_path

    return data.expanduser() if data else user_data_path("starhex", appauthor=False)


def own_packs(data: Path | None) -> Path:
    return data_folder(data) / "packs"


def pack_folders(data: Path | None, packs: list[Path] | None) -> list[Path]:
    own = own_packs(data)
    return ([own] if own.is_dir() else []) + (packs or [])


def open_library(data: Path | None, packs: list[Path] | None) -> "Library":
    """The shipped packs and the user's, with a word on any that were skipped."""
    from starhex._content import library

    loaded = library(pack_folders(data, packs))
    for warning in loaded.warnings:
        complain(warning)
    return loaded


def bots_in(bots: str) -> tuple[str, ...]:
    """Reads `--bots`. The name of a class keeps its letter case."""
    return tuple(
        name if ":" in name else name.casefold() for name in map(str.strip, bots.split(","))
    )
