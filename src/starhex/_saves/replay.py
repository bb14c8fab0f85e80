"""A side's replay, saved as each frame's changes from the frame before."""

from collections.abc import Iterator, Sequence
from math import inf

from msgspec import Raw, Struct, json

from starhex._core.history import Frame
from starhex._saves.changes import Change, applied, between

_read_changes = json.Decoder(list[Change]).decode


class SavedFrame(Struct, frozen=True, array_like=True):
    events: int
    changes: Raw


_read_frame = json.Decoder(SavedFrame).decode


def pack_frames(frames: Sequence[Frame]) -> list[Raw]:
    return [frame.saved or _pack(frames, index) for index, frame in enumerate(frames)]


def _pack(frames: Sequence[Frame], index: int) -> Raw:
    frame, before = frames[index], frames[index - 1].position if index else b"null"
    frame.saved = _saved(frame.events, between(before, frame.position))
    return frame.saved


def _saved(events: int, changes: bytes) -> Raw:
    return Raw(json.encode(SavedFrame(events, Raw(changes))))


def unpack_frames(packed: Sequence[Raw], most_bytes: int) -> list[Frame]:
    """Each frame holds the whole position, so a small save can unpack to a great deal.

    Starhex writes such saves for the largest battles, so they are not refused. Their frames are run
    together, evenly, until they fit: the replay takes longer strides, and no event is lost.
    """
    saved = list(map(_read_frame, packed))
    frames, spent = [], 0
    for frame, size in _unpacked(saved, inf):
        frames.append(frame)
        if (spent := spent + size) > most_bytes:
            return [frame for frame, _ in _unpacked(saved, most_bytes / len(saved))]
    return frames


def _unpacked(saved: Sequence[SavedFrame], allowance: float) -> Iterator[tuple[Frame, int]]:
    """Frames with their sizes. Each saved one adds its allowance of bytes to what may be spent."""
    position, pending, owed = None, list[bytes](), 0.0
    for number, frame in enumerate(saved, 1):
        position = applied(position, _read_changes(frame.changes))
        pending.append(bytes(frame.changes)[1:-1])  # less its brackets
        owed -= allowance
        if owed <= 0 or number == len(saved):
            whole, changes = json.encode(position), b",".join(filter(None, pending))
            yield Frame(frame.events, whole, _saved(frame.events, b"[%s]" % changes)), len(whole)
            pending, owed = [], owed + len(whole)
