"""`starhex sheet` and `starhex cards`"""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from starhex._cli.options import Data, Json, Packs, open_library
from starhex._cli.output import complain, print_json, say

if TYPE_CHECKING:
    from starhex._printing import Subject


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        dir_okay=False,
        readable=False,
        help="The PDF to write. By default it is named after the design, in this folder.",
    ),
]
PaperSize = Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the pages.")]


def sheet(
    ship: Annotated[str, typer.Argument(help="A ship's or a character's id, name or file.")],
    output: Output = None,
    paper: PaperSize = Paper.A4,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Print a ship's record sheet, or a Nebula character's, as a PDF."""
    from starhex._printing import named

    _write(named(open_library(data, packs), "ship", ship), output, paper, as_json)


def cards(
    deck: Annotated[str, typer.Argument(help="A deck's id, name or file.")],
    output: Output = None,
    paper: PaperSize = Paper.A4,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Print a deck as a PDF of cards, with backs and cut marks."""
    from starhex._printing import named

    _write(named(open_library(data, packs), "deck", deck), output, paper, as_json)


def _write(subject: "Subject", output: Path | None, paper: Paper, as_json: bool) -> None:
    from starhex._content.files import write_whole
    from starhex._core.events import counted
    from starhex._printing import printed

    file, name = output or Path(f"{subject.stem}.pdf"), subject.name
    if file.suffix.casefold() == ".toml":
        raise typer.BadParameter("A PDF would replace a design's file.", param_hint="--output")
    printout = printed(subject, paper.value)
    write_whole(file, printout.pdf)
    for warning in printout.warnings:
        complain(warning)
    if as_json:
        print_json({"file": str(file), "name": name, "paper": paper.value, "pages": printout.pages})
    else:
        say(f"Wrote {name} to {file}: {counted(printout.pages, 'page')} of {paper.title()}.")
