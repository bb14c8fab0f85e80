"""A Nebula character, as her file gives her."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from starhex._core.catalogue import Catalogue, find
from starhex._core.scenario import Name
from starhex._core.survey import Survey
from starhex._core.views import Art
from starhex._games.silhouette.nebula.abilities import (
    PROCESSING,
    Attributes,
    Discipline,
    Level,
    Specialization,
    Syllabus,
    Tariff,
    titled,
)
from starhex._games.silhouette.nebula.career import Career, Posting
from starhex._games.silhouette.nebula.shipwright import Ship, Shipwright
from starhex._games.silhouette.ships.pilots import Crew
from starhex._games.silhouette.ships.sheets import Blueprint, Sheet
from starhex._games.silhouette.ships.skills import SKILLS, Skill

Prose = Annotated[str, Meta(max_length=4000)]


class Background(Struct, frozen=True, forbid_unknown_fields=True):
    """NEB-18"""

    why_she_left: Prose = ""
    how_she_left: Prose = ""
    friends: Prose = ""
    on_humans: Prose = ""
    on_the_fleet: Prose = ""
    has_crew: Prose = ""
    crew: Prose = ""
    meeting: Prose = ""


QUESTIONS = {
    "why_she_left": "What drove her from the Nebula Fleet?",
    "how_she_left": "What was the manner of her going?",
    "friends": "Whom can she call on, in the Fleet or elsewhere, besides the party?",
    "on_humans": "How does she feel about humans?",
    "on_the_fleet": "How does she feel about the ships that stayed?",
    "has_crew": "Is anyone aboard her?",
    "crew": "If so, who are her officers, and how do they get on with her?",
    "meeting": "What brought her and the others of the party together?",
}


class Character(Blueprint, frozen=True):
    """Her attributes, skills and specializations are those that she began with."""

    name: Name
    kind: Literal["nebula-character"] = "nebula-character"
    attributes: Attributes = Attributes()
    skills: Annotated[dict[Name, Level], Meta(max_length=40)] = {}
    write_ins: Annotated[dict[Name, Discipline], Meta(max_length=20)] = {}
    specializations: Annotated[tuple[Specialization, ...], Meta(max_length=20)] = ()
    ship: Ship | None = None
    xp: Annotated[tuple[Posting, ...], Meta(max_length=500)] = ()
    background: Background = Background()
    art: Art | None = None

    def career(self, catalogue: Catalogue) -> Career:
        tariff = find("tariff", "nebula", catalogue.all(Tariff)).value
        syllabus = Syllabus(catalogue, self.write_ins)
        career = Career(tariff, syllabus, self.attributes, self.skills, self.specializations)
        for posting in self.xp:
            career.post(posting)
        return career

    def draw_up(self, catalogue: Catalogue, crew: Crew = None) -> Sheet | None:
        career = self.career(catalogue)
        if self.ship is None:
            return None
        wright = Shipwright(self.ship, catalogue)
        for number, each in enumerate(career.specializations, 1):
            if each.when:
                wright.specialize(number, each.skill, each.when)
        numbers = {
            "mind": {"processing": career.attributes["processing"]},
            "luck": {"luck": career.attributes["luck"]},
            "self-repair": {"electronics": career.attributes["electronics"]},
        }
        skills = {name: _skill(career, name) for name in (*career.skills, *SKILLS)}
        tested = {name: rating for name, rating in career.attributes.items() if name != PROCESSING}
        sheet = wright.sheet(self.name, skills, numbers, self.art)
        return structs.replace(sheet, attributes=tested)

    def survey(self, catalogue: Catalogue) -> Survey:
        hers = self.career(catalogue).survey()
        its = Shipwright(self.ship, catalogue).survey() if self.ship else Survey()
        return Survey(hers.budgets + its.budgets, hers.breaches + its.breaches)


def _skill(career: Career, name: str) -> Skill:
    """NEB-3. Plain `gunnery` stands for any kind that she has not learnt."""
    dice = career.skills.get(name, 0)
    attribute = career.syllabus.discipline("gunnery_" if name == "gunnery" else name).attribute
    if attribute is None:
        return Skill(dice)
    return Skill(dice, career.attributes[attribute], titled(attribute), "NEB-3")
