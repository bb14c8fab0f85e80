"""Counts the times that gear makes a difference. Only what really happens is counted."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit

P = ParamSpec("P")
T = TypeVar("T")


def count_use(ref: Ref, unit: Unit, *gear: Gear) -> None:
    for each in gear:
        ref.books.used(unit.side, each.name)


def count_changes(
    ref: Ref,
    unit: Unit,
    hook: Callable[Concatenate[Gear, T, Unit, P], T],
    value: T,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """As `Unit.fold`, with a use for each piece of gear that changes the value."""
    for gear, method in unit.sheet.hooks.overriding(hook):
        if unit.works(gear):
            before, value = value, method(value, unit, *args, **kwargs)
            if value != before:
                count_use(ref, unit, gear)
    return value
