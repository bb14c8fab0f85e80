"""Silent Death's guns. A table has a row for each mount, and a pack an entry for each weapon."""

import re
from collections.abc import Iterator
from typing import Any

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.shapes import Table
from starhex._games.silent_death.ships.weapons import BANDS, guns
from starhex._spreadsheets import columns, dates
from starhex._spreadsheets.columns import Cell, Column, Illegible, flag, number, quoted, whole
from starhex._spreadsheets.kinds import Kind, Row
from starhex._spreadsheets.meanings import Meaning
from starhex._spreadsheets.report import Report
from starhex._spreadsheets.silent_death.linking import with_mounts_linked
from starhex._spreadsheets.silent_death.traits import traits_in

_READINGS = {
    "Low": "l|lo|low",
    "Medium": r"m|med\.?|medium|mid",
    "High": "h|hi|high",
    "All": "all",
    "Allx2": r"all[x*]2|2xall",
    "special": r"spec\.?|special",
}
_AS_TEXT = "Format the column as text and type it again."


def read_dice(cell: Cell) -> Table:
    text = cell.plain.replace(" ", "").replace("+adb", "")
    found = re.fullmatch(r"(?:2d(\d\d?)|1?d(\d\d?)\+1?d(\d\d?))([+-]\d{1,3})?", text)
    if not found:
        raise cell.is_not("two dice, such as 2D8, 2D6+1 or D6+D8")
    sides = [int(found[1] or found[2]), int(found[1] or found[3])]
    return {"dice": sides, "to_hit": int(found[4] or 0)}


def _damage(cell: Cell) -> Table:
    text = cell.plain.replace(" ", "").rstrip(".").removesuffix("byrange")
    found = re.fullmatch(r"(.*?[a-z.]\*?2?|\d{1,3}/\d{1,3}/\d{1,3})([+-]\d{1,3})?", text)
    if found and (word := next((w for w, p in _READINGS.items() if re.fullmatch(p, found[1])), "")):
        return {"damage": word, "bonus": int(found[2] or 0)}
    if found and re.fullmatch(r"[\d/]+", found[1]):
        return {"damage": [int(n) for n in found[1].split("/")], "bonus": int(found[2] or 0)}
    if dates.dates_in(cell.text):
        cause = "is a date, and nothing tells the order of the three numbers that it was made of"
        raise Illegible(f"{quoted(cell.text)} {cause}. {_AS_TEXT}")
    raise cell.is_not("Low, Medium, High, All or Allx2, with any bonus, or like 10/8/6")


def _range(cell: Cell) -> Table:
    text, shown = cell.plain.removesuffix("hexes").strip(), quoted(cell.text)
    bands = re.fullmatch(r"[ ,;/|]+".join([r"(?:\d{1,3} ?- ?)?(\d{1,3})"] * 3), text)
    bands = bands or re.fullmatch(r" ?[-.\\] ?".join([r"(\d{1,3})"] * 3), text)
    typed = [int(hexes) for hexes in bands.groups()] if bands else []
    if typed and typed == sorted(typed):
        return {"range": typed}
    days = dates.dates_in(cell.text)
    if hexes := next(filter(None, map(dates.ascending, days)), None):
        was = "/".join(map(str, hexes))
        cell.remarks.append(f"{shown} is a date that a spreadsheet made of a range: read as {was}.")
        return {"range": hexes}
    if typed:
        raise Illegible(f"{shown} must rise from short range to long. If it is a date: {_AS_TEXT}")
    if days or dates.pair_in(cell.text):
        raise Illegible(f"{shown} is a date, and no range would have made it. {_AS_TEXT}")
    raise cell.is_not("three ranges, such as 3/8/11")


def _band(band: str) -> Column:
    def read(cell: Cell) -> Table:
        last = re.sub(r"^\d+ ?- ?", "", cell.plain)
        return {band: whole(Cell(last, cell.catalogue))}

    aliases = f"{band} range, range {band}, {band[0]}, {band[:3]}"
    return Column(band.capitalize(), ("range",), read, None, aliases, required=True)


def _effect(cell: Cell) -> Table:
    is_tag = re.fullmatch(r"[a-z]+(-[a-z]+)+|destroy", cell.plain)
    return {"effect": cell.plain} if is_tag else {"notes": cell.text}


class Guns(Kind):
    game = "silent-death"
    id, shelf, one, many = "guns", "weapons", "gun", "guns"
    usual = 5
    told = ("doubles", "effect", "shots", "disrupts", "burns_out", "linked")
    columns = (
        columns.name("weapon, weapons, gun, guns, mount, weapon name, gun name, cannon"),
        Column(
            "Dice",
            ("dice", "to_hit"),
            read_dice,
            lambda gun, _: gun.dice_text,
            "to hit, attack, attack dice, to hit dice, hit dice, die",
            required=True,
        ),
        Column(
            "Damage",
            ("damage", "bonus"),
            _damage,
            lambda gun, _: gun.damage_text,
            "dmg, dam",
            required=True,
            unit="by range",
        ),
        Column(
            "Range",
            ("range",),
            _range,
            lambda gun, _: "/".join(map(str, gun.range)),
            "ranges, rng, range bands, s/m/l, range hexes",
            required=True,
            unit="hexes",
        ),
        columns.cost(),
        number("Slots", "slots", "slot, space, spaces"),
        number("Shots", "shots", "ammo, ammunition"),
        number("Most shots", "most_shots", "max shots"),
        number("Burst", "burst"),
        number("Least range", "least_range", "min range, minimum range"),
        number("Speed limit", "target_speed", "target speed, tsr"),
        flag("Ignores DR", "disrupts", "disrupts"),
        flag("Burns out", "burns_out"),
        flag("Doubles", "doubles"),
        Column("Effect", ("effect",), _effect, lambda gun, _: gun.effect, "effects"),
        *map(_band, BANDS),
    )

    def meanings(self, note: str) -> tuple[Meaning | None, list[Meaning]]:
        return traits_in(note)

    def entries(self, rows: list[Row], catalogue: Catalogue, report: Report) -> list[Row]:
        for row in rows:
            if "range" not in row.table:
                row.table["range"] = [row.table.pop(band, 0) for band in BANDS]
            if row.table["damage"] == "special":
                self._special(row, report)
        return with_mounts_linked(rows, report)

    def _special(self, row: Row, report: Report) -> None:
        where, row.table["damage"] = row.places["damage"], "Medium"
        report.warn(where, "Special damage is rolled as Medium, as the leech cannon's is (WC-3).")
        if not (row.notes or "effect" in row.table):
            row.table |= report.ask(where, "Special damage", *self.meanings("")).table

    def revised(self, old: Table, new: Table) -> Table:
        """A linked mount keeps its slots, if the table does not give them."""
        slots = {link["guns"]: link["slots"] for link in old.get("linked", ()) if "slots" in link}
        for link in new.get("linked", ()):
            link.setdefault("slots", slots.get(link["guns"], 0))
        return new

    def parts(self, entry: Entry[Any]) -> Iterator[tuple[str, Any]]:
        yield entry.id, entry.value
        yield from ((mount.id, mount.value) for mount in guns(Catalogue([entry]))[1:])
