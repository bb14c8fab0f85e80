"""A Nebula character, as her file gives her."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from starhex._core.catalogue import Catalogue
from starhex._core.errors import StarhexError, no_such
from starhex._core.scenario import Name
from starhex._core.views import Art
from starhex._games.silhouette.nebula.shipwright import Ship, Shipwright
from starhex._games.silhouette.ships.sheets import Blueprint, Sheet
from starhex._games.silhouette.ships.skills import SKILLS, Situation, Skill

Attribute = Annotated[int, Meta(ge=-5, le=8)]
Level = Annotated[int, Meta(ge=0, le=8)]

# NEB-3: the attribute that adds to each skill. Initiative, command and tactics take none.
_ATTRIBUTES = {
    "gunnery": "weapon_skill",
    "pilot_space": "agility",
    "pilot_air": "agility",
    "stealth": "agility",
    "perception": "electronics",
    "electronic_warfare": "electronics",
    "astrogation": "electronics",
}


class Attributes(Struct, frozen=True, forbid_unknown_fields=True):
    weapon_skill: Attribute = 0
    agility: Attribute = 0
    electronics: Attribute = 0
    luck: Attribute = 0
    processing: Annotated[int, Meta(ge=1, le=8)] = 3


class Specialization(Struct, frozen=True, forbid_unknown_fields=True):
    """NEB-7"""

    skill: Name
    when: Situation


class Character(Blueprint, frozen=True):
    name: Name
    kind: Literal["nebula-character"] = "nebula-character"
    attributes: Attributes = Attributes()
    skills: Annotated[dict[Name, Level], Meta(max_length=40)] = {}
    specializations: Annotated[tuple[Specialization, ...], Meta(max_length=20)] = ()
    ship: Ship | None = None
    art: Art | None = None

    def draw_up(self, catalogue: Catalogue, quality: int) -> Sheet | None:
        skills = self._skills()
        if self.ship is None:
            return None
        wright = Shipwright(self.ship, catalogue)
        for number, each in enumerate(self.specializations, 1):
            if each.skill not in skills:
                raise StarhexError(
                    f"Specialization {number}: {no_such('skill', each.skill, skills)}"
                )
            wright.specialize(number, each.skill, each.when)
        attributes = self.attributes
        numbers = {
            "mind": {"processing": attributes.processing},
            "luck": {"luck": attributes.luck},
            "self-repair": {"electronics": attributes.electronics},
        }
        return wright.sheet(self.name, skills, numbers, self.art)

    def faults(self, catalogue: Catalogue) -> list[str]:
        return list(Shipwright(self.ship, catalogue).faults()) if self.ship else []

    def _skills(self) -> dict[str, Skill]:
        """Gunnery is by the kind of weapon, and a pack's weapons may bring new kinds."""
        for name in self.skills:
            if name == "gunnery":
                raise StarhexError("Gunnery is by kind of weapon: write gunnery_turrets, say.")
            if name not in SKILLS and not name.startswith("gunnery_"):
                raise StarhexError(no_such("skill", name, [*SKILLS[1:], "gunnery_turrets"]))
        return {name: self._skill(name) for name in (*self.skills, *SKILLS)}

    def _skill(self, name: str) -> Skill:
        dice = self.skills.get(name, 0)
        attribute = _ATTRIBUTES.get("gunnery" if name.startswith("gunnery") else name)
        if attribute is None:
            return Skill(dice)
        source = attribute.replace("_", " ").title()
        return Skill(dice, getattr(self.attributes, attribute), source, "NEB-3")
