"""A side's replay, saved as each frame's changes from the frame before."""

from collections.abc import Iterable, Sequence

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
            changes = between(json.decode(before), json.decode(frame.position))
            frame.changes = json.encode(list(changes))
        saved.append(SavedFrame(frame.events, Raw(frame.changes)))
        before = frame.position
    return saved


def unpack_frames(saved: Iterable[SavedFrame]) -> list[Frame]:
    frames, position = [], None
    for frame in saved:
        position = applied(position, _read_changes(frame.changes))
        frames.append(Frame(frame.events, json.encode(position), bytes(frame.changes)))
    return frames
