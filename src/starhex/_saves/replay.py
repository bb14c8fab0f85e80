"""A side's replay, saved as each frame's changes from the frame before."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Raw, Struct, json

from starhex._core.history import Frame
from starhex._saves.changes import Change, applied, between

_read_changes = json.Decoder(list[Change]).decode


class SavedFrame(Struct, frozen=True, array_like=True):
    events: int
    changes: Raw


def pack_frames(frames: Sequence[Frame]) -> list[SavedFrame]:
    saved, before = [], b"null"
    for frame in frames:
        if frame.changes is None:
            frame.changes = _changes(before, frame.position)
        saved.append(SavedFrame(frame.events, Raw(frame.changes)))
        before = frame.position
    return saved


@lru_cache(maxsize=32)  # where nothing is secret, every side has the same frames
def _changes(before: bytes, after: bytes) -> bytes:
    return json.encode(between(json.decode(before), json.decode(after)))


def unpack_frames(saved: Iterable[SavedFrame]) -> list[Frame]:
    frames, position = [], None
    for frame in saved:
        position = applied(position, _read_changes(frame.changes))
        frames.append(Frame(frame.events, json.encode(position), bytes(frame.changes)))
    return frames
