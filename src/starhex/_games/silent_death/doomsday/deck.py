"""The cards, and where they lie."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from starhex._core.events import counted
from starhex._core.state import Memo

Hexes = Annotated[int, Meta(ge=0, le=30)]
HAND = 3  # DM-6


class Guns(Struct, frozen=True, forbid_unknown_fields=True):
    pick: Literal["biggest", "smallest", "all"]
    count: Annotated[int, Meta(ge=1)] = 1


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    copies: Annotated[int, Meta(ge=1, le=100)] = 1
    repair: bool = False
    reload: bool = False
    torpedoes: bool = False
    missiles: bool = False
    turn: Literal["left", "right", "reorientate"] | None = None
    move: Hexes = 0
    least: Hexes = 0  # move damage never takes it below this
    guns: Guns | None = None
    draw: bool = False

    def lines(self) -> Iterator[str]:
        """Its instructions, in the order in which they are carried out."""
        if self.repair:
            yield "Repair a random weapon"
        if self.reload:
            yield "Reload a random launcher"
        if self.torpedoes:
            yield "Launch half its torpedoes"
        if self.missiles:
            yield "Lock on missiles"
        if self.turn:
            yield "Face the far edge" if self.turn == "reorientate" else f"Turn {self.turn}"
        if self.move:
            least = f" (at least {self.least})" if self.least else ""
            yield f"Move {self.move}" + (
                f" less move damage{least}" if self.least < self.move else ""
            )
        if guns := self.guns:
            which = "all guns" if guns.pick == "all" else counted(guns.count, f"{guns.pick} gun")
            yield f"Fire {which}"
        if self.draw:
            yield "Play another card"


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    cards: Annotated[tuple[Card, ...], Meta(max_length=100)]

    def __post_init__(self) -> None:
        if sum(card.copies for card in self.cards) < HAND:
            raise ValueError(f"A deck needs at least {HAND} cards")


class FaceDown(Memo, tag="face-down"):
    """Cards are numbers in the deck's list. No side may see these."""

    hand: list[int] = []
    undealt: list[int] = []


class Tableau(Memo, tag="tableau"):
    """What everyone can see of the Machine's turn."""

    public: ClassVar[bool] = True

    played: list[int] = []
    face_down: int = 0
    at_side_edge: bool = False
    left_by: Literal["entry", "far"] | None = None
