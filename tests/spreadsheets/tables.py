"""Tables of our own, in the shapes in which conversions are published."""

import tomllib
from io import BytesIO

from openpyxl import Workbook

from starhex._spreadsheets import Destination, Import, Report, Source, found_in, kind_named

GUNS = """Guns of the Outer March

Weapon\tDice\tDamage\tRange\tCost
Needler\t2D8\tLow\t2/6/12\t1
2 Needlers\t2D8+1\tLow+1\t2/6/12\t2
4 Needlers\t2D8+3\tLow+4\t2/6/12\t5
Flenser\t2D6\tMedium*\t1/4/9\t4
2 Flenser\t2D6+1\tMed*+2\t1/4/9\t7
Late War Guns
Sapper\t2D6\tSpec**\t3/5/8\t6
Grêle***\t2D8+2\tHigh+2\t4/9/11\t3
Sunlance\t2D6\tAll\t5/10/14\t13
*Doubles on the dice do double damage.
**Harms only the target's Drive.
***Carries five shots.
"""
LISTED = [
    ("Needler", "2D8", "Low", [2, 6, 12], 1),
    ("2 Needlers", "2D8+1", "Low+1", [2, 6, 12], 2),
    ("4 Needlers", "2D8+3", "Low+4", [2, 6, 12], 5),
    ("Flenser", "2D6", "Medium", [1, 4, 9], 4),
    ("2 Flenser", "2D6+1", "Medium+2", [1, 4, 9], 7),
    ("Sapper", "2D6", "Medium", [3, 5, 8], 6),
    ("Grêle", "2D8+2", "High+2", [4, 9, 11], 3),
    ("Sunlance", "2D6", "All", [5, 10, 14], 13),
]
MISSILES = """Missile\tDrive\tDamage\tCost
Bodkin Dumbfire\t28\t4d12\t3
Grey Leech\t12\tspecial\t4
Thistle Mine\t1\t2d10\t2
Maul\t9\t8d12\t9
Hound\t15\t2d12\t2
"""
CHART = """2\tA splinter leaves the pilot dead.
3\tRack fire! Lose 1D4 missiles.
4\tThe sights crack: -2 to hit, and it cannot lock on.
5-6\tA tank is holed, and leaks 3 fuel.
7\tBreakers trip, so it cannot fire next turn.
8\tPlating peels off. DV -1.
9\tA vane sticks, and turns cost +2.
10\tThe spine cracks: no more tight turns.
11\tThe galley is a ruin.
12\tThe ship explodes.
"""
DOCUMENT = f"""Notes on the Outer March, by a "keen, if idle, player

We wanted faster games; so, after a winter of them, here is what we use.

{GUNS}
Missiles work like torpedoes, more or less, with 2, 3 or 4 to a rack.
• Mauls lock on only to Warhounds.

{MISSILES}
Every ship of the March rolls on this chart, whatever her size may be:

{CHART}
That is all, for now.
"""
HEADINGS = "Weapon,Dice,Damage,Range,Cost\n"


def cells(text):
    return [line.split("\t") for line in text.splitlines()]


def xlsx(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


class Reading:
    def __init__(self, workshop, table, kind, answers=None, file=None):
        source = Source(table.encode() if isinstance(table, str) else table, "table")
        self.found = found_in(source, wanted := kind and kind_named(kind))
        self.report = Report(answers)
        tables = self.found[wanted or next(iter(self.found))]
        self.made = Import(tables, Destination(workshop, workshop.library(), file), self.report)
        told = (*source.warnings, *self.report.warnings, *self.report.doubts.values())
        self.warnings = "\n".join(map(str, told))
        self.problems = [str(problem) for problem in self.report.problems]

    @property
    def guns(self):
        assert self.problems == []
        keys = ("name", "dice", "damage", "range", "cost")
        return [tuple(gun[key] for key in keys) for gun in self.made.listing()]

    @property
    def entries(self):
        tables = tomllib.loads(self.made.text())
        return {key: table for key, table in tables.items() if key != "version"}

    @property
    def statuses(self):
        return [row[-1] for row in self.made.shown()[1:]]
