"""NEB-7: a character's specializations, as they work in battle."""

from typing import ClassVar

from starhex._core.dice import Modifier
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.skills import Situation
from starhex._games.silhouette.ships.state import Unit


class Specialist(Gear, frozen=True, tag="specialization"):
    stacks: ClassVar[bool] = True

    skill: str
    when: Situation

    def modifiers(self, modifiers: list[Modifier], unit: Unit, tags: set[str]) -> list[Modifier]:
        if not tags >= {self.skill, self.when} or any(m.rule == self.rule for m in modifiers):
            return modifiers
        return [*modifiers, Modifier("Specialization", 1, self.rule)]
