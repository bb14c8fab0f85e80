"""A Nebula character's sheet, and then her ship's."""

from collections.abc import Iterator

from msgspec import structs
from reportlab.platypus import Flowable, Spacer

from starhex._core.catalogue import Catalogue, find
from starhex._core.wording import sentence
from starhex._games.silhouette.nebula.abilities import PROCESSING, titled
from starhex._games.silhouette.nebula.career import Career
from starhex._games.silhouette.nebula.characters import QUESTIONS, Background, Character
from starhex._games.silhouette.nebula.gunnery import Coprocessor
from starhex._games.silhouette.ships.sheets import Sheet
from starhex._games.silhouette.ships.vehicles import Vehicle
from starhex._printing.drawings import Ruled
from starhex._printing.headings import Masthead, budgets, verdict
from starhex._printing.layout import Beside, Cell, Column, Section, Stack
from starhex._printing.lettering import SMALL, glossary, signed, text
from starhex._printing.pages import Leaf
from starhex._printing.silhouette.arms import weapons
from starhex._printing.silhouette.harm import armour, damage_tables, squadrons
from starhex._printing.silhouette.new_unit import NewUnit
from starhex._printing.silhouette.sheet import gear, masthead, movement
from starhex._printing.subjects import Subject

_SPARE_LINES = 5  # of the ledger
_SHORT_ANSWER = 300


def character_sheet(subject: Subject) -> list[Leaf]:
    subject = subject._replace(setting="Nebula")
    character: Character = subject.design
    career, sheet = character.career(subject.catalogue), character.draw_up(subject.catalogue)
    new = NewUnit(sheet) if sheet else None
    ratings = [
        (titled(name), str(rating) if name == PROCESSING else signed(rating))
        for name, rating in career.attributes.items()
    ]
    ratings.append(("XP to spend", str(career.unspent)))
    subtitle, art = (sentence(sheet.model), sheet.art) if sheet else ("No ship yet", character.art)
    spending = [each for each in subject.survey.budgets if each.id not in ("xp", "threat")]
    hers = [
        Masthead(subject, "character sheet", subtitle, art, ratings, ("Player", "Campaign")),
        Beside([_skills(career)], [_specializations(career), *_models(new), budgets(spending)]),
        *_background(character.background),
        _ledger(career),
        *verdict(subject),
    ]
    return [Leaf(hers), _ship(subject, new, career)] if new else [Leaf(hers)]


def _skills(career: Career) -> Section:
    """Those that she has yet to learn come last, to be filled in."""
    syllabus, rows = career.syllabus, list[list[Cell]]()
    for skill in sorted(syllabus.known | career.skills, key=lambda s: not career.skills.get(s)):
        discipline, level = syllabus.discipline(skill), career.skills.get(skill, 0)
        marks = ["write-in"] * (skill not in syllabus.listed) + ["complex"] * discipline.complex
        name = text(", ".join(marks), SMALL, lead=titled(skill))
        talent = discipline.attribute
        bonus = signed(career.attributes[talent]) if talent else ""
        rows.append([name, str(level or ""), bonus, text(titled(talent or ""), SMALL)])
    columns = Column("Skill", share=1), Column("Dice"), Column("Bonus"), Column("From", 52, 0.01)
    return Section("Skills", "NEB-3, NEB-5", columns, rows, padding=1.3)


def _specializations(career: Career) -> Section:
    rows: list[list[Cell]] = [[each.title] for each in career.specializations]
    return Section("Specializations", "NEB-7", [Column(share=1)], [*rows, [_line()]])


def _line() -> Spacer:
    return Spacer(0, Ruled.PITCH - 4)


def _models(new: NewUnit | None) -> Iterator[Section]:
    if new is None:
        return
    for each in new.unit.sheet.hooks.of_kind(Coprocessor):
        duty = structs.replace(each, model="").status(new.unit)
        rows = [["Mental model", each.model], ["Duty", sentence(duty)]]
        yield Section(
            "Coprocessor", each.rule, [Column(width=62, share=0.01), Column(share=1)], rows
        )


def _background(background: Background) -> Iterator[Flowable]:
    """In two columns, unless an answer is long."""
    answers = {question: getattr(background, key).strip() for key, question in QUESTIONS.items()}
    cells = [
        text(f"\n{answer}", lead=question) if answer else Stack(text("", lead=question), Ruled(3))
        for question, answer in answers.items()
    ]
    if all(len(each) <= _SHORT_ANSWER and each.count("\n") < 5 for each in answers.values()):
        rows = [[Beside([a], [b])] for a, b in zip(cells[::2], cells[1::2], strict=True)]
        yield Section("Background", "NEB-18", [Column(share=1)], rows, ruled=False, padding=3.5)
        return
    yield Section("Background", "NEB-18", [Column(share=1)], [])
    for cell in cells:
        yield from (Spacer(0, 6), cell)


def _ledger(career: Career) -> Section:
    rows: list[list[Cell]] = [
        [line.what, line.note, f"{line.change:+}", str(line.balance)] for line in career.lines
    ]
    rows += [[_line(), "", "", ""] for _ in range(_SPARE_LINES)]
    words = Column("Award or purchase", 60, 1), Column("Note", share=3)
    return Section(
        "XP ledger", "NEB-16, NEB-17", [*words, Column("XP", 36), Column("Balance", 40)], rows
    )


def _ship(subject: Subject, new: NewUnit, career: Career) -> Leaf:
    unit, sheet = new.unit, new.unit.sheet
    flights = _flights(sheet, subject.catalogue)
    body = [
        masthead(subject, new),
        *armour(new),
        *weapons([unit, *(flight.unit for flight in flights.values())]),
        *movement(unit),
        *_rolls(sheet, career),
        *squadrons([flights[kind] for kind in sheet.squadrons]),
        *gear(unit, subject.catalogue),
    ]
    threat = budgets(each for each in subject.survey.budgets if each.id == "threat")
    return Leaf(body, [damage_tables(), threat])


def _rolls(sheet: Sheet, career: Career) -> list[Flowable]:
    """So that nobody need turn the page in a battle."""
    rolls = [(titled(name), f"{s.dice}/{s.bonus:+}") for name, s in sheet.skills.items() if s.dice]
    rolls += [("Specialization", each.title) for each in career.specializations if each.when]
    section = Section("Skills, as dice and bonus", "NEB-3", [Column(share=1)], [[glossary(rolls)]])
    return [section] if rolls else []


def _flights(sheet: Sheet, catalogue: Catalogue) -> dict[str, NewUnit]:
    kinds = (find("squadron", kind, catalogue.all(Vehicle)) for kind in sheet.squadrons)
    return {kind.id: NewUnit(kind.value.draw_up(catalogue)) for kind in kinds}
