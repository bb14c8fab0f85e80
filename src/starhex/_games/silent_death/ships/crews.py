"""Ready-made crews, whose skills may be written on another game's scale."""

from bisect import bisect_right
from typing import Annotated

from msgspec import Meta, Struct

from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError
from starhex._games.silent_death.ships.skills import HIGHEST, LOWEST
from starhex._games.silent_death.ships.weapons import Count


class Scale(Struct, frozen=True, forbid_unknown_fields=True):
    """Another game's skills. `levels` has the least that gives each of ours, from 1 to 10."""

    name: str
    levels: Annotated[tuple[Count, ...], Meta(min_length=HIGHEST, max_length=HIGHEST)]

    def __post_init__(self) -> None:
        if list(self.levels) != sorted(self.levels):
            raise ValueError("`levels` must run from the lowest to the highest")

    def level(self, rating: int) -> int:
        return max(LOWEST, bisect_right(self.levels, rating))


class NamedCrew(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    piloting: Count
    gunnery: Count
    scale: str = ""


def skills_of(crew: NamedCrew, catalogue: Catalogue) -> dict[str, int]:
    ratings = {"piloting": crew.piloting, "gunnery": crew.gunnery}
    if crew.scale:
        scale = find("scale", crew.scale, catalogue.all(Scale)).value
        return {skill: scale.level(rating) for skill, rating in ratings.items()}
    if not all(LOWEST <= rating <= HIGHEST for rating in ratings.values()):
        raise StarhexError(f"Skills run from {LOWEST} to {HIGHEST}, unless a `scale` is named.")
    return ratings
