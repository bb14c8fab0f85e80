"""A character's points and XP: what she began with, what she has bought, and what is amiss."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field, structs

from starhex._core.errors import StarhexError, no_such
from starhex._core.scenario import Name
from starhex._core.shapes import Route
from starhex._core.survey import Breach, Budget, Item, Survey
from starhex._games.silhouette.nebula.abilities import (
    PROCESSING,
    WRITE_IT_IN,
    Attributes,
    Specialization,
    Syllabus,
    Tariff,
    situations_of,
    titled,
)


class Posting(Struct, frozen=True, forbid_unknown_fields=True):
    """A line in the XP ledger. What a purchase costs follows from the lines above it."""

    award: Annotated[int, Meta(ge=-1000, le=1000)] | None = None
    raised: Name | None = field(default=None, name="raise")  # an attribute or a skill, by one
    specialize: Specialization | None = None
    note: Annotated[str, Meta(max_length=200)] = ""

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.award, self.raised, self.specialize)) != 1:
            raise ValueError("Each line has one of `award`, `raise` and `specialize`")


class Purchase(NamedTuple):
    item: Item
    objections: list[Breach]


class Line(NamedTuple):
    what: str
    change: int
    balance: int
    note: str


class Career:
    """Her ratings are those of today, once the whole ledger has been posted."""

    def __init__(
        self,
        tariff: Tariff,
        syllabus: Syllabus,
        attributes: Attributes,
        skills: Mapping[str, int],
        specializations: Iterable[Specialization],
    ) -> None:
        self.tariff, self.syllabus = tariff, syllabus
        self.attributes: dict[str, int] = structs.asdict(attributes)
        self._typed = {syllabus.spelt(name): name for name in skills}
        if len(self._typed) < len(skills):
            twice = next(name for name in skills if name not in self._typed.values())
            raise StarhexError(f"The skill {twice!r} is listed twice.")
        self.skills = {skill: skills[name] for skill, name in self._typed.items()}
        self.specializations = [self._spelt(each) for each in specializations]
        self.lines: list[Line] = []
        self._awarded, self._bought, self._raises = 0, list[Item](), Counter[str]()
        self._budgets = self._attribute_points(), self._skill_points()
        self._breaches = list(self._at_the_start())

    @property
    def unspent(self) -> int:
        return self._awarded - sum(item.amount for item in self._bought)

    def survey(self) -> Survey:
        xp = Budget("xp", "XP", "NEB-16", tuple(self._bought), self._awarded)
        return Survey((*self._budgets, *([xp] if self.lines else [])), tuple(self._breaches))

    def post(self, posting: Posting) -> None:
        if posting.award is not None:
            self._awarded += posting.award
            self.lines.append(Line("Awarded", posting.award, self.unspent, posting.note))
            return
        item, objections = self.quote(posting)
        self._breaches += objections
        self._bought.append(item)
        if posting.specialize:
            self.specializations.append(self._spelt(posting.specialize))
        elif (name := self._subject(posting)) in self.attributes:
            self.attributes[name] += 1
            self._raises[name] += 1
        else:
            self.skills[name] = self.skills.get(name, 0) + 1
        self.lines.append(Line(item.label, -item.amount, self.unspent, posting.note))

    def quote(self, posting: Posting) -> Purchase:
        """What this would cost as the ledger's next line, and the rules that it would break."""
        tariff, route, objections = self.tariff, ("xp", len(self.lines)), list[Breach]()
        if posting.specialize:
            wanted = self._spelt(posting.specialize)
            item = Item(wanted.title, tariff.specialization, "NEB-17")
            objections += _needless(wanted, self.specializations, route)
        elif (name := self._subject(posting)) in self.attributes:
            cost = tariff.processing_xp if name == PROCESSING else tariff.attribute_xp
            item = Item(_rated(name, self.attributes[name] + 1), cost, "NEB-16")
            if self._raises[name] >= tariff.most_raises:
                complaint = f"XP raises {titled(name)} {tariff.most_raises} times at most"
                objections.append(Breach("NEB-16", complaint, route))
        else:
            level = self.skills.get(name, 0) + 1
            item = Item(f"{titled(name)} {level}", self._skill_cost(name, level), "NEB-17")
            if level > tariff.highest_level:
                complaint = f"No skill goes past level {tariff.highest_level}"
                objections.append(Breach("NEB-17", complaint, route))
            objections += self._unready(name, level, route)
        if item.amount > self.unspent:
            complaint = f"{item.label} costs {item.amount} XP, and she has {self.unspent}"
            objections.append(Breach(item.rule, complaint, route))
        return Purchase(item, objections)

    def _subject(self, posting: Posting) -> str:
        typed = str(posting.raised)
        attribute = "_".join(typed.casefold().replace("-", " ").split())
        return attribute if attribute in self.attributes else self._skill(typed, self.attributes)

    def _spelt(self, each: Specialization) -> Specialization:
        return structs.replace(each, skill=self._skill(each.skill))

    def _skill(self, typed: str, others: Iterable[str] = ()) -> str:
        """A write-in is never made here, where it is likelier to be a slip."""
        known = [*self.syllabus.known, *self.skills]
        if (skill := self.syllabus.spelt(typed)) not in known:
            raise StarhexError(f"{no_such('skill', typed, [*known, *others])} {WRITE_IT_IN}")
        return skill

    def _skill_cost(self, skill: str, level: int) -> int:
        return self.tariff.skill_cost(level, self.syllabus.discipline(skill))

    def _attribute_points(self) -> Budget:
        items = tuple(
            Item(_rated(name, rating), self.tariff.attribute_cost(rating), "NEB-2")
            for name, rating in self.attributes.items()
            if name != PROCESSING
        )
        return Budget("attributes", "Attributes", "NEB-2", items, self.tariff.attribute_points)

    def _skill_points(self) -> Budget:
        items = [
            Item(f"{titled(skill)} {level}", self._skill_cost(skill, level), "NEB-5")
            for skill, level in self.skills.items()
            if level
        ]
        items += [Item(s.title, self.tariff.specialization, "NEB-7") for s in self.specializations]
        return Budget("skills", "Skills", "NEB-5", tuple(items), self.tariff.skill_points)

    def _at_the_start(self) -> Iterator[Breach]:
        tariff = self.tariff
        least, most = tariff.lowest_attribute, tariff.highest_attribute
        for name, rating in self.attributes.items():
            route = ("attributes", name)
            if name == PROCESSING and rating != tariff.processing:
                complaint = f"Processing starts at {tariff.processing}, and only XP raises it"
                yield Breach("NEB-1", complaint, route)
            elif name != PROCESSING and not least <= rating <= most:
                complaint = f"{titled(name)} starts from {least:+} to {most:+}, not at {rating:+}"
                yield Breach("NEB-2", complaint, route)
        for skill, level in self.skills.items():
            route = ("skills", self._typed[skill])
            if level > (highest := len(tariff.least_attributes)):
                yield Breach("NEB-5", f"{titled(skill)} starts at {highest} at most", route)
            yield from self._unready(skill, level, route)
        for number, each in enumerate(self.specializations):
            yield from _needless(each, self.specializations[:number], ("specializations", number))
        for budget in self._budgets:
            if budget.is_overspent:
                complaint = f"{budget.name} cost {budget.spent} points, and she has {budget.limit}"
                yield Breach(budget.rule, complaint, (budget.id,))

    def _unready(self, skill: str, level: int, route: Route) -> Iterator[Breach]:
        own = self.syllabus.discipline(skill).attribute
        talents = [own] if own else ["weapon_skill", "agility", "electronics"]
        rating = max(self.attributes[name] for name in talents)
        if level and rating < (least := self.tariff.least_attribute(level)):
            needed = f"{' or '.join(map(titled, talents))} {least:+}"
            complaint = f"{titled(skill)} {level} needs {needed}, and hers is {rating:+}"
            yield Breach("NEB-6", complaint, route)


def _needless(new: Specialization, held: list[Specialization], route: Route) -> Iterator[Breach]:
    if any(each.title == new.title for each in held):
        yield Breach("NEB-7", f"She already specializes in {new.title}", route)
    if new.when and new.when not in (possible := situations_of(new.skill)):
        advice = f"Choose from {', '.join(possible)}" if possible else "Leave it to the referee"
        yield Breach("NEB-7", f"{new.title} would never apply. {advice}", route)


def _rated(attribute: str, rating: int) -> str:
    return f"{titled(attribute)} {rating:{'' if attribute == PROCESSING else '+'}}"
