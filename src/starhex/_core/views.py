"""The vocabulary in which every game is shown. The page draws these by kind, never by game.

Those that a replay holds by the thousand are kept from the garbage collector. None has a cycle.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from starhex._core.dice import Modifier, Roll
from starhex._core.hexes import Hex, Pose

Tone = Literal["plain", "heading", "quiet", "good", "bad", "grave"]
Ground = Literal["haze", "rubble", "air", "planet", "smoke", "wall", "barrage"]
OverlayKind = (
    Literal["goal", "near", "middle", "far", "extreme", "reach", "field", "beam", "sky"] | Ground
)
# A "text" option is answered by its id, or by its id, a space and the player's words.
OptionKind = Literal["choice", "piece", "hex", "path", "text"]


class Art(Struct, frozen=True, forbid_unknown_fields=True):
    """SVG path data in a box from -50 to 50, nose to the east."""

    hull: str
    trim: str = ""
    size: Annotated[int, Meta(ge=10, le=400)] = 100  # per cent of a hex


class Piece(Struct, frozen=True, gc=False):
    id: str
    kind: Literal["ship", "ordnance", "terrain", "marker"]  # a marker is where one was last seen
    name: str
    at: Hex
    facing: int
    art: str
    side: str | None = None
    note: str = ""
    health: int | None = None  # per cent
    target: str | None = None
    spent: bool = False  # has had its move this turn
    badges: tuple[str, ...] = ()  # a word or two each, shown by its name
    faint: bool = False  # it is trying not to be seen
    double_of: str | None = None  # a look-alike: it moves with that piece, and stands for it
    drift: Hex | None = None  # where its velocity will carry it
    altitude: int | None = None  # its level, where the map has levels; 0 is the ground


class Overlay(Struct, frozen=True, gc=False):
    label: str
    kind: OverlayKind
    hexes: tuple[Hex, ...]
    radius: int = 0  # it also covers every hex this near to one of `hexes`
    side: str | None = None


class Card(Struct, frozen=True):
    """A card on the table. One that lies face down has no title."""

    title: str = ""
    lines: tuple[str, ...] = ()
    peeked: bool = False  # it lies face down, and only the referee is shown what it says


class Stat(Struct, frozen=True, gc=False):
    label: str
    value: int
    full: int
    rule: str


class Meters(Struct, frozen=True, gc=False, tag="meters", tag_field="kind"):
    stats: tuple[Stat, ...]


class Track(Struct, frozen=True, gc=False, tag="track", tag_field="kind"):
    label: str
    marks: tuple[str, ...]
    crossed: int
    legend: dict[str, str]


class Row(Struct, frozen=True, gc=False):
    cells: tuple[str, ...]
    struck: bool = False
    rule: str = ""  # that explains its first cell


class Table(Struct, frozen=True, gc=False, tag="table", tag_field="kind"):
    headings: tuple[str, ...]
    rows: tuple[Row, ...]


class Fact(Struct, frozen=True, gc=False):
    label: str
    value: str
    rule: str


class Facts(Struct, frozen=True, gc=False, tag="facts", tag_field="kind"):
    facts: tuple[Fact, ...]


class Part(Struct, frozen=True, gc=False):
    name: str
    place: Literal["core", "aft", "mount", "bay"]
    armour: int
    full: int
    thresholds: tuple[int, ...]
    faults: tuple[str, ...]
    destroyed: bool


class Diagram(Struct, frozen=True, gc=False, tag="diagram", tag_field="kind"):
    parts: tuple[Part, ...]
    thresholds: tuple[str, ...]  # what each of a part's is called
    rule: str
    note: str = ""


class RecordSheet(Struct, frozen=True, gc=False):
    piece: str
    side: str
    name: str
    subtitle: str
    art: str
    health: int | None  # None if it is not known
    fate: str  # empty while it is on the map
    alerts: tuple[str, ...]
    blocks: tuple[Meters | Track | Table | Facts | Diagram, ...]
    carrier: str | None = None  # the piece that it flies from


class Scene(Struct, kw_only=True):
    """The table at one moment."""

    turn: int
    phase: str
    pieces: list[Piece]
    sheets: list[RecordSheet]
    overlays: list[Overlay] = []
    cards: list[Card] = []
    queue: list[str] = []  # the pieces that are known to act next, in order


class Cue(Struct, frozen=True, gc=False, omit_defaults=True):
    """How to act an event out on the map."""

    kind: Literal["move", "shot", "salvo", "blast", "caption", "card", "jump", "pulse"]
    piece: str = ""
    target: str = ""
    path: tuple[Pose, ...] = ()
    text: str = ""
    hit: bool = False


class Line(Struct, frozen=True, gc=False):
    kind: str
    turn: int
    text: str
    rule: str
    tone: Tone
    rolls: tuple[Roll, ...]
    modifiers: tuple[Modifier, ...]
    cues: tuple[Cue, ...]


class Likelihood(Struct, frozen=True, gc=False):
    label: str
    chance: str


class Preview(Struct, frozen=True, gc=False):
    """What an option is likely to do. Chances are reduced fractions."""

    summary: str
    chance: str | None = None
    chance_of: str = ""
    modifiers: tuple[Modifier, ...] = ()
    spread: dict[int, str] = {}  # damage to chance
    average: float | None = None
    results: tuple[Likelihood, ...] = ()  # every result, from the mildest up
    against: tuple[Modifier, ...] = ()  # the modifiers of the opposing roll
    warning: str = ""  # what must not be missed, however little else is shown
    overlays: tuple[Overlay, ...] = ()  # the hexes that it would sweep
    caught: tuple[str, ...] = ()  # the pieces that it would hit besides its target


class Offer(Struct, frozen=True, gc=False):
    """An option as it is shown."""

    id: str
    label: str
    kind: OptionKind
    unit: str | None = None
    piece: str | None = None
    hex: Hex | None = None
    facing: int | None = None
    preview: Preview | None = None
    group: str = ""  # the heading under which it may be folded away


class Barred(Struct, frozen=True):
    piece: str
    why: str


class Waypoint(Struct, frozen=True, array_like=True, gc=False):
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
    altitude: int | None = None  # the level at its end
    caught: tuple[str, ...] = ()  # the pieces that those shots would hit besides their targets
    reminders: tuple[str, ...] = ()  # what its line on the map cannot show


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
    facts: list[Fact]  # what the player should have in mind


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
    terrain: list[Overlay]
    turn_name: str  # what the game calls a turn
    secrets: bool  # whether one side's view must be kept from the others
    range_per_level: int = 0  # as `Game` has it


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
