"""Who flies a vehicle: a crew of one of SIL-6's qualities, or a pilot with numbers of their own."""

from typing import Annotated

from msgspec import Meta, Struct

from starhex._core.scenario import Name
from starhex._games.silhouette.ships.skills import Quality, Skill
from starhex._games.silhouette.ships.weapons import Rating

Crew = int | str | None  # a quality, a pilot's name, or whoever usually flies it


class Training(Struct, frozen=True, forbid_unknown_fields=True):
    dice: Annotated[int, Meta(ge=1, le=8)]
    bonus: Rating = 0


class Pilot(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    piloting: Training
    gunnery: Training
    fitness: Rating = 0

    @property
    def quality(self) -> Quality:
        piloting, gunnery = (
            Skill(s.dice, s.bonus, self.name) for s in (self.piloting, self.gunnery)
        )
        return Quality(self.name, piloting, gunnery)

    @property
    def description(self) -> str:
        piloting, gunnery = (f"{s.dice}/{s.bonus:+}" for s in (self.piloting, self.gunnery))
        return f"Piloting {piloting}, Gunnery {gunnery}, Fitness {self.fitness:+}"
