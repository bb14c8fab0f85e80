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


def pack_frames(frames: Sequence[Frame]) -> list[SavedFrame]:
    saved, before = [], None
    for frame in frames:
        if frame.changes is None:
            frame.changes = between(before.position if before else b"null", frame.position)
        saved.append(SavedFrame(frame.events, Raw(frame.changes)))
        before = frame
    return saved


def unpack_frames(saved: Sequence[SavedFrame], most_bytes: int) -> list[Frame]:
    """Each frame holds the whole position, so a small save can unpack to a great deal.

    Starhex writes such saves for the largest battles, so they are not refused. Their frames are run
    together, evenly, until they fit: the replay takes longer strides, and no event is lost.
    """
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
            yield Frame(frame.events, whole, b"[%s]" % changes), len(whole)
            pending, owed = [], owed + len(whole)
