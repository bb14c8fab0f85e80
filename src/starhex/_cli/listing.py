"""`starhex list`"""

import json
from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from starhex._cli.options import Data, Json, Packs, open_library
from starhex._cli.output import print_json, print_table, say

if TYPE_CHECKING:
    from starhex._content import Library


class Kind(StrEnum):
    scenarios = "scenarios"
    ships = "ships"
    weapons = "weapons"
    rules = "rules"
    numbers = "numbers"


def list_entries(
    kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="What to list.")],
    pack: Annotated[str | None, typer.Option(help="Only what is in this pack.")] = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """List the scenarios, ships, weapons or rules, or the numbers that a pack can change."""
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
    elif kind is Kind.numbers:
        entries = [
            Entry(key[1], each.entry.name, each.entry.pack, {"kind": key[0], "numbers": numbers})
            for game in GAMES
            for key, each in library.stock(game).items()
            if (numbers := each.table.get("numbers"))
        ]
    else:
        entries = [
            entry
            for game in GAMES.values()
            for entry in game.listing(kind.value, library.catalogue(game.id))
        ]
    for entry in entries:
        yield {"id": entry.id, "name": entry.name, "pack": entry.pack, **entry.value}


def _cell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} = {_as_toml(each)}" for key, each in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    return "" if value is None else str(value)


def _as_toml(value: object) -> str:
    return f"{{ {_cell(value)} }}" if isinstance(value, dict) else json.dumps(value)
