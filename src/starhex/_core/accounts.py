"""What each side did in a battle, counted for the lab. It is no part of the state, or of a save."""

from msgspec import Struct


class Fire(Struct, array_like=True, gc=False):
    """What one kind of weapon did to enemy ships."""

    shots: int = 0  # or launches
    hits: int = 0
    damage: int = 0  # in the game's `damage_unit`


class Account(Struct):
    """Weapons and equipment go by their printed names. All that the side brought are listed."""

    ships: int = 0
    ships_lost: int = 0
    points: int = 0
    points_lost: int = 0
    weapons: dict[str, Fire] = {}
    equipment: dict[str, int | None] = {}  # uses; None if it is always at work, and has none
