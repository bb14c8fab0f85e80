"""The record sheet of a Silhouette vehicle, squadron or structure, and the parts of any unit's."""

from collections.abc import Iterator

from msgspec import structs
from reportlab.platypus import Flowable

from starhex._core.catalogue import Catalogue
from starhex._core.events import counted
from starhex._games.silhouette.board import Unit
from starhex._games.silhouette.harm.damage import shield_of
from starhex._games.silhouette.moving.bands import AIM, NAMES, allowance
from starhex._games.silhouette.nebula.abilities import titled
from starhex._games.silhouette.nebula.mind import Mind
from starhex._games.silhouette.ships.gear import Gear, Perk
from starhex._games.silhouette.ships.skills import QUALITIES
from starhex._printing.drawings import Blank, tally
from starhex._printing.headings import Masthead, budgets, verdict
from starhex._printing.layout import Beside, Cell, Column, Section
from starhex._printing.lettering import abridged, sentence, signed, style, text
from starhex._printing.pages import Leaf
from starhex._printing.silhouette_arms import weapons
from starhex._printing.silhouette_harm import armour, damage_tables, systems
from starhex._printing.slipway import Slipway
from starhex._printing.subjects import Subject


def vehicle_sheet(subject: Subject) -> Leaf:
    slip = Slipway(subject.design.draw_up(subject.catalogue))
    unit, sheet = slip.unit, slip.unit.sheet
    crew = f", {QUALITIES[sheet.quality].name.lower()} crew" if sheet.quality else ""
    crew = f", flown by {sheet.pilot}" if sheet.pilot else crew
    body = [
        masthead(subject, slip, sentence(sheet.model) + crew * (sheet.kind == "vehicle")),
        *armour(slip),
        *weapons([unit]),
        *movement(unit),
        Beside([_crew(unit)], [systems(unit)]),
        *gear(unit, subject.catalogue),
        *verdict(subject),
    ]
    return Leaf(body, [damage_tables(), budgets(subject.survey.budgets)])


def masthead(subject: Subject, slip: Slipway, subtitle: str) -> Masthead:
    ratings = [*_ratings(slip), ("Threat Value", f"{subject.survey.spent['threat']:,}")]
    art = slip.unit.sheet.art
    return Masthead(subject, "record sheet", subtitle, art, ratings, ("Name", "Player"))


def _ratings(slip: Slipway) -> Iterator[tuple[str, str]]:
    unit, sheet = slip.unit, slip.unit.sheet
    yield "Size", str(sheet.size)
    yield "Actions", str(unit.free_actions)
    if (shield := shield_of(unit)).full:
        yield "Shield", f"+{shield.free}/+{shield.full}"
    yield "Fire control", signed(sheet.fire_control)
    yield "Sensors", signed(sheet.sensors)
    yield "Comms", signed(sheet.comms)
    yield "Detection", str(slip.detection)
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
    columns += [Column("MP\nlost", 40), Column("Manoeuvre\nnow")]
    rows: list[list[Cell]] = []
    for number, mode in enumerate(modes):
        changed = structs.replace(unit, mode=number)
        name = text("control surfaces" * mode.control_surfaces, lead=mode.name)
        speeds = [str(allowance(changed, band)) for band in bands]
        others = [str(getattr(mode, key) or "-") for key in extras]
        rows.append([name, *speeds, signed(mode.manoeuvre), *others, Blank(30), Blank(30)])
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
    """A specialization is gear too, but belongs on the character sheet."""
    perks = {entry.id: entry.value for entry in catalogue.all(Perk)}
    rows: list[list[Cell]] = []
    for each in (each for each in unit.sheet.gear.values() if each.id in perks):
        uses = each.processing if isinstance(each, Mind) else each.system(unit).level
        notes = [abridged(perks[each.id].description), *(f"{sentence(n)}." for n in _notes(each, unit))]
        words = text(" ".join(notes), style(7.4), lead=each.name)
        rows.append([words, each.rule, tally(uses) if uses else "", Blank(24) if each.aux else ""])
    columns = Column(share=1), Column("Rule"), Column("Uses", 100, 0.01), Column("Penalty", 34)
    return [Section("Perks and modules", "", columns, rows, padding=1)] if rows else []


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
