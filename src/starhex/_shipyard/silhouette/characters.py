"""The builder for a Nebula character: herself, her XP and her past."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
from msgspec import structs

from starhex._core.errors import StarhexError
from starhex._core.shapes import Route
from starhex._games.silhouette.nebula.abilities import (
    PROCESSING,
    Attributes,
    Specialization,
    situations_of,
    titled,
)
from starhex._games.silhouette.nebula.career import Career, Posting
from starhex._games.silhouette.nebula.characters import QUESTIONS, Background, Character
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import Alternative, AnyField, ChoiceField, Edit, NameField, NumberField
from starhex._shipyard.hints import Hint, Named, words
from starhex._shipyard.layout import button, folded, row, section, tick
from starhex._shipyard.silhouette.starships import starship_form
from starhex._shipyard.silhouette.vehicles import against_starships
from starhex._shipyard.trades import Trade, points

_FOR = {
    "weapon_skill": "every attack",
    "agility": "dodging and manoeuvres",
    "electronics": "sensors, comms and modules",
    "luck": "extra dice and actions",
}


class CharacterForm:
    def __init__(self, drafter: Drafter, character: Character) -> None:
        self.drafter, self.character = drafter, character
        # Her past may hold a fault, which is reported beside the form.
        self.career = Character("", write_ins=character.write_ins).career(drafter.catalogue)
        self.is_sound = False
        with suppress(StarhexError):
            self.career, self.is_sound = character.career(drafter.catalogue), True

    def __iter__(self) -> Iterator[AnyField]:
        drafter = self.drafter
        yield section("Character", drafter.key(Character, "name"))
        yield from self._abilities()
        yield from starship_form(drafter, self.character.ship)
        yield from self._experience()
        asked = (drafter.key(Background, k, ("background",), label=q) for k, q in QUESTIONS.items())
        yield section("Background", (field for each in asked for field in each), "NEB-18")
        yield drafter.art(("art",))

    def _abilities(self) -> Iterator[AnyField]:
        yield section("Attributes", self._attributes(), "NEB-2", "As she began, before any XP.")
        yield section("Skills", self._skills(), "NEB-5", "A level is a die. As she began.")
        yield section("Specializations", self._specializations(), "NEB-7")

    def _experience(self) -> Iterator[AnyField]:
        unspent = f"She has {self.career.unspent} XP to spend."
        yield section("Experience", self._ledger(), "NEB-16", unspent)

    def _attributes(self) -> Iterator[AnyField]:
        tariff, began = self.career.tariff, structs.asdict(self.character.attributes)
        for name, use in _FOR.items():
            note = f"{points(tariff.attribute_cost(began[name]))}; {use}"
            hint = Hint(titled(name), note + self._now(self.career.attributes[name], began[name]))
            least, most = tariff.lowest_attribute, tariff.highest_attribute
            yield self.drafter.number(("attributes", name), hint, least, most, 0)
        if began[PROCESSING] != tariff.processing:
            yield from self.drafter.key(Attributes, PROCESSING, ("attributes",))

    def _now(self, rating: int, began: int) -> str:
        return f"; now {rating}" if self.is_sound and rating != began else ""

    def _skills(self) -> Iterator[AnyField]:
        career, typed = self.career, dict[str, str]()
        for name in self.character.skills:
            try:
                typed[career.syllabus.spelt(name)] = name
            except StarhexError:
                typed[name] = name
        for skill in dict.fromkeys([*career.syllabus.known, *typed]):
            key, discipline = typed.get(skill, skill), career.syllabus.discipline(skill)
            level = self.character.skills.get(key, 0)
            note = f"{points(career.tariff.skill_cost(level, discipline))}; "
            note += "complex" if discipline.complex else "simple"
            hint = Hint(titled(skill), note + self._now(career.skills.get(skill, 0), level))
            most = len(career.tariff.least_attributes)
            field = self.drafter.number(("skills", key), hint, 0, most, 0)
            if skill in career.syllabus.listed:
                yield field
            else:
                yield self._write_in(skill, field)
        yield self._new_skill()

    def _new_skill(self) -> NameField:
        taken = tuple(map(titled, self.career.syllabus.known))
        return NameField({}, taken, route=("write_ins",), label="Write in a skill")

    def _write_in(self, skill: str, level: NumberField) -> AnyField:
        route, is_complex = ("write_ins", skill), self.career.syllabus.discipline(skill).complex
        harder = tick(route, Hint("Complex"), is_complex, Edit((*route, "complex"), not is_complex))
        line = row(route, "", [level, harder])
        return structs.replace(line, removal=(Edit(route), Edit(level.route)))

    def _known(self) -> list[Named]:
        skills = dict.fromkeys([*self.career.syllabus.known, *self.career.skills])
        return [Named(skill, titled(skill)) for skill in skills]

    def _specialization(self, route: Route, each: Specialization) -> Iterator[AnyField]:
        drafter = self.drafter
        yield drafter.menu((*route, "skill"), Hint("Skill"), self._known())
        skill = each.skill
        with suppress(StarhexError):
            skill = self.career.syllabus.spelt(skill)
        offered = [
            name.offered(Edit((*route, "when"), name.id), chosen=name.id == each.when)
            for name in words(dict.fromkeys(filter(None, (*situations_of(skill), each.when))))
        ]
        own = Edit(route, {"skill": each.skill, "note": each.note or "in a tight spot"})
        offered.append(Alternative("As the referee judges", (own,), not each.when))
        yield ChoiceField(tuple(offered), route=(*route, "when"), label="When")
        if each.note or not each.when:
            yield from drafter.key(Specialization, "note", route, label="In her words")

    def _first_specialization(self) -> Specialization:
        skills = sorted(self.career.skills, key=self.career.skills.__getitem__, reverse=True)
        choices = [Specialization(s, w) for s in (*skills, "perception") for w in situations_of(s)]
        return next(
            (each for each in choices if each not in self.career.specializations), choices[0]
        )

    def _specializations(self) -> Iterator[AnyField]:
        route = ("specializations",)
        for number, each in enumerate(self.character.specializations):
            yield row((*route, number), "", self._specialization((*route, number), each))
        new = _as_table(self._first_specialization())
        yield button(route, "Add a specialization", self.drafter.appended(route, new))

    def _ledger(self) -> Iterator[AnyField]:
        yield from map(self._posting, range(len(self.character.xp)))
        yield button(("xp",), "Award XP", self.drafter.appended(("xp",), {"award": 10}))
        if self.is_sound and self.character.xp:
            yield from self._shop(self.career)

    def _posting(self, number: int) -> AnyField:
        drafter, posting = self.drafter, self.character.xp[number]
        route, fields = ("xp", number), list[AnyField]()
        if posting.award is not None:
            fields += [drafter.number((*route, "award"), Hint("XP"), -1000, 1000)]
            fields += drafter.key(Posting, "note", route, label="For")
        elif posting.specialize:
            fields += self._specialization((*route, "specialize"), posting.specialize)
        line = self.career.lines[number] if self.is_sound else None
        note = f"{line.change:+} XP, leaving {line.balance}" if line else ""
        return row(route, line.what if line else posting.raised or "", fields, note)

    def _shop(self, career: Career) -> Iterator[AnyField]:
        postings = [Posting(raised=name) for name in career.attributes]
        postings += [Posting(raised=skill.id) for skill in self._known()]
        offered = []
        for posting in (*postings, Posting(specialize=self._first_specialization())):
            item, objections = career.quote(posting)
            name = "A specialization" if posting.specialize else item.label
            edit = self.drafter.appended(("xp",), _as_table(posting))
            warning = objections[0].message if objections else ""
            offered.append(
                Named("", name, cost=f"for {item.amount} XP").offered(edit, warning=warning)
            )
        within = tuple(each for each in offered if not each.warning)
        beyond = tuple(each for each in offered if each.warning)
        yield ChoiceField(within, "buttons", route=(), label="Buy" if within else "")
        yield folded("Beyond her for now", [ChoiceField(beyond, "buttons", route=(), label="")])


def _as_table(value: Specialization | Posting) -> object:
    def given(table: object) -> object:
        return {k: given(v) for k, v in table.items() if v} if isinstance(table, dict) else table

    return given(msgspec.to_builtins(value))


CHARACTERS = Trade(
    one="Nebula character",
    many="Nebula characters",
    starter={"kind": "nebula-character", "name": "New character", "ship": {"hull": "cruiser"}},
    form=CharacterForm,
    trial=against_starships,
    has_sheet=True,
)
