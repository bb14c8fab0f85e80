"""The cards, and where they lie."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from starhex._core import views
from starhex._core.events import counted
from starhex._core.state import Memo

Hexes = Annotated[int, Meta(ge=0, le=30)]
Kind = Literal["gunboat", "swarm"]
ACTIONS = 3  # that the cards take in a turn (DM-6)
_TURNS = {
    "left": "Turn left",
    "right": "Turn right",
    "nearest": "Turn toward the nearest ship",
    "reorientate": "Face the far edge",
}


class Guns(Struct, frozen=True, forbid_unknown_fields=True):
    pick: Literal["biggest", "smallest", "all"]
    count: Annotated[int, Meta(ge=1)] = 1
    times: Literal[1, 2] = 1

    def __post_init__(self) -> None:
        if self.pick == "all" and self.count != 1:
            raise ValueError("A card that fires all guns takes no count. To fire twice, use times")


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(max_length=30)]
    copies: Annotated[int, Meta(ge=1, le=100)] = 1
    repair: bool = False
    reload: bool = False
    torpedoes: bool = False
    missiles: bool = False
    turn: Literal["left", "right", "nearest", "reorientate"] | None = None
    move: Hexes = 0
    least: Hexes = 0  # lost Drive never takes it below this
    leap: bool = False
    guns: Guns | None = None
    draw: bool = False

    def __post_init__(self) -> None:
        if not self.title.strip():
            raise ValueError("A card needs a title")
        if self.least > self.move:
            raise ValueError(f"Its least, {self.least}, is more than its move, {self.move}")
        if self.leap and not self.move:
            raise ValueError("A card that leaps needs a move, to say how far")

    def lines(self) -> Iterator[str]:
        return (words for _, words in self.instructions())

    def instructions(self) -> Iterator[tuple[str, str]]:
        """Each one's key and its words, in the order in which they are carried out."""
        if self.repair:
            yield "repair", "Repair a random weapon"
        if self.reload:
            yield "reload", "Reload a random launcher"
        if self.torpedoes:
            yield "torpedoes", "Launch half its torpedoes"
        if self.missiles:
            yield "missiles", "Lock on missiles"
        if self.turn:
            yield "turn", _TURNS[self.turn]
        if self.move:
            least = f" (at least {self.least})" if self.least else ""
            slowed = f", minus Drive lost{least}" if self.least < self.move else ""
            yield "move", f"{'Leap' if self.leap else 'Move'} {self.move}{slowed}"
        if guns := self.guns:
            which = "all guns" if guns.pick == "all" else counted(guns.count, f"{guns.pick} gun")
            yield "guns", f"Fire {which}" + (" twice" if guns.times == 2 else "")
        if self.draw:
            yield "draw", "Play another card"

    def shown(self, heading: str = "") -> views.Card:
        return views.Card(heading + self.title, tuple(self.lines()))


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    cards: Annotated[tuple[Card, ...], Meta(max_length=100)]
    kind: Kind = "gunboat"

    def __post_init__(self) -> None:
        if sum(card.copies for card in self.cards) < ACTIONS:
            raise ValueError(f"A deck needs at least {ACTIONS} cards")
        if all(card.draw for card in self.cards):
            raise ValueError("Every card plays another, so one action would use the whole deck")
        if self.kind == "swarm" and not any(card.move for card in self.cards):
            raise ValueError("No card has a move, so the swarm could never reach its goal")


class FaceDown(Memo, tag="face-down"):
    """Cards are numbers in the deck's list. No side may see these."""

    hand: list[int] = []
    undealt: list[int] = []


class Played(Struct, frozen=True):
    ship: str
    card: int


class Tableau(Memo, tag="tableau"):
    """What everyone can see of the cards' turn."""

    public: ClassVar[bool] = True

    played: list[Played] = []
    face_down: Annotated[int, Meta(le=1000)] = 0
    at_side_edge: bool = False  # the Machine is stuck there (DM-21)
