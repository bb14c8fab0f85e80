"""A weapon by its exact figures, with no game played."""

from msgspec import Struct


class Arm(Struct, frozen=True):
    id: str
    name: str
    cost: int
    damage: float  # expected, from one shot
    reach: int | None = None  # in hexes
    beaten_by: tuple[
        str, ...
    ] = ()  # the names of those that are no worse in any respect, and better
    notes: str = ""  # whatever it does that the damage leaves out


class Rack(Struct, frozen=True):
    """Weapons whose figures can be compared."""

    name: str  # such as "Guns"
    unit: str  # of the damage, such as "Boxes a shot"
    method: str  # how that is worked out, in a sentence or two
    arms: list[Arm]
