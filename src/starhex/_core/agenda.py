"""The turn is a stack of small steps, some of which are questions."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, ClassVar

from msgspec import Struct, to_builtins

from starhex._core.errors import IllegalAnswer
from starhex._core.hexes import COMPASS, Hex
from starhex._core.views import Barred, Fact, Offer, OptionKind, Order, Overlay, Plan, Preview

PASS = "pass"  # the id of the option that declines


class Step(Struct, frozen=True, tag_field="step"):
    """Changes state, emits events or pushes further steps. Saves hold its tag and fields."""

    def run(self, ref: Any, /) -> None:
        raise NotImplementedError


def names_in(step: Step, but: str = "") -> Iterator[str]:
    """Every string in a step, and so the id of each piece that it concerns, less one field's."""

    def words(data: object) -> Iterator[str]:
        if isinstance(data, str):
            yield data
        elif isinstance(data, dict):
            yield from words([value for key, value in data.items() if key != but])
        elif isinstance(data, list | tuple):
            for each in data:
                yield from words(each)

    return words(to_builtins(step))


class Choice(Struct, frozen=True):
    """One legal answer. `value` is what the question gets back; the rest is for whoever chooses."""

    id: str
    label: str
    value: Any = None
    kind: OptionKind = "choice"
    unit: str | None = None  # the piece that would act
    piece: str | None = None  # the piece to point at
    hex: Hex | None = None
    facing: int | None = None
    group: str = ""

    def offer(self, preview: Preview | None = None) -> Offer:
        place = self.unit, self.piece, self.hex, self.facing
        return Offer(self.id, self.label, self.kind, *place, preview, self.group)


def facing_choices(at: Hex) -> list[Choice]:
    return [Choice(way, f"Face {way}", n, "hex", hex=at, facing=n) for n, way in enumerate(COMPASS)]


class Question(Step, frozen=True):
    """A step that a side decides.

    Only `answer` gets the referee. The rest get that side's sight, so cannot betray a secret.
    With no choices the question is dropped, and with one it answers itself.
    """

    rule: ClassVar[str]
    order: ClassVar[Order | None] = None  # the standing order that covers it
    # Sealed questions that follow one another are open together, and take effect once all are in.
    sealed: ClassVar[bool] = False

    side: str

    def prompt(self, sight: Any, /) -> str:
        raise NotImplementedError

    def choices(self, sight: Any, /) -> list[Choice]:
        raise NotImplementedError

    def answer(self, ref: Any, value: Any, /) -> None:
        raise NotImplementedError

    def is_routine(self, sight: Any, choices: Sequence[Choice], /) -> bool:
        """Whether its standing order applies this time."""
        return True

    def routine(self, sight: Any, choices: Sequence[Choice], /) -> Choice:
        """What the standing order picks: the first choice, unless a question knows better."""
        return choices[0]

    def by_order(
        self, sight: Any, choices: Sequence[Choice], off: Collection[str]
    ) -> Choice | None:
        """What its standing order picks, if it applies and is not among those that are off."""
        applies = self.order and self.order.id not in off and self.is_routine(sight, choices)
        return self.routine(sight, choices) if applies else None

    def read(self, sight: Any, choices: Sequence[Choice], answer: str, /) -> Any:
        """Check an answer and give its value, changing nothing."""
        for choice in choices:
            if choice.id == answer:
                return choice.value
        raise IllegalAnswer(f"{answer[:60]!r} is not an option for: {self.prompt(sight)}")

    def unit(self) -> str | None:
        return None

    def preview(self, sight: Any, value: Any, /) -> Preview | None:
        return None

    def barred(self, sight: Any, /) -> list[Barred]:
        """The pieces that a player might expect to pick, and why they cannot."""
        return []

    def overlays(self, sight: Any, /) -> list[Overlay]:
        return []

    def facts(self, sight: Any, /) -> list[Fact]:
        return []

    def plan(self, sight: Any, steps: Sequence[str], onward: bool, /) -> Plan | None:
        """For a move: where these steps lead and, if `onward`, all paths from there."""
        return None
