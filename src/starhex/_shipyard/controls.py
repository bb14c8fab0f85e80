"""Makes the controls that show what a design holds, and carry the edits that change it."""

from collections.abc import Sequence
from typing import Any

from starhex._core.shapes import Route, Table, parts_of
from starhex._shipyard.forms import (
    Alternative,
    ChoiceField,
    CountField,
    Edit,
    Edits,
    GroupField,
    NumberField,
)
from starhex._shipyard.hints import Hint, Named


class Controls:
    """It reads the table as it stands, sound or not, so that a fault can be mended in the form."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def at(self, route: Route, default: Any = None) -> Any:
        value: Any = self.table
        for step in route:
            value = dict(parts_of(value)).get(step)
        return default if value is None else value

    def listed(self, route: Route) -> list[Any]:
        return value if isinstance(value := self.at(route), list) else []

    def appended(self, route: Route, value: Any) -> Edit:
        return Edit((*route, len(self.listed(route))), value)

    def number(
        self, route: Route, hint: Hint, least: int, most: int, usual: int | None = None
    ) -> NumberField:
        return NumberField(least, most, usual, usual is not None, **titles_of(route, hint))

    def menu(
        self, route: Route, hint: Hint, names: Sequence[Named], default: Any = None, none: str = ""
    ) -> ChoiceField:
        """With words for `none`, the key may be left out."""
        value = self.at(route, default)
        chosen = next((n for n in names if n.id == value), None)
        chosen = chosen or next((n for n in names if n.is_called(value)), None)
        offered = [Alternative(none, (Edit(route),), value in (None, ""))] if none else []
        offered += [each.offered(Edit(route, each.id), chosen=each is chosen) for each in names]
        return ChoiceField(tuple(offered), prompt=str(value or "Choose"), **titles_of(route, hint))

    def ticks(
        self, route: Route, hint: Hint, names: Sequence[Named], held: Sequence[Any] | None = None
    ) -> ChoiceField:
        held = self.listed(route) if held is None else held
        strays = [v for v in held if not any(each.is_called(v) for each in names)]
        offered = []
        for each in (*names, *(Named(stray, str(stray)) for stray in strays)):
            others = [value for value in held if not each.is_called(value)]
            on = len(others) < len(held)
            offered.append(each.offered(Edit(route, others + [each.id] * (not on)), chosen=on))
        style: Any = "tiles" if any(each.note for each in names) else "ticks"
        return ChoiceField(tuple(offered), style, **titles_of(route, hint))

    def counter(self, route: Route, each: Named, *on_the_last: Edit) -> CountField:
        """How often a list names something."""
        places = [n for n, value in enumerate(self.listed(route)) if each.is_called(value)]
        fewer: Edits = (Edit((*route, places[-1])),) if places else ()
        fewer += on_the_last if len(places) == 1 else ()
        hint, more = Hint(each.name, each.note, each.rule), (self.appended(route, each.id),)
        place = (*route, places[-1]) if places else (*route, each.id)
        return CountField(len(places), more, fewer, each.cost, **titles_of(place, hint))

    def counters(self, route: Route, hint: Hint, names: Sequence[Named]) -> GroupField:
        """Of those that are in the list already, with a menu of the rest."""
        held = self.listed(route)
        strays = {str(v): v for v in held if not any(each.is_called(v) for each in names)}
        known = (*names, *(Named(stray, name) for name, stray in strays.items()))
        counted = [field for each in known if (field := self.counter(route, each)).count]
        more = tuple(each.offered(self.appended(route, each.id)) for each in names)
        adder = ChoiceField(more, prompt=f"Add a {hint.item or 'line'}", route=route, label="")
        return GroupField((*counted, adder), **titles_of(route, hint))


def titles_of(route: Route, hint: Hint) -> dict[str, Any]:
    return {"route": route, "label": hint.label, "note": hint.note, "rule": hint.rule}
