"""The vocabulary in which every design is edited. The page draws these by kind, never by game.

A design is its TOML table. A field says where in that table it writes, or what a click changes.
"""

from typing import Any, Literal

from msgspec import Struct

from starhex._core.hexes import Hex
from starhex._core.shapes import Route
from starhex._core.views import Art, Overlay


class Edit(Struct, frozen=True):
    """Puts a value in its place, making any table or list on the way. None takes it out."""

    route: Route
    value: Any = None


Edits = tuple[Edit, ...]


class Alternative(Struct, frozen=True):
    label: str
    edits: Edits
    chosen: bool = False
    note: str = ""
    cost: str = ""
    rule: str = ""
    group: str = ""
    warning: str = ""  # the rule that choosing it would break
    art: Art | None = None


class Field(Struct, frozen=True, kw_only=True, tag_field="kind"):
    route: Route
    label: str
    note: str = ""
    rule: str = ""


class TextField(Field, frozen=True, tag="text"):
    most: int | None = None
    long: bool = False
    default: str = ""  # shown while the table has none
    optional: bool = False


class NumberField(Field, frozen=True, tag="number"):
    least: int | None = None
    most: int | None = None
    default: int | None = None
    optional: bool = False


class ChoiceField(Field, frozen=True, tag="choice"):
    """A menu or `cards` for one of several; `ticks` and `tiles` for any; `buttons` to act."""

    alternatives: tuple[Alternative, ...]
    style: Literal["menu", "cards", "ticks", "tiles", "buttons"] = "menu"
    prompt: str = ""  # of a menu in which nothing is chosen


class CountField(Field, frozen=True, tag="count"):
    count: int
    more: Edits
    fewer: Edits
    cost: str = ""


class NameField(Field, frozen=True, tag="name"):
    """Adds a key of the player's own to the table at its route."""

    value: Any
    taken: tuple[str, ...] = ()


class TrackField(Field, frozen=True, tag="track"):
    """Text that is a row of boxes with spaces between."""

    marks: dict[str, str]  # what each means; the first is a blank
    most: int  # boxes


class Token(Struct, frozen=True):
    """Something that is put on the map by writing its column and row at its route."""

    label: str
    route: Route
    at: Hex | None = None
    facing: int = 0
    side: str | None = None
    art: Art | None = None
    first: Edits = ()  # what must be done before it is put there
    turns: Edits = ()  # one for each facing
    removal: Edits = ()
    radius: NumberField | None = None


class MapField(Field, frozen=True, tag="map"):
    columns: int
    rows: int
    sides: tuple[str, ...]
    overlays: tuple[Overlay, ...]
    tokens: tuple[Token, ...]
    supply: tuple[Token, ...]  # each adds one more of its kind


class GroupField(Field, frozen=True, tag="group"):
    fields: "tuple[AnyField, ...]"
    style: Literal["section", "plain", "row", "folded"] = "plain"
    removal: Edits = ()


AnyField = (
    TextField
    | NumberField
    | ChoiceField
    | CountField
    | NameField
    | TrackField
    | MapField
    | GroupField
)
