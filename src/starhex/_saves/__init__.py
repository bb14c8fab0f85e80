"""The save format: versioned plain JSON that holds all a battle needs, pack data included."""

from starhex._saves.contents import dumps, loads
from starhex._saves.envelope import MOST_BYTES, as_damage
from starhex._saves.files import load, save
from starhex._saves.kits import PackedKit
from starhex._saves.players import HANDED_OVER, TAKEN_BACK

__all__ = [
    "HANDED_OVER",
    "MOST_BYTES",
    "TAKEN_BACK",
    "PackedKit",
    "as_damage",
    "dumps",
    "load",
    "loads",
    "save",
]
