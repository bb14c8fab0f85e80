"""Turns of phrase that any layer may need."""

from collections import Counter
from collections.abc import Iterable, Sequence


def sentence(words: str) -> str:
    """With a capital. Unlike `capitalize`, it leaves "DV" alone."""
    return words[:1].upper() + words[1:]


def and_listed(names: Sequence[str]) -> str:
    """As in "Ann, Bob and Cy"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def dice_text(dice: Iterable[int]) -> str:
    """As in "2D6+D8", from the sides of each die."""
    return "+".join(f"{count if count > 1 else ''}D{n}" for n, count in Counter(dice).items())
