"""What a battle leaves on a ship, in a form that outlasts a change to her design."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from msgspec import Struct

Harm = Literal["damage", "ammunition"]
DESTROYED = "destroyed"  # the part that stands for the whole ship
NO_LIMIT = 1000


class Scar(Struct, frozen=True):
    part: str  # it says what the part is, never where it comes on the record sheet
    lost: int
    words: str
    kind: Harm = "damage"


Wear = tuple[Scar, ...]


class Dial(NamedTuple):
    """Something about a ship in play that a later battle inherits. It reads 0 when she is new."""

    part: str
    lost: int
    most: int  # that she can begin a battle without
    turn_to: Callable[[int], None]
    words: Callable[[int], str]
    kind: Harm = "damage"
    is_idle: bool = False  # she has the part, but this battle's rules leave it out
    # For a referee, who may turn it either way:
    label: str = ""
    full: int | None = None  # of a stock
    step: int = 1
    is_flag: bool = False


def stock(
    part: str, label: str, holder: Any, key: Any, full: int, least: int = 0, kind: Harm = "damage"
) -> Dial:
    """A number that runs down. `key` is an attribute of the holder, or an index into it."""
    return Dial(
        part,
        full - _get(holder, key),
        full - least,
        lambda lost: _set(holder, key, full - lost),
        lambda lost: f"{label}: {full - lost} of {full}",
        kind,
        label=label,
        full=full,
    )


def toll(part: str, label: str, holder: Any, key: Any, most: int = NO_LIMIT, sign: int = 1) -> Dial:
    """A loss that mounts up. One that is kept as a negative number has the sign -1."""
    return Dial(
        part,
        sign * _get(holder, key),
        most,
        lambda lost: _set(holder, key, sign * lost),
        lambda lost: f"{label} -{lost}",
        label=f"{label} penalty",
    )


def flag(part: str, words: str, holder: Any, key: Any, broken: object = True) -> Dial:
    def turn_to(lost: int) -> None:
        if lost:
            _set(holder, key, broken)
        elif _get(holder, key) == broken:
            _set(holder, key, not broken if isinstance(broken, bool) else None)

    is_broken = _get(holder, key) == broken
    return Dial(part, int(is_broken), 1, turn_to, lambda _: words, label=words, is_flag=True)


def scars(dials: Iterable[Dial], before: Wear = ()) -> Wear:
    """An idle part stays as it was `before`. Of a ship that is destroyed, nothing else matters."""
    found = list[Scar]()
    for dial in dials:
        if dial.is_idle:
            found += (scar for scar in before if scar.part == dial.part)
        elif dial.lost > 0:
            found.append(Scar(dial.part, dial.lost, dial.words(dial.lost), dial.kind))
    return tuple([scar for scar in found if scar.part == DESTROYED] or found)


def inflict(wear: Wear, dials: Iterable[Dial]) -> None:
    """A scar on a part that she no longer has does nothing."""
    losses = {scar.part: scar.lost for scar in wear}
    for dial in dials:
        if (lost := min(losses.get(dial.part, 0), dial.most)) > 0:
            dial.turn_to(lost)


def is_wreck(wear: Wear) -> bool:
    return any(scar.part == DESTROYED for scar in wear)


def numbered(names: Iterable[str]) -> list[str]:
    """Tells parts of one kind apart, so that adding another kind renumbers none of them."""
    listed = list(names)
    return [f"{name}#{listed[:index].count(name) + 1}" for index, name in enumerate(listed)]


def _get(holder: Any, key: Any) -> Any:
    return holder[key] if isinstance(holder, dict | list) else getattr(holder, key)


def _set(holder: Any, key: Any, value: object) -> None:
    if isinstance(holder, dict | list):
        holder[key] = value
    else:
        setattr(holder, key, value)
