"""What happened, kept as data. An event becomes a sentence only when someone reads it."""

from string import Formatter
from typing import Any

from msgspec import Struct

from starhex._core.dice import Modifier, Roll
from starhex._core.viewpoints import REFEREE
from starhex._core.views import Cue, Line, Tone


class Report(Struct, frozen=True):
    """A kind of event. Saves hold its tag and facts, so both are permanent; its words are not."""

    tag: str
    rule: str
    words: str
    tone: Tone = "plain"

    def __post_init__(self) -> None:
        if _REPORTS.setdefault(self.tag, self) != self:
            raise ValueError(f"Two reports are tagged {self.tag!r}.")


_REPORTS: dict[str, Report] = {}


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    tag: str
    turn: int
    facts: dict[str, str | int]
    rolls: tuple[Roll, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    cues: tuple[Cue, ...] = ()
    audience: tuple[str, ...] | None = None  # None is everyone
    echo: bool = False  # another side has been told the same, or more

    def seen_by(self, side: str | None) -> bool:
        if side == REFEREE:
            return not self.echo
        return self.audience is None or side in self.audience

    def line(self) -> Line:
        report = _REPORTS[self.tag]
        return Line(
            kind=self.tag,
            turn=self.turn,
            text=_COUNTING.format(report.words, **self.facts),
            rule=report.rule.format(**self.facts),
            tone=report.tone,
            rolls=self.rolls,
            modifiers=self.modifiers,
            cues=self.cues,
        )


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


class _Counting(Formatter):
    """Reads `{n:box|boxes}` as "1 box" or "2 boxes", and `{n:gun}` likewise."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec:
            return counted(value, *format_spec.split("|"))
        return str(value)


_COUNTING = _Counting()
