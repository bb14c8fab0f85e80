"""The optional rules. Each is a `Rule` whose name, words and numbers are in the pack."""

from starhex._games.silent_death.options import (
    asteroids,
    damage_control,
    drift,
    escort,
    ramming,
    sideslip,
    variants,
)

__all__ = ["asteroids", "damage_control", "drift", "escort", "ramming", "sideslip", "variants"]
