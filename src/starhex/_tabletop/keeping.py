"""A table as it is stored: versioned JSON with its own copy of the pack data."""

from msgspec import Raw, Struct, json

from starhex._core.codec import encode
from starhex._core.errors import BadFile, Problem
from starhex._core.events import Event
from starhex._games.silent_death.kit import Kit
from starhex._saves import as_damage
from starhex._tabletop.hits import Harm
from starhex._tabletop.mat import Before, Mat, read_state

VERSION = 1


class _Versioned(Struct):
    version: int


class _Kept(_Versioned, forbid_unknown_fields=True):
    kit: Kit
    harms: dict[str, Harm]
    state: Raw
    events: list[Event]
    undo: list[Before]


def dumps(mat: Mat) -> bytes:
    state = Raw(encode(mat.state))
    return encode(_Kept(VERSION, mat.kit, mat.harms, state, mat.events, mat.past))


def loads(data: bytes, where: str) -> Mat:
    with as_damage(where):
        if (version := json.decode(data, type=_Versioned).version) > VERSION:
            message = (
                f"This table is from a newer Starhex: its format is version {version}, and this"
                f" one reads up to version {VERSION}. Update Starhex to open it."
            )
            raise BadFile(Problem(where, message))
        kept = json.decode(data, type=_Kept)
        return Mat(kept.kit, read_state(kept.state, kept.kit), kept.harms, kept.events, kept.undo)
