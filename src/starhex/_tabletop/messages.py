"""What the page sends and is sent. It draws these as they come, and knows no rule."""

from typing import Annotated

from msgspec import Meta, Struct

from starhex._core.scenario import Muster, Name, Pick
from starhex._core.views import Art, Line, RecordSheet

MOST_SHIPS = 60
Amount = Annotated[int, Meta(ge=0, le=999)]


class _Sent(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do"):
    pass


class MatPress(_Sent, frozen=True, tag="press"):
    key: str


class MatHit(_Sent, frozen=True, tag="hit"):
    ship: str
    points: Amount
    harm: str
    aspect: str  # empty for a ship with one track


class MatMark(_Sent, frozen=True, tag="mark"):
    """Cross boxes off, or put them back, until just so many are crossed."""

    ship: str
    track: Amount
    crossed: Amount


class MatRename(_Sent, frozen=True, tag="rename"):
    ship: str
    name: Name


class MatJoin(_Sent, frozen=True, tag="join"):
    side: str
    ship: Name


class MatUndo(_Sent, frozen=True, tag="undo"):
    pass


Tap = MatPress | MatHit | MatMark | MatRename | MatJoin | MatUndo


class MatTap(Struct, frozen=True, forbid_unknown_fields=True):
    revision: int  # of the table that was tapped, so that a stale or repeated tap is refused
    tap: Tap


class MatEntrant(Struct, frozen=True, forbid_unknown_fields=True):
    side: str
    ship: Name
    name: Name = ""


class NewMat(Struct, frozen=True, forbid_unknown_fields=True):
    """A scenario, or else ships and perhaps a deck."""

    scenario: Name = ""
    name: Name = ""
    deck: Name = ""
    ships: Annotated[list[MatEntrant], Meta(max_length=MOST_SHIPS)] = []


class MatSide(Struct, frozen=True):
    id: str
    name: str
    hulls: list[str] | None  # those that may join it, or None for any
    most: int


class MatDeck(Struct, frozen=True):
    """A deck, or no deck, with the sides of a table that uses it."""

    id: str
    name: str
    sides: list[MatSide]


class MatSupplies(Struct, frozen=True):
    scenarios: list[Pick]
    decks: list[MatDeck]
    muster: Muster  # for its hulls and their packs


class MatKey(Struct, frozen=True):
    """A button. One with no id cannot be pressed just now."""

    id: str
    label: str
    group: str = ""


class MatRow(Struct, frozen=True):
    """A weapon or a store, with the buttons that use it."""

    label: str
    note: str = ""
    value: int | None = None
    full: int | None = None
    keys: list[MatKey] = []
    rule: str = ""


class MatShip(Struct, frozen=True):
    sheet: RecordSheet
    art: Art
    glance: str  # what a foe needs to know
    aspects: list[Pick]  # where a hit may land, clockwise from the nose
    stores: list[MatRow]
    corrections: list[MatRow]
    fates: list[MatKey]
    card: str  # the title of the one that it has played this turn, where each ship has its own
    flip: MatKey | None


class MatInstruction(Struct, frozen=True):
    text: str
    notes: list[str]
    rule: str
    rows: list[MatRow] = []


class MatCard(Struct, frozen=True):
    ship: str
    heading: str
    title: str
    instructions: list[MatInstruction]
    keys: list[MatKey]  # for what only the players can see come of it


class MatCards(Struct, frozen=True):
    played: list[MatCard]
    face_down: int
    prompt: str
    rule: str
    tally: tuple[str, ...]


class MatHarm(Struct, frozen=True):
    id: str
    name: str
    rolled: bool  # it has damage to tap in


class MatQuestion(Struct, frozen=True):
    ship: str
    prompt: str
    note: str
    rule: str
    keys: list[MatKey]


class MatView(Struct, frozen=True):
    revision: int
    name: str
    turn: int
    sides: list[MatSide]
    ships: list[MatShip]
    harms: list[MatHarm]
    cards: MatCards | None
    initiative: MatRow | None
    flip: MatKey | None
    end_turn: MatKey | None
    question: MatQuestion | None
    verdict: str
    log: list[Line]
    news: int  # how many of the log's last lines an undo would take back
    can_undo: bool


class MatListed(Struct, frozen=True):
    id: str
    name: str
    turn: int
    ships: int
    updated: str
