"""Lets optional rules and conversions compose: each is a small unit that overrides a few hooks."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, TypeVar

from msgspec import Struct

P = ParamSpec("P")
T = TypeVar("T")


class Unit(Struct, frozen=True, forbid_unknown_fields=True, tag_field="unit"):
    """Pack data finds a unit by its tag, and fills its fields."""

    priority: ClassVar[int] = 0  # lower runs first


U = TypeVar("U", bound=Unit)


class Hooks(Generic[U]):
    """The units in force, by priority and then by name."""

    def __init__(self, units: Iterable[U]) -> None:
        self.units = sorted(units, key=lambda unit: (unit.priority, tag_of(type(unit))))
        self._overrides: dict[object, list[tuple[U, Callable[..., Any]]]] = {}
        self._kinds: dict[type, list[Any]] = {}

    def of_kind(self, kind: type[T]) -> list[T]:
        if (found := self._kinds.get(kind)) is None:
            found = self._kinds[kind] = [unit for unit in self.units if isinstance(unit, kind)]
        return found

    def fold(
        self, hook: Callable[Concatenate[U, T, P], T], value: T, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Pass a value through each unit that overrides the hook."""
        found = self._overrides.get(hook)
        for _, method in self.overriding(hook) if found is None else found:
            value = method(value, *args, **kwargs)
        return value

    def overriding(self, hook: Callable[..., Any]) -> list[tuple[U, Callable[..., Any]]]:
        """The units that override a hook, each with its own version."""
        if (found := self._overrides.get(hook)) is None:
            name = hook.__name__
            found = [
                (u, getattr(u, name)) for u in self.units if getattr(type(u), name) is not hook
            ]
            self._overrides[hook] = found
        return found


def tag_of(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)


S = TypeVar("S", bound=Struct)


def tagged(base: type[S], package: str) -> dict[str, type[S]]:
    """The imported subclasses within a package that carry a tag of their own."""
    found: dict[str, type[S]] = {}
    for kind in _descendants(base):
        ours = kind.__module__.startswith(f"{package}.") and tag_of(kind) != kind.__name__
        if ours and found.setdefault(tag_of(kind), kind) is not kind:
            raise TypeError(f"{kind} and {found[tag_of(kind)]} have the same tag.")
    return found


def _descendants(base: type[S]) -> Iterator[type[S]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)
