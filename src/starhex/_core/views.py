"""The vocabulary in which every game is shown. The page draws these by kind, never by game."""

from typing import Literal

import msgspec
from msgspec import Struct

from starhex._core.dice import Modifier, Roll
from starhex._core.hexes import Hex, Pose

Tone = Literal["plain", "heading", "quiet", "good", "bad", "grave"]
OverlayKind = Literal["goal", "near", "middle", "far", "reach"]
OptionKind = Literal["choice", "piece", "hex", "path"]


class Art(Struct, frozen=True, forbid_unknown_fields=True):
    """SVG path data in a box from -50 to 50, nose to the east."""

    hull: str
    trim: str = ""
    size: int = 100  # per cent of a hex


class Piece(Struct, frozen=True):
    id: str
    kind: Literal["ship", "ordnance", "terrain"]
    name: str
    at: Hex
    facing: int
    art: str
    side: str | None = None
    note: str = ""
    health: int | None = None  # per cent
    target: str | None = None
    spent: bool = False  # has had its move this turn


class Overlay(Struct, frozen=True):
    label: str
    kind: OverlayKind
    hexes: tuple[Hex, ...]


class Card(Struct, frozen=True):
    """A card on the table. One that lies face down has no title."""

    title: str = ""
    lines: tuple[str, ...] = ()


class Stat(Struct, frozen=True):
    label: str
    value: int
    full: int
    rule: str


class Meters(Struct, frozen=True, tag="meters", tag_field="kind"):
    stats: tuple[Stat, ...]


class Track(Struct, frozen=True, tag="track", tag_field="kind"):
    label: str
    marks: tuple[str, ...]
    crossed: int
    legend: dict[str, str]


class Row(Struct, frozen=True):
    cells: tuple[str, ...]
    struck: bool = False


class Table(Struct, frozen=True, tag="table", tag_field="kind"):
    headings: tuple[str, ...]
    rows: tuple[Row, ...]


class RecordSheet(Struct, frozen=True):
    piece: str
    side: str
    name: str
    subtitle: str
    art: str
    health: int
    fate: str  # empty while it is in the battle
    alerts: tuple[str, ...]
    blocks: tuple[Meters | Track | Table, ...]


class Scene(Struct, kw_only=True):
    """The table at one moment."""

    turn: int
    phase: str
    pieces: list[Piece]
    sheets: list[RecordSheet]
    overlays: list[Overlay] = []
    cards: list[Card] = []


class Cue(Struct, frozen=True, omit_defaults=True):
    """How to act an event out on the map."""

    kind: Literal["move", "shot", "salvo", "blast", "caption", "card"]
    piece: str = ""
    target: str = ""
    path: tuple[Pose, ...] = ()
    text: str = ""
    hit: bool = False


class Line(Struct, frozen=True):
    kind: str
    turn: int
    text: str
    rule: str
    tone: Tone
    rolls: tuple[Roll, ...]
    modifiers: tuple[Modifier, ...]
    cues: tuple[Cue, ...]


class Preview(Struct, frozen=True):
    """What an option is likely to do. Chances are reduced fractions."""

    summary: str
    chance: str | None = None
    chance_of: str = ""
    modifiers: tuple[Modifier, ...] = ()
    spread: dict[int, str] = {}  # damage to chance
    average: float | None = None


class Offer(Struct, frozen=True):
    """An option as it is shown."""

    id: str
    label: str
    kind: OptionKind
    unit: str | None = None
    piece: str | None = None
    hex: Hex | None = None
    facing: int | None = None
    preview: Preview | None = None


class Barred(Struct, frozen=True):
    piece: str
    why: str


class Waypoint(Struct, frozen=True, array_like=True):
    """One step in a tree of paths. A move can end at any whose ending is not "through"."""

    parent: int
    step: str
    at: Hex
    facing: int
    cost: int
    ending: Literal["through", "sure", "gamble", "danger"]
    note: str


class Plan(Struct, frozen=True):
    """A move as far as it has been plotted. Nothing in it has happened yet."""

    trail: list[Pose]
    cost: int
    points: int
    warning: str
    finish: list[str] | None  # the steps that commit it, if it may end here
    steps: list[Offer]
    outlook: list[str]  # the shots on offer from its end
    overlays: list[Overlay]
    waypoints: list[Waypoint]  # onward paths; the first is the plan's own end


class Ask(Struct, frozen=True):
    """An open question as its side sees it."""

    id: str
    side: str
    unit: str | None
    prompt: str
    rule: str
    options: list[Offer]
    barred: list[Barred]
    overlays: list[Overlay]
    plan: Plan | None


class Layer(Struct, frozen=True):
    """Something that can be shown about a piece: its reach, or a weapon's arcs and ranges."""

    label: str
    overlays: list[Overlay]
    notes: list[str] = []


class Order(Struct, frozen=True):
    """A standing order: while it is on, a routine question answers itself."""

    id: str
    label: str
    description: str
    on: bool = True


class Outcome(Struct, frozen=True):
    winner: str | None
    reason: str
    turns: int
    rule: str = ""


class Banner(Struct, frozen=True):
    id: str
    name: str


class Chart(Struct, frozen=True):
    """What stays the same all battle."""

    name: str
    briefing: str
    columns: int
    rows: int
    turns: int
    sides: list[Banner]
    art: dict[str, Art]


class View(Struct, frozen=True):
    """All that one side may know."""

    side: str
    chart: Chart
    scene: Scene
    log: list[Line]
    decisions: list[Ask]
    orders: list[Order]
    outcome: Outcome | None

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()
