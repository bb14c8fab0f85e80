"""The forms that a referee fills in. Each game supplies them, and the page draws them by kind."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from msgspec import Struct

from starhex._core.errors import IllegalAnswer, no_such
from starhex._core.hexes import COMPASS, Grid, Hex, hex_at

Written: TypeAlias = bool | int | str


class Blank(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """One that is left out of an answer keeps its `value`."""

    name: str
    label: str
    group: str = ""  # the heading under which it may be folded away


class Possibility(Struct, frozen=True):
    id: str
    label: str
    group: str = ""


class ChoiceBlank(Blank, frozen=True, kw_only=True, tag="choice"):
    options: list[Possibility]
    value: str

    def check(self, given: Written) -> None:
        if given not in (ids := [option.id for option in self.options]):
            raise IllegalAnswer(no_such("choice", str(given), filter(None, ids)))


class PieceBlank(ChoiceBlank, frozen=True, kw_only=True, tag="piece"):
    """Those of its options that are pieces can also be picked on the map."""


class NumberBlank(Blank, frozen=True, kw_only=True, tag="number"):
    least: int
    most: int
    value: int
    step: int = 1

    def check(self, given: Written) -> None:
        if type(given) is not int or given not in range(self.least, self.most + 1, self.step):
            steps = f", in steps of {self.step}" if self.step > 1 else ""
            raise IllegalAnswer(f"Give a whole number from {self.least} to {self.most}{steps}.")


class TextBlank(Blank, frozen=True, kw_only=True, tag="text"):
    longest: int = 60
    value: str = ""
    hint: str = ""
    required: bool = False

    def check(self, given: Written) -> None:
        if not isinstance(given, str) or len(given) > self.longest:
            raise IllegalAnswer(f"Write at most {self.longest} characters.")
        if self.required and not _one_line(given):
            raise IllegalAnswer("It cannot be left empty.")


class SwitchBlank(Blank, frozen=True, kw_only=True, tag="switch"):
    value: bool = False

    def check(self, given: Written) -> None:
        if not isinstance(given, bool):
            raise IllegalAnswer("It is either true or false.")


class HexBlank(Blank, frozen=True, kw_only=True, tag="hex"):
    """Written as players name a hex: "column,row"."""

    value: str = ""
    radius: str = ""  # the name of the blank that says how far around it is meant

    def check(self, given: Written) -> None:
        if not (isinstance(given, str) and _HEX.fullmatch(given)):
            raise IllegalAnswer("Pick one on the map, or write its column and row, as in 12,7.")


AnyBlank: TypeAlias = ChoiceBlank | PieceBlank | NumberBlank | TextBlank | SwitchBlank | HexBlank
_HEX = re.compile(r" *([0-9]{1,4}) *[, ] *([0-9]{1,4}) *")


class Intervention(Struct, frozen=True):
    """A form. Its id is its own among those for one piece, or for the whole battle."""

    id: str
    title: str
    button: str
    blanks: list[AnyBlank] = []
    help: str = ""


class Interventions(Struct, frozen=True):
    made: int  # so far. It goes back with a form, so that a doubled click is refused.
    piece: str  # empty for the whole battle
    forms: list[Intervention]


class Filled:
    """A form with every blank checked."""

    def __init__(self, form: Intervention, given: Mapping[str, Written], grid: Grid) -> None:
        self._grid = grid
        self._values: dict[str, Written] = {blank.name: blank.value for blank in form.blanks}
        if unknown := [name for name in given if name not in self._values]:
            raise IllegalAnswer(no_such("blank", unknown[0], self._values))
        self._values |= given
        for blank in form.blanks:
            try:
                blank.check(self._values[blank.name])
            except IllegalAnswer as error:
                raise IllegalAnswer(f"{blank.label}: {error}") from None

    def __getitem__(self, name: str) -> Written:
        return self._values[name]

    def has(self, name: str) -> bool:
        return name in self._values

    def is_on(self, name: str) -> bool:
        """A switch that the form does not have is off."""
        return self._values.get(name) is True

    def number(self, name: str) -> int:
        return int(self._values[name])

    def choice(self, name: str) -> str:
        return str(self._values[name])

    def text(self, name: str) -> str:
        return _one_line(self.choice(name))

    @property
    def facing(self) -> int:
        return COMPASS.index(self.choice("facing"))

    @property
    def hex(self) -> Hex:
        column, row = map(int, self.choice("at").replace(",", " ").split())
        if (at := hex_at(column, row)) not in self._grid:
            size = f"{self._grid.columns} columns and {self._grid.rows} rows"
            raise IllegalAnswer(f"Hex {column},{row} is off the map, which has {size}.")
        return at


def choice(
    name: str, label: str, options: Mapping[str, str] | Iterable[Possibility], value: str = ""
) -> ChoiceBlank:
    """It begins at `value` if that is an option, and otherwise at the first."""
    if isinstance(options, Mapping):
        options = [Possibility(*pair) for pair in options.items()]
    listed = list(options)
    start = value if any(option.id == value for option in listed) else listed[0].id
    return ChoiceBlank(name=name, label=label, options=listed, value=start)


def hex_blank(value: str = "") -> HexBlank:
    return HexBlank(name="at", label="Hex", value=value)


def facing_blank(facing: int, label: str = "Facing") -> ChoiceBlank:
    return choice("facing", label, [Possibility(way, way) for way in COMPASS], COMPASS[facing])


def patch_blanks(widest: int) -> list[AnyBlank]:
    radius = NumberBlank(name="radius", label="Radius", least=0, most=widest, value=0)
    return [HexBlank(name="at", label="Hex", radius=radius.name), radius]


def _one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())
