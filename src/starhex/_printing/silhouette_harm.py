"""Where a Silhouette unit's damage is marked: its armour, its sections and its systems."""

from collections.abc import Sequence

from reportlab.platypus import Flowable

from starhex._games.silhouette.board import DEAD, Unit
from starhex._games.silhouette.harm.hits import Hit
from starhex._games.silhouette.harm.systems import TWICE, Rolled, RollSystems, Table
from starhex._printing.drawings import Blank, Boxes, tally
from starhex._printing.layout import Cell, Column, Section, Stack
from starhex._printing.lettering import SMALL, sentence, signed, text
from starhex._printing.slipway import Slipway

_LADDER, _COUNTDOWN = 20, 15  # how many points of armour have a box, alone or among sections


def armour(slip: Slipway) -> list[Flowable]:
    diagram = slip.diagram()
    is_one = len(diagram.parts) == 1
    section = _ladder(slip) if is_one else _sections(slip)
    return [section, text(diagram.note, SMALL)] if diagram.note else [section]


def _ladder(slip: Slipway) -> Section:
    """A column for each point of armour, so that the thresholds need no arithmetic."""
    whole = slip.diagram()
    full = whole.parts[0].full
    steps = [slip.diagram(worn).parts[0] for worn in range(min(full, _LADDER))]
    if full > 99:  # wider numbers leave room for fewer
        steps = steps[:_COUNTDOWN]
    rows: list[list[Cell]] = [[text("", lead="Armour"), *(_box(step.armour) for step in steps)]]
    for number, name in enumerate(whole.thresholds):
        rows.append([f"{sentence(name)} at", *(str(step.thresholds[number]) for step in steps)])
    if full > len(steps):
        rows = [[*row, Blank(24)] for row in rows]
    columns = [Column(width=52, share=0.01), *[Column(width=22)] * (len(rows[0]) - 1)]
    return Section("Armour", whole.rule, [*columns, Column(share=1)], [[*r, ""] for r in rows])


def _box(points: int) -> Boxes:
    return Boxes([str(points)], 16)


def _sections(slip: Slipway) -> Section:
    diagram = slip.diagram()
    rows: list[list[Cell]] = [
        [
            text("", lead=part.name),
            str(part.full),
            *map(str, part.thresholds),
            Boxes([str(left) for left in range(part.full, 0, -1)[:_COUNTDOWN]], 11),
            *(Blank(20) for _ in range(4)),
            Boxes([""]),
        ]
        for part in diagram.parts
    ]
    columns = [
        Column("Section", share=1),
        Column("Armour"),
        *(Column(sentence(name)) for name in diagram.thresholds),
        Column("Armour left", 176, share=0.01),
        *(Column(heading, 26) for heading in ("Or\nless", "Fire\ncontrol", "Sensors", "Comms")),
        Column("Lost"),
    ]
    return Section("Sections", "SIL-33, SIL-46", columns, rows, padding=1.2)


def penalties() -> Boxes:
    """The last is the one at which a system stops."""
    return Boxes([signed(penalty) for penalty in range(-1, DEAD - 1, -1)], 9.5)


def systems(unit: Unit) -> Section:
    sheet = unit.sheet
    rows: list[Sequence[Cell]] = [(name, penalties()) for name in ("Sensors", "Comms")]
    if sheet.mounts:
        rows += [(name, Boxes([""])) for name in ("Fire control destroyed", "Ammunition hit")]
    if not unit.is_structure:
        rows.append(("Power failure", Boxes([""])))
    rows.append((f"{'Craft' if unit.is_squadron else 'Crew'}, {sheet.crew}", tally(sheet.crew)))
    return Section("Systems", "SIL-37", [Column(share=1), Column(width=148, share=0.01)], rows)


def damage_tables() -> Flowable:
    def result(table: Table, number: int) -> str:
        if table == "systems" and number > TWICE:
            return ""
        return sentence(Rolled(RollSystems(Hit(""), False, table), number).words)

    tables: dict[Table, str] = {
        "systems": "System hit",
        "A": "Table A: fire control",
        "B": "Table B: structure",
    }
    rows = [[str(n), *(result(table, n) for table in tables)] for n in range(1, TWICE + 2)]
    columns = [Column("Die", 26), *(Column(heading, share=1) for heading in tables.values())]
    note = text("Heavy damage adds 1 to the die on Tables A and B.", SMALL)
    return Stack(Section("Systems damage", "SIL-35, SIL-36", columns, rows, padding=1), note, gap=2)
