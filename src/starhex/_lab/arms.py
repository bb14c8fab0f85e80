"""A weapon by its exact figures, with no game played."""

from collections.abc import Callable, Iterable, Mapping
from operator import eq
from typing import Any, TypeVar

from msgspec import Struct

from starhex._core.wording import sentence

W = TypeVar("W")
NoWorse = Callable[[Any, Any], bool]  # whether the first is at least as good as the second


class Arm(Struct, frozen=True):
    id: str
    name: str
    cost: int
    damage: float  # expected, from one shot
    reach: int | None = None  # in hexes
    beaten_by: tuple[str, ...] = ()  # the names of those that are better, and in no way worse
    notes: str = ""  # whatever it does that the damage leaves out


class Rack(Struct, frozen=True):
    """Weapons whose figures can be compared."""

    name: str  # such as "Guns"
    unit: str  # of the damage, such as "Boxes a shot"
    method: str  # how that is worked out, in a sentence or two
    arms: list[Arm]


def betters(weapon: W, rivals: Iterable[W], no_worse: Callable[[W, W], bool]) -> list[W]:
    others = (rival for rival in rivals if rival is not weapon)
    return [rival for rival in others if no_worse(rival, weapon) and not no_worse(weapon, rival)]


def no_worse_in_any(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], respects: Mapping[str, NoWorse]
) -> bool:
    """A trait that `respects` does not rank may cut either way, and so has to be the same."""
    return all(respects.get(trait, eq)(ours[trait], theirs[trait]) for trait in ours)


def aside(ours: object, theirs: object) -> bool:
    """For a trait that makes no odds, or that the damage takes in."""
    return True


def no_tighter(ours: int | None, theirs: int | None) -> bool:
    """For a limit, where None is no limit."""
    return ours is None or (theirs is not None and ours >= theirs)


def noted(*remarks: object) -> str:
    """An arm's notes, from those of the remarks that apply."""
    return sentence("; ".join(str(remark) for remark in remarks if remark))
