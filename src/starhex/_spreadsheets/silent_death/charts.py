"""Silent Death's critical charts. A table has a row for each result."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from types import SimpleNamespace
from typing import Any

import msgspec
from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.shapes import Table
from starhex._spreadsheets.columns import Cell, Column, quoted, words
from starhex._spreadsheets.kinds import Kind, Row
from starhex._spreadsheets.meanings import Meaning
from starhex._spreadsheets.report import Report
from starhex._spreadsheets.rolls import RESULT, ROLL
from starhex._spreadsheets.silent_death.effects import effects_in, read_effects, write_effects
from starhex._spreadsheets.silent_death.guns import read_dice

# Matched pairs first, so that 2 to 12 is 2D6 and not D4+D8.
_DICE = sorted(combinations_with_replacement((4, 6, 8, 10, 12, 20), 2), key=lambda d: d[1] - d[0])


def _dice(cell: Cell) -> Table:
    if (table := read_dice(cell)).pop("to_hit"):
        raise cell.is_not("two dice with nothing added")
    return table


class Charts(Kind):
    game = "silent-death"
    id, shelf, one, many = "criticals", "criticals", "critical chart", "critical charts"
    told = ("dice", "results")
    columns = (
        words("Chart", "name", "name, chart name", is_shown=True),
        Column("Dice", ("dice",), _dice, lambda part, _: "D{}+D{}".format(*part.dice)),
        ROLL,
        RESULT,
        Column("Effects", ("effects",), read_effects, write_effects, is_shown=True),
        words("Rule", "rule"),
    )

    def meanings(self, note: str) -> tuple[Meaning | None, list[Meaning]]:
        return effects_in(note)

    def entries(self, rows: list[Row], catalogue: Catalogue, report: Report) -> list[Row]:
        charts: dict[str, Row] = {}
        name = title = ""
        for row in rows:
            # A chart's name may be given in its first row alone.
            name = row.name or (name if row.title == title else "") or row.title
            title, own = row.title, {k: row.table[k] for k in ("dice", "rule") if k in row.table}
            fresh = structs.replace(row, table={"name": name, **own, "results": []})
            charts.setdefault(name.casefold(), fresh).table["results"].append(_result(row, report))
        if report.problems:  # the rows that were refused would seem to be missing too
            return []
        for chart in charts.values():
            if "dice" not in chart.table:
                highest = max(roll for each in chart.table["results"] for roll in each["rolls"])
                dice = min(_DICE, key=lambda pair: (sum(pair) < highest, abs(sum(pair) - highest)))
                chart.table["dice"] = list(dice)
                if dice != (6, 6):
                    report.warn(chart.where, "It is taken to be rolled on D{}+D{}.".format(*dice))
        return list(charts.values())

    def parts(self, entry: Entry[Any]) -> Iterator[tuple[str, Any]]:
        for result in entry.value.results:
            yield entry.id, SimpleNamespace(**structs.asdict(entry.value), **structs.asdict(result))

    def listing(self, entries: list[Entry[Any]], catalogue: Catalogue) -> list[dict[str, Any]]:
        return [
            {"id": e.id, "name": e.name, "pack": e.pack} | msgspec.to_builtins(e.value)
            for e in entries
        ]


def _result(row: Row, report: Report) -> Table:
    """Its effects are those that it lists, or else those of its words and of any note."""
    text, effects = row.table["text"], row.table.get("effects")
    if effects is None or row.notes:
        guess, others = effects_in(text)
        if guess or not effects:
            meaning = report.ask(row.places["text"], quoted(text, 200), guess, others)
            both = [*meaning.table.get("effects", ()), *(effects or ())]
            effects = list({each["do"]: each for each in both}.values())
        text = text.rstrip(".")  # the log adds its own
    return {"rolls": row.table["rolls"], "text": text} | ({"effects": effects} if effects else {})
