"""The commonest groups and buttons of a form."""

from collections.abc import Iterable

from starhex._core.shapes import Route
from starhex._shipyard.forms import Alternative, AnyField, ChoiceField, Edit, GroupField
from starhex._shipyard.hints import Hint


def section(label: str, fields: Iterable[AnyField], rule: str = "", note: str = "") -> GroupField:
    return GroupField(tuple(fields), "section", route=(), label=label, rule=rule, note=note)


def folded(label: str, fields: Iterable[AnyField], route: Route = ()) -> GroupField:
    return GroupField(tuple(fields), "folded", route=route, label=label)


def row(route: Route, label: str, fields: Iterable[AnyField], note: str = "") -> GroupField:
    return GroupField(tuple(fields), "row", (Edit(route),), route=route, label=label, note=note)


def remark(label: str, note: str) -> GroupField:
    """Words with nothing to change."""
    return GroupField((), route=(), label=label, note=note)


def button(route: Route, label: str, *edits: Edit) -> ChoiceField:
    return ChoiceField((Alternative(label, edits),), "buttons", route=route, label="")


def tick(route: Route, hint: Hint, on: bool, *edits: Edit) -> ChoiceField:
    alternative = Alternative(hint.label, edits, on, hint.note, rule=hint.rule)
    return ChoiceField((alternative,), "ticks", route=route, label="")
