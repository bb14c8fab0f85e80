"""The save format: versioned plain JSON that holds all a battle needs, pack data included."""

from starhex._saves.contents import dumps, loads
from starhex._saves.envelope import MOST_BYTES, as_damage
from starhex._saves.files import load, load_to_watch, save
from starhex._saves.kits import PackedKit
from starhex._saves.players import (
    CAME_BACK,
    HANDED_OVER,
    HOST_SEATED,
    REFEREE_SEATED,
    SIDE_RUN,
    STOOD_IN,
    TAKEN_BACK,
)
from starhex._saves.recordings import Recording, dump_recording, load_recording

__all__ = [
    "CAME_BACK",
    "HANDED_OVER",
    "HOST_SEATED",
    "MOST_BYTES",
    "REFEREE_SEATED",
    "SIDE_RUN",
    "STOOD_IN",
    "TAKEN_BACK",
    "PackedKit",
    "Recording",
    "as_damage",
    "dump_recording",
    "dumps",
    "load",
    "load_recording",
    "load_to_watch",
    "loads",
    "save",
]
