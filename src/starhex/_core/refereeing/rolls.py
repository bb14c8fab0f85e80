"""The rolls that a referee calls for: any dice, or a unit's skill."""

import re
from collections.abc import Iterator
from typing import Any

from starhex._core.dice import Modifier
from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report
from starhex._core.refereeing.desk import Desk, Power, Subject, Thrown
from starhex._core.refereeing.forms import (
    AnyBlank,
    Filled,
    Intervention,
    NumberBlank,
    PieceBlank,
    Possibility,
    TextBlank,
    choice,
)
from starhex._core.refereeing.modifiers import LARGEST
from starhex._core.views import Cue

_CALLS = "The referee calls for {skill} from {ship}{purpose}: {total}"
ROLLED = Report("referee.rolled", "{rule}", "The referee rolls {dice}{purpose}: {total}.")
TESTED = Report(
    "referee.tested", "{rule}", _CALLS + " against a threshold of {threshold}, {verdict}."
)
OPPOSED = Report("referee.opposed", "{rule}", _CALLS + ".")
RESISTED = Report(
    "referee.resisted", "{rule}", "{ship} answers with {skill}: {total}. {winner} wins {how}."
)
MOST_DICE, MOST_SIDES = 50, 1000
_TERM = r"(?:[0-9]{0,4}D)?[0-9]{1,4}"
_OPEN, _SECRET = "(open)", "(secret)"
_PURPOSE = TextBlank(name="purpose", label="What for", longest=80, hint="Optional")


def free_dice(desk: Desk[Any, Any, Any]) -> Power:
    def roll(filled: Filled) -> None:
        written = filled.text("dice").upper().replace(" ", "")
        dice, bonus = _read(written)
        total, shown = sum(desk.roll(dice)) + bonus, filled.choice("shown")
        to = None if shown == _OPEN else [shown] if shown in desk.sides else []
        desk.log(ROLLED, to=to, dice=written, purpose=_purpose(filled, to), total=total)

    sides = {side: f"{name} alone" for side, name in desk.sides.items()}
    blanks: list[AnyBlank] = [
        TextBlank(name="dice", label="Dice", longest=40, value="2D6", required=True),
        _PURPOSE,
        choice("shown", "Shown to", {_OPEN: "Everyone", **sides, _SECRET: "Nobody but you"}),
    ]
    return Power(Intervention("dice", "Roll dice", "Roll", blanks, "Such as 2D6+1, or D20."), roll)


def _read(written: str) -> tuple[list[int], int]:
    """The sides of each die, and what is added."""
    if not re.fullmatch(rf"{_TERM}(?:\+{_TERM}|-[0-9]{{1,4}})*", written) or "D" not in written:
        raise IllegalAnswer(f"Dice: {written!r} is not like 2D6+1, D20 or D8+D4-2.")
    dice, bonus = list[int](), 0
    for term in re.findall(r"-?[0-9D]+", written):
        count, is_dice, sides = term.partition("D")
        if is_dice:
            dice += [int(sides)] * int(count or 1)
        else:
            bonus += int(term)
    if not (0 < len(dice) <= MOST_DICE and all(2 <= sides <= MOST_SIDES for sides in dice)):
        raise IllegalAnswer(f"Dice: roll 1 to {MOST_DICE}, each with 2 to {MOST_SIDES} sides.")
    return dice, bonus


def _purpose(filled: Filled, to: list[str] | None) -> str:
    purpose = f" ({words})" if (words := filled.text("purpose")) else ""
    return f"{purpose}, in secret" if to == [] else purpose


class Calls:
    """What one unit can be asked to roll."""

    def __init__(self, desk: Desk[Any, Any, Any], unit: Subject) -> None:
        self.desk = desk
        self.unit = unit

    def powers(self) -> Iterator[Power]:
        desk, help_ = self.desk, self.desk.how_to_roll
        threshold = NumberBlank(
            name="threshold", label="To beat", least=0, most=40, value=desk.usual_threshold
        )
        form = Intervention("test", "Call for a roll", "Roll", self._blanks(threshold), help_)
        yield Power(form, self._test)
        if rivals := [each for each in desk.on_the_map() if each.id != self.unit.id]:
            blanks = self._blanks(*self._opposition(rivals))
            yield Power(
                Intervention("contest", "Opposed roll", "Roll", blanks, help_), self._contest
            )

    def _blanks(self, *opposition: AnyBlank) -> list[AnyBlank]:
        side = self.unit.side
        shown = {
            _OPEN: "All who can see the unit",
            side: f"{self.desk.sides[side]} alone",
            _SECRET: "Nobody but you",
        }
        return [
            choice("skill", "Roll", self.desk.skills(self.unit)),
            NumberBlank(name="modifier", label="Modifier", least=-LARGEST, most=LARGEST, value=0),
            *opposition,
            _PURPOSE,
            choice("shown", "Shown to", shown),
        ]

    def _opposition(self, rivals: list[Possibility]) -> list[AnyBlank]:
        desk, skills = self.desk, {"": "The same"}
        for rival in rivals:
            skills |= desk.skills(desk.units[rival.id])
        enemies = (each for each in rivals if desk.units[each.id].side != self.unit.side)
        first = next(enemies, rivals[0]).id
        return [
            PieceBlank(name="rival", label="Against", options=rivals, value=first),
            choice("answer", "Who rolls", skills),
        ]

    def _test(self, filled: Filled) -> None:
        thrown, threshold = self._throw(filled), filled.number("threshold")
        margin = self.desk.margin(thrown, threshold)
        verdict = f"a success by {margin}" if margin > 0 else "a failure"
        verdict += f" by {-margin}" if margin < 0 else ""
        cue = Cue("caption", self.unit.id, text="Success" if margin > 0 else "Failure")
        to = self._audience(filled)
        self._tell(TESTED, filled, thrown, to, cue, threshold=threshold, verdict=verdict)

    def _contest(self, filled: Filled) -> None:
        desk, rival = self.desk, self.desk.units[filled.choice("rival")]
        skill, known = filled.choice("answer") or filled.choice("skill"), desk.skills(rival)
        if skill not in known:
            raise IllegalAnswer(f"{rival.name} cannot roll that. Choose what it rolls instead.")
        to, ours = self._audience(filled), self._throw(filled)
        self._tell(OPPOSED, filled, ours, to)
        theirs = desk.throw(rival, skill, ())
        margin = desk.margin(ours, theirs)
        desk.log(
            RESISTED,
            to=[side for side in to if side in desk.witnesses(rival)],
            modifiers=theirs.modifiers,
            ship=rival.name,
            skill=known[skill],
            total=_total(theirs),
            winner=(self.unit if margin > 0 else rival).name,
            how=f"by {abs(margin)}" if margin else "the tie",
        )

    def _throw(self, filled: Filled) -> Thrown:
        value = filled.number("modifier")
        extra = (Modifier("Referee", value, self.desk.rule),) if value else ()
        return self.desk.throw(self.unit, filled.choice("skill"), extra)

    def _audience(self, filled: Filled) -> list[str]:
        shown = filled.choice("shown")
        return [side for side in self.desk.witnesses(self.unit) if shown in (_OPEN, side)]

    def _tell(
        self,
        report: Report,
        filled: Filled,
        thrown: Thrown,
        to: list[str],
        *cues: Cue,
        **facts: Any,
    ) -> None:
        self.desk.log(
            report,
            *cues,
            to=to,
            modifiers=thrown.modifiers,
            ship=self.unit.name,
            skill=self.desk.skills(self.unit)[filled.choice("skill")],
            purpose=_purpose(filled, to),
            total=_total(thrown),
            **facts,
        )


def _total(thrown: Thrown) -> str:
    return f"{thrown.total} (a fumble)" if thrown.fumbled else str(thrown.total)
