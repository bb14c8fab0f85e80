"""A modifier that a referee has laid on a unit."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from starhex._core.dice import Modifier

EVERY_ROLL = "all"  # that the unit makes


class Edict(Struct, frozen=True, omit_defaults=True):
    modifier: Modifier
    on: str  # a kind of roll, in its game's terms
    terms: str  # what it touches and how long it lasts, in words
    last_turn: int | None = None
    once: bool = False

    def __str__(self) -> str:
        return f"{self.modifier.label}: {self.modifier.value:+} {self.terms}"


Edicts = tuple[Edict, ...]


def modifiers_on(edicts: Iterable[Edict], rolls: Collection[str]) -> tuple[Modifier, ...]:
    return tuple(edict.modifier for edict in edicts if edict.on in rolls)


def after_rolling(edicts: Edicts, rolls: Collection[str]) -> Edicts:
    return edicts and tuple(edict for edict in edicts if not (edict.once and edict.on in rolls))


def lasting_into(edicts: Edicts, turn: int) -> Edicts:
    return edicts and tuple(e for e in edicts if e.last_turn is None or e.last_turn >= turn)
