"""Puts an entry back into its file, saying no more there than it must."""

import tomllib
from pathlib import Path

from starhex._content.amending import Shelved
from starhex._content.files import MOST_TEXT, read_bytes, write_whole
from starhex._content.writing import revised
from starhex._core.errors import BadFile, Problem
from starhex._core.shapes import Table


def with_entry(text: str, shelved: Shelved, table: Table) -> str:
    whole, heading = tomllib.loads(text), shelved.place.heading
    old = whole[heading] if heading else whole
    kept = {key: old[key] for key in ("version", "based_on", "replace") if key in old}
    own = kept | own_part(old, shelved.inherited, table)
    return revised(text, whole | {heading: own} if heading else own)


def own_part(old: Table, inherited: Table, table: Table) -> Table:
    """What an entry must say for itself to come to this table, and whatever it said before."""
    without: list[str] = []

    def differences(old: Table, inherited: Table, table: Table, path: str) -> Table:
        without.extend(path + key for key in inherited if key not in table)
        own = {}
        for key, value in table.items():
            if isinstance(value, dict) and isinstance(inherited.get(key), dict):
                if inner := differences(old.get(key, {}), inherited[key], value, f"{path}{key}."):
                    own[key] = inner
            elif key in old or key not in inherited or inherited[key] != value:
                own[key] = value
        return own

    return differences(old, inherited, table, "") | ({"without": without} if without else {})


def write_text(path: Path, text: str | None) -> None:
    """With the line ends that the file already has."""
    try:
        if text is None:
            path.unlink()
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and b"\r" in read_bytes(path, MOST_TEXT):
            text = text.replace("\n", "\r\n")
    except OSError as error:
        raise BadFile(Problem(str(path), f"It cannot be written: {error.strerror}.")) from error
    write_whole(path, text.encode())
