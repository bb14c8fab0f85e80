"""Finds the rows that are several of another row's gun, linked (SD-19)."""

import re

from msgspec import structs

from starhex._content.salvage import fitted
from starhex._core.catalogue import Catalogue, Entry
from starhex._core.shapes import Table
from starhex._games.silent_death.ships.weapons import Gun, Weapon, guns
from starhex._spreadsheets import columns
from starhex._spreadsheets.kinds import Row
from starhex._spreadsheets.meanings import in_figures
from starhex._spreadsheets.report import Report

_LINKS = {"twin": 2, "dual": 2, "double": 2, "triple": 3, "quad": 4}


def with_mounts_linked(rows: list[Row], report: Report) -> list[Row]:
    singles = {form: row for row in rows for form in (columns.plain(row.name), row.id) if form}
    return [row for row in rows if not _linked(row, singles, report)]


def counted_guns(name: str) -> tuple[int, str] | None:
    """Reads "2 Ion cannons", "Twin ion cannon" and "Ion cannon x2" as 2 and "ion cannon(s)"."""
    text = re.sub(r"^[a-z]+", lambda word: str(_LINKS.get(word[0], word[0])), in_figures(name))
    if found := re.fullmatch(r"(\d\d?)(?: ?x)?[ -](?:linked )?(.+)", text):
        return int(found[1]), " ".join(columns.plain(name).split()[-len(found[2].split()) :])
    found = re.fullmatch(r"(.+?) ?(?:\(x? ?(\d\d?)\)| x ?(\d\d?))", columns.plain(name))
    return (int(found[2] or found[3]), found[1]) if found else None


def singulars(name: str) -> list[str]:
    endings = (("", ""), ("s", ""), ("es", ""), ("ies", "y"))
    return [name.removesuffix(end) + new for end, new in endings if name.endswith(end)]


def _linked(row: Row, singles: dict[str, Row], report: Report) -> bool:
    """Makes the row a linked mount of another, if the engine would work the one out from that."""
    by_id = re.fullmatch(r"(.+)-(\d\d?)", row.id)
    guesses = [(int(by_id[2]), by_id[1]) if by_id else None, counted_guns(row.name)]
    pairs = (
        (n, singles.get(form)) for n, name in filter(None, guesses) for form in singulars(name)
    )
    count, single = next(((n, single) for n, single in pairs if single), (0, None))
    if (
        not single
        or single is row
        or "linked" in row.table
        or not (gun := fitted(row.table, Weapon))
    ):
        return False
    link = {"guns": count} | {key: row.table[key] for key in ("cost", "slots") if key in row.table}
    links = single.table.get("linked", [])
    if not (usual := _mount(single.table, link)) or count in (each["guns"] for each in links):
        return False
    # Every mount that differs in more than these is a gun of its own.
    same = structs.replace(usual, name=gun.name, bonus=gun.bonus)
    if differ := [k for k in Gun.__struct_fields__ if getattr(same, k) != getattr(gun, k)]:
        what = f"its {differ[0].replace('_', ' ')} does not follow from that of {single.name}"
        report.warn(row.where, f"{row.name} is a gun of its own, since {what} (SD-19).")
        return False
    link |= {} if gun.name == usual.name else {"name": gun.name}
    single.table["linked"] = [*links, link | {"bonus": gun.bonus}]
    singles.pop(columns.plain(row.name), None)
    return True


def _mount(single: Table, link: Table) -> Gun | None:
    weapon = fitted(single | {"linked": [link]}, Weapon)
    return guns(Catalogue([Entry("", "", "", weapon)]))[1].value if weapon else None
