"""Editing a unit's damage and ammunition, by the same dials that a campaign carries over."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report
from starhex._core.refereeing.desk import Desk, Power, Subject
from starhex._core.refereeing.forms import (
    AnyBlank,
    Filled,
    Intervention,
    NumberBlank,
    SwitchBlank,
)
from starhex._core.views import Cue
from starhex._core.wear import NO_LIMIT, Dial

EDITED = Report("referee.edited", "{rule}", "The referee amends {ship}'s sheet. {changes}.")
REFITTED = Report("referee.refitted", "{rule}", "The referee repairs and rearms {ship}.", "good")
WORST_PENALTY = 10  # where the rules set no limit


class Repairs(NamedTuple):
    desk: Desk[Any, Any, Any]
    unit: Subject
    dials: Callable[[], Iterable[Dial]]
    heading: Callable[[Dial], str]
    refit: Callable[[], None]  # makes it as new
    then: Callable[[], None]  # brings the battle into line with a change

    def powers(self) -> Iterator[Power]:
        blanks = [_blank(dial, self.heading(dial)) for dial in self._in_use()]
        exact = "The sheet becomes just what you write. No table is rolled on."
        yield Power(Intervention("damage", "Edit damage", "Amend", blanks, exact), self._edit)
        title, whole = "Repair and rearm", "All its damage is undone, and its ammunition made up."
        yield Power(Intervention("refit", title, title, [], whole), self._renew)

    def _in_use(self) -> list[Dial]:
        return [dial for dial in self.dials() if not dial.is_idle]

    def _edit(self, filled: Filled) -> None:
        changes = []
        for dial in self._in_use():
            old, new = _reading(dial, dial.lost), filled.number(dial.part)
            if new != old:
                dial.turn_to(_reading(dial, new))
                change = ("yes" if new else "no") if dial.is_flag else f"{old} to {new}"
                changes.append(f"{dial.label}: {change}")
        if not changes:
            raise IllegalAnswer(f"That is how {self.unit.name}'s sheet already stands.")
        self.desk.log_of(self.unit, EDITED, Cue("pulse", self.unit.id), changes=". ".join(changes))
        self.then()

    def _renew(self, _: Filled) -> None:
        self.refit()
        self.desk.log_of(self.unit, REFITTED, Cue("pulse", self.unit.id))
        self.then()


def mend(dials: Iterable[Dial]) -> None:
    """One at a time, since mending a part may bring the dials within it to light."""
    for dial in dials:
        if not dial.is_idle:
            dial.turn_to(0)


def _reading(dial: Dial, number: int) -> int:
    """A stock reads what is left. This turns a loss into a reading, and a reading into a loss."""
    return number if dial.full is None else dial.full - number


def _blank(dial: Dial, heading: str) -> AnyBlank:
    if dial.is_flag:
        return SwitchBlank(name=dial.part, label=dial.label, group=heading, value=bool(dial.lost))
    worst = WORST_PENALTY if dial.most == NO_LIMIT else dial.most
    readings = [_reading(dial, lost) for lost in (dial.lost, 0, worst)]
    return NumberBlank(
        name=dial.part,
        label=dial.label,
        group=heading,
        least=min(readings),
        most=max(readings),
        step=dial.step,
        value=readings[0],
    )
