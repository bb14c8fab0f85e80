"""Where a Silhouette unit's damage is marked: its armour, its sections and its systems."""

from collections.abc import Sequence

from reportlab.platypus import Flowable

from starhex._core.wording import sentence
from starhex._games.silhouette.harm.hits import Hit
from starhex._games.silhouette.harm.systems import TWICE, Rolled, RollSystems, Table
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import DEAD, Unit
from starhex._printing.drawings import Blank, Boxes, tally
from starhex._printing.layout import Cell, Column, Section, Stack
from starhex._printing.lettering import SMALL, signed, text
from starhex._printing.silhouette.new_unit import NewUnit

# How many points of armour have a box: under a hundred, over it, and among sections.
_LADDER, _SHORT_LADDER, _COUNTDOWN = 20, 15, 10


def armour(new: NewUnit) -> list[Flowable]:
    diagram = new.diagram()
    is_one = len(diagram.parts) == 1
    section = _ladder(new) if is_one else _sections(new)
    return [section, text(diagram.note, SMALL)] if diagram.note else [section]


def _ladder(new: NewUnit) -> Section:
    """A column for each point of armour, so that the thresholds need no arithmetic."""
    whole = new.diagram()
    full = whole.parts[0].full
    rungs = min(full, _LADDER if full < 100 else _SHORT_LADDER)
    steps = [new.diagram(worn).parts[0] for worn in range(rungs)]
    rows: list[list[Cell]] = [[text("", lead="Armour"), *(_box(step.armour) for step in steps)]]
    for number, name in enumerate(whole.thresholds):
        rows.append([f"{sentence(name)} at", *(str(step.thresholds[number]) for step in steps)])
    if full > len(steps):
        rows = [[*row, Blank(16)] for row in rows]
    columns = [Column(width=52, share=0.01), *[Column(width=22)] * (len(rows[0]) - 1)]
    return Section("Armour", whole.rule, [*columns, Column(share=1)], [[*r, ""] for r in rows])


def _box(points: int) -> Boxes:
    return Boxes([str(points)], 16)


def _sections(new: NewUnit) -> Section:
    diagram, armed = new.diagram(), {mount.section for mount in new.unit.sheet.mounts} - {HULL}
    rows: list[list[Cell]] = [
        [
            text("", lead=part.name),
            str(part.full),
            *map(str, part.thresholds),
            Boxes([str(left) for left in range(part.full, 0, -1)[:_COUNTDOWN]], 12),
            *(Blank(20) for _ in range(4)),
            Blank(20) if number in armed else "",
            tally(1),
        ]
        for number, part in enumerate(diagram.parts)
    ]
    columns = [
        Column("Section", share=1),
        Column("Armour"),
        *(Column(sentence(name)) for name in diagram.thresholds),
        Column("Armour left", 129, share=0.01),
        *(Column(heading, 26) for heading in ("Lower\nstill", "Fire\ncontrol", "Sensors", "Comms")),
        Column("Weapon", 26),
        Column("Lost"),
    ]
    return Section("Sections", "SIL-33, SIL-46", columns, rows, padding=1.2)


def squadrons(flights: Sequence[NewUnit]) -> list[Flowable]:
    """Damage costs a squadron craft, and nothing else."""
    rows: list[list[Cell]] = []
    for number, flight in enumerate(flights, 1):
        unit, (part,) = flight.unit, flight.diagram().parts
        numbers = part.full, *part.thresholds, unit.combat, unit.top, signed(unit.manoeuvre)
        rolls = (unit.sheet.skill(name) for name in ("pilot", "gunnery"))
        stores = [tally(gun.ammunition, 8) for gun in unit.guns if gun.ammunition]
        skills = [f"{skill.dice}/{skill.bonus:+}" for skill in rolls]
        name = text("", lead=f"{number}. {unit.name}" if flights[1:] else unit.name)
        rows.append([name, *map(str, numbers), *skills, tally(unit.crew), Stack(*stores, gap=2)])
    if not rows:
        return []
    thresholds = map(sentence, flights[0].diagram().thresholds)
    headings = "Armour", *thresholds, "Combat", "Top", "Manoeuvre", "Pilot", "Gunnery"
    boxes = Column("Craft", 54, 0.01), Column("Attacks", 54, 0.01)
    columns = [Column(share=1), *map(Column, headings), *boxes]
    return [Section("Squadron" + "s" * (len(rows) > 1), "SIL-52", columns, rows)]


def penalties() -> Boxes:
    """The last is the one at which a system stops."""
    return Boxes([signed(penalty) for penalty in range(-1, DEAD - 1, -1)], 9.5)


def systems(unit: Unit) -> Section:
    sheet = unit.sheet
    rows: list[Sequence[Cell]] = [(name, penalties()) for name in ("Sensors", "Comms")]
    if sheet.mounts:
        rows += [(name, tally(1)) for name in ("Fire control destroyed", "Ammunition hit")]
    rows.append((f"Crew ({sheet.crew})", tally(sheet.crew)))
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
