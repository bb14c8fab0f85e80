"""Which of the designs that a referee has added each viewpoint has seen, as its replay shows."""

from collections.abc import Sequence
from itertools import takewhile

from starhex._core.history import Frame
from starhex._core.state import encode


class Sightings:
    """Reads each frame once for each design, however often it is asked."""

    def __init__(self) -> None:
        self._seen: set[tuple[str, str]] = set()
        self._read_to: dict[tuple[str, str], Frame] = {}

    def include(self, side: str, key: str, frames: Sequence[Frame]) -> bool:
        """A position holds a unit's sheet as a link, which is written as the sheet's key."""
        if frames and (side, key) not in self._seen:
            last, link = self._read_to.get((side, key)), encode(key)
            unread = takewhile(lambda frame: frame is not last, reversed(frames))
            if any(link in frame.position for frame in unread):
                self._seen.add((side, key))
            self._read_to[side, key] = frames[-1]
        return (side, key) in self._seen
