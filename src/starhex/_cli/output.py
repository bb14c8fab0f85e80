"""Printing. Names come from users' files, so none is read as markup or as a terminal's command."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Sequence

BAD_FILE, WRONG_CALL, INTERRUPTED = 1, 2, 130  # exit codes

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def keep_every_letter() -> None:
    """Windows would write a file or a pipe in an old code page, which cannot spell every name."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        is_settled = sys.stdout.isatty() or "PYTHONIOENCODING" in os.environ
        sys.stdout.reconfigure(encoding=None if is_settled else "utf-8", errors="replace")


def say(text: str = "") -> None:
    print(_harmless(text), flush=True)


def complain(text: str) -> None:
    print(_harmless(text), file=sys.stderr)


def print_json(value: object) -> None:
    from msgspec import to_builtins

    print(json.dumps(to_builtins(value), indent=2), flush=True)


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], labels: int | None = None
) -> None:
    """Any columns after the `labels` hold figures."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for number, heading in enumerate(headings):
        is_figure = labels is not None and number >= labels
        table.add_column(
            Text(_harmless(heading)), justify="right" if is_figure else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(_harmless(cell)) for cell in row))
    # In a pipe, each row keeps to one line for grep's sake.
    console = Console(width=None if sys.stdout.isatty() else 10_000)
    with console.capture() as captured:
        console.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


def _harmless(text: str) -> str:
    return _CONTROL.sub("?", text)
