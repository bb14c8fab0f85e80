"""The variants of a sweep: every pairing of the values on one or two dials."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from starhex._core.errors import StarhexError, blaming
from starhex._core.scenario import Force
from starhex._lab.inquiries import Sweep
from starhex._lab.intervals import Estimate, gain
from starhex._lab.matchup import Matchup
from starhex._lab.series import Scored
from starhex._lab.setups import Setup
from starhex._lab.sweep.forces import fielding
from starhex._lab.sweep.knobs import Knob, Value, values_in

MOST_VARIANTS = 100
FORCE = "force"


class Dial(NamedTuple):
    name: str
    values: list[Value]
    turn: Callable[[Setup, Value], Setup]
    usual: Value | None = None  # as the packs have it
    thing: str = ""  # the name of the entry that it changes

    @property
    def is_numeric(self) -> bool:
        return all(type(value) in (int, float) for value in self.values)


def dials_of(sweep: Sweep, setup: Setup, side: str) -> list[Dial]:
    def field(setup: Setup, force: Value) -> Setup:
        return fielding(setup, side, str(force), sweep.points)

    dials = [Dial(FORCE, [*dict.fromkeys(sweep.forces)], field)] if sweep.forces else []
    for text in sweep.vary:
        path, _, values = text.partition("=")
        with blaming(text):
            knob = Knob.at(path, setup)
            thing = knob.entry.name if knob.entry else ""
            wanted = values_in(values, MOST_VARIANTS)
            dials.append(Dial(path.strip(), wanted, knob.turned, knob.value(setup), thing))
    if not 1 <= len(dials) <= 2:
        raise StarhexError("A sweep varies one or two numbers, or one side's force and a number.")
    if len({dial.name.casefold() for dial in dials}) < len(dials):
        raise StarhexError(f"{dials[0].name} is varied twice.")
    if len(dials) > 1 and len(dials[0].values) * len(dials[1].values) > MOST_VARIANTS:
        raise StarhexError(f"A sweep takes at most {MOST_VARIANTS} variants.")
    if sweep.points and not sweep.forces:
        raise StarhexError("Points are a limit for the forces to try, and none is given.")
    return dials


def label(dials: list[Dial], values: tuple[Value, ...]) -> str:
    pairs = zip(dials, values, strict=True)
    return ", ".join(spelt(v) if d.name == FORCE else f"{d.name} = {spelt(v)}" for d, v in pairs)


def spelt(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class Variant(Scored):
    def __init__(
        self, name: str, values: tuple[Value, ...], matchup: Matchup, side: str, force: Force
    ) -> None:
        super().__init__(side, matchup)
        self.name, self.values, self.force = name, values, force

    @property
    def rate(self) -> Estimate:
        return self.tally.rate(self.side)

    def gain_over(self, other: "Variant") -> Estimate:
        change = np.floor(self.scores) - np.floor(other.scores)  # a draw is no win
        return gain(*(int(games.sum()) for games in (change > 0, change < 0, np.isfinite(change))))
