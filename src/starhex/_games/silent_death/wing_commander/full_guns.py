"""SD-50: the option under which a pilot fires every mount at once."""

from starhex._games.silent_death.kit import Rule
from starhex._games.silent_death.ships.designs import PILOT
from starhex._games.silent_death.ships.state import Ship


class FullGuns(Rule, frozen=True, tag="full-guns"):
    def fires_together(self, together: bool, ship: Ship, member: int) -> bool:
        return together or member == PILOT
