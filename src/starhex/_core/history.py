"""What lies behind a battle: its log, its replays, and the points that it can go back to."""

import zlib
from collections import Counter
from collections.abc import Collection

from msgspec import Raw, Struct

from starhex._core.events import Event

LARGE_POSITION = 32_000  # bytes; kept whole, those of 200 ships would fill 200 MB a turn
MOST_UNDONE = 40  # answers; each is a whole state in the save, and 200 ships give 400 with no die
MOST_LANDMARKS = 10  # for each side, or how fast one lost hers would tell how busy another was


class Frame(Struct):
    """What was seen from one viewpoint once the battle had this many events."""

    events: int
    kept: bytes  # the position, which is compressed if it is large
    saved: Raw | None = None  # as a save holds it; worked out once, by the first

    def __post_init__(self) -> None:
        if len(self.kept) > LARGE_POSITION:
            self.kept = zlib.compress(self.kept, level=1)

    @property
    def position(self) -> bytes:
        is_compressed = self.kept.startswith(b"x")  # as zlib's streams do, and no JSON does
        return zlib.decompress(self.kept) if is_compressed else self.kept


class Checkpoint(Struct, frozen=True):
    """The battle just before an answer."""

    side: str
    events: int
    state: bytes
    question: str = ""
    by: str = ""  # the person who answered, at a table that tells them apart
    prompt: str = ""
    turn: int = 0


class History(Struct):
    events: list[Event] = []
    frames: dict[str, list[Frame]] = {}  # by viewpoint; empty when no replay is kept
    checkpoints: list[Checkpoint] = []  # those that undo can reach
    landmarks: list[Checkpoint] = []  # people's earlier ones, which only a rewind can

    @property
    def rewind_points(self) -> list[Checkpoint]:
        return _latest([*self.landmarks, *(each for each in self.checkpoints if each.by)])

    def mark(self, point: Checkpoint) -> None:
        self.checkpoints.append(point)
        if len(self.checkpoints) > MOST_UNDONE and (oldest := self.checkpoints.pop(0)).by:
            self.landmarks = _latest([*self.landmarks, oldest])

    def close_undo(self) -> None:
        if self.checkpoints:
            self.landmarks, self.checkpoints = self.rewind_points, []

    def undo_point(self, sides: Collection[str], past: Collection[str] = ()) -> Checkpoint | None:
        """The last answer of one of `sides`, if only the sides in `past` have answered since."""
        for checkpoint in reversed(self.checkpoints):
            if checkpoint.side in sides:
                return checkpoint
            if checkpoint.side not in past:
                break
        return None

    def cut_back_to(self, point: Checkpoint) -> None:
        if point in self.checkpoints:
            del self.checkpoints[self.checkpoints.index(point) :]
        else:
            del self.landmarks[self.landmarks.index(point) :], self.checkpoints[:]
        del self.events[point.events :]
        for frames in self.frames.values():
            frames[:] = [frame for frame in frames if frame.events <= point.events]


def _latest(points: list[Checkpoint]) -> list[Checkpoint]:
    kept, counts = [], Counter[str]()
    for point in reversed(points):
        counts[point.side] += 1
        if counts[point.side] <= MOST_LANDMARKS:
            kept.append(point)
    return kept[::-1]
