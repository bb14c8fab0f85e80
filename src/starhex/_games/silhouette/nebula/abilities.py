"""NEB-2 to NEB-7: what a character can be good at, and what it costs her."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from starhex._core.catalogue import Catalogue
from starhex._core.errors import StarhexError, no_such
from starhex._core.scenario import Name
from starhex._games.silhouette.ships.skills import Situation
from starhex._games.silhouette.ships.weapons import Amount, Count, Weapon

Attribute = Annotated[int, Meta(ge=-10, le=12)]
Level = Annotated[int, Meta(ge=0, le=12)]
Talent = Literal["weapon_skill", "agility", "electronics"]  # the attributes that skills rest on
PROCESSING = "processing"
GUNNERY = "gunnery_"
WRITE_IT_IN = "If it is a skill of her own, it must be one of her write_ins."
_A_SLIP = 0.8  # how like a listed skill a name must be, to seem a misspelling of it


class Attributes(Struct, frozen=True, forbid_unknown_fields=True):
    weapon_skill: Attribute = 0
    agility: Attribute = 0
    electronics: Attribute = 0
    luck: Attribute = 0
    processing: Annotated[int, Meta(ge=1, le=12)] = 3


class Specialization(Struct, frozen=True, forbid_unknown_fields=True):
    """One that has only a `note` is for a referee to apply."""

    skill: Name
    when: Situation | None = None
    note: Name = ""

    def __post_init__(self) -> None:
        if not (self.when or self.note):
            raise ValueError("A specialization needs `when`, or a `note` for the referee")

    @property
    def title(self) -> str:
        return f"{titled(self.skill)}: {self.note or str(self.when).replace('-', ' ')}"


class Discipline(Struct, frozen=True, forbid_unknown_fields=True):
    """One with no attribute takes no bonus, and its levels look at her best (NEB-6)."""

    complex: bool = False
    attribute: Talent | None = None


class Tariff(Struct, frozen=True, forbid_unknown_fields=True):
    """The points that a character is made with, and the XP that she grows by."""

    name: Name
    attribute_points: Amount
    lowest_attribute: Attribute
    attribute_costs: Annotated[tuple[int, ...], Meta(min_length=1, max_length=20)]
    processing: Count
    skill_points: Amount
    least_attributes: Annotated[tuple[Attribute, ...], Meta(min_length=1, max_length=12)]
    complex_times: Count
    specialization: Amount
    attribute_xp: Amount
    processing_xp: Amount
    most_raises: Count
    highest_level: Level

    @property
    def highest_attribute(self) -> int:
        return self.lowest_attribute + len(self.attribute_costs) - 1

    def attribute_cost(self, rating: int) -> int:
        """Above the table, where a referee may allow her to go, the squares carry on."""
        if rating > self.highest_attribute:
            return (rating + 1) ** 2
        return self.attribute_costs[max(0, rating - self.lowest_attribute)]

    def skill_cost(self, level: int, discipline: Discipline) -> int:
        return level**2 * (self.complex_times if discipline.complex else 1)

    def least_attribute(self, level: int) -> int:
        return self.least_attributes[min(level, len(self.least_attributes)) - 1]


class Listed(NamedTuple):
    title: str
    discipline: Discipline


# NEB-3, NEB-5 and NEB-6. Gunnery is by kind of weapon, and the packs' weapons give the kinds.
_GUNNERY = Discipline(attribute="weapon_skill")
_LISTED = {
    "pilot_space": Listed("Pilot (Space)", Discipline(True, "agility")),
    "pilot_air": Listed("Pilot (Air)", Discipline(True, "agility")),
    "stealth": Listed("Stealth", Discipline(True, "agility")),
    "perception": Listed("Perception", Discipline(False, "electronics")),
    "electronic_warfare": Listed("Electronic Warfare", Discipline(True, "electronics")),
    "astrogation": Listed("Astrogation", Discipline(True, "electronics")),
    "combat_sense": Listed("Combat Sense", Discipline()),
    "leadership": Listed("Leadership", Discipline()),
    "tactics": Listed("Tactics", Discipline()),
}


# NEB-7: the situations in which each skill is ever rolled, the likeliest choice first.
_AIMING: tuple[Situation, ...] = (
    *("long-range", "short-range", "top-speed", "called-shot"),
    *("against-squadrons", "against-missiles", "attack", "action"),
)
_FLYING: tuple[Situation, ...] = (
    "defence",
    "ramming",
    "against-missiles",
    "against-guided",
    "action",
)
_SITUATIONS: dict[str, tuple[Situation, ...]] = {
    "pilot_space": _FLYING,
    "pilot_air": (*_FLYING, "flight", "top-speed"),
    "stealth": ("action",),
    "perception": ("sweep", "action"),
    "electronic_warfare": ("hacking", "comms", "secrecy", "action"),
    "astrogation": ("action",),
    "combat_sense": ("initiative",),
    "tactics": ("study", "action"),
}


def situations_of(skill: str) -> tuple[Situation, ...]:
    return _AIMING if skill.startswith(GUNNERY) else _SITUATIONS.get(skill, ())


class Syllabus:
    """The skills that are open to one character."""

    def __init__(self, catalogue: Catalogue, write_ins: Mapping[str, Discipline]) -> None:
        kinds = dict.fromkeys(entry.value.gunnery for entry in catalogue.all(Weapon))
        self.listed = {GUNNERY + kind: _GUNNERY for kind in kinds}
        self.listed |= {skill: each.discipline for skill, each in _LISTED.items()}
        taken = set(map(_gist, self.listed))
        own = {name: each for name, each in write_ins.items() if _gist(name) not in taken}
        self.known = self.listed | own

    def spelt(self, name: str) -> str:
        """A skill's own name, however it was typed. A strange one is a simple write-in."""
        if skill := next((each for each in self.known if _gist(each) == _gist(name)), None):
            return skill
        if _gist(name) in ("gunnery", "pilot"):
            example = "gunnery_turrets" if _gist(name) == "gunnery" else "pilot_space"
            raise StarhexError(f"The skill {name!r} is bought by kind: write {example}, say.")
        if near := _slips(name, self.listed):
            raise StarhexError(f"{no_such('skill', name, near)} {WRITE_IT_IN}")
        return name

    def discipline(self, skill: str) -> Discipline:
        return self.known.get(skill) or (_GUNNERY if skill.startswith(GUNNERY) else Discipline())


def titled(name: str) -> str:
    """An attribute or a skill, as a character sheet prints it."""
    if name.startswith(GUNNERY):
        return f"Gunnery ({name.removeprefix(GUNNERY).replace('_', ' ')})"
    words = (word[:1].upper() + word[1:] for word in name.replace("_", " ").split())
    return _LISTED[name].title if name in _LISTED else " ".join(words)


@lru_cache(maxsize=256)
def _gist(name: str) -> str:
    words = re.findall(r"[^\W_]+", name.casefold().replace("defense", "defence"))
    plain = (re.sub(r"(es|s)$" if "torpedo" in word else "s$", "", word) for word in words)
    return "".join(word for word in plain if word != "gun")


def _slips(name: str, listed: Iterable[str]) -> list[str]:
    """Any two kinds of gunnery look alike, so only what follows that word is compared."""
    family = GUNNERY if name.startswith(GUNNERY) else ""
    kin = {each.removeprefix(family): each for each in listed if each.startswith(family)}
    near = get_close_matches(name.casefold().removeprefix(family), kin, 1, _A_SLIP)
    return [kin[each] for each in near]
