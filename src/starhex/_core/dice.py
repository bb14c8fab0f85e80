"""The battle's dice, and exact odds for rules that are functions of the faces."""

import secrets
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from itertools import product
from math import prod
from operator import attrgetter
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)


class Dice(Struct):
    """A keyed hash of a counter: cheap to copy, and unguessable without the key."""

    key: str
    drawn: int = 0

    @classmethod
    def seeded(cls, seed: int | None) -> Self:
        if seed is None:
            return cls(secrets.token_hex(16))
        return cls(blake2b(str(seed).encode(), digest_size=16).hexdigest())

    def afresh(self) -> Self:
        """Other dice, which follow from these so that a seeded battle still repeats."""
        return type(self)(blake2b(f"{self.key}/{self.drawn}".encode(), digest_size=16).hexdigest())

    def below(self, bound: int) -> int:
        self.drawn += 1
        digest = blake2b(self.drawn.to_bytes(8), key=self.key.encode(), digest_size=8).digest()
        return int.from_bytes(digest) % bound

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def shuffled(self, things: Iterable[T]) -> list[T]:
        rest = list(things)
        return [rest.pop(self.below(count)) for count in range(len(rest), 0, -1)]


class Roll(Struct, frozen=True, gc=False):
    sides: int
    face: int


class Modifier(Struct, frozen=True):
    """A number and its reason. One list feeds the roll, the odds and the log."""

    label: str
    value: int
    rule: str


_value = attrgetter("value")


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(map(_value, modifiers))


def chances(dice: Sequence[int], rule: Callable[[tuple[int, ...]], H]) -> dict[H, Fraction]:
    """The exact chance of each result of a rule, by trying every roll."""
    counts = Counter(map(rule, product(*(range(1, sides + 1) for sides in dice))))
    return {result: Fraction(count, prod(dice)) for result, count in counts.items()}


def pool_chances(count: int, sides: int, rule: Callable[[tuple[int, ...]], H]) -> dict[H, Fraction]:
    """As `chances`, for like dice whose order does not matter. A large pool stays quick."""
    counts = handful_ways((sides,) * count, rule)
    return {result: Fraction(ways, sides**count) for result, ways in counts.items()}


def handful_ways(dice: tuple[int, ...], rule: Callable[[tuple[int, ...]], H]) -> Counter[H]:
    """The number of rolls that give each result of a rule that ignores the order of the faces."""
    counts: Counter[H] = Counter()
    for faces, rolls in _handfuls(dice):
        counts[rule(faces)] += rolls
    return counts


@lru_cache(maxsize=128)
def _handfuls(dice: tuple[int, ...]) -> list[tuple[tuple[int, ...], int]]:
    """Each set of faces, in rising order, with the number of rolls that show it."""
    if not dice:
        return [((), 1)]
    counts: Counter[tuple[int, ...]] = Counter()
    for faces, rolls in _handfuls(dice[:-1]):
        for face in range(1, dice[-1] + 1):
            counts[tuple(sorted((*faces, face)))] += rolls
    return list(counts.items())


def mean(spread: Mapping[int, Fraction]) -> float:
    return float(sum(value * chance for value, chance in spread.items()))


def percent(chance: Fraction) -> str:
    """Rounded for display, but never to a certainty that it is not."""
    rounded = round(100 * chance.numerator / chance.denominator)
    if rounded == 0 and chance:
        return "<1%"
    return ">99%" if rounded == 100 and chance != 1 else f"{rounded}%"
