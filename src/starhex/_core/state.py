"""A battle's state: plain data, the half-finished turn included."""

from operator import attrgetter
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct, json

from starhex._core.dice import Dice
from starhex._core.views import Outcome

B = TypeVar("B")
M = TypeVar("M")
S = TypeVar("S")
T = TypeVar("T")


class Memo(Struct, tag_field="memo"):
    """What a conversion or optional rule remembers. No side sees it unless it is `public`."""

    public: ClassVar[bool] = False


class Link(Generic[T]):
    """Points from state to pack data. It is copied and saved as its key alone."""

    __slots__ = ("key", "to")

    def __init__(self, key: str, to: T) -> None:
        self.key = key
        self.to = to

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Link) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


encode = json.Encoder(enc_hook=attrgetter("key")).encode


class Position(Struct, Generic[B, M]):
    board: B
    memos: list[M] = []
    turn: int = 0
    phase: str = "Set-up"


class State(Struct, Generic[B, M, S]):
    position: Position[B, M]
    agenda: list[S]  # the last is next
    dice: Dice
    asked: dict[str, int]  # questions put to each side so far, so that a stale answer shows
    orders_off: dict[str, list[str]]
    outcome: Outcome | None = None
    sealed: list[str | None] = []  # the answers so far to the sealed questions that are open
