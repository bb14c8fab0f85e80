"""The record sheet of a Silhouette vehicle, squadron or structure, and the parts of any unit's."""

from collections.abc import Iterator

from msgspec import structs
from reportlab.platypus import Flowable, Spacer

from starhex._core.catalogue import Catalogue
from starhex._core.events import counted
from starhex._core.wording import sentence
from starhex._games.silhouette.harm.damage import shield_of
from starhex._games.silhouette.moving.bands import AIM, NAMES, allowance
from starhex._games.silhouette.nebula.abilities import titled
from starhex._games.silhouette.nebula.mind import Mind
from starhex._games.silhouette.nebula.repairs import SelfRepair
from starhex._games.silhouette.ships.gear import Gear, Perk
from starhex._games.silhouette.ships.state import Unit
from starhex._printing.drawings import Blank, tally
from starhex._printing.headings import Masthead, budgets, verdict
from starhex._printing.layout import Beside, Cell, Column, Section
from starhex._printing.lettering import abridged, glossary, signed, style, text
from starhex._printing.pages import Leaf
from starhex._printing.silhouette.arms import weapons
from starhex._printing.silhouette.harm import armour, damage_tables, squadrons, systems
from starhex._printing.silhouette.new_unit import NewUnit
from starhex._printing.subjects import Subject


def vehicle_sheet(subject: Subject) -> Leaf:
    new = NewUnit(subject.design.draw_up(subject.catalogue))
    unit, extras = new.unit, [budgets(subject.survey.budgets)]
    if unit.is_squadron:
        harm, upkeep = squadrons([new]), movement(unit) if unit.sheet.modes[1:] else []
    else:
        harm, upkeep = armour(new), [*movement(unit), Beside([_crew(unit)], [systems(unit)])]
    body = [
        masthead(subject, new),
        *harm,
        *weapons([unit]),
        *upkeep,
        *gear(unit, subject.catalogue),
        *verdict(subject),
    ]
    return Leaf(body, extras if unit.is_squadron else [damage_tables(), *extras])


def masthead(subject: Subject, new: NewUnit) -> Masthead:
    ratings = [*_ratings(new), ("Threat Value", f"{subject.survey.spent['threat']:,}")]
    subtitle, art = new.record().subtitle, new.unit.sheet.art
    return Masthead(subject, "record sheet", subtitle, art, ratings, ("Name", "Player"))


def _ratings(new: NewUnit) -> Iterator[tuple[str, str]]:
    unit, sheet = new.unit, new.unit.sheet
    yield "Size", str(sheet.size)
    yield "Actions", str(unit.free_actions)
    if (shield := shield_of(unit)).full:
        yield "Shield", f"+{shield.free}/+{shield.full}"
    yield "Fire control", signed(sheet.fire_control)
    yield "Sensors", signed(sheet.sensors)
    yield "Comms", signed(sheet.comms)
    night, day = new.detection(by_day=False), new.detection(by_day=True)
    yield ("Detection", str(night)) if night == day else ("Detect night/day", f"{night}/{day}")
    yield "Sensor range", str(sheet.sensor_range)
    if sheet.stealth:
        yield "Stealth", str(sheet.stealth)
    if sheet.heat_resistance:
        yield "Heat resistance", str(sheet.heat_resistance)


def movement(unit: Unit) -> list[Flowable]:
    if unit.is_structure:
        return []
    modes, bands = unit.sheet.modes, [band for band in AIM if band != "stationary"]
    columns = [Column("Mode", share=1)]
    columns += [Column(f"{NAMES[band]}\nattacks {signed(AIM[band])}", 54) for band in bands]
    columns += [Column("Manoeuvre")]
    extras = [key for key in ("stall", "ground") if any(getattr(mode, key) for mode in modes)]
    columns += [Column(f"{key.title()}\nspeed", 36) for key in extras]
    columns += [Column("MP\nlost", 40), Column("Manoeuvre\nnow"), Column("Power\nfailure")]
    rows: list[list[Cell]] = []
    for number, mode in enumerate(modes):
        changed = structs.replace(unit, mode=number)
        name = text("control surfaces" * mode.control_surfaces, lead=mode.name)
        speeds = [str(allowance(changed, band)) for band in bands]
        others = [str(getattr(mode, key) or "-") for key in extras]
        harm: list[Cell] = [Blank(30), Blank(30), "" if number else tally(1)]
        rows.append([name, *speeds, signed(mode.manoeuvre), *others, *harm])
    return [Section("Movement, in MP", "SIL-14", columns, rows)]


def _crew(unit: Unit) -> Section:
    sheet = unit.sheet
    rows: list[list[Cell]] = [
        [titled(name), str(skill.dice), signed(skill.bonus), Blank(44)]
        for name, skill in sheet.skills.items()
    ]
    rows += [[titled(name), "", signed(n), Blank(44)] for name, n in sheet.attributes.items()]
    columns = Column("Skill", share=1), Column("Dice"), Column("Bonus"), Column("Another crew", 54)
    title = "Pilot" if sheet.crew == 1 else "Crew"
    return Section(title, "SIL-6", columns, rows, padding=1)


def gear(unit: Unit, catalogue: Catalogue) -> list[Flowable]:
    """Standard perks with nothing to mark get no row, and specializations are not perks."""
    perks = {entry.id: entry.value for entry in catalogue.all(Perk)}
    rows, standard = list[list[Cell]](), list[tuple[str, str]]()
    for each in (each for each in unit.sheet.gear.values() if each.id in perks):
        perk, reserve = perks[each.id], _reserve(each, unit)
        notes = (f"{sentence(note)}." for note in _notes(each, unit))
        about = " ".join((abridged(perk.description), *notes))
        if perk.kind == "standard" and not (reserve or each.aux):
            standard.append((each.name, about))
        else:
            penalty = Blank() if each.aux else ""
            rows.append([text(about, style(7.4), lead=each.name), each.rule, reserve, penalty])
    columns = Column(share=1), Column("Rule"), Column("In hand", 100, 0.01), Column("Penalty", 34)
    table = [Section("Perks and modules", "", columns, rows, padding=1)] if rows else []
    return [*table, Spacer(0, 2), glossary(standard)] if standard else [*table]


def _reserve(gear: Gear, unit: Unit) -> Cell:
    if isinstance(gear, SelfRepair):
        return Blank(36)
    uses = gear.current(unit) if isinstance(gear, Mind) else gear.system(unit).level
    return tally(uses) if uses else ""


def _notes(gear: Gear, unit: Unit) -> Iterator[str]:
    if status := gear.status(unit):
        yield status
    if gear.rating:
        yield f"rating {gear.rating}"
    if gear.recharge:
        yield f"recharges for {counted(gear.recharge, 'round')}"
    for choice in ("arc", "row"):
        if chosen := getattr(gear, choice, None):
            yield f"{choice}: {chosen}"
