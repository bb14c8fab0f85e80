"""Wing Commander: missiles that need a lock, mines, afterburners, stealth and its own criticals."""

from starhex._games.silent_death.wing_commander import (
    afterburner,
    dumbfire,
    effects,
    full_guns,
    mines,
    seekers,
    stealth,
)

__all__ = ["afterburner", "dumbfire", "effects", "full_guns", "mines", "seekers", "stealth"]
