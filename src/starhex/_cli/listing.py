"""`starhex list`"""

import json
import re
from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from starhex._cli.options import Data, Json, Packs, open_library
from starhex._cli.output import print_json, print_table, say

if TYPE_CHECKING:
    from starhex._content import Library
    from starhex._core.catalogue import Entry


class Kind(StrEnum):
    scenarios = "scenarios"
    ships = "ships"
    weapons = "weapons"
    rules = "rules"
    numbers = "numbers"
    entries = "entries"


def list_entries(
    kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="What to list.")],
    pack: Annotated[str | None, typer.Option(help="Only what is in this pack.")] = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """List what the packs hold. For a pack's author, `numbers` are those of perks, equipment and
    optional rules, and `entries` is everything, with the file that it is in."""
    library = open_library(data, packs)
    rows = list(_rows(library, kind))
    if pack is not None:
        pack_id = library.pack(pack).id
        rows = [row for row in rows if row["pack"] == pack_id]
    if as_json:
        print_json(rows)
    elif rows:
        keys = list(dict.fromkeys(key for row in rows for key in row))
        print_table(keys, ([_cell(row.get(key)) for key in keys] for row in rows))
    else:
        say(f"That pack adds no {kind}.")


def _rows(library: "Library", kind: Kind) -> Iterator[dict[str, Any]]:
    from starhex._core.catalogue import Entry
    from starhex._games import GAMES

    entries: list[Entry[dict[str, Any]]]
    if kind is Kind.scenarios:
        entries = [
            Entry(entry.id, entry.name, entry.pack, {"sides": [s.id for s in entry.value.sides]})
            for entry in library.scenarios
        ]
    elif kind is Kind.rules:
        books = library.rulebooks
        entries = [Entry(rule.id, rule.name, b.pack, {}) for b in books for rule in b.sections]
    elif kind in (Kind.numbers, Kind.entries):
        entries = list(_as_written(library, kind))
    else:
        entries = [
            entry
            for game in GAMES.values()
            for entry in game.listing(kind.value, library.catalogue(game.id))
        ]
    for entry in entries:
        yield {"id": entry.id, "name": entry.name, "pack": entry.pack, **entry.value}


def _as_written(library: "Library", kind: Kind) -> Iterator["Entry[dict[str, Any]]"]:
    from starhex._core.catalogue import Entry
    from starhex._games import GAMES

    for game in GAMES:
        for (shelf, _), each in library.stock(game).items():
            entry, numbers = each.entry, each.table.get("numbers")
            if kind is Kind.entries:
                file = str(each.place.document.path)
                yield Entry(entry.id, entry.name, entry.pack, {"kind": shelf, "file": file})
            elif numbers:
                yield Entry(entry.id, entry.name, entry.pack, {"kind": shelf, "numbers": numbers})


def _cell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{_as_key(key)} = {_as_toml(each)}" for key, each in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    return "" if value is None else str(value)


def _as_toml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_toml, value))}]"
    return f"{{ {_cell(value)} }}" if isinstance(value, dict) else json.dumps(value)


def _as_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else json.dumps(key)
