"""Damage tracks: how one is laid out, and what its crossed boxes leave of a ship."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, cycle, islice
from math import ceil, floor

from msgspec import Struct

from starhex._core.errors import StarhexError
from starhex._core.events import counted

# A box is blank or holds one of these, or a rating: "D15" for Drive 15, "R2" for DR 2.
DESTROYED, CRITICAL, DRIVE_HIT = "X", "*", "d"
MOUNT_MARKS, TORPEDO_MARKS = ("w", "W"), ("t", "T")  # the defender's choice, then the attacker's
MEANINGS = {
    "d": "Drive -1",
    "w": "Lose a weapon, defender's choice",
    "W": "Lose a weapon, attacker's choice",
    "t": "Lose a torpedo, defender's choice",
    "T": "Lose a torpedo, attacker's choice",
    "*": "Critical hit",
}

GUNBOAT_BOXES = {1000: (65, 50, 35), 1500: (100, 75, 50), 2000: (130, 100, 70)}
FRONT, RIGHT, REAR, LEFT = range(4)
GUNBOAT_TRACKS = ("Front", "Right", "Rear", "Left")
BLANK = "."  # in a track that is typed in
MOST_BOXES = 300
_MARK = re.compile(r"[X*dwWtT.]|[DR][1-9][0-9]?")
TRACK_BY_HEXSIDE = (FRONT, RIGHT, RIGHT, REAR, LEFT, LEFT)


class Track(Struct, frozen=True, dict=True):
    name: str
    boxes: tuple[str, ...]

    @cached_property
    def dr(self) -> list[int]:
        """By the number of boxes crossed."""
        return self._ratings("R")

    @cached_property
    def drive_lost(self) -> list[int]:
        """By the number of boxes crossed."""
        ratings = self._ratings("D")
        hits = accumulate((box == DRIVE_HIT for box in self.boxes), initial=0)
        return [ratings[0] - rating + hit for rating, hit in zip(ratings, hits, strict=True)]

    @cached_property
    def xs(self) -> list[int]:
        """Which boxes hold an X, counting from 1."""
        return [number for number, box in enumerate(self.boxes, 1) if box == DESTROYED]

    @property
    def typed(self) -> str:
        return " ".join(box or BLANK for box in self.boxes)

    def _ratings(self, letter: str) -> list[int]:
        """SD-23: a rating is the first uncrossed number of its kind, or else 0."""
        ratings = [0]
        for box in reversed(self.boxes):
            ratings.append(int(box[1:]) if box.startswith(letter) else ratings[-1])
        return ratings[::-1]


def fighter_track(tons: int, drive: int, dr: int, mounts: int, torpedoes: int) -> Track:
    """SD-24."""
    length = tons // 10
    boxes = [""] * (length - 1) + [DESTROYED]
    step = 8 if length < 10 else 4 if length < 20 else 2
    _place(boxes, (f"D{rating}" for rating in range(drive, 0, -step)), Fraction(drive, step))
    criticals = 1 if tons <= 200 else 2 if tons <= 400 else 3
    _place_the_rest(boxes, dr, mounts, torpedoes, criticals)
    return Track("Hull", tuple(boxes))


def gunboat_tracks(
    tons: int, drive: int, dr: Sequence[int], mounts: int, torpedoes: int
) -> list[Track]:
    """SD-39: front, right, rear and left."""
    front, side, rear = GUNBOAT_BOXES[tons]
    tracks = []
    for which, length, last_part, drive_hits, mounts_to_one, torpedoes_to_one in (
        (FRONT, front, 5, 0, 2, 4),
        (RIGHT, side, 5, drive // 4, 3, 2),
        (REAR, rear, 3, drive, 4, 8),
        (LEFT, side, 5, drive // 4, 3, 2),
    ):
        boxes = [""] * length
        boxes[-1] = boxes[-_nearest(length, last_part)] = DESTROYED
        _place(boxes, [DRIVE_HIT] * drive_hits, drive_hits)
        shares = _nearest(mounts, mounts_to_one), _nearest(torpedoes, torpedoes_to_one)
        _place_the_rest(boxes, dr[which], *shares, criticals=2)
        tracks.append(Track(GUNBOAT_TRACKS[which], tuple(boxes)))
    return tracks


def printed_tracks(typed: Sequence[str], drive: int, dr: Sequence[int]) -> tuple[Track, ...]:
    """Tracks as they are typed in from a book, with a space between boxes. `dr` is by track."""
    names = GUNBOAT_TRACKS if len(dr) > 1 else ("Hull",)
    if len(typed) != len(names):
        needed = f"{counted(len(names), 'track')} ({', '.join(names).lower()})"
        raise StarhexError(f"Its 'tracks' must list {needed}, not {len(typed)}.")
    tracks = tuple(map(_printed_track, names, typed))
    for track, rating in zip(tracks, dr, strict=True):
        where = f"In her 'tracks', the {track.name.lower()}"
        if len(track.xs) < (xs := 2 if len(tracks) > 1 else 1) or track.boxes[-1] != DESTROYED:
            raise StarhexError(f"{where} needs {counted(xs, 'X')}, and to end in one (SD-23).")
        if track.dr[0] != rating:
            raise StarhexError(f"{where} starts at DR {track.dr[0]}, not her {rating} (SD-23).")
        first = next((int(box[1:]) for box in track.boxes if box.startswith("D")), drive)
        if first != drive:
            raise StarhexError(f"{where} starts at Drive {first}, not her {drive} (SD-23).")
    return tracks


def _printed_track(name: str, typed: str) -> Track:
    boxes = typed.replace(",", " ").split()
    where = f"of the {name.lower()} one of its 'tracks'"
    if len(boxes) > MOST_BOXES:
        raise StarhexError(f"There are more than {MOST_BOXES} boxes {where}.")
    boxes = [box.upper() if re.fullmatch(r"x|[dr]\d+", box) else box for box in boxes]
    for number, box in enumerate(boxes, 1):
        if not _MARK.fullmatch(box):
            marks = f"{BLANK} for a blank, D15 for Drive 15, R2 for DR 2, or d, w, W, t, T, * or X"
            raise StarhexError(f"Box {number} {where} holds {box[:20]}. Write {marks}.")
    return Track(name, tuple("" if box == BLANK else box for box in boxes))


def _place_the_rest(boxes: list[str], dr: int, mounts: int, torpedoes: int, criticals: int) -> None:
    _place(boxes, (f"R{rating}" for rating in range(dr, 0, -1)), dr)
    _place(boxes, islice(cycle(MOUNT_MARKS), mounts), mounts)
    _place(boxes, islice(cycle(TORPEDO_MARKS), torpedoes), torpedoes)
    _place(boxes, [CRITICAL] * criticals, criticals)


def _place(boxes: list[str], marks: Iterable[str], count: Fraction | int) -> None:
    spacing = ceil(Fraction(len(boxes)) / (count + 1))
    for number, mark in enumerate(marks, 1):
        onward = range(number * spacing - 1, len(boxes))
        if (free := next((box for box in onward if not boxes[box]), None)) is not None:
            boxes[free] = mark


def _nearest(number: int, parts: int) -> int:
    return floor(Fraction(number, parts) + Fraction(1, 2))
