"""Laying a modifier on a unit, a side or everyone, and lifting it."""

from collections.abc import Iterator, Sequence
from typing import Any

from starhex._core.dice import Modifier
from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report, counted
from starhex._core.refereeing.desk import Desk, Power, Subject
from starhex._core.refereeing.edicts import Edict
from starhex._core.refereeing.forms import (
    AnyBlank,
    Filled,
    Intervention,
    NumberBlank,
    TextBlank,
    choice,
)

LAID = Report("referee.modifier", "{rule}", "The referee rules for {ship}. {edict}.")
LIFTED = Report("referee.lifted", "{rule}", "The referee lifts a modifier from {ship}. {edict}.")
LARGEST = 10
MOST_EDICTS = 10  # on one unit
_SPANS = (2, 3, 4, 5, 10)  # turns
_ONCE, _ALWAYS, _EVERYONE = "once", "always", "(everyone)"


def over_one(desk: Desk[Any, Any, Any], unit: Subject, turn_name: str) -> Iterator[Power]:
    yield Power(_form(desk, turn_name), lambda f: _lay(desk, [unit], unit.name, f, turn_name))
    yield from _lifting(desk, [unit])


def over_many(desk: Desk[Any, Any, Any], turn_name: str) -> Iterator[Power]:
    whom = {_EVERYONE: "Every unit"} | desk.sides

    def lay(filled: Filled) -> None:
        side = filled.choice("side")
        units = [unit for unit in desk.units.values() if side in (_EVERYONE, unit.side)]
        _lay(desk, units, desk.sides.get(side, "every unit"), filled, turn_name, to_all=True)

    yield Power(_form(desk, turn_name, choice("side", "For", whom)), lay)
    yield from _lifting(desk, list(desk.units.values()))


def _form(desk: Desk[Any, Any, Any], turn_name: str, *first: AnyBlank) -> Intervention:
    turn = turn_name.lower()
    spans = {"1": f"This {turn}"} | {str(n): f"{counted(n, turn)}, from this one" for n in _SPANS}
    blanks: list[AnyBlank] = [
        *first,
        TextBlank(name="label", label="Reason", longest=40, hint="Ion storm", required=True),
        NumberBlank(name="value", label="Modifier", least=-LARGEST, most=LARGEST, value=-1),
        choice("on", "To", {kind: words.capitalize() for kind, words in desk.rolls.items()}),
        choice("lasts", "Lasts", {**spans, _ONCE: "One roll", _ALWAYS: "Until lifted"}),
    ]
    return Intervention("modifier", "Add a modifier", "Add", blanks)


def _edict(desk: Desk[Any, Any, Any], filled: Filled, turn_name: str) -> Edict:
    if not (value := filled.number("value")):
        raise IllegalAnswer("Modifier: 0 would change nothing.")
    modifier = Modifier(filled.text("label"), value, desk.rule)
    on, lasts = filled.choice("on"), filled.choice("lasts")
    terms = f"to {desk.rolls[on]}"
    if lasts == _ALWAYS:
        return Edict(modifier, on, terms)
    if lasts == _ONCE:
        return Edict(modifier, on, f"{terms}, once", once=True)
    last = max(1, desk.position.turn) + int(lasts) - 1
    return Edict(modifier, on, f"{terms}, until {turn_name.lower()} {last} ends", last)


def _lay(
    desk: Desk[Any, Any, Any],
    units: Sequence[Subject],
    whom: str,
    filled: Filled,
    turn_name: str,
    *,
    to_all: bool = False,
) -> None:
    edict = _edict(desk, filled, turn_name)
    for unit in units:
        if len(unit.edicts) >= MOST_EDICTS:
            raise IllegalAnswer(f"{unit.name} has {MOST_EDICTS} modifiers. Lift one first.")
        unit.edicts += (edict,)
    desk.log(LAID, to=None if to_all else desk.witnesses(units[0]), ship=whom, edict=str(edict))


def _lifting(desk: Desk[Any, Any, Any], units: Sequence[Subject]) -> Iterator[Power]:
    def lift(filled: Filled) -> None:
        words, told = filled.choice("edict"), dict[tuple[str, ...], list[str]]()
        for unit in units:
            if len(kept := tuple(e for e in unit.edicts if str(e) != words)) < len(unit.edicts):
                unit.edicts = kept
                told.setdefault(desk.witnesses(unit), []).append(unit.name)
        for sides, names in told.items():
            desk.log(LIFTED, to=sides, ship=", ".join(names), edict=words)

    if in_force := {str(edict): str(edict) for unit in units for edict in unit.edicts}:
        blank = choice("edict", "Modifier", in_force)
        yield Power(Intervention("lift", "Lift a modifier", "Lift", [blank]), lift)
