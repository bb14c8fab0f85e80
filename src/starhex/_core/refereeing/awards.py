"""Awarding XP. The battle only logs it; a campaign reads it from the log."""

from collections.abc import Iterator, Sequence
from typing import Any

from starhex._core.events import Report
from starhex._core.refereeing.desk import Desk, Power, Subject
from starhex._core.refereeing.forms import (
    AnyBlank,
    Filled,
    Intervention,
    NumberBlank,
    PieceBlank,
    Possibility,
    TextBlank,
)

# There is one such event for each award, and never an echo of it.
AWARDED = Report("referee.xp", "", "The referee awards {ship} {xp} XP. {note}", "good")
MOST_XP = 1000
_EACH = "(each)"


def awarding(desk: Desk[Any, Any, Any], characters: Sequence[Subject]) -> Iterator[Power]:
    def award(filled: Filled) -> None:
        xp, note = filled.number("xp"), filled.text("note")
        for unit in characters:
            if not filled.has("unit") or filled.choice("unit") in (_EACH, unit.id):
                audience = None if desk.state.outcome else (unit.side,)
                desk.tell(
                    AWARDED, audience=audience, unit=unit.id, ship=unit.name, xp=xp, note=note
                )

    blanks: list[AnyBlank] = [
        NumberBlank(name="xp", label="XP", least=1, most=MOST_XP, value=1),
        TextBlank(name="note", label="What for", longest=200, hint="Optional"),
    ]
    if len(characters) > 1:
        ships = (Possibility(unit.id, unit.name, desk.sides[unit.side]) for unit in characters)
        options = [Possibility(_EACH, "Each player's ship"), *ships]
        blanks.insert(0, PieceBlank(name="unit", label="To", options=options, value=_EACH))
    if characters:
        whom = f"It goes to {characters[0].name}." if len(characters) == 1 else ""
        yield Power(Intervention("xp", "Award XP", "Award", blanks, whom), award)
