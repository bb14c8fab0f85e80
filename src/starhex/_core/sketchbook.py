"""Keeps the latest drawing of each ship, since few of them change from one frame to the next."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from starhex._core.state import encode

T = TypeVar("T")


class Sketchbook:
    def __init__(self) -> None:
        self._pages: dict[Hashable, tuple[bytes, Any]] = {}

    def drawn(self, page: Hashable, draw: Callable[..., T], *subjects: Any) -> T:
        """`draw(*subjects)`, which may depend on nothing else but the battle's pack data."""
        likeness, kept = encode(subjects), self._pages.get(page)
        if kept is None or kept[0] != likeness:
            self._pages[page] = kept = likeness, draw(*subjects)
        drawing: T = kept[1]
        return drawing
