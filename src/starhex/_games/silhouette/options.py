"""The optional rules. Importing one declares it."""

from msgspec import structs

from starhex._games.silhouette.kit import Conventions, Rule
from starhex._games.silhouette.moving.vector import Vector
from starhex._games.silhouette.victory import Raid

__all__ = ["Daylight", "Raid", "Vector"]


class Daylight(Rule, frozen=True, tag="daylight"):
    """SIL-39"""

    def conventions(self, conventions: Conventions) -> Conventions:
        return structs.replace(conventions, night=False)
